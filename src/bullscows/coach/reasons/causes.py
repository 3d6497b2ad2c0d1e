"""The cause of each sort of deduction: the few sentences that come before "So"."""

from collections.abc import Callable

from bullscows.coach.reasons.deductions import Deduction, Tactic
from bullscows.coach.reasons.knowledge import Questions
from bullscows.coach.reasons.pegs import peg
from bullscows.coach.reasons.phrases import Phrases, Sentences, must_be_filled
from bullscows.coach.reasons.tallies import Counting, Tally
from bullscows.text.messages import listed, t, tn

# Of these it is shorter to say what is left than what is ruled out.
_WIDE = (Counting.OUTSIDE, Counting.CODE)


def goes_through_a_count(deduction: Deduction) -> bool:
    """Whether what one row says of the symbols that it shares with another is a step of its own.

    A count cannot speak of bulls or of repeats, and a row's own score needs no step.
    """
    if deduction.tactic not in (Tactic.SHARED_FILL, Tactic.SHARED_FALL_SHORT):
        return False
    witness = deduction.tallies[1]
    obvious = deduction.tactic is Tactic.SHARED_FALL_SHORT and deduction.share == witness.total
    return witness.counting is Counting.RIGHT and not (
        deduction.before.grid.rules.repeats or obvious
    )


def beside(say: Phrases, tally: Tally, group: Questions) -> Sentences:
    """What a tally says, and how little of that can come from outside a group of its symbols."""
    symbols = {use.symbol for use in group}
    rest = frozenset(use for use in tally.questions if use.symbol not in symbols)
    yield from say.has(tally)
    yield from say.ruled_out(rest)
    if not (others := rest - say.known.no):
        return
    count, pieces = len(others), say.pieces(others)
    if tally.counting is Counting.CODE:
        yield t("Only {number} of the places can have {pieces}.", number=count, pieces=pieces)
    else:
        yield tn(
            "Only {count} match can come from {pieces}.",
            "Only {count} matches can come from {pieces}.",
            count,
            pieces=pieces,
        )


def _no_leading_zero(say: Phrases, deduction: Deduction) -> Sentences:
    yield t("In Classic the code never starts with {symbol}.", symbol=peg("0"))


def _all_found(say: Phrases, deduction: Deduction) -> Sentences:
    (tally,), found = deduction.tallies, deduction.needs
    if tally.counting is Counting.CODE:
        yield from say.found(found)
        yield t("That fills the code.")
        return
    yield from say.has(tally)
    if found:
        yield tn(
            "We already have it: {pieces}.",
            "We already have them: {pieces}.",
            len(found),
            pieces=say.pieces(found),
        )


def _all_needed(say: Phrases, deduction: Deduction) -> Sentences:
    (tally,) = deduction.tallies
    yield from say.has(tally)
    if tally.counting in _WIDE:
        yield _left(say, tally.questions)
    else:
        yield from say.ruled_out(tally.questions)


def _repeat_needed(say: Phrases, deduction: Deduction) -> Sentences:
    return beside(say, deduction.tallies[0], deduction.yes)


def _repeat_spare(say: Phrases, deduction: Deduction) -> Sentences:
    (tally,), spare = deduction.tallies, min(deduction.no)
    uses = frozenset(say.known.grid.uses[spare.symbol][: spare.times])
    yield from say.has(tally)
    yield from say.found(deduction.needs)
    yield t("If the code had {pieces}, that row would score more.", pieces=say.pieces(uses))


def _not_a_cow(say: Phrases, deduction: Deduction) -> Sentences:
    (tally,), cows = deduction.tallies, deduction.group
    symbol, row = min(deduction.yes | deduction.no).symbol, tally.number
    if cows:
        yield tn("Row {row} has {count} cow.", "Row {row} has {count} cows.", len(cows), row=row)
        yield tn(
            "It must be {pieces}, which is in, but somewhere else.",
            "They must be {pieces}, which are in, but somewhere else.",
            len(cows),
            pieces=say.pieces(cows),
        )
    else:
        yield t("Row {row} has no cows.", row=row)
    yield t("If {symbol} is in, it is a bull in that row.", symbol=peg(symbol))
    yield from say.found(_uses_needed(say, deduction, symbol))
    yield from say.ruled_out(tally.questions & say.known.grid.places_for[symbol])


def _stays_put(say: Phrases, deduction: Deduction) -> Sentences:
    yield t("Row {row} has no cows.", row=deduction.rows[0])
    yield t("In another place, {pieces} would be a cow.", pieces=say.symbols(deduction.no, "or"))


def _only_place(say: Phrases, deduction: Deduction) -> Sentences:
    symbol = min(deduction.yes | deduction.group).symbol
    yield from say.found(_uses_needed(say, deduction, symbol))
    yield from say.ruled_out(say.known.grid.places_for[symbol])


def _only_symbol(say: Phrases, deduction: Deduction) -> Sentences:
    yield must_be_filled(sorted(each.place for each in deduction.yes))
    yield from say.ruled_out(deduction.tallies[0].questions)


def _no_place(say: Phrases, deduction: Deduction) -> Sentences:
    places = say.known.grid.places_for[min(deduction.no).symbol]
    yield from say.found(places)
    yield from say.ruled_out(places)
    yield t("No place is left for {pieces}.", pieces=say.names(deduction.no))


def _some_of(say: Phrases, deduction: Deduction) -> Sentences:
    (tally,) = deduction.tallies
    yield from say.has(tally)
    yield from say.found(tally.questions)
    yield from say.ruled_out(tally.questions)


def _swapped(say: Phrases, deduction: Deduction) -> Sentences:
    better, worse = deduction.tallies
    gained, lost = better.questions - worse.questions, worse.questions - better.questions
    yield t(
        "From row {row} to row {other}, we swap {pieces} for {others}.",
        row=worse.number,
        other=better.number,
        pieces=say.pieces(lost),
        others=say.pieces(gained),
    )
    yield tn("That gives {count} more match.", "That gives {count} more matches.", len(gained))


def _fill_the_code(say: Phrases, deduction: Deduction) -> Sentences:
    (one, other), shared = deduction.tallies, deduction.group
    yield _between_them(deduction)
    yield from say.ruled_out(one.questions & other.questions)
    if shared:
        yield t("Only {pieces} can count in both rows.", pieces=say.pieces(shared))
    else:
        yield t("Nothing can count in both rows.")
    if found := deduction.needs & say.known.yes:
        yield t("Outside those rows, we have {pieces}.", pieces=say.pieces(found))
    yield t("That fills the code.")


def _fall_short(say: Phrases, deduction: Deduction) -> Sentences:
    yield _between_them(deduction)
    if deduction.group:
        yield t("Both rows count {pieces}.", pieces=say.pieces(deduction.group))
    yield t("The code needs at least {number} more from outside them.", number=len(deduction.yes))
    yield _left(say, deduction.yes)


def _shared_fill(say: Phrases, deduction: Deduction) -> Sentences:
    row, witness = deduction.tallies
    if not goes_through_a_count(deduction):
        yield from say.has(witness)
        symbols = {each.symbol for each in deduction.group if each.times and deduction.share == 1}
        yield from say.ruled_out(frozenset(q for q in witness.questions if q.symbol not in symbols))
    yield t(
        "Row {row} needs at least {number} of these: {pieces}.",
        row=witness.number,
        number=deduction.share,
        pieces=say.names(deduction.group, ","),
    )
    yield from say.found(row.questions)
    if row.counting is Counting.BULLS:
        yield tn(
            "That uses up the {count} bull of row {row}.",
            "That uses up the {count} bulls of row {row}.",
            row.total,
            row=row.number,
        )
    else:
        yield tn(
            "That uses up the {count} match of row {row}.",
            "That uses up the {count} matches of row {row}.",
            row.total,
            row=row.number,
        )


def _shared_fall_short(say: Phrases, deduction: Deduction) -> Sentences:
    row, witness = deduction.tallies
    yield from say.has(row)
    yield from say.ruled_out(row.questions)
    if witness.questions & say.known.yes and not goes_through_a_count(deduction):
        yield from say.has(witness)
        yield from say.found(witness.questions)
    yield t(
        "Row {row} allows only {number} of these: {pieces}.",
        row=witness.number,
        number=deduction.share,
        pieces=say.names(deduction.group, ","),
    )


def _too_many(say: Phrases, deduction: Deduction) -> Sentences:
    yield from say.has(deduction.tallies[0])
    yield t("But now we have {pieces}.", pieces=say.pieces(deduction.needs))
    yield t("That is too many.")


def _too_few(say: Phrases, deduction: Deduction) -> Sentences:
    (tally,) = deduction.tallies
    yield from say.has(tally)
    if tally.counting not in _WIDE:
        yield from say.ruled_out(tally.questions)
    if tally.questions - say.known.no:
        yield _left(say, tally.questions)
        yield t("That is too few.")
    else:
        yield t("But nothing is left.")


def _no_room(say: Phrases, deduction: Deduction) -> Sentences:
    yield from _only_place(say, deduction)
    yield t("No place is left for {pieces}.", pieces=say.names(deduction.group))


def _tried_out(say: Phrases, deduction: Deduction) -> Sentences:
    pieces, rows = say.names(deduction.yes | deduction.no), deduction.rows
    if deduction.yes:
        yield t("No short step is left, so try the codes without {pieces}.", pieces=pieces)
    else:
        yield t("No short step is left, so try the codes with {pieces}.", pieces=pieces)
    yield tn(
        "None of them fits row {rows}.",
        "None of them fits rows {rows}.",
        len(rows),
        rows=listed(rows),
    )


def _left(say: Phrases, uses: Questions) -> str:
    return t("All that is left is {pieces}.", pieces=say.pieces(uses - say.known.no))


def _uses_needed(say: Phrases, deduction: Deduction, symbol: str) -> Questions:
    """As many uses of the symbol as the deduction counts on."""
    uses, needed = say.known.grid.uses[symbol], deduction.needs & say.known.yes
    return frozenset(use for use in uses if needed.intersection(uses[use.times - 1 :]))


def _between_them(deduction: Deduction) -> str:
    one, other = deduction.tallies
    return tn(
        "Rows {row} and {other} have {count} match between them.",
        "Rows {row} and {other} have {count} matches between them.",
        one.total + other.total,
        row=one.number,
        other=other.number,
    )


CAUSES: dict[Tactic, Callable[[Phrases, Deduction], Sentences]] = {
    Tactic.NO_LEADING_ZERO: _no_leading_zero,
    Tactic.ALL_FOUND: _all_found,
    Tactic.ALL_NEEDED: _all_needed,
    Tactic.REPEAT_NEEDED: _repeat_needed,
    Tactic.REPEAT_SPARE: _repeat_spare,
    Tactic.NOT_A_COW: _not_a_cow,
    Tactic.STAYS_PUT: _stays_put,
    Tactic.ONLY_PLACE: _only_place,
    Tactic.ONLY_SYMBOL: _only_symbol,
    Tactic.NO_PLACE: _no_place,
    Tactic.SOME_OF: _some_of,
    Tactic.SWAPPED: _swapped,
    Tactic.FILL_THE_CODE: _fill_the_code,
    Tactic.FALL_SHORT: _fall_short,
    Tactic.SHARED_FILL: _shared_fill,
    Tactic.SHARED_FALL_SHORT: _shared_fall_short,
    Tactic.TOO_MANY: _too_many,
    Tactic.TOO_FEW: _too_few,
    Tactic.NO_ROOM: _no_room,
    Tactic.TRIED_OUT: _tried_out,
}
