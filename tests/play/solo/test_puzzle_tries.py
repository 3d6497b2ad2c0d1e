"""Solving puzzles, and notes by place."""

import json

import pytest

from bullscows import BadInput, Rules, score
from bullscows.coach.reasons.nudges import notes_for
from bullscows.game.errors import Conflict, NotFound
from bullscows.play import games, players, starting
from bullscows.play.moving.handing_over import hand_over
from bullscows.play.solo import coaching, history, puzzles, results
from bullscows.records.games import Mark

ME = "me"


def attempt(backend, number):
    return puzzles.attempt(backend, ME, puzzles.puzzle_named(f"numbers-easy-{number}"))


def test_a_slip_or_a_hint_is_remembered_and_puzzles_stay_out_of_the_games(backend):
    clean, slipped, hinted = (attempt(backend, number) for number in (1, 2, 4))
    wrong = slipped.puzzle.secret[::-1]
    with pytest.raises(BadInput) as refusal:
        puzzles.answer(backend, ME, slipped.saved.id, wrong)
    row = slipped.puzzle.rows[refusal.value.rows[0] - 1]
    assert score(wrong, row.guess) != row.score
    with pytest.raises(BadInput, match="Use 4"):
        puzzles.answer(backend, ME, clean.saved.id, "12")
    for _ in range(2):
        assert puzzles.hint(backend, ME, hinted.saved.id, 1).steps() == hinted.puzzle.steps()[:1]
    with pytest.raises(Conflict):
        games.guess(backend, ME, clean.saved.id, "1234")
    for tried in (clean, slipped, hinted, clean):
        assert puzzles.answer(backend, ME, tried.saved.id, tried.puzzle.secret).is_solved
    tally = puzzles.solved_in(backend, ME, "numbers", "easy")
    assert (tally.solved, tally.flawless, tally.first_unsolved(), tally.first_unsolved(3)) == (
        [1, 2, 4],
        [1],
        3,
        5,
    )
    attempt(backend, 3)
    assert (
        results.rules_played(backend, ME)
        == history.games_of(backend, ME, "", "", "", None, 9)
        == []
    )
    assert (
        history.entries(backend, ME, True).summaries
        == history.entries(backend, ME, False).summaries
        == []
    )


@pytest.mark.parametrize(
    "name", ["numbers-easy-0", "numbers-easy-x", "words-easy-1", "numbers-1", ""]
)
def test_a_wrong_link_is_no_puzzle(name):
    with pytest.raises(NotFound):
        puzzles.puzzle_named(name)


def test_why_holds_notes_by_place_up_to_the_rows(backend):
    saved = starting.new_game(backend, ME, Rules(), "4561")
    games.guess(backend, ME, saved.id, "4560")
    games.guess(backend, ME, saved.id, "4569")
    for place, is_out in ((1, True), (2, True), (2, False)):
        noted = games.set_place_notes(backend, ME, saved.id, "4", place, is_out)
    assert (noted.not_at, noted.notes) == ({"4": [1]}, {})
    assert "4 is not in place 1" in coaching.explain(backend, ME, saved.id).nudge.text


def test_a_hint_gives_what_the_notes_lack_or_points_to_a_wrong_one(backend):
    tried = puzzles.attempt(backend, ME, puzzles.puzzle_named("numbers-medium-1"))
    mine = backend, ME, tried.saved.id
    games.set_place_notes(*mine, "7", 1, is_out=True)
    given = puzzles.hint(*mine, 1)
    assert given.nudge.notes
    assert Mark("7", 1, "out") not in given.nudge.notes
    assert "7 in place 1" not in given.steps()[-1].text
    assert puzzles.hint(*mine, 1).nudge == given.nudge  # The same request, sent again.
    games.set_notes(*mine, tried.puzzle.secret[0], "out")
    wrong = puzzles.hint(*mine, 9)
    assert (wrong.nudge.kind, wrong.steps()) == ("wrong_note", given.steps())


def test_a_hint_with_nothing_to_add_leaves_the_solve_clean(backend):
    tried = attempt(backend, 1)
    with games.changing(backend, ME, tried.saved.id) as saved:
        for step in tried.puzzle.steps():
            games.add_marks(saved, notes_for(tried.puzzle.rules, step))
    given = puzzles.hint(backend, ME, saved.id, 1)
    assert (given.nudge.kind, given.saved.aided) == ("nothing_new", False)


def test_the_terminal_plays_the_next_unsolved_puzzle_and_json_stores_nothing(command, home):
    first = json.loads(command("puzzle", "--grade", "hard", "--json").stdout)
    assert (list(first), first["number"], home.exists()) == (
        ["number", "grade", "day", "rows", "secret", "steps"],
        1,
        False,
    )
    typed = "not 7 2\n7 is not fourth\nnot 7 9\nclear 7\nhint\nnote it\n"
    typed += f"{first['secret'][::-1]}\n{first['secret']}\n"
    shown = command("puzzle", "--grade", "hard", typed=typed).stdout
    for words in (
        "7 is not second or fourth",
        "from 1 to 4",
        "Type note it",
        "would score",
        "Solved, with help.",
        first["steps"][-1]["text"],
    ):
        assert words in shown
    assert json.loads(command("puzzle", "--grade", "hard", "--json").stdout)["number"] == 2


def test_a_solved_puzzle_stays_solved_on_joining_the_terminal(backend):
    local = players.local_player(backend)
    puzzle = puzzles.puzzle_named("numbers-easy-2")
    puzzles.attempt(backend, local, puzzle)
    puzzles.answer(backend, ME, attempt(backend, 2).saved.id, puzzle.secret)
    hand_over(backend, ME, players.local_player(backend))
    assert puzzles.attempt(backend, local, puzzle).is_solved
