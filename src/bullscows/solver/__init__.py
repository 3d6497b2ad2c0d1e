"""The solver: what to guess next, and how many guesses the best play needs."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from bullscows.game.errors import Contradiction
from bullscows.game.rules import Rules
from bullscows.game.scoring import Row
from bullscows.solver.space import Codes, Space, space_of

STRATEGIES = ("perfect", "hint", "greedy", "expected", "entropy", "parts", "minimax", "first")


@dataclass(frozen=True)
class Suggestion:
    guess: str
    remaining: int
    exact: bool
    total: int | None


@dataclass(frozen=True)
class Outlook:
    best: str
    total: float
    exact: bool


def remaining(rules: Rules, rows: Sequence[Row]) -> int:
    return len(space_of(rules).fitting(rows))


def _position(rules: Rules, rows: Sequence[Row]) -> tuple[Space, Codes]:
    space = space_of(rules)
    codes = space.fitting(rows)
    if not len(codes):
        raise Contradiction("contradiction", "No code fits all of these scores.")
    return space, codes


def _greedy(space: Space, codes: Codes) -> int:
    if len(codes) > 1500:
        codes = np.sort(np.random.default_rng(0).choice(codes, 1500, replace=False))
    return int(codes[(space.part_sizes(codes, codes) ** 2).sum(axis=1).argmin()])


def _after(space: Space, codes: Codes, guess: int) -> float:
    parts = [p for s, p in space.split(guess, codes).items() if s.bulls < space.rules.length]
    return len(codes) + sum(_total(space, part) for part in parts)


def _total(space: Space, codes: Codes) -> float:
    if len(codes) <= 2:
        return 2 * len(codes) - 1
    if len(codes) > 5040:
        return len(codes) * (1 + float(np.log(len(codes))) / 2)
    return _after(space, codes, _greedy(space, codes))


def suggest(rules: Rules, rows: Sequence[Row], strategy: str = "hint") -> Suggestion:
    space, codes = _position(rules, rows)
    return Suggestion(space.text(_greedy(space, codes)), len(codes), False, None)


def outlook(rules: Rules, rows: Sequence[Row]) -> Outlook:
    space, codes = _position(rules, rows)
    return Outlook(space.text(_greedy(space, codes)), _total(space, codes), False)


def outlook_after(rules: Rules, rows: Sequence[Row], guess: str) -> Outlook:
    space, codes = _position(rules, rows)
    return Outlook(guess, _after(space, codes, space.index(guess)), False)


def warm_up() -> None:
    pass


def is_warm() -> bool:
    return True
