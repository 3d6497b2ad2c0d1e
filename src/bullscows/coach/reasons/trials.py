"""The last resort, where short steps stop: trying out every code of some sort against the rows."""

from collections.abc import Sequence
from functools import cache

from bullscows.coach.evidence import fewest_rows
from bullscows.coach.reasons.deductions import Deduction, Tactic
from bullscows.coach.reasons.fact_sets import having
from bullscows.coach.reasons.knowledge import NONE, Known, Question, grid_of
from bullscows.coach.reasons.reasoning import Trial
from bullscows.coach.reasons.steps import SymbolFact
from bullscows.coach.reasons.tallies import Counting, tallies_of
from bullscows.codes.sets import every_code, fitting, narrowing
from bullscows.game.rules import Rules
from bullscows.game.scoring import Row

# A row to spare does no harm here, and there may be twenty facts to find rows for.
_EFFORT = 10**7


def trials_for(rules: Rules, rows: Sequence[Row]) -> Trial:
    """What gives the next symbol that the rows prove to be in, out or at a place, if any is left.

    It chooses the one that takes the fewest rows to check. Some code must fit the rows.
    """
    grid, everything = grid_of(rules), every_code(rules)
    fits = [fitting(rules, row) for row in rows]
    left = narrowing(everything, fits)[-1]
    tallies = [tally for tally in tallies_of(grid, rows) if tally.counting is Counting.BULLS]
    answers, suspects = {}, {}
    for question in (*(uses[0] for uses in grid.uses.values()), *sorted(grid.all_places)):
        agreeing = having(rules, [SymbolFact(question.symbol, question.place or None, True)])
        if left & agreeing == left and agreeing != everything:
            answers[question], suspects[question] = True, everything ^ agreeing
        elif not (left & agreeing or question.place):
            answers[question], suspects[question] = False, agreeing

    @cache
    def rows_for(question: Question) -> tuple[int, ...]:
        return fewest_rows(suspects[question], fits, _EFFORT).rows

    def trial(known: Known) -> Deduction | None:
        if not (unanswered := known.unanswered(frozenset(answers))):
            return None
        easiest = min(unanswered, key=lambda each: (len(rows_for(each)), each.place, each))
        checked = tuple(tallies[number - 1] for number in rows_for(easiest))
        one = frozenset([easiest])
        yes, no = (one, NONE) if answers[easiest] else (NONE, one)
        return Deduction(Tactic.TRIED_OUT, known, checked, NONE, yes, no)

    return trial
