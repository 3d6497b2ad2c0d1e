"""What an export holds, and what an import does with it."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from bullscows import Rules
from bullscows.game.errors import OverLimit, Unavailable
from bullscows.play import games, starting
from bullscows.play.classroom import pupils, rooms, rounds
from bullscows.play.moving import by_file, devices
from bullscows.play.solo import days, puzzles, results
from bullscows.play.together import challenges, duels
from bullscows.records.kinds import KINDS
from tests.play.moving.lives import (
    DAY,
    all_games,
    dump,
    exported,
    finish,
    imported,
    link,
    long_history,
    past,
    play,
    play_alone,
    play_with_others,
    solve,
    standing,
    todays,
)


def test_everything_comes_out_the_same_and_twice_is_once(backend):
    play_alone(backend, "old")
    play_with_others(backend, "old")
    file = exported(backend, "old")
    assert {game["kind"] for game in file["games"]} == KINDS.keys() - {"puzzle"}
    assert imported(backend, "new", file) == (19, 0)
    assert standing(backend, "new") == standing(backend, "old")
    assert days.calendar(backend, "new").streak == 2
    assert past(backend, "new") == past(backend, "old")
    assert exported(backend, "new") == file
    before = dump(backend)
    assert imported(backend, "new", file) == imported(backend, "old", file) == (0, 19)
    assert dump(backend) == before


def test_the_file_has_no_name_id_or_code_of_anybody_else(backend):
    play_with_others(backend, "the-player")
    text = by_file.export(backend, "the-player").file.decode()
    with backend.store.read() as db:
        ids = {each for row in db.execute("SELECT id, player, contest FROM games") for each in row}
    assert [each for each in {*ids, "Otter", "Badger", '"2468"'} - {None} if each in text] == []


def test_a_code_that_is_still_secret_is_neither_exported_nor_confirmed(backend):
    games.guess(backend, "me", todays(backend, "me").id, "0123")
    challenges.set_code(backend, "me", Rules(), "3579", False)
    puzzles.attempt(backend, "me", puzzles.puzzle_named("numbers-easy-1"))
    duel = duels.start(backend, "me", Rules(guesses=1), "link").saved.id
    duels.hide(backend, "me", duel, 0, "2468")
    duels.hide(backend, "friend", duel, 1, "1357")
    duels.guess(backend, "me", duel, 0, "0123", None)
    room = rooms.open_room(backend, "teacher", Rules(guesses=1), False).id
    rounds.start_round(backend, "teacher", room, "4680")
    race = pupils.join(backend, "me", room, "Badger").game
    assert rounds.guess(backend, "me", room, race.id, "0123", None).game.game.status == "lost"
    file = exported(backend, "me")
    assert file["games"] == file["puzzles"] == []

    lost = long_history(1)["games"][0] | {"rules": vars(Rules(guesses=1)), "guesses": ["0123"]}
    for code in ("4680", "4681"):
        tried = lost | {"secret": code, "ended_at": backend.clock.now}
        assert imported(backend, "me", file | {"games": [tried]}) == (1, 0)


def test_two_histories_interleave_by_time(backend):
    for player, wins in (("a", True), ("b", True), ("a", False), ("b", True), ("a", True)):
        play(backend, player, wins=wins)
    files = {player: exported(backend, player) for player in "ab"}
    assert (imported(backend, "a", files["b"]), imported(backend, "b", files["a"])) == (
        (2, 0),
        (3, 0),
    )
    assert exported(backend, "a") == exported(backend, "b")
    stats = results.stats(backend, "a", Rules())
    assert (stats.played, stats.streak, stats.best_streak) == (5, 2, 2)


def test_a_later_export_adds_its_new_games_at_the_end(backend, clock):
    play(backend, "old")
    imported(backend, "new", exported(backend, "old"))
    clock.now -= DAY
    play(backend, "old", wins=False)
    assert imported(backend, "new", exported(backend, "old")) == (1, 1)
    assert standing(backend, "new") == standing(backend, "old")


def test_a_game_from_a_clock_that_is_ahead_stays_behind_later_ones(backend, clock):
    clock.now += DAY
    finish(backend, "old", todays(backend, "old"), wins=False)
    clock.now -= DAY
    imported(backend, "new", exported(backend, "old"))
    assert days.is_code_waiting(backend, "new")
    ahead = long_history(1)
    ahead["games"][0]["ended_at"] = 3e10
    imported(backend, "new", ahead)
    assert play(backend, "new").end_order < clock.now + 2 * DAY


@pytest.mark.parametrize("opened", [False, True])
def test_an_imported_day_uses_up_the_try_and_tells_nothing_of_the_code_here(backend, opened):
    finish(backend, "phone", todays(backend, "phone"))
    backend.daily_salt = "school"
    code_here = todays(backend, "other").game.secret
    looked_at = opened and todays(backend, "me")
    assert imported(backend, "me", exported(backend, "phone")) == (1, 0)
    saved, is_new = starting.daily(backend, "me", Rules())
    assert (is_new, saved.game.status, saved.game.secret) == (False, "won", "1045")
    assert not opened or saved.id == looked_at.id
    assert code_here not in [each.game.secret for each in all_games(backend, "me")]


def test_a_try_in_play_here_goes_on_as_practice_and_its_code_stays_hidden(backend):
    finish(backend, "phone", todays(backend, "phone"))
    backend.daily_salt = "school"
    mine = games.guess(backend, "me", todays(backend, "me").id, "0123")
    assert imported(backend, "me", exported(backend, "phone")) == (1, 0)
    assert standing(backend, "me") == standing(backend, "phone")
    kept = games.get(backend, "me", mine.id)
    assert (kept.kind.what(), kept.second_try, kept.shown_secret) == (
        "practice",
        "2026-12-25",
        None,
    )
    assert len(finish(backend, "me", kept).game.rows) == 3
    assert standing(backend, "me") == standing(backend, "phone")


def test_a_win_that_an_earlier_version_made_practice_gets_its_day_back(backend):
    finish(backend, "phone", todays(backend, "phone"))
    file = exported(backend, "phone")
    spoilt = file["games"][0] | {"kind": "chosen", "day": None, "counted": False}
    imported(backend, "me", file | {"games": [spoilt]})
    assert imported(backend, "me", file) == (0, 1)
    assert standing(backend, "me") == standing(backend, "phone")


def test_puzzles_merge(backend):
    solve(backend, "old", "numbers-easy-1")
    solve(backend, "old", "numbers-easy-2", hinted=True)
    solve(backend, "new", "numbers-easy-2")
    begun = puzzles.attempt(backend, "new", puzzles.puzzle_named("numbers-easy-1"))
    assert imported(backend, "new", exported(backend, "old")) == (1, 1)
    assert puzzles.solved_in(backend, "new", "numbers", "easy").flawless == [1, 2]
    assert games.get(backend, "new", begun.saved.id).game.status == "won"


def test_a_file_with_too_many_games_adds_none(backend):
    backend.most_games_each = 250
    starting.resume(backend, "me", Rules())
    before = dump(backend)
    with pytest.raises(OverLimit, match="over 250 saved games"):
        imported(backend, "me", long_history(251))
    assert dump(backend) == before
    assert [imported(backend, "me", long_history(250)) for _ in range(2)] == [(250, 0), (0, 250)]


def test_one_file_imported_several_times_at_once_is_added_once(backend):
    file = json.dumps(long_history(450)).encode()
    with ThreadPoolExecutor() as pool:
        answers = list(pool.map(lambda _: by_file.import_file(backend, "me", file), range(3)))
    assert sum(answer.added for answer in answers) == 450
    assert exported(backend, "me") == json.loads(file)


def test_a_full_disk_is_told_truly_and_importing_again_adds_the_rest(backend):
    def allow(pages):
        with backend.store.read() as db:
            db.execute(f"PRAGMA max_page_count = {pages}")

    file = long_history(1500)
    allow(150)
    with pytest.raises(Unavailable, match=r"not finished\. No game was lost"):
        imported(backend, "me", file)
    stored = results.stats(backend, "me", Rules()).played
    with pytest.raises(Unavailable, match="not finished"):
        link(backend, "me", "phone")
    assert devices.linked_with(backend, "me") == []
    allow(100_000)
    assert imported(backend, "me", file) == (1500 - stored, stored)
    assert exported(backend, "me") == file


def test_statistics_and_a_reset_take_in_every_step(backend, monkeypatch):
    monkeypatch.setattr("bullscows.store.games.RESULTS_A_STEP", 7)
    file = long_history(120)
    imported(backend, "me", file)
    lost_at_the_same_times = [game | {"guesses": game["guesses"][:1]} for game in file["games"]]
    imported(backend, "me", file | {"games": lost_at_the_same_times})
    stats = results.stats(backend, "me", Rules())
    assert (stats.played, stats.won) == (240, 120)
    results.reset_stats(backend, "me", Rules())
    assert results.stats(backend, "me", Rules()).played == 0
