"""The hint for when the guesses left may not be enough: the best chance of winning comes first."""

from contextlib import suppress
from typing import NamedTuple

from bullscows.solver import rules_of_thumb
from bullscows.solver.position import Position
from bullscows.solver.win_count import OutOfEffort, WinCount

# With this many guesses left and more codes than this, time is taken to be enough. Hints never
# need more than seven in the three modes, nor eight in hard Colours.
_AMPLE, _EARLY_CODES = 8, 300
_MOST_CODES = 1_500
_EFFORT = 40_000_000


class Safest(NamedTuple):
    guess: int
    is_proved: bool


def is_surely_enough(position: Position, left: int) -> bool:
    """Whether the limit can play no part. It plays none on the last row, or after it."""
    size = len(position.codes)
    return left <= 1 or size <= left or (left >= _AMPLE and size > _EARLY_CODES)


def safest(position: Position, left: int, shortest: int) -> Safest:
    """The fitting guess after which hints find most codes in time. Ties go to `shortest`."""
    space, codes = position.space, position.codes
    if left == 2:  # Each part gives one win.
        guess = rules_of_thumb.pick(position, rules_of_thumb.PARTS, fitting=True)
        best = max(shortest, guess, key=lambda each: len(space.split(each, codes)))
        return Safest(best, not rules_of_thumb.is_sampled(space.rules))
    if len(codes) > _MOST_CODES:
        return Safest(shortest, False)
    search = WinCount(space, codes, _EFFORT, fitting=True)
    best, most = shortest, search.count(int(codes.searchsorted(shortest)), left)
    if most is None or most == len(codes):
        return Safest(shortest, most is not None)
    unlike = (
        codes
        if rules_of_thumb.is_sampled(space.rules)
        else rules_of_thumb.distinct(position, codes)
    )
    with suppress(OutOfEffort):
        for row, _ in search.better(
            search.everyone, left, most, search.everyone[codes.searchsorted(unlike)]
        ):
            best = int(codes[row])
        return Safest(best, True)
    return Safest(best, False)
