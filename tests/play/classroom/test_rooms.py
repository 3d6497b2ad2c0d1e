import csv
import io
from dataclasses import replace

import pytest

from bullscows import BadInput, Rules
from bullscows.game.errors import Conflict, Forbidden, NotFound, OverLimit
from bullscows.play import games
from bullscows.play.classroom import pupils, register, rooms, rounds
from bullscows.play.classroom.ranking import final_ranking, results_csv
from bullscows.play.classroom.room_codes import read_room_code


@pytest.fixture
def room(backend):
    room = rooms.open_room(backend, "teacher", Rules(guesses=3), hints_allowed=False)
    for nickname in ("Otter", "=1+1", "小龙"):
        pupils.join(backend, nickname, room.id, nickname)
    rounds.start_round(backend, "teacher", room.id, "4561")
    return room


def play(backend, room, pupil, *guesses):
    for guess in guesses:
        backend.clock.now += 10
        game_id = rounds.pupils_view(backend, pupil, room.id).game.id
        view = rounds.guess(backend, pupil, room.id, game_id, guess, None)
    return view


def test_the_ranking_is_by_guesses_then_time_and_nicknames_stay_text(backend, room):
    play(backend, room, "小龙", "1234", "4561")
    play(backend, room, "=1+1", "1234", "4561")
    pupils.join(backend, "late", room.id, "Wren")
    play(backend, room, "late", "4561")
    rounds.end_round(backend, "teacher", room.id)
    table = results_csv(rounds.results(backend, "teacher", room.id)).decode("utf-8-sig")
    heading, *rows = csv.reader(io.StringIO(table))
    assert heading == ["Round", "Place", "Nickname", "Result", "Guesses", "Seconds", "Help"]
    assert rows == [
        ["1", "1", "Wren", "found", "1", "10.0", ""],
        ["1", "2", "小龙", "found", "2", "20.0", ""],
        ["1", "3", "'=1+1", "found", "2", "40.0", ""],
        ["1", "", "Otter", "not found", "0", "", ""],
    ]
    assert rounds.pupils_view(backend, "小龙", room.id).place == 2


def test_a_pupil_out_of_guesses_learns_the_code_only_when_the_round_ends(backend, room):
    lost = play(backend, room, "Otter", "1234", "1235", "1236").game
    assert (lost.game.status, lost.shown_secret) == ("lost", None)
    with pytest.raises(Conflict):
        games.finished(backend, "Otter", lost.id)
    rounds.end_round(backend, "teacher", room.id)
    assert games.finished(backend, "Otter", lost.id).shown_secret == "4561"


def test_a_late_guess_is_not_played_in_the_next_round(backend, room):
    old = rounds.pupils_view(backend, "Otter", room.id).game
    rounds.end_round(backend, "teacher", room.id)
    rounds.start_round(backend, "teacher", room.id)
    with pytest.raises(Conflict, match="came too late"):
        rounds.guess(backend, "Otter", room.id, old.id, "1234", 1)


def test_a_removed_pupil_cannot_guess_and_their_results_stand_without_their_name(backend, room):
    for pupil in ("Otter", "小龙"):
        play(backend, room, pupil, "4561")
    rounds.end_round(backend, "teacher", room.id)
    rounds.start_round(backend, "teacher", room.id, "4561")
    game, before = play(backend, room, "Otter", "1234").game, first_round(backend, room)
    register.set_removed(backend, "teacher", room.id, 1, True)
    with pytest.raises(Forbidden):
        rounds.guess(backend, "Otter", room.id, game.id, "4561", None)
    assert first_round(backend, room) == [replace(before[0], nickname="Pupil 1"), *before[1:]]
    register.set_removed(backend, "teacher", room.id, 1, False)
    assert play(backend, room, "Otter", "4561").game.game.status == "won"


def first_round(backend, room):
    return rounds.results(backend, "teacher", room.id)[0]


def test_a_code_that_was_found_with_a_hint_says_so(backend):
    room = rooms.open_room(backend, "teacher", Rules(), hints_allowed=True)
    rounds.start_round(backend, "teacher", room.id, "4561")
    with games.changing(backend, "me", pupils.join(backend, "me", room.id, "Me").game.id) as saved:
        saved.hints["1"] = "4561"
    play(backend, room, "me", "4561")
    assert results_csv([first_round(backend, room)]).decode().strip().endswith("with help")


def test_a_room_holds_200_different_nicknames(backend, room):
    with pytest.raises(BadInput, match="Choose another"):
        pupils.join(backend, "copy", room.id, " OTTER ")
    for number in range(197):
        pupils.join(backend, f"pupil {number}", room.id, f"Pupil {number}")
    with pytest.raises(OverLimit, match="full"):
        pupils.join(backend, "one more", room.id, "One more")


def test_a_room_expires_and_leaves_no_nickname_in_the_file(backend, clock, room, home):
    game = play(backend, room, "Otter", "1234").game
    pupils.join(backend, "late", room.id, "Kingfisher")
    typed = f" {room.join_code[:3].lower()}-{room.join_code[3:]}"
    assert pupils.find_admission(backend, read_room_code(typed)).room.id == room.id
    clock.now += 24 * 3600
    with pytest.raises(NotFound):
        pupils.find_admission(backend, room.join_code)
    list(rooms.erase_expired(backend))
    assert b"Kingfisher" not in (home / "bullscows.sqlite3").read_bytes()
    assert games.finished(backend, "Otter", game.id).game.rows == game.game.rows


def test_a_locked_room_takes_nobody_new_and_a_friendly_one_chooses_the_names(backend, room):
    rooms.set_options(backend, "teacher", room.id, locked=True, gives_nicknames=True)
    with pytest.raises(Forbidden, match="locked"):
        pupils.join(backend, "late", room.id, "Wren")
    assert pupils.join(backend, "Otter", room.id, "").pupil.nickname == "Otter"
    rooms.set_options(backend, "teacher", room.id, locked=False)
    given = {pupils.join(backend, str(n), room.id, "Rude").pupil.nickname for n in range(60)}
    assert len(given) == 60
    assert "Rude" not in given


def test_the_final_ranking_is_by_codes_found_then_guesses_then_time(backend, room):
    pupils.join(backend, "Wren", room.id, "Wren")
    play(backend, room, "Wren", "4561")
    for number, order in enumerate((["Otter", "小龙", "=1+1"], ["小龙", "=1+1", "Otter"]), 1):
        rounds.start_round(backend, "teacher", room.id, "4561", number)
        for pupil in order:
            play(backend, room, pupil, *["1234"] * (pupil == "Otter" and number == 1), "4561")
        rounds.end_round(backend, "teacher", room.id, number)
    final = final_ranking(rounds.results(backend, "teacher", room.id))
    assert [(each.nickname, each.found, each.guesses) for each in final] == [
        ("小龙", 2, 2),
        ("=1+1", 2, 2),
        ("Otter", 2, 3),
        ("Wren", 1, 1),
    ]
    table = results_csv(rounds.results(backend, "teacher", room.id)).decode()
    assert "Final,1,小龙,found 2 of 2,2," in table


def test_a_stale_press_neither_ends_nor_starts_another_round(backend, room):
    rounds.end_round(backend, "teacher", room.id, 1)
    for _ in range(2):
        rounds.start_round(backend, "teacher", room.id, None, 2)
        rounds.end_round(backend, "teacher", room.id, 1)
    now, _ = rounds.standings(backend, "teacher", room.id)
    assert (now.round, now.racing) == (2, True)
