"""Today's puzzle."""

import json
from datetime import date, timedelta

import pytest

from bullscows import Rules
from bullscows.coach.puzzles import PUZZLE_GRADES
from bullscows.coach.puzzles.daily import daily_puzzle, puzzle_of_day
from bullscows.game.errors import BadInput, NotFound
from bullscows.play.moving import by_file
from bullscows.play.solo import days, progress, puzzles

MONDAY = date(2026, 12, 21)


def test_it_gets_harder_through_the_week_and_none_comes_again_in_33_weeks():
    chosen = [daily_puzzle(MONDAY + timedelta(later)) for later in range(33 * 7)]
    week = [PUZZLE_GRADES.index(grade) for grade, _ in chosen[:7]]
    assert (week, set(week)) == (sorted(week), {0, 1, 2})
    assert len(set(chosen)) == len(chosen)
    assert chosen[4] == ("medium", 45)  # As in every version.


def test_it_is_fresh_even_if_its_number_is_solved_and_it_moves_with_the_games(backend, clock):
    todays = puzzle_of_day(Rules(), MONDAY + timedelta(4))
    for chosen in (puzzles.puzzle_named(f"numbers-medium-{todays.number}"), todays):
        assert "numbers" in days.today(backend, "me").puzzles_left
        tried = puzzles.attempt(backend, "me", chosen)
        assert not tried.is_solved
        clock.now += 60
        puzzles.hint(backend, "me", tried.saved.id, 1)
        tried = puzzles.answer(backend, "me", tried.saved.id, chosen.secret)
    assert tried.share == "Bullscows #359, Numbers puzzle\nSolved, with help."
    by_file.import_file(backend, "phone", by_file.export(backend, "me").file)
    assert days.today(backend, "phone").puzzles_left == ["colours", "classic"]
    assert progress.overall(backend, "phone").puzzles == 2


def test_only_a_day_that_has_come_has_one(backend):
    with pytest.raises(BadInput, match="has not come yet"):
        puzzles.attempt(backend, "me", puzzles.puzzle_named("numbers-2026-12-26"))
    for name in ("numbers-2025-12-31", "numbers-2026-02-30", "words-2026-12-25"):
        with pytest.raises(NotFound):
            puzzles.puzzle_named(name)


def test_the_command_gives_it_in_the_chosen_mode(command_here):
    told = json.loads(command_here("puzzle", "--daily", "--mode", "colours", "--json").stdout)
    assert told["secret"] == puzzle_of_day(Rules("colours"), date.fromisoformat(told["day"])).secret
    refused = command_here("puzzle", "--daily", "--grade", "hard")
    assert (refused.returncode, "Leave out" in refused.stderr) == (2, True)
