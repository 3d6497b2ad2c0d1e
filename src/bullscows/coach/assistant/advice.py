"""The next guess for a game that is played elsewhere."""

from collections.abc import Sequence
from dataclasses import dataclass

from bullscows import solver
from bullscows.coach.assistant.contradictions import Clash, clash, contradiction
from bullscows.coach.assistant.given_rows import GivenRows, checked_rows
from bullscows.coach.evidence import how_many_fit
from bullscows.codes.space import space_of
from bullscows.game.rules import Rules
from bullscows.game.scoring import Row
from bullscows.text.messages import sentences, t, tn

FEW_CODES = 20


@dataclass(frozen=True)
class Advice:
    """What to guess next, with `remaining` codes left. `codes` lists them once 20 or fewer are.

    `total` is the further guesses summed over those codes, or None where it is not known, and
    `exact` says that the guess is proved best. Once `solved`, `guess` is the code found.
    """

    remaining: int
    guess: str
    exact: bool
    total: int | None
    codes: tuple[str, ...]
    solved: bool
    summary: str

    def __str__(self) -> str:
        return self.summary


def solve(rules: Rules, rows: GivenRows = (), strategy: str = "hint") -> Advice:
    """The next guess after these rows, by the strategy of that name.

    A row is a Row, a tuple such as ("1234", 1, 2) or text such as "1234=1b2c".
    Raises BadInput for an illegal row. If no code fits, raises Contradiction: its `rows` are a
    smallest set that conflict, and its message lists the single corrections.
    """
    played = checked_rows(rules, rows)
    space = space_of(rules)
    left = space.fitting(played)
    if not len(left):
        raise contradiction(rules, played)
    next_move = solver.suggest(rules, played, strategy)
    codes = tuple(space.texts(left)) if len(left) <= FEW_CODES else ()
    for number, row in enumerate(played, 1):
        if row.bulls == rules.length:
            solved = tn(
                "Solved in {count} guess: the code is {code}.",
                "Solved in {count} guesses: the code is {code}.",
                number,
                code=row.guess,
            )
            return Advice(1, row.guess, True, 0, codes, True, solved)
    summary = _summary(played, next_move, fits=space.index(next_move.guess) in left)
    if not next_move.exact and len(left) > 2:
        summary = sentences(summary, t("It is not proved to be the best guess."))
    return Advice(
        len(left), next_move.guess, next_move.exact, next_move.total, codes, False, summary
    )


def advice_or_clash(rules: Rules, rows: Sequence[Row]) -> Advice | Clash:
    """Like `solve`, for legal rows, but a contradiction is an answer and not an error."""
    return solve(rules, rows) if len(space_of(rules).fitting(rows)) else clash(rules, rows)


def _summary(rows: Sequence[Row], next_move: solver.Suggestion, fits: bool) -> str:
    guess, remaining = next_move.guess, next_move.remaining
    if not rows:
        fit = tn("All {count} code is possible.", "All {count} codes are possible.", remaining)
        return sentences(fit, t("Start with {guess}.", guess=guess))
    if not fits:
        advice = t("Try {guess}, which cannot win but splits them well.", guess=guess)
    elif remaining == 1:
        advice = t("It must be {guess}.", guess=guess)
    else:
        advice = t("Try {guess}.", guess=guess)
    return sentences(how_many_fit(remaining), advice)
