"""The exact search: least(S) = |S| + the least, over guesses, of the sum of least(part).

Under a limit on guesses, a set that cannot be solved in the turns left has the total UNLIMITED.
"""

from bullscows.solver.kernel.jit import entry, helper
from bullscows.solver.kernel.packing import guess_and_bound, remember, slot
from bullscows.solver.kernel.part_order import next_part, rise_to_ask
from bullscows.solver.kernel.partition import set_out_parts
from bullscows.solver.kernel.shortlist import shortlist
from bullscows.solver.kernel.symmetry import scramble
from bullscows.solver.work import (
    ASKED,
    BEST,
    CHOICES,
    EFFORT,
    FLOOR,
    KEY,
    LIMIT,
    NODES,
    SIZE,
    SOLVED,
    SPENT,
    START,
    TRYING,
    UNLIMITED,
    Array,
    Work,
)

_LARGE = 30  # Sets of this size repay sharing out between threads.


@entry
def least(work: Work, depth: int, start: int, size: int, floor: int, limit: int) -> int:
    """The least total of `work.codes[depth, start : start + size]`, if it is below the limit.

    Otherwise a lower bound that is at least the limit. The caller knows that no total is below
    the floor, so a guess that meets it ends the search, and is left set out in `work.parts`.
    Once the effort has passed the budget, the result means nothing.
    """
    codes = work.codes[depth, start : start + size]
    parts, line = work.parts[depth], work.line[depth]
    work.report[NODES] += 1
    if depth + 1 == len(work.codes):
        work.budget[0] = -1  # No room for another guess: better no answer than a wrong one.
    count, lowest, branching = shortlist(work, depth, codes, limit)
    choices = work.choices[depth, :count]
    for tried in range(count):
        if work.report[EFFORT] > work.budget[0]:
            break
        line[TRYING], line[CHOICES], line[LIMIT] = tried + 1, count, limit
        claim = 0
        # The root keeps its order, so that every thread settles on the same guess.
        if depth > work.root and size >= _LARGE and (limit < UNLIMITED // 2 or work.any_total):
            claim = _claim(work.busy, work.keys, codes, choices[tried:])
        guess, total = guess_and_bound(choices[tried])
        # The limit may have fallen since the guess was listed.
        if total < limit:
            total = set_out_parts(work, depth, codes, guess, branching, limit)
        # The guess fails as soon as its parts' floors reach the limit.
        while total < limit:
            mark = next_part(parts, limit - total, work.backwards)
            if mark < 0:
                break
            rise = limit - total if work.any_total else rise_to_ask(parts, mark, limit - total)
            part, effort = parts[mark], work.report[EFFORT]
            work.path_marks[depth] = mark
            value = least(work, depth + 1, part[START], part[SIZE], part[FLOOR], part[FLOOR] + rise)
            if work.report[EFFORT] > work.budget[0]:
                return UNLIMITED
            solved = value < part[FLOOR] + rise
            # Where any total will do, the one found need not be the least, so it is not kept.
            if not (solved and work.any_total):
                remember(work.memo, part[KEY], value, solved)
            total += value - part[FLOOR]
            part[FLOOR], part[SOLVED] = value, solved
            part[ASKED] += 1
            part[SPENT] += work.report[EFFORT] - effort
        if claim:
            work.busy[slot(work.busy, claim)] = 0
        lowest = min(lowest, total)
        if total < limit:  # Every part is solved: this is the best guess so far.
            limit, line[BEST] = total, guess
            if total <= floor or work.any_total:
                break
    return lowest


@helper
def _claim(busy: Array, keys: Array, codes: Array, choices: Array) -> int:
    """Bring forward the first choice that no other thread is searching, and mark it busy.

    Every thread runs the whole search, and finds in the memo what the others have finished.
    Claims change only the order, so a clash or a race cannot change the answer.
    """
    position = keys[codes[0]] + 3 * keys[codes[-1]] + len(codes)
    for i in range(len(choices)):
        claim = scramble(position ^ choices[i])
        if busy[slot(busy, claim)] != claim:
            busy[slot(busy, claim)] = claim
            choices[0], choices[i] = choices[i], choices[0]
            return claim
    return 0
