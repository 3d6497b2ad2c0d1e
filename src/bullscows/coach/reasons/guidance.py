"""**Why?** in a game: a nudge for the player's notes, all the steps, and why this hint."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from bullscows.coach.aids import ruled_out
from bullscows.coach.assistant.contradictions import contradiction
from bullscows.coach.reasons import Step, SymbolFact, nudges, steps_for
from bullscows.coach.reasons.explanation import codes_left_text
from bullscows.coach.reasons.fact_sets import having
from bullscows.coach.reasons.knowledge import Known, Question, grid_of
from bullscows.coach.reasons.nudges import Nudge
from bullscows.coach.reasons.phrases import Phrases, apart
from bullscows.coach.reasons.trials import trials_for
from bullscows.codes.sets import CodeSet, every_code, fitting, members, narrowing
from bullscows.codes.space import space_of
from bullscows.game.rules import Rules
from bullscows.game.scoring import Row
from bullscows.records.games import Mark, Note
from bullscows.text.messages import sentences, t, tn


@dataclass(frozen=True)
class Guidance:
    """All that **Why?** says.

    `unproved` tells of the notes that are true of only some of the codes that fit. Like `why_hint`,
    it is empty when there is nothing to say.
    """

    remaining: int
    summary: str
    nudge: Nudge
    steps: tuple[Step, ...]
    unproved: str
    why_hint: str


def guide(
    rules: Rules,
    rows: Sequence[Row],
    notes: Mapping[str, Note] | None = None,
    not_at: Iterable[tuple[str, int]] = (),
    hint: str | None = None,
) -> Guidance:
    """Explain a position, given legal rows, notes and a hint. It never needs the secret.

    `notes` has "in" or "out" for some symbols, and `not_at` symbols with places, counted from 1.
    Raises Contradiction if no code fits.
    """
    left = narrowing(every_code(rules), (fitting(rules, row) for row in rows))[-1]
    if not left:
        raise contradiction(rules, rows)
    noted = nudges.marks_in(notes or {}, not_at)
    steps = steps_for(rules, rows, trials_for(rules, rows), every_peg=True)
    unproved = [mark for mark in noted if left & _agreeing(rules, mark) not in (0, left)]
    return Guidance(
        left.bit_count(),
        codes_left_text(rules, rows, left.bit_count()),
        _wrong(rules, steps, left, noted, unproved) or _onward(rules, steps, left, noted),
        steps,
        _doubt(rules, unproved) if unproved else "",
        _why_hint(rules, rows, left, hint) if hint else "",
    )


def _fact(mark: Mark) -> SymbolFact:
    return SymbolFact(mark.symbol, mark.place, mark.note == "in")


def _agreeing(rules: Rules, mark: Mark) -> CodeSet:
    return having(rules, [_fact(mark)])


def _doubt(rules: Rules, unproved: Sequence[Mark]) -> str:
    say = Phrases(Known(grid_of(rules)))
    yes, no = (
        frozenset(
            Question(mark.symbol, mark.place or 0, times=0 if mark.place else 1)
            for mark in unproved
            if mark.note == note
        )
        for note in ("in", "out")
    )
    return sentences(
        t("Your notes say that the code has {pieces}.", pieces=say.names(yes)) if yes else "",
        *(t("Your notes rule out {pieces}.", pieces=say.names(some)) for some in apart(no)),
        t("The scores do not prove that yet."),
    )


def _wrong(
    rules: Rules,
    steps: Sequence[Step],
    left: CodeSet,
    noted: Sequence[Mark],
    unproved: Sequence[Mark],
) -> Nudge | None:
    """A note that no code fits, with the step that shows it; or notes that no code fits at once."""
    for mark in noted:
        if not left & (agreeing := _agreeing(rules, mark)):
            shown = narrowing(agreeing, (having(rules, step.facts) for step in steps))
            numbers = [number for number, codes in enumerate(shown) if not codes][:1]
            return nudges.wrong_note(mark, tuple(filter(None, numbers)))
    if left & having(rules, map(_fact, unproved)):
        return None
    text = t("No code fits the scores and all your notes, so at least one note is wrong.")
    return Nudge("wrong_note", text, (), tuple(replace(mark, note=None) for mark in unproved))


def _onward(rules: Rules, steps: Sequence[Step], left: CodeSet, noted: Sequence[Mark]) -> Nudge:
    notes = [nudges.notes_for(rules, step) for step in steps]
    if numbers := nudges.next_steps(notes, noted):
        return Nudge("step", "", tuple(numbers), nudges.lacking(notes[numbers[-1] - 1], noted))
    if left.bit_count() == 1:
        return Nudge("nothing_new", t("Your notes already show the whole code."), (), ())
    last_noted = max((number for number, marks in enumerate(notes, 1) if marks), default=0)
    rest = tuple(range(last_noted + 1, len(steps) + 1))
    return Nudge(
        "nothing_new", t("There is nothing new to note until you have guessed again."), rest, ()
    )


def _why_hint(rules: Rules, rows: Sequence[Row], left: CodeSet, hint: str) -> str:
    if misfit := ruled_out(rows, hint):
        return misfit.text
    if (count := left.bit_count()) == 1:
        return t("The hint is {hint}, because no other code fits every score.", hint=hint)
    space = space_of(rules)
    largest = max(map(len, space.split(space.index(hint), members(rules, left)).values()))
    if count == 2:
        gain = t("If it is not, only one other is left.")
    elif largest == 1:
        gain = t("If it is not, its score will show which of the others is.")
    else:
        gain = tn(
            "Whatever it scores, at most {most} of the {count} code will be left.",
            "Whatever it scores, at most {most} of the {count} codes will be left.",
            count,
            most=largest,
        )
    if not rows:
        return sentences(t("The hint, {hint}, could be the code.", hint=hint), gain)
    could = t("The hint, {hint}, fits every score, so it could be the code.", hint=hint)
    return sentences(could, gain)
