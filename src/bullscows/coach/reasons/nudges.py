"""A nudge: the next step that a player's notes lack, or else a note of theirs that is wrong.

`keeper/puzzles.js` chooses a puzzle's nudge in the same way, from these sentences and notes.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from bullscows.coach.reasons.pegs import peg
from bullscows.coach.reasons.steps import Count, Fact, Step
from bullscows.game.rules import Rules
from bullscows.records.games import Mark, Note
from bullscows.text.messages import Message

SENTENCES = {
    "wrong_in": Message("Your note that {symbol} is in does not fit the scores."),
    "wrong_out": Message("Your note that {symbol} is out does not fit the scores."),
    "wrong_place": Message(
        "Your note that {symbol} is not in place {place} does not fit the scores."
    ),
    "last_step": Message("That was the last step. Together they give the code."),
    "rest_noted": Message("Your notes already have all the steps that are left."),
}


@dataclass(frozen=True)
class Nudge:
    """A sentence, or some `steps` by their numbers, or both.

    Its `notes` are what one tap does: they add the step, or clear what is wrong.
    """

    kind: Literal["wrong_note", "step", "nothing_new"]
    text: str
    steps: tuple[int, ...]
    notes: tuple[Mark, ...]


def marks_in(notes: Mapping[str, Note], not_at: Iterable[tuple[str, int]]) -> list[Mark]:
    """A player's notes in one list, those on symbols first."""
    on_symbols = [Mark(symbol, None, note) for symbol, note in sorted(notes.items())]
    return on_symbols + [Mark(symbol, place, "out") for symbol, place in sorted(not_at)]


def notes_for(rules: Rules, step: Step) -> tuple[Mark, ...]:
    """As much of a step as notes can hold."""
    return tuple(dict.fromkeys(mark for fact in step.facts for mark in _marks(rules, fact)))


def lacking(marks: Iterable[Mark], noted: Collection[Mark]) -> tuple[Mark, ...]:
    """A symbol that is ruled out needs no notes by place."""
    return tuple(
        mark
        for mark in marks
        if mark not in noted and not (mark.place and replace(mark, place=None) in noted)
    )


def next_steps(notes: Sequence[Sequence[Mark]], noted: Collection[Mark], after: int = 0) -> range:
    """Given each step's notes, the numbers of the next step that adds to those `noted`.

    The steps just before it come too if notes cannot hold them. It is empty if none adds anything.
    """
    first = after + 1
    for number, marks in enumerate(notes[after:], after + 1):
        if lacking(marks, noted):
            return range(first, number + 1)
        if marks:
            first = number + 1
    return range(0)


def wrong_note(mark: Mark, steps: tuple[int, ...] = ()) -> Nudge:
    sentence = SENTENCES["wrong_place" if mark.place else f"wrong_{mark.note}"]
    text = sentence(symbol=peg(mark.symbol), place=mark.place or 0)
    return Nudge("wrong_note", text, steps, (replace(mark, note=None),))


def in_puzzle(
    rules: Rules, secret: str, steps: Sequence[Step], noted: Sequence[Mark], after: int
) -> Nudge:
    """One step at a time, and none of those up to `after`, which the player has seen."""
    for mark in noted:
        is_there = mark.symbol in (secret[mark.place - 1] if mark.place else secret)
        if is_there != (mark.note == "in"):
            return wrong_note(mark)
    notes = [notes_for(rules, step) for step in steps]
    if numbers := next_steps(notes, noted, after):
        return Nudge("step", "", (numbers[0],), lacking(notes[numbers[0] - 1], noted))
    text = SENTENCES["rest_noted" if after < len(steps) else "last_step"]()
    return Nudge("nothing_new", text, (), ())


def _marks(rules: Rules, fact: Fact) -> Iterator[Mark]:
    if isinstance(fact, Count):
        if fact.least and len(fact.symbols) == 1:
            yield Mark(fact.symbols[0], None, "in")
    elif not fact.holds:
        yield Mark(fact.symbol, fact.place, "out")
    else:
        yield Mark(fact.symbol, None, "in")
        # Notes can only strike out, so a symbol's place is shown by all that it rules out.
        if fact.place:
            yield from (Mark(s, fact.place, "out") for s in rules.alphabet if s != fact.symbol)
        if fact.place and not rules.repeats:
            places = range(1, rules.length + 1)
            yield from (Mark(fact.symbol, place, "out") for place in places if place != fact.place)
