"""How many guesses perfect play still needs: what a review measures each move against."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import log

import numpy as np

from bullscows.game.rules import Rules
from bullscows.game.scoring import Row
from bullscows.solver import exact, one_step
from bullscows.solver.position import Position


@dataclass(frozen=True)
class Outlook:
    """A guess, and the guesses summed over the codes that fit when perfect play follows it."""

    best: str
    total: float
    exact: bool


def outlook(rules: Rules, rows: Sequence[Row]) -> Outlook:
    """The best guess after these rows. Raises Contradiction if no code fits them."""
    return _outlook(rules, tuple(rows))


@lru_cache(maxsize=256)
def _outlook(rules: Rules, rows: tuple[Row, ...]) -> Outlook:
    position = Position.of(rules, rows)
    if solution := exact.solve(position, fitting=False):
        return Outlook(position.space.text(solution.guess), solution.total, True)
    guess = one_step.pick(position, one_step.ENTROPY, fitting=False)
    return Outlook(position.space.text(guess), _estimate(position, guess), False)


def outlook_after(rules: Rules, rows: Sequence[Row], guess: str) -> Outlook:
    """The same, with this guess played next. Its total is never less than `outlook`'s."""
    position = Position.of(rules, rows)
    played = position.space.index(guess)
    best = outlook(rules, rows)
    # An estimate is only ever set beside another, so that their difference means something.
    if best.exact:
        solutions = [exact.solve(part, fitting=False) for part in position.after(played)]
        if all(solutions):
            total = len(position.codes) + sum(each.total for each in solutions if each)
            return Outlook(guess, total, True)
    return Outlook(guess, max(best.total, _estimate(position, played)), False)


def _estimate(position: Position, guess: int) -> float:
    """The total if each later guess tells about as much as a good opening does."""
    space = position.space
    sizes = np.bincount(space.marks(guess, position.codes), minlength=space.win + 1)[:-1]
    sizes = sizes[sizes > 0]
    totals = sizes * (1 + np.log(sizes) / _information(space.rules))
    return len(position.codes) + float(np.maximum(totals, 2 * sizes - 1).sum())


@lru_cache(maxsize=64)
def _information(rules: Rules) -> float:
    start = Position.of(rules)
    opening = one_step.pick(start, one_step.ENTROPY, fitting=True)
    shares = np.bincount(start.space.marks(opening)) / rules.size
    # Later guesses tell a little more than the first: the factor fits the three modes' proofs.
    return 1.05 * -sum(share * log(share) for share in shares.tolist() if share)
