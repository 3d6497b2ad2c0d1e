"""Where a strategy falls short of perfect play.

A position's *loss* is what its guess gives away, with perfect play after it. The losses of all the
positions that a strategy reaches add up to its distance from the least total.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from heapq import heapify, heappop, heappush, nlargest
from math import log
from typing import NamedTuple

from bullscows.game.rules import Rules
from bullscows.game.scoring import Row
from bullscows.solver.playing_out import Games
from bullscows.solver.position import Position
from bullscows.solver.strategies import solved

MOST_LOSSES = 3
# Least totals that take `prove` too long to find in passing, by length, symbols and repeats.
PROVED_TOTALS = {
    (4, 7, True): 11_228,
    (4, 8, True): 20_471,
    (4, 9, True): 34_666,
    (4, 10, True): 55_632,
    (5, 6, True): 36_721,
    (6, 4, True): 17_281,
    (5, 8, False): 34_444,
}
# Where the whole game cannot be searched, a few positions are, with hardly more codes than scores.
_SAMPLES, _MORE_CODES = 5, 12


@dataclass(frozen=True)
class Loss:
    """After `rows`, `better` would save so many guesses, summed over the `codes` that fit."""

    rows: tuple[Row, ...]
    codes: int
    played: str
    better: str
    saving: int


class Shortfall(NamedTuple):
    """Unless `is_whole`, the losses are the largest in a sample of late positions."""

    least_total: int | None
    losses: tuple[Loss, ...]
    is_whole: bool


class _Priced(NamedTuple):
    """A position, its best guess, and all that is lost at it and after it."""

    position: Position
    best: int
    gap: int


def shortfall(games: Games) -> Shortfall:
    start = games.start
    if whole := _priced(games, start):
        return Shortfall(games.total_from(start) - whole.gap, _largest(games, [whole]), True)
    priced = [each for position in _samples(games) if (each := _priced(games, position))]
    return Shortfall(_proved_total(start.space.rules), _largest(games, priced), False)


def _largest(games: Games, starts: list[_Priced]) -> tuple[Loss, ...]:
    """No loss is greater than the gap above it, so the widest gaps are looked into first."""
    waiting = [(-each.gap, each.position.rows, each) for each in starts]
    heapify(waiting)
    losses: list[Loss] = []
    while waiting:
        position, best, gap = heappop(waiting)[-1]
        if gap <= (losses[-1].saving if len(losses) == MOST_LOSSES else 0):
            break
        parts = [_priced(games, part) for part in games.after(position)]
        for part in filter(None, parts):
            heappush(waiting, (-part.gap, part.position.rows, part))
            gap -= part.gap
        if gap and all(parts):
            played, better = map(position.space.text, (games.guess_at(position), best))
            losses.append(Loss(position.rows, len(position.codes), played, better, gap))
            losses = nlargest(MOST_LOSSES, losses, key=lambda loss: loss.saving)
    return tuple(losses)


def _priced(games: Games, position: Position) -> _Priced | None:
    """None if its least total cannot be proved."""
    total = games.total_from(position)
    if total == 2 * len(position.codes) - 1:  # Nothing can do better.
        return _Priced(position, games.guess_at(position), 0)
    known = solved(position, fitting=False)
    if known is None or known[1] is None:
        return None
    return _Priced(position, known[0], total - known[1])


def _samples(games: Games) -> Iterator[Position]:
    """Small positions whose total is furthest above the usual, and none that follows another."""

    def excess(position: Position) -> float:
        size = len(position.codes)
        return games.total_from(position) - size * (1 + 0.42 * log(size))

    most = games.start.space.win + _MORE_CODES
    small = (each for each, _ in games.asked.values() if 2 < len(each.codes) <= most)
    chosen = {each.rows: each for each in nlargest(_SAMPLES, small, key=excess)}
    for rows, position in chosen.items():
        if not any(rows[:earlier] in chosen for earlier in range(len(rows))):
            yield position


def _proved_total(rules: Rules) -> int | None:
    shape = rules.length, rules.symbols, rules.repeats
    return PROVED_TOTALS.get(shape) if rules.leading_zero else None
