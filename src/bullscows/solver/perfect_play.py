"""How many guesses perfect play still needs: what a review measures each move against."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import log

import numpy as np

from bullscows.game.rules import Rules
from bullscows.game.scoring import Row
from bullscows.solver import rules_of_thumb
from bullscows.solver.position import Position
from bullscows.solver.strategies import best_known, solved

# The lines of play that measure a pace. Each is slow under rules with many codes.
_LINES, _LINES_IF_LARGE = 6, 1


@dataclass(frozen=True)
class GuessesNeeded:
    """A guess, and the guesses summed over the codes that fit when perfect play follows it."""

    best: str
    total: float
    exact: bool


def guesses_needed(rules: Rules, rows: Sequence[Row]) -> GuessesNeeded:
    """The best guess after these rows. Raises Contradiction if no code fits them."""
    return _guesses_needed(rules, tuple(rows))


@lru_cache(maxsize=256)
def _guesses_needed(rules: Rules, rows: tuple[Row, ...]) -> GuessesNeeded:
    position = Position.of(rules, rows)
    guess, total = best_known(position, fitting=False)
    if total is not None:
        return GuessesNeeded(position.space.text(guess), total, True)
    return GuessesNeeded(position.space.text(guess), _estimate(position, guess), False)


def guesses_needed_after(
    rules: Rules, rows: Sequence[Row], guess: str, checkpoint: Callable[[], None] = lambda: None
) -> GuessesNeeded:
    """The same, with this guess played next. Its total is never less than `guesses_needed`'s.

    `checkpoint` is called before each search, and may raise to abandon the rest.
    """
    position = Position.of(rules, rows)
    played = position.space.index(guess)
    best = guesses_needed(rules, rows)
    if best.exact:
        total = len(position.codes)
        for part in position.after(played):
            checkpoint()
            if (least := _least(part)) is None:
                break
            total += least
        else:
            return GuessesNeeded(guess, total, True)
    # An estimate is only ever set beside another, so that their difference means something.
    worse_by = _estimate(position, played) - _estimate(position, position.space.index(best.best))
    return GuessesNeeded(guess, best.total + max(0.0, worse_by), False)


def _least(position: Position) -> int | None:
    known = solved(position, fitting=False)
    return known[1] if known else None


def _estimate(position: Position, guess: int, pace: float | None = None) -> float:
    """The total if each part of n codes takes 1 + pace * log(n) more guesses a code."""
    space = position.space
    pace = _usual_pace(space.rules) if pace is None else pace
    sizes = np.bincount(space.marks(guess, position.codes), minlength=space.win + 1)[:-1]
    sizes = sizes[sizes > 0]
    least = 2 * sizes - 1
    likely = np.maximum(sizes * (1 + pace * np.log(sizes)), least)
    return len(position.codes) + float(np.where(sizes > 2, likely, least).sum())


@lru_cache(maxsize=64)
def _usual_pace(rules: Rules) -> float:
    """Measured for each set of rules, since an opening may tell much more than later guesses."""
    lines = _LINES if rules.size <= rules_of_thumb.WHOLE else _LINES_IF_LARGE
    return _play_out(Position.of(rules), lines)[1]


def _play_out(position: Position, lines: int) -> tuple[int, float]:
    """A good guess, and the pace after it, from so many lines of good play to the end.

    The lines are spread evenly over the parts, by how much each part adds to the estimate.
    """
    guess = rules_of_thumb.pick(position, rules_of_thumb.ENTROPY, fitting=False)
    parts = [part for part in position.after(guess) if len(part.codes) > 2]
    if not parts:
        return guess, 0.0
    parts.sort(key=lambda part: len(part.codes))
    shares = np.cumsum([len(part.codes) * log(len(part.codes)) for part in parts])
    chosen = shares.searchsorted((np.arange(lines) + 0.5) / lines * shares[-1])
    pace = 0.0
    for index, its_lines in Counter(chosen.tolist()).items():
        part = parts[index]
        average = _estimate(part, *_play_out(part, its_lines)) / len(part.codes)
        pace += its_lines / lines * (average - 1) / log(len(part.codes))
    return guess, pace
