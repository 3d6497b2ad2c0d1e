"""Which guesses are worth a search: bounds on all of them at once, then on each survivor.

If no guess splits a set more than `branching` ways, none splits its subsets more. So within a
part one code takes one guess, `branching` take two, and so on: that is the part's floor. By
the same count, so many turns can find only so many codes: that is their reach.
"""

import numpy as np
from numpy import int16, int32, uint8, uint32

from bullscows.solver.kernel.jit import helper, popcount
from bullscows.solver.kernel.many_guesses import MARKS_A_PASS, count_parts, count_sizes
from bullscows.solver.kernel.packing import pack_choice
from bullscows.solver.kernel.symmetry import keep_distinct
from bullscows.solver.work import BLOCK, EFFORT, UNLIMITED, Array, Work

_LANES = 48  # About how many guesses a vectorised loop covers in the time of one look-up.
_LOWEST = -30_000


@helper
def shortlist(work: Work, depth: int, codes: Array, limit: int) -> tuple[int, int, int]:
    """Fill `work.choices[depth]` with the guesses that might beat the limit, likeliest first.

    Returns their number, a bound on the total of every other guess, and the branching.
    """
    choices, turns = work.choices[depth], work.last - depth
    # No game may take more than the turns left, and so no total can be more than this.
    ceiling = turns * len(codes)
    limit = min(limit, ceiling + 1)
    if work.fitting:
        count, others, branching = _sift_fitting(work, codes, choices, limit)
    else:
        count, others, branching = _sift_all(work, codes, choices, limit, turns)
    if count > 1:
        path, renamings = work.path[:depth], work.renamings
        count = keep_distinct(
            choices[:count],
            codes,
            work.digits,
            path,
            work.orders,
            renamings,
            work.symbols,
            work.fixed,
        )
    work.report[EFFORT] += count * (len(codes) + 50)

    sizes, floors, kept = work.sizes, work.floors[branching], 0
    # A guess that leaves every code together only wastes a turn, and one that leaves more
    # together than the later turns can tell apart loses a game.
    allowed = min(len(codes) - 1, work.reach[branching, min(turns, work.reach.shape[1]) - 1])
    for guess in choices[:count]:
        count_sizes(work.table, codes, guess, sizes)
        bound, likely, largest = len(codes), 0, 0
        for size in sizes[:-1]:
            largest = max(largest, size)
            bound += floors[size]
            likely += work.weights[size]
        if largest > allowed:
            continue
        # No part can do better than its floor.
        if bound >= limit:
            others = min(others, bound)
        else:
            choices[kept] = pack_choice(likely, bound, guess)
            kept += 1
    _sort(choices[:kept])
    return kept, others if others <= ceiling else UNLIMITED, branching


@helper
def parts_made(table: Array, guess: int, codes: Array) -> int:
    """Into how many parts one of the codes splits them, the win included."""
    seen, marks = 0, table[guess]
    for code in codes:
        seen |= 1 << marks[code]
    return int(popcount(seen))


@helper
def _sift_fitting(work: Work, codes: Array, choices: Array, limit: int) -> tuple[int, int, int]:
    count, others, branching = 0, UNLIMITED, 0
    for guess in codes:
        parts = parts_made(work.table, guess, codes)
        branching = max(branching, parts - 1)
        # One code wins now, one in each other part takes two guesses, and the rest three or more.
        bound = 3 * len(codes) - parts - 1
        if bound >= limit:
            others = min(others, bound)
        else:
            choices[count] = guess
            count += 1
    work.report[EFFORT] += len(codes) ** 2
    return count, others, branching


@helper
def _sift_all(
    work: Work, codes: Array, choices: Array, limit: int, turns: int
) -> tuple[int, int, int]:
    """The same bound for every guess, kept as a merit: how far it falls below three a code."""
    merits, guesses, branches = work.merits, len(work.merits), len(work.sizes) - 1
    best = branching = count_parts(work.table, codes, branches, work.seen, merits)
    for code in codes:
        merits[code] += 2  # The win is no branch, but it saves two guesses.
        best = max(best, merits[code])
    a_pass = (len(codes) + 8) * guesses // _LANES
    work.report[EFFORT] += a_pass * ((branches + MARKS_A_PASS - 1) // MARKS_A_PASS)
    if 3 * len(codes) - best >= limit:
        return 0, 3 * len(codes) - best, branching

    needed = int16(max(_LOWEST, 3 * len(codes) - limit))
    # Crowding needs a part larger than the branching, and charges at most a fourth guess.
    if len(codes) > branching + 16 and limit <= 4 * len(codes):
        for mark in work.common:
            if 60 * _count_above(merits, needed) < guesses:  # So few are quicker one by one.
                break
            _count_mark(work.table, codes, mark, work.counts)
            _charge_crowding(work.counts, uint8(branching + 1), turns, merits)
            work.report[EFFORT] += a_pass // 2

    count, best_failed = _list_above(merits[: len(work.digits)], needed, choices)
    return count, 3 * len(codes) - best_failed if best_failed > _LOWEST else UNLIMITED, branching


@helper
def _list_above(merits: Array, needed: int16, choices: Array) -> tuple[int, int]:
    """List the guesses with more than the merit needed. Returns their number, and the next best."""
    best_failed = int16(_LOWEST)
    for guess in range(len(merits)):
        failed = merits[guess] if merits[guess] <= needed else int16(_LOWEST)
        best_failed = max(best_failed, failed)
    count = 0
    for start in range(0, len(merits), BLOCK):  # Most blocks have none.
        block = merits[start : start + BLOCK]
        if _count_above(block, needed):
            for i in range(len(block)):
                choices[uint32(count)] = start + i
                count += block[i] > needed
    return count, int(best_failed)


@helper
def _charge_crowding(counts: Array, room: uint8, turns: int, merits: Array) -> None:
    """Beyond the first `room` codes of a part, each takes a fourth guess, which may be too late."""
    for guess in range(len(counts)):
        beyond = uint8(max(counts[guess], room) - room)
        merits[guess] = int16(_LOWEST) if beyond and turns < 4 else int16(merits[guess] - beyond)


@helper
def _count_mark(table: Array, codes: Array, mark: uint8, counts: Array) -> None:
    """How many codes give each guess the mark. One that overflows only charges too little."""
    for guess in range(len(counts)):
        counts[guess] = 0
    whole = len(codes) - len(codes) % 4
    for i in range(0, whole, 4):
        a, b, c, d = table[codes[i]], table[codes[i + 1]], table[codes[i + 2]], table[codes[i + 3]]
        for g in range(len(counts)):
            counts[g] += (a[g] == mark) + (b[g] == mark) + (c[g] == mark) + (d[g] == mark)
    for code in codes[whole:]:
        a = table[code]
        for g in range(len(counts)):
            counts[g] += a[g] == mark


@helper
def _count_above(merits: Array, needed: int16) -> int:
    count = int32(0)
    for guess in range(len(merits)):
        count = int32(count + (merits[guess] > needed))
    return int(np.int64(count))


@helper
def _sort(values: Array) -> None:
    """Shell's sort. NumPy's would allocate."""
    gap = len(values)
    while gap > 1:
        gap = gap // 3 + 1
        for i in range(gap, len(values)):
            value, place = values[i], i
            while place >= gap and values[place - gap] > value:
                values[place] = values[place - gap]
                place -= gap
            values[place] = value
