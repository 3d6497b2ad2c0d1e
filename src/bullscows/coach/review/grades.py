"""A word and a sentence for each guess of a review. They are true whoever made the guess."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from bullscows.text.messages import figures, sentences, t, tn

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
        return "hinted", sentences(t("This was the hint."), remark)
    if objection and decision.last_chance:
        return "wasted", sentences(t("The last guess has to be one that can win."), objection)
    if objection and decision.parts == 1:
        return "wasted", sentences(t("Its score was certain, so it told nothing new."), objection)
    if not decision.cost:
        return _grade_costless(decision)
    if wins and wins.played < wins.best:
        return _by_cost(decision.cost), _better(decision, t("It made a loss more likely."))
    if objection:
        return _grade_probe(decision, objection)
    if decision.cost <= GOOD:
        return "good", _better(decision, t("Close to the best."))
    return _grade_costly(decision, t("It fitted the scores, but split the codes poorly."))


def _grade_costless(decision: Decision) -> tuple[Grade, str]:
    if decision.codes == 1:
        return "best", t("Only one code was left, and this was it.")
    if decision.last_chance:
        return "best", t("With one guess left, every code that fits has the same chance.")
    sure = decision.wins.proved if decision.wins else decision.exact
    if decision.wins and decision.objection:
        praise = t("It could not be the code, but no guess had a better chance of winning in time.")
    elif decision.wins:
        praise = t("No guess had a better chance of winning in time.")
    elif decision.objection:
        praise = t("It could not be the code, but it split the rest so well that none beat it.")
    else:
        praise = t("No guess was better.")
    doubt = "" if sure else t("That is as far as the coach could see.")
    return "clever" if decision.objection else "best", sentences(praise, doubt)


def _grade_probe(decision: Decision, objection: str) -> tuple[Grade, str]:
    """For a guess that could not be the code, and had a cost."""
    if decision.cost <= LOOSE and decision.cost < decision.hint_cost() - ROUNDING:
        return "clever", t("It could not be the code, but it split the rest better than the hint.")
    if decision.cost <= GOOD:
        return "good", _better(decision, t("It could not be the code, but it split the rest well."))
    return _grade_costly(decision, objection)


def _grade_costly(decision: Decision, remark: str) -> tuple[Grade, str]:
    if decision.cost <= decision.hint_cost() + ROUNDING:
        return "good", _better(decision, t("As good as the hint."))
    return _by_cost(decision.cost), _better(decision, remark)


def _by_cost(cost: float) -> Grade:
    return "good" if cost <= GOOD else "loose" if cost <= LOOSE else "mistake"


def _better(decision: Decision, remark: str = "") -> str:
    """The remark, and what a better guess would have done."""
    best, saving = decision.best, figures(decision.cost, 2)
    if (wins := decision.wins) and wins.played < wins.best:
        reach = tn(
            "It could find {found} of the {count} code in the guesses left.",
            "It could find {found} of the {count} codes in the guesses left.",
            decision.codes,
            found=wins.played,
        )
        remark = sentences(remark, reach)
        if wins.best == decision.codes:
            gain = t("{best} could find all of them.", best=best)
        else:
            gain = t("{best} could find {found} of them.", best=best, found=wins.best)
    elif decision.cost < 0.005:
        gain = t("{best} was better by a hair.", best=best)
    elif decision.exact:
        gain = t("{best} would save {saving} guesses on average.", best=best, saving=saving)
    else:
        gain = t("{best} would save about {saving} guesses on average.", best=best, saving=saving)
    return sentences(remark, gain)
