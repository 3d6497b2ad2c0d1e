"""The solver: it takes the simplest step that there is, again and again."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from bullscows.coach.reasons.deductions import Deduction, Tactic, needed, without_repetition
from bullscows.coach.reasons.knowledge import NONE, Known, Questions, grid_of
from bullscows.coach.reasons.one_row import ONE_ROW, clashes, some_of
from bullscows.coach.reasons.tallies import Counting, Ledger, Tally, tallies_of
from bullscows.coach.reasons.two_rows import TWO_ROWS
from bullscows.game.rules import Rules
from bullscows.game.scoring import Row

# A supposition's steps, with its clash: as many as can be held in the head.
LONGEST_CHAIN = 4
MOST_SUPPOSITIONS = 2
# How far a supposition is followed. Some of those steps turn out not to be needed.
_FOLLOWED = 7
# Comparing and supposing look at so many rows, so that a hundred rows take no longer than a game.
_ROWS_IN_VIEW = 10
_SUPPOSITIONS_COMPARED = 8
_CLOSING_COUNTS = 3

# Gives an answer that the rows prove and that is not yet known, if there is one.
Trial = Callable[[Known], Deduction | None]


class Reasoning(NamedTuple):
    """The deductions that matter, and all that came to be known."""

    deductions: list[Deduction]
    known: Known


def reason(
    rules: Rules,
    rows: Sequence[Row],
    suppositions: int = MOST_SUPPOSITIONS,
    trial: Trial | None = None,
    every_peg: bool = False,
) -> Reasoning:
    """Reason until the code is found or nothing more follows. Some code must fit the rows.

    With a `trial` it goes on where short steps stop. With `every_peg` it also says which of the
    rows' symbols are out of place, where that leads to nothing yet.
    """
    known = Known(grid_of(rules))
    tallies = tallies_of(known.grid, rows)
    made, known = _directly(known, tallies)
    for _ in range(suppositions):
        if known.solved or not (further := _by_supposing(known, tallies)):
            break
        made, known = made + further.deductions, further.known
    while trial and not known.solved and (tried := trial(known)):
        # What short steps have shown comes first, as it leaves fewer codes to try.
        tried = tried._replace(needs=_worth_noting(known))
        further = _by_supposing(known, tallies) or _onward_from(tried, tallies)
        made, known = made + further.deductions, further.known
    if known.solved:
        return Reasoning(_tidied(made, known.yes & known.grid.all_places), known)
    closing = _closing_counts(Ledger(known, tallies))
    goals = _worth_noting(known).union(*(count.needs for count in closing))
    if every_peg:
        pegs = (tally.questions for tally in tallies if tally.counting is Counting.BULLS)
        goals |= known.against(NONE.union(*pegs))
    return Reasoning(_tidied(made, goals) + closing, known)


def _onward_from(deduction: Deduction, tallies: Sequence[Tally]) -> Reasoning:
    made, reached = _directly(deduction.after, tallies)
    return Reasoning([deduction, *made], reached)


def _directly(known: Known, tallies: Sequence[Tally]) -> Reasoning:
    """All that follows with no supposition. Rows are compared only when no one row tells more."""
    made = []
    while not known.solved:
        ledger = Ledger(known, tallies)
        if not (deduction := _from_one_row(ledger) or _from_two_rows(_in_view(ledger))):
            break
        made.append(deduction)
        known = deduction.after
    return Reasoning(made, known)


def _by_supposing(known: Known, tallies: Sequence[Tally]) -> Reasoning | None:
    """The shortest supposition that leads on to the code, or else to a symbol or its place."""
    shortest = None
    choices = sorted(_suppositions(_in_view(Ledger(known, tallies))), key=_effort)
    for supposition in choices[:_SUPPOSITIONS_COMPARED]:
        reasoning = _onward_from(supposition, tallies)
        reached = reasoning.known
        if reached.solved:
            return reasoning
        if reached.yes != known.yes or any(use.times == 1 for use in reached.no - known.no):
            shortest = shortest or reasoning
    return shortest


def _tidied(made: Sequence[Deduction], goals: Questions) -> list[Deduction]:
    return without_repetition(needed(made, goals)[0], made[0].before) if made else []


def _from_one_row(ledger: Ledger) -> Deduction | None:
    return next((deduction for way in ONE_ROW for deduction in way(ledger)), None)


def _from_two_rows(ledger: Ledger) -> Deduction | None:
    return min((each for way in TWO_ROWS for each in way(ledger)), key=_effort, default=None)


def _effort(deduction: Deduction) -> tuple[int, int]:
    """How much must be held in the head."""
    parts = (deduction, *deduction.chain)
    return len(parts), sum(len(part.needs) + len(part.group) for part in parts)


def _in_view(ledger: Ledger) -> Ledger:
    """With only the last rows that have more to tell."""
    live = [*ledger.live[Counting.RIGHT], *ledger.live[Counting.BULLS]]
    numbers = {0, *sorted({remainder.tally.number for remainder in live})[-_ROWS_IN_VIEW:]}
    return Ledger(ledger.known, [tally for tally in ledger.tallies if tally.number in numbers])


def _suppositions(ledger: Ledger) -> Iterator[Deduction]:
    """Each answer that soon leads to a clash, and so proves its opposite."""
    known = ledger.known
    # People suppose that a row's symbol is in, is out or is a bull, and try a symbol that is in.
    tried = NONE.union(
        *(each.open for each in ledger.live[Counting.RIGHT] + ledger.live[Counting.BULLS])
    )
    homes = NONE.union(*(known.grid.places_for[use.symbol] for use in known.yes))
    for question in sorted(tried | known.unanswered(homes)):
        one = frozenset([question])
        for yes, no in [(one, NONE)] if question.place else [(one, NONE), (NONE, one)]:
            supposed = Deduction(Tactic.SUPPOSING, known, (), NONE, yes, no)
            if found := _refutation(supposed, ledger.tallies):
                yield found


def _refutation(supposed: Deduction, tallies: Sequence[Tally]) -> Deduction | None:
    made = [supposed]
    for _ in range(_FOLLOWED):
        known = made[-1].after
        if known.yes & known.no:
            return None  # A clash within one step would need two sentences.
        ledger = Ledger(known, tallies)
        endings = [(*needed(made, clash.needs), clash) for clash in clashes(ledger)]
        if endings:
            (_, *chain), needs, clash = min(endings, key=lambda end: (len(end[0]), _effort(end[2])))
            proved = supposed._replace(
                needs=needs, yes=supposed.no, no=supposed.yes, chain=(*chain, clash)
            )
            return proved if len(proved.chain) <= LONGEST_CHAIN else None
        if not (deduction := _from_one_row(ledger)):
            break
        made.append(deduction)
    return None


def _worth_noting(known: Known) -> Questions:
    """What is in, what is out, and where the symbols that are in can and cannot be."""
    homeless = {use.symbol for use in known.yes if use.times > len(known.placed(use.symbol))}
    places = NONE.union(*(known.grid.places_for[symbol] for symbol in homeless))
    out = frozenset(use for use in known.no if use.times == 1)
    return known.yes | out | known.against(places)


def _closing_counts(ledger: Ledger) -> list[Deduction]:
    counts = {count.group: count for count in some_of(ledger)}.values()
    return sorted(counts, key=lambda count: len(count.group))[:_CLOSING_COUNTS]
