"""Which part of a guess to search next, and how much to ask of it. No answer depends on this.

A guess fails once its parts' floors have risen by the slack. The first steps of a rise are cheap,
and each further step costs more than the last, so the parts take turns, a step at a time. The
numbers were tuned on Numbers, Classic and 4 pegs of 8; halving or doubling one changes little.
"""

from bullscows.solver.kernel.jit import helper
from bullscows.solver.work import ASKED, SIZE, SOLVED, SPENT, UNLIMITED, Array

_SMALL = 64
_MOST_GIVING = 14  # The size whose first search raises its floor most for the effort.
_EFFORT_A_CODE = 512
_ASKING_AGAIN = 6_000_000


@helper
def next_part(parts: Array, slack: int, backwards: bool) -> int:
    """The mark of the part that looks cheapest to raise, or -1 if all are solved."""
    chosen, cheapest = -1, 2**62
    for mark in range(len(parts)):
        size = parts[mark, SIZE]
        if parts[mark, SOLVED]:
            continue
        if slack > UNLIMITED // 2:
            # With no total to beat, every part must be solved. The largest is the likeliest to
            # run out of turns, and threads keep apart by starting from opposite ends.
            cost = size if backwards else -size
        else:
            cost = parts[mark, SPENT] + _EFFORT_A_CODE * abs(size - _MOST_GIVING)
            if parts[mark, ASKED]:
                # A small part's first search finds nearly all that it has to give.
                cost += _ASKING_AGAIN // size
        if cost < cheapest:
            chosen, cheapest = mark, cost
    return chosen


@helper
def rise_to_ask(parts: Array, mark: int, slack: int) -> int:
    """How far above its floor to search the part."""
    size, waiting = parts[mark, SIZE], 0
    if size <= _SMALL:
        # A loose limit would let every guess through the sifting, which costs more than returning.
        return int(min(slack, (1 + size // 20) * max(1, parts[mark, ASKED])))
    for part in parts:
        waiting += 0 if part[SOLVED] else part[SIZE]
    if waiting == size or slack > UNLIMITED // 2:
        return slack
    # Most of its share of the slack, but never so little that it must be searched many times.
    return int(min(slack, max(size // 10, 3 * slack * size // (4 * waiting))))
