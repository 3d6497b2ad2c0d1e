"""A word and a sentence for each guess of a review. They are true whoever made the guess."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, NamedTuple

Grade = Literal["best", "clever", "good", "hinted", "loose", "mistake", "wasted"]

# Costs, in guesses.
GOOD = 0.1
LOOSE = 0.25
ROUNDING = 1e-9


class Wins(NamedTuple):
    """How many of the codes could be found in time after a guess, and after the best guess.

    Unless `proved`, the best is only the best that was found.
    """

    played: int
    best: int
    proved: bool


@dataclass(frozen=True)
class Decision:
    """What a player chose, and what else there was. The hint's cost takes a search of its own.

    `wins` is given where the guesses allowed decided the cost.
    """

    cost: float
    best: str
    codes: int
    parts: int
    objection: str | None
    hinted: bool
    last_chance: bool
    exact: bool
    wins: Wins | None
    hint_cost: Callable[[], float]


def graded(decision: Decision) -> tuple[Grade, str]:
    """The grade and the comment."""
    objection, wins = decision.objection, decision.wins
    if decision.hinted:
        remark = _better(decision) if decision.cost else _grade_costless(decision)[1]
        return "hinted", f"This was the hint. {remark}"
    if objection and decision.last_chance:
        return "wasted", f"The last guess has to be one that can win. {objection}"
    if objection and decision.parts == 1:
        return "wasted", f"Its score was certain, so it told nothing new. {objection}"
    if not decision.cost:
        return _grade_costless(decision)
    if wins and wins.played < wins.best:
        return _by_cost(decision.cost), f"It made a loss more likely. {_better(decision)}"
    if objection:
        return _grade_probe(decision, objection)
    if decision.cost <= GOOD:
        return "good", f"Close to the best. {_better(decision)}"
    return _grade_costly(decision, "It fitted the scores, but split the codes poorly.")


def _grade_costless(decision: Decision) -> tuple[Grade, str]:
    if decision.codes == 1:
        return "best", "Only one code was left, and this was it."
    if decision.last_chance:
        return "best", "With one guess left, every code that fits has the same chance."
    sure = decision.wins.proved if decision.wins else decision.exact
    doubt = "" if sure else ", as far as the coach saw"
    if decision.wins:
        praise = f"guess had a better chance of winning in time{doubt}."
        if decision.objection:
            return "clever", f"It could not be the code, but no {praise}"
        return "best", f"No {praise}"
    if decision.objection:
        praise = f"it split the rest so well that none beat it{doubt}"
        return "clever", f"It could not be the code, but {praise}."
    return "best", f"No guess was better{doubt}."


def _grade_probe(decision: Decision, objection: str) -> tuple[Grade, str]:
    """For a guess that could not be the code, and had a cost."""
    if decision.cost <= LOOSE and decision.cost < decision.hint_cost() - ROUNDING:
        return "clever", "It could not be the code, but it split the rest better than the hint."
    if decision.cost <= GOOD:
        return "good", f"It could not be the code, but it split the rest well. {_better(decision)}"
    return _grade_costly(decision, objection)


def _grade_costly(decision: Decision, remark: str) -> tuple[Grade, str]:
    if decision.cost <= decision.hint_cost() + ROUNDING:
        return "good", f"As good as the hint. {_better(decision)}"
    return _by_cost(decision.cost), f"{remark} {_better(decision)}"


def _by_cost(cost: float) -> Grade:
    return "good" if cost <= GOOD else "loose" if cost <= LOOSE else "mistake"


def _better(decision: Decision) -> str:
    if (wins := decision.wins) and wins.played < wins.best:
        reach = f"{wins.played:,} of the {decision.codes:,} codes"
        most = "all of them" if wins.best == decision.codes else f"{wins.best:,}"
        return f"It could find {reach} in the guesses left, and {decision.best} could find {most}."
    if decision.cost < 0.005:
        return f"{decision.best} was better by a hair."
    saving = f"{decision.cost:.2f}" if decision.exact else f"about {decision.cost:.2f}"
    return f"{decision.best} would save {saving} guesses on average."
