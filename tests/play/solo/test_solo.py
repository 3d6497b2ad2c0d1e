from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import asdict

import pytest

from bullscows import BadInput, Rules, solver
from bullscows.game.errors import Conflict, NotFound, OverLimit
from bullscows.game.rules import title
from bullscows.game.stats import LEAST_TOTALS, figures
from bullscows.play import games, players, starting
from bullscows.play.backend import open_backend
from bullscows.play.moving.handing_over import hand_over
from bullscows.play.solo import coaching, history, results
from bullscows.store import visitors

ME = "me"
HOUR = 3600


def finish(backend, misses, won=True, seconds=0, hint=False, rules=None):
    saved = starting.new_game(backend, ME, rules or Rules())
    mine = backend, ME, saved.id
    miss = next(code for code in saved.game.rules.codes() if code != saved.game.secret)
    if hint:
        coaching.hint(*mine)
    for _ in range(misses):
        games.guess(*mine, miss)
    backend.clock.now += seconds
    return games.guess(*mine, saved.game.secret) if won else games.give_up(*mine)


def stats(backend, rules=None):
    return results.stats(backend, ME, rules or Rules())


def test_before_any_game(backend):
    assert list(figures(stats(backend)).values()) == [
        "0",
        "0",
        "0%",
        "0",
        "0",
        "—",
        "—",
        "—",
        "5.21",
    ]


def test_statistics_follow_the_games(backend):
    finish(backend, 4, seconds=90)
    finish(backend, 2, seconds=120)
    finish(backend, 0, seconds=5, hint=True)
    finish(backend, 1, won=False, seconds=1)
    finish(backend, 0, won=False, seconds=1)
    finish(backend, 9, seconds=60)
    finish(backend, 0, rules=Rules(guesses=12))
    assert asdict(stats(backend)) == {
        "played": 5,
        "won": 4,
        "with_help": 1,
        "win_rate": 80,
        "streak": 1,
        "best_streak": 3,
        "best_time": 60,
        "fewest_guesses": 3,
        "distribution": [1, 0, 1, 0, 1, 0, 0, 0, 0, 1],
        "average": 4.75,
        "perfect_average": 5.21,
    }
    assert results.rules_played(backend, ME) == [Rules(), Rules(guesses=12)]


@pytest.mark.parametrize("rules", LEAST_TOTALS, ids=title)
def test_perfect_plays_average_is_the_solvers(rules):
    best = solver.guesses_needed(rules, ()) if rules.level == "medium" else solver.prove(rules)
    assert LEAST_TOTALS[rules] == best.total


def test_records_are_announced_once_beaten(backend):
    early = [(4, True, 50), (3, True, 40), (1, False, 5), (5, True, 99), (5, True, 99)]
    played = [finish(backend, *game) for game in early]
    played += [finish(backend, 2, seconds=10), finish(backend, 0, seconds=1, hint=True)]
    assert [results.ending(backend, saved).record for saved in played] == [
        "Your first win!",
        *[""] * 4,
        "New record: fewest guesses, best time and best streak!",
        "",
    ]


def test_a_clock_that_goes_back_keeps_the_order_and_sets_no_record(backend, clock):
    finish(backend, 1, won=False, seconds=30)
    finish(backend, 2, seconds=60)
    last = finish(backend, 2, seconds=-HOUR)
    assert (stats(backend).streak, stats(backend).best_time) == (2, 60)
    assert history.last_finished(backend, ME).id == last.id
    assert results.ending(backend, last).detail == "Found in 3 guesses."


def test_a_shared_result_has_no_symbol_of_any_code(backend):
    saved = starting.new_game(backend, ME, Rules(), "4561")
    games.guess(backend, ME, saved.id, "4610")
    ending = results.ending(backend, games.guess(backend, ME, saved.id, "4561"))
    assert ending.share == "Bullscows Numbers, practice: 2/10\n1. 🟡⚪⚪➖\n2. 🟡🟡🟡🟡"
    assert stats(backend).played == 0


def test_time_runs_from_the_first_key(backend, clock):
    saved = starting.resume(backend, ME, Rules())
    for _ in range(2):
        clock.now += 30
        games.start_clock(backend, ME, saved.id)
    assert games.guess(backend, ME, saved.id, saved.game.secret).seconds == 30


def test_a_reset_keeps_the_games_and_the_one_in_play(backend):
    old = finish(backend, 1)
    playing = starting.resume(backend, ME, Rules())
    results.reset_stats(backend, ME, Rules())
    assert stats(backend).played == 0
    assert games.finished(backend, ME, old.id).game.status == "won"
    games.guess(backend, ME, playing.id, playing.game.secret)
    assert stats(backend).played == 1


def test_each_set_of_rules_keeps_its_game_and_a_chosen_secret_disturbs_none(backend):
    numbers = starting.resume(backend, ME, Rules())
    colours = starting.resume(backend, ME, Rules("colours"))
    starting.new_game(backend, ME, Rules(), "1234")
    starting.daily(backend, ME, Rules())
    assert players.remembered_rules(backend, ME) == Rules("colours")
    assert starting.resume(backend, ME, Rules()).id == numbers.id
    assert starting.resume(backend, ME, Rules("colours")).id == colours.id


def test_a_daily_game_keeps_its_code_and_day_past_midnight(backend, clock):
    clock.now += 12 * HOUR - 60
    saved = starting.resume_daily(backend, ME, Rules())
    games.guess(backend, ME, saved.id, "1234")
    clock.now += 120
    assert starting.resume_daily(backend, ME, Rules()).id == saved.id
    won = games.guess(backend, ME, saved.id, "1045")
    assert (won.game.status, won.daily, stats(backend).won) == ("won", "2026-12-25", 1)
    assert starting.resume_daily(backend, ME, Rules()).daily == "2026-12-26"


def test_giving_up_an_untouched_daily_game_neither_shows_nor_wastes_it(backend):
    saved = games.give_up(backend, ME, starting.daily(backend, ME, Rules()).saved.id)
    assert (saved.game.status, saved.shown_secret) == ("playing", None)
    with pytest.raises(BadInput, match="medium"):
        starting.daily(backend, ME, Rules(level="hard"))


def test_giving_up_from_a_stale_view_is_refused(backend):
    saved = starting.resume(backend, ME, Rules())
    games.guess(backend, ME, saved.id, saved.game.secret[::-1])
    with pytest.raises(Conflict, match="moved on"):
        games.give_up(backend, ME, saved.id, turn=1)
    assert games.give_up(backend, ME, saved.id, turn=2).game.status == "lost"


def test_many_connections_at_once_neither_pass_the_limit_nor_count_twice(backend):
    free = starting.new_game(backend, ME, Rules(), "9876")
    turned = starting.new_game(backend, ME, Rules(), "9876")

    def rush(guess):
        own = open_backend()
        own.clock = backend.clock
        for _ in range(3):
            with suppress(Conflict):
                games.guess(own, ME, free.id, guess)
            with suppress(Conflict):
                games.guess(own, ME, turned.id, guess, turn=1)
        started = starting.daily(own, ME, Rules())
        own.store.close()
        return started

    with ThreadPoolExecutor(6) as pool:
        dailies = list(pool.map(rush, [f"012{digit}" for digit in "345678"]))
    assert len(games.get(backend, ME, free.id).game.rows) == 10
    assert len(games.get(backend, ME, turned.id).game.rows) == 1
    assert len({saved.id for saved, _ in dailies}) == sum(is_new for _, is_new in dailies) == 1


def test_aids_and_explanations_count_as_a_hint(backend):
    for helping in (coaching.aids, coaching.explain):
        saved = starting.resume(backend, ME, Rules())
        games.guess(backend, ME, saved.id, saved.game.secret[::-1])
        helping(backend, ME, saved.id)
        games.guess(backend, ME, saved.id, saved.game.secret)
    assert (stats(backend).won, stats(backend).fewest_guesses) == (2, None)


def test_an_aid_on_an_empty_board_is_no_help(backend):
    saved = starting.resume(backend, ME, Rules())
    coaching.aids(backend, ME, saved.id)
    assert not games.guess(backend, ME, saved.id, saved.game.secret).hinted


def test_my_rules_stay_after_a_daily_game_and_after_joining_the_terminal(backend):
    hard, local = Rules("colours", "hard"), players.local_player(backend)
    starting.resume(backend, ME, hard)
    starting.resume(backend, local, Rules())
    for other in (
        starting.daily(backend, ME, Rules()).saved,
        starting.new_game(backend, ME, Rules(), "1234"),
    ):
        assert starting.next_game(backend, ME, other.id).game.rules == hard
    hand_over(backend, ME, local)
    assert players.remembered_rules(backend, local) == hard


def test_clearing_visitors_takes_many_short_steps(backend, clock, monkeypatch):
    monkeypatch.setattr(visitors, "ROWS_A_STEP", 3)
    kept = [finish(backend, 1) for _ in range(4)]
    for number in range(10):
        starting.resume(backend, f"visitor {number}", Rules())
    clock.now += 31 * 24 * HOUR
    counts = []
    for _ in players.clear_visitors(backend):
        with backend.store.read() as db:
            counts.append(db.execute("SELECT count(*) FROM games").fetchone()[0])
    assert list(dict.fromkeys(counts)) == list(range(13, len(kept) - 1, -1))


def test_trying_again_hides_a_new_code_that_fits_outside_the_statistics(backend):
    old = finish(backend, 3)
    for _ in range(20):
        again = coaching.try_again(backend, ME, old.id, 3)
        assert again.game.rows == old.game.rows[:2]
        assert again.game.secret != old.game.secret
    with pytest.raises(Conflict, match="still in play"):
        coaching.review(backend, ME, again.id)
    games.guess(backend, ME, again.id, again.game.secret)
    assert stats(backend).played == 1


def test_where_one_code_fits_trying_again_keeps_it(backend):
    old = starting.new_game(backend, ME, Rules(), "2134")
    for guess in ("1234", "1243", "2134"):
        games.guess(backend, ME, old.id, guess)
    assert coaching.try_again(backend, ME, old.id, 3).game.secret == "2134"


def test_only_practice_is_graded_while_it_is_in_play(backend):
    practice, counted = (starting.new_game(backend, ME, Rules(), code) for code in ("2134", None))
    for saved in (practice, counted):
        games.guess(backend, ME, saved.id, saved.game.secret[::-1])
    assert coaching.grade(backend, ME, practice.id, 1).grade == "best"
    with pytest.raises(Conflict, match="no row 2"):
        coaching.grade(backend, ME, practice.id, 2)
    with pytest.raises(Conflict, match="still in play"):
        coaching.light_review(backend, ME, counted.id)
    with pytest.raises(NotFound):
        coaching.grade(backend, "another", practice.id, 1)


def test_visitors_who_never_guessed_are_cleared_and_players_never_are(backend, clock):
    played = finish(backend, 1)
    waiting = starting.resume(backend, ME, Rules("colours"))
    idle = starting.resume(backend, "visitor", Rules("colours"))
    clock.now += 29 * 24 * HOUR
    list(players.clear_visitors(backend))
    assert games.get(backend, "visitor", idle.id)
    clock.now += 2 * 24 * HOUR
    list(players.clear_visitors(backend))
    assert games.get(backend, ME, played.id)
    assert games.get(backend, ME, waiting.id)
    assert players.remembered_rules(backend, "visitor") == Rules()
    with pytest.raises(NotFound):
        games.get(backend, "visitor", idle.id)


def test_past_a_storage_limit_new_games_are_refused_and_old_ones_go_on(backend):
    saved = starting.new_game(backend, ME, Rules())
    backend.most_games_each = 1
    with pytest.raises(OverLimit, match="1 saved game,"):
        starting.new_game(backend, ME, Rules())
    backend.most_bytes = 1000
    with pytest.raises(OverLimit, match="no room"):
        starting.new_game(backend, "another", Rules())
    assert games.guess(backend, ME, saved.id, "1234").game.rows
