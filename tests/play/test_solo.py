from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import asdict

import pytest

from bullscows import BadInput, Rules
from bullscows.game.errors import Conflict, NotFound, OverLimit
from bullscows.game.stats import figures
from bullscows.play import coaching, games, players, results, starting
from bullscows.play.club import open_club

ME = "me"
HOUR = 3600


def finish(club, misses, won=True, seconds=0, hint=False, rules=None):
    saved = starting.new_game(club, ME, rules or Rules())
    mine = club, ME, saved.id
    miss = next(code for code in saved.game.rules.codes() if code != saved.game.secret)
    if hint:
        coaching.hint(*mine)
    for _ in range(misses):
        games.guess(*mine, miss)
    club.clock.now += seconds
    return games.guess(*mine, saved.game.secret) if won else games.give_up(*mine)


def stats(club, rules=None):
    return results.stats(club, ME, rules or Rules())


def test_before_any_game(club):
    assert list(figures(stats(club)).values()) == ["0", "0", "0%", "0", "0", "—", "—"]


def test_statistics_follow_the_games(club):
    finish(club, 4, seconds=90)
    finish(club, 2, seconds=120)
    finish(club, 0, seconds=5, hint=True)
    finish(club, 1, won=False, seconds=1)
    finish(club, 0, won=False, seconds=1)
    finish(club, 9, seconds=60)
    finish(club, 0, rules=Rules(guesses=12))
    assert asdict(stats(club)) == {
        "played": 5,
        "won": 4,
        "win_rate": 80,
        "streak": 1,
        "best_streak": 3,
        "best_time": 60,
        "fewest_guesses": 3,
        "distribution": [1, 0, 1, 0, 1, 0, 0, 0, 0, 1],
    }
    assert results.rules_played(club, ME) == [Rules(), Rules(guesses=12)]


def test_records_are_announced_once_beaten(club):
    played = [finish(club, *game) for game in [(4, True, 50), (1, False, 5), (5, True, 99)]]
    played.append(finish(club, 2, seconds=10))
    assert [results.ending(club, saved).record for saved in played] == [
        "Your first win!",
        "",
        "",
        "New record: fewest guesses, best time and best streak!",
    ]


def test_a_shared_result_has_no_symbol_of_any_code(club):
    saved = starting.new_game(club, ME, Rules(), "4561")
    games.guess(club, ME, saved.id, "4610")
    ending = results.ending(club, games.guess(club, ME, saved.id, "4561"))
    assert ending.share == "Bullscows Numbers: 2/10\n●○○·\n●●●●"
    assert stats(club).played == 0


def test_time_runs_from_the_first_key(club, clock):
    saved = starting.resume(club, ME, Rules())
    for _ in range(2):
        clock.now += 30
        games.start_clock(club, ME, saved.id)
    assert games.guess(club, ME, saved.id, saved.game.secret).seconds == 30


def test_a_reset_keeps_the_games_and_the_one_in_play(club):
    old = finish(club, 1)
    playing = starting.resume(club, ME, Rules())
    results.reset_stats(club, ME, Rules())
    assert stats(club).played == 0
    assert games.finished(club, ME, old.id).game.status == "won"
    games.guess(club, ME, playing.id, playing.game.secret)
    assert stats(club).played == 1


def test_each_set_of_rules_keeps_its_game_and_a_chosen_secret_disturbs_none(club):
    numbers = starting.resume(club, ME, Rules())
    colours = starting.resume(club, ME, Rules("colours"))
    starting.new_game(club, ME, Rules(), "1234")
    starting.daily(club, ME, Rules())
    assert players.remembered_rules(club, ME) == Rules("colours")
    assert starting.resume(club, ME, Rules()).id == numbers.id
    assert starting.resume(club, ME, Rules("colours")).id == colours.id


def test_a_daily_game_keeps_its_code_and_day_past_midnight(club, clock):
    clock.now += 12 * HOUR - 60
    saved = starting.resume_daily(club, ME, Rules())
    games.guess(club, ME, saved.id, "1234")
    clock.now += 120
    assert starting.resume_daily(club, ME, Rules()).id == saved.id
    won = games.guess(club, ME, saved.id, "1045")
    assert (won.game.status, won.daily, stats(club).won) == ("won", "2026-12-25", 1)
    assert starting.resume_daily(club, ME, Rules()).daily == "2026-12-26"


def test_giving_up_an_untouched_daily_game_neither_shows_nor_wastes_it(club):
    saved = games.give_up(club, ME, starting.daily(club, ME, Rules()).saved.id)
    assert (saved.game.status, saved.shown_secret) == ("playing", None)
    with pytest.raises(BadInput, match="medium"):
        starting.daily(club, ME, Rules(level="hard"))


@pytest.mark.parametrize("browser_is_first", [True, False])
@pytest.mark.parametrize("gives_up", [True, False])
def test_joining_keeps_games_but_gives_no_second_daily_try(club, browser_is_first, gives_up):
    local = players.player_of(players.local_token(club))
    first, second = (ME, local) if browser_is_first else (local, ME)
    begun, furthest = (starting.daily(club, each, Rules()).saved for each in (first, second))
    games.guess(club, first, begun.id, "2367")
    games.guess(club, second, furthest.id, "9876")
    if gives_up:
        games.give_up(club, second, furthest.id)
    else:
        games.guess(club, second, furthest.id, "9875")
    finish(club, 1)
    players.join_local(club, ME)
    assert starting.daily(club, local, Rules()).saved.id == furthest.id
    other = games.get(club, local, begun.id)
    assert (other.game.status, other.shown_secret, len(other.game.rows)) == ("lost", None, 1)
    assert results.stats(club, local, Rules()).played == 1 + gives_up


def test_giving_up_from_a_stale_view_is_refused(club):
    saved = starting.resume(club, ME, Rules())
    games.guess(club, ME, saved.id, saved.game.secret[::-1])
    with pytest.raises(Conflict, match="moved on"):
        games.give_up(club, ME, saved.id, turn=1)
    assert games.give_up(club, ME, saved.id, turn=2).game.status == "lost"


def test_many_connections_at_once_neither_pass_the_limit_nor_count_twice(club):
    free = starting.new_game(club, ME, Rules(), "9876")
    turned = starting.new_game(club, ME, Rules(), "9876")

    def rush(guess):
        own = open_club()
        own.clock = club.clock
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
    assert len(games.get(club, ME, free.id).game.rows) == 10
    assert len(games.get(club, ME, turned.id).game.rows) == 1
    assert len({saved.id for saved, _ in dailies}) == sum(is_new for _, is_new in dailies) == 1


def test_aids_and_explanations_count_as_a_hint(club):
    for helping in (coaching.aids, coaching.explain):
        saved = starting.resume(club, ME, Rules())
        helping(club, ME, saved.id)
        games.guess(club, ME, saved.id, saved.game.secret)
    assert (stats(club).won, stats(club).fewest_guesses) == (2, None)


def test_trying_again_replays_the_earlier_rows_outside_the_statistics(club):
    old = finish(club, 3)
    again = starting.try_again(club, ME, old.id, 3)
    assert again.game.rows == old.game.rows[:2]
    with pytest.raises(Conflict, match="still in play"):
        coaching.review(club, ME, again.id)
    games.guess(club, ME, again.id, old.game.secret)
    assert stats(club).played == 1


def test_visitors_who_never_guessed_are_cleared_and_players_never_are(club, clock):
    played = finish(club, 1)
    waiting = starting.resume(club, ME, Rules("colours"))
    idle = starting.resume(club, "visitor", Rules("colours"))
    clock.now += 29 * 24 * HOUR
    players.clear_visitors(club)
    assert games.get(club, "visitor", idle.id)
    clock.now += 2 * 24 * HOUR
    players.clear_visitors(club)
    assert games.get(club, ME, played.id)
    assert games.get(club, ME, waiting.id)
    assert players.remembered_rules(club, "visitor") == Rules()
    with pytest.raises(NotFound):
        games.get(club, "visitor", idle.id)


def test_past_a_storage_limit_new_games_are_refused_and_old_ones_go_on(club):
    saved = starting.new_game(club, ME, Rules())
    club.most_games_each = 1
    with pytest.raises(OverLimit, match="saved games"):
        starting.new_game(club, ME, Rules())
    club.most_bytes = 1000
    with pytest.raises(OverLimit, match="no room"):
        starting.new_game(club, "another", Rules())
    assert games.guess(club, ME, saved.id, "1234").game.rows
