"""A word and a sentence for each guess of a review."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from bullscows.coach.explanation import Fact

Grade = Literal["best", "clever", "good", "hinted", "loose", "mistake", "wasted"]

# Costs, in guesses.
GOOD = 0.1
LOOSE = 0.25
ROUNDING = 1e-9


@dataclass(frozen=True)
class Choice:
    """What a player chose, and what else there was. The hint's cost takes a search of its own."""

    cost: float
    best: str
    codes: int
    parts: int
    objection: Fact | None
    hinted: bool
    last_chance: bool
    exact: bool
    hint_cost: Callable[[], float]


def judge(choice: Choice) -> tuple[Grade, str]:
    """The grade and the comment."""
    if choice.hinted and choice.cost:
        return "hinted", f"You played the hint. {_better(choice)}"
    if choice.objection:
        return _judge_probe(choice, choice.objection.text)
    if choice.codes == 1:
        return "best", "Only one code was left, and you found it."
    if not choice.cost:
        return "best", f"No guess was better{'' if choice.exact else ', as far as the coach saw'}."
    if choice.last_chance:
        return "good", "With one guess left, every code that fits has the same chance."
    if choice.cost <= GOOD:
        return "good", f"Close to the best. {_better(choice)}"
    return _judge_costly(choice, "It fitted the scores, but split the codes poorly.")


def _judge_probe(choice: Choice, objection: str) -> tuple[Grade, str]:
    """For a guess that could not be the code."""
    if choice.parts == 1:
        return "wasted", f"Its score was certain, so it told you nothing new. {objection}"
    if choice.last_chance:
        return "wasted", f"The last guess has to be one that can win. {objection}"
    if not choice.cost:
        return (
            "clever",
            "It could not be the code, but it split the rest so well that none beat it.",
        )
    if choice.cost <= LOOSE and choice.cost < choice.hint_cost() - ROUNDING:
        return "clever", "It could not be the code, but it split the rest better than the hint."
    if choice.cost <= GOOD:
        return "good", f"It could not be the code, but it split the rest well. {_better(choice)}"
    return _judge_costly(choice, objection)


def _judge_costly(choice: Choice, remark: str) -> tuple[Grade, str]:
    if choice.cost <= choice.hint_cost() + ROUNDING:
        return "good", f"As good as the hint. {_better(choice)}"
    return "loose" if choice.cost <= LOOSE else "mistake", f"{remark} {_better(choice)}"


def _better(choice: Choice) -> str:
    if choice.cost < 0.005:
        return f"{choice.best} was better by a hair."
    saving = f"{choice.cost:.2f}" if choice.exact else f"about {choice.cost:.2f}"
    return f"{choice.best} would save {saving} guesses on average."
