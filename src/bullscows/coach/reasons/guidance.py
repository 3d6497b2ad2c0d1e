"""**Why?** in a game: the steps, what they mean for the player's notes, and why this hint."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from bullscows.coach.aids import ruled_out
from bullscows.coach.assistant.contradictions import contradiction
from bullscows.coach.evidence import fewest_rows, named
from bullscows.coach.reasons import Step, SymbolFact, steps_for
from bullscows.coach.reasons.explanation import codes_left_text
from bullscows.coach.reasons.fact_sets import having
from bullscows.coach.reasons.wording import stated
from bullscows.codes.sets import CodeSet, every_code, fitting, members, narrowing
from bullscows.codes.space import space_of
from bullscows.game.rules import Rules
from bullscows.game.scoring import Row
from bullscows.text.words import spelled

_MOST_PLACES_SUGGESTED = 4


@dataclass(frozen=True)
class Remark:
    """A sentence about some notes, and the rows that it rests on."""

    text: str
    rows: tuple[int, ...]
    notes: tuple[SymbolFact, ...]


@dataclass(frozen=True)
class Guidance:
    """All that **Why?** says.

    Of the player's notes, the `wrong` are true of no code that fits, and the `unproved` of only
    some. `missed` has what the steps prove and the notes lack. `why_hint` is empty with no hint.
    """

    remaining: int
    summary: str
    steps: tuple[Step, ...]
    wrong: tuple[Remark, ...]
    unproved: Remark | None
    missed: Remark | None
    why_hint: str


def guide(
    rules: Rules,
    rows: Sequence[Row],
    notes: Mapping[str, str] | None = None,
    not_at: Iterable[tuple[str, int]] = (),
    hint: str | None = None,
) -> Guidance:
    """Explain a position, given legal rows, notes and a hint. It never needs the secret.

    `notes` has "in" or "out" for some symbols, and `not_at` symbols with places, counted from 1.
    Raises Contradiction if no code fits.
    """
    fits = [fitting(rules, row) for row in rows]
    left = narrowing(every_code(rules), fits)[-1]
    if not left:
        raise contradiction(rules, rows)
    noted = [SymbolFact(symbol, None, note == "in") for symbol, note in (notes or {}).items()]
    noted += [SymbolFact(symbol, place, False) for symbol, place in not_at]
    steps = steps_for(rules, rows)
    shown = narrowing(every_code(rules), (having(rules, step.facts) for step in steps))
    agreeing = {note: left & having(rules, [note]) for note in noted}
    unproved = [note for note, codes in agreeing.items() if codes not in (0, left)]
    missed = _missed(rules, steps, shown[-1], noted) if steps else []
    return Guidance(
        left.bit_count(),
        codes_left_text(rules, rows, left.bit_count()),
        steps,
        tuple(_wrong(rules, note, fits, steps, shown) for note in agreeing if not agreeing[note]),
        _remark(rules, "Your notes say {}, but the scores do not prove that yet.", unproved),
        _remark(rules, "You could add to your notes {}.", missed),
        _why_hint(rules, rows, left, hint) if hint else "",
    )


def _remark(rules: Rules, frame: str, notes: Sequence[SymbolFact]) -> Remark | None:
    return Remark(frame.format(stated(rules, notes)), (), tuple(notes)) if notes else None


def _wrong(
    rules: Rules,
    note: SymbolFact,
    fits: Sequence[CodeSet],
    steps: Sequence[Step],
    shown: Sequence[CodeSet],
) -> Remark:
    """`shown` has the codes that are left before the first step, and after each."""
    agreeing, truth = having(rules, [note]), stated(rules, [replace(note, holds=not note.holds)])
    alone = (n for n, step in enumerate(steps, 1) if not having(rules, step.facts) & agreeing)
    together = (n for n, codes in enumerate(shown) if not codes & agreeing)
    rows: tuple[int, ...]
    if not agreeing:
        rows, because = (), "under these rules that cannot be"
    elif number := next(alone, 0):
        rows, because = steps[number - 1].rows, f"step {number} shows {truth}"
    elif number := next(together, 0):
        rows = tuple(sorted({row for step in steps[:number] for row in step.rows}))
        because = f"the steps up to step {number} show {truth}"
    else:
        rows = fewest_rows(agreeing, fits).rows
        because = f"no such code fits {named(rows)}"
    return Remark(f"Your notes say {stated(rules, [note])}, but {because}.", rows, (note,))


def _missed(
    rules: Rules, steps: Sequence[Step], shown: CodeSet, noted: Sequence[SymbolFact]
) -> list[SymbolFact]:
    """What the steps prove and the notes lack: symbols first, then places if any are noted."""
    marked = {note.symbol for note in noted if not note.place}
    holding = {s: shown & having(rules, [SymbolFact(s, None, True)]) for s in rules.alphabet}
    symbols = [
        SymbolFact(symbol, None, bool(codes))
        for symbol, codes in holding.items()
        if symbol not in marked and codes in (0, shown)
    ]
    if symbols or not any(note.place for note in noted):
        return symbols
    facts = (fact for step in steps for fact in step.facts if isinstance(fact, SymbolFact))
    places = [fact for fact in facts if fact.place and not fact.holds and holding[fact.symbol]]
    return [fact for fact in places if fact not in noted][:_MOST_PLACES_SUGGESTED]


def _why_hint(rules: Rules, rows: Sequence[Row], left: CodeSet, hint: str) -> str:
    if misfit := ruled_out(rows, hint):
        return misfit.text
    if (count := left.bit_count()) == 1:
        return f"The hint is {hint}, because no other code fits every score."
    space = space_of(rules)
    largest = max(map(len, space.split(space.index(hint), members(rules, left)).values()))
    could = f"The hint, {hint}, {'fits every score, so it ' if rows else ''}could be the code."
    if count == 2:
        return f"{could} If it is not, only one other is left."
    if largest == 1:
        others = spelled(count - 1)
        return f"{could} If it is not, its score will show which of the other {others} is."
    return f"{could} Whatever it scores, at most {largest:,} of the {count:,} codes will be left."
