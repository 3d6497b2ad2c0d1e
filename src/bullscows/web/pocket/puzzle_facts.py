"""What the keeper is told of puzzles and of the coach.

The puzzles' files hold no words, so every language has the same ones. A step is the numbers of its
messages with what fills their blanks, and a puzzle's page has those messages in its own language.
"""

from functools import cache
from typing import Any

from bullscows.coach import aids
from bullscows.coach.puzzles import PUZZLE_GRADES, Puzzle, puzzle
from bullscows.coach.puzzles.catalogue import WRONG_ANSWER, lines_of
from bullscows.coach.puzzles.daily import DAILY_PUZZLES, FIRST_MONDAY, WEEK
from bullscows.coach.reasons import LEGEND, Step, Supposition, nudges
from bullscows.coach.reasons.pegs import marking_pegs
from bullscows.game.rules import MODES, Rules
from bullscows.play.solo import coaching, puzzles
from bullscows.records.games import Mark
from bullscows.text.messages import Message, as_data

PUZZLES_EACH = 100
_SHELVES = {f"{mode}-{grade}": (mode, grade) for mode in MODES for grade in PUZZLE_GRADES}

# Each message, followed by the names of its blanks, with its number.
_Numbers = dict[tuple[Message | str, ...], int]


def coach_facts(page: str) -> dict[str, object]:
    """For the page with this template."""
    facts: dict[str, object] = {
        "grades": PUZZLE_GRADES,
        "daily_puzzles": {
            "week": WEEK,
            "first_monday": FIRST_MONDAY.isoformat(),
            "count": DAILY_PUZZLES,
        },
        "puzzles_each": PUZZLES_EACH,
        "most_codes_listed": aids.MOST_CODES_LISTED,
        "coaching": aids.WARNINGS | {"moved_on": coaching.MOVED_ON, "no_row": coaching.NO_ROW},
    }
    if page != "puzzle":
        return facts
    words = puzzles.WORDS | nudges.SENTENCES | {"legend": LEGEND, "wrong_answer": WRONG_ANSWER}
    return facts | {"puzzle_words": words, "reasons": list(_packed_shelves()[1])}


def puzzle_files() -> dict[str, object]:
    """A file for each mode and grade. `all` has every puzzle's codes, to check an import by."""
    every = {name: lines_of(*shelf) for name, shelf in _SHELVES.items()}
    return _packed_shelves()[0] | {"all": every}


@cache
def _packed_shelves() -> tuple[dict[str, object], _Numbers]:
    """The first puzzles of each mode and grade, and the messages of their worked answers."""
    numbers: _Numbers = {}
    shelves: dict[str, object] = {
        name: [_packed(puzzle(Rules(mode), grade, at + 1), numbers) for at in range(PUZZLES_EACH)]
        for name, (mode, grade) in _SHELVES.items()
    }
    return shelves, numbers


def _packed(each: Puzzle, numbers: _Numbers) -> dict[str, object]:
    with marking_pegs():
        steps = each.steps()
    return {
        "name": puzzles.name_of_puzzle(each),
        "mode": each.rules.mode,
        "grade": each.grade,
        "number": each.number,
        "secret": each.secret,
        "guesses": [row.guess for row in each.rows],
        "steps": [_packed_step(step, numbers) for step in steps],
        "notes": [" ".join(map(_short, nudges.notes_for(each.rules, step))) for step in steps],
    }


def _packed_step(step: Step, numbers: _Numbers) -> list[object]:
    """Without its facts, which no page reads and which would treble its size."""
    packed = [_packed_words(as_data(step.text), numbers), step.rows]
    if isinstance(step, Supposition):
        packed.append([_packed_step(inner, numbers) for inner in step.steps])
    return packed


def _packed_words(data: Any, numbers: _Numbers) -> object:
    if not isinstance(data, dict):
        return data
    message = Message.of(data)
    blanks = data.get("blanks", {})
    number = numbers.setdefault((message, *blanks), len(numbers))
    return [number, *(_packed_words(value, numbers) for value in blanks.values())]


def _short(mark: Mark) -> str:
    """That 7 is in is "7+", that it is out "7-", and that it is not second "72"."""
    return f"{mark.symbol}{mark.place or ('+' if mark.note == 'in' else '-')}"
