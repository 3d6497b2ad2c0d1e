"""Playing one guess: its parts, and what is known of each without a search."""

from bullscows.solver.kernel.jit import helper
from bullscows.solver.kernel.many_guesses import count_sizes
from bullscows.solver.kernel.packing import memo_key, recall
from bullscows.solver.kernel.shortlist import parts_made
from bullscows.solver.kernel.symmetry import find_shapes, path_key, scramble
from bullscows.solver.work import ASKED, EFFORT, FLOOR, KEY, SIZE, SOLVED, SPENT, START, Array, Work


@helper
def set_out_parts(
    work: Work, depth: int, codes: Array, guess: int, branching: int, limit: int
) -> int:
    """Fill `work.parts[depth]`, and return a bound on the guess's total.

    The cheapest bounds come first, and the work is left unfinished once they reach the limit.
    """
    parts, grouped, turns = work.parts[depth], work.codes[depth + 1], work.last - depth - 1
    work.report[EFFORT] += 10 * len(codes) + 200
    total = _group(work.table, codes, guess, work.floors[branching], work.sizes, parts, grouped)
    for part in parts:
        if 2 < part[SIZE] < len(parts):
            members = grouped[part[START] : part[START] + part[SIZE]]
            value, solved = _small_total(work.table, members, turns)
            total += _raise_floor(part, value, solved)
            if total >= limit:
                return total

    for place in range(work.path.shape[1]):
        work.path[depth, place] = work.digits[guess, place]
    shaped = False
    for mark in range(len(parts)):
        part, key = parts[mark], 0
        if part[SOLVED]:
            continue
        if depth < work.keyed and part[SIZE] >= len(parts):
            if total >= limit:
                break
            # Rows in another order leave the same codes, and a symmetry keeps every total.
            if not shaped:
                find_shapes(work, depth + 1)
                shaped = True
            work.path_marks[depth] = mark
            key = path_key(work, depth + 1)
        else:
            for code in grouped[part[START] : part[START] + part[SIZE]]:
                key ^= work.keys[code]
        # A total depends only on the set and the turns left, and not on those if each code has one.
        part[KEY] = memo_key(key ^ scramble(turns if turns < part[SIZE] else 0), part[SIZE])
        part[ASKED] = part[SPENT] = 0
        value, solved = recall(work.memo, part[KEY])
        total += _raise_floor(part, value, solved)
    return total


@helper
def _group(
    table: Array, codes: Array, guess: int, floors: Array, ends: Array, parts: Array, grouped: Array
) -> int:
    """Copy the codes part by part, and return the guess's total if every part met its floor."""
    count_sizes(table, codes, guess, ends)
    start = 0
    total = len(codes) - ends[-1]  # The win's floor, added below, is this very guess.
    for mark in range(len(parts)):
        size, ends[mark] = ends[mark], start
        parts[mark, SIZE], parts[mark, START], parts[mark, FLOOR] = size, start, floors[size]
        parts[mark, SOLVED] = size <= 2  # One code takes one guess, and two take three.
        total += floors[size]
        start += size
    for code in codes:
        mark = table[code, guess]
        grouped[ends[mark]] = code
        ends[mark] += 1
    return int(total)


@helper
def _small_total(table: Array, codes: Array, turns: int) -> tuple[int, bool]:
    """A bound from the guesses that fit, and whether it is the least total."""
    most = 0
    for guess in codes:
        most = max(most, parts_made(table, guess, codes))
        # Only one code can take one guess, so none can beat two for each of the rest.
        if most == len(codes):
            return 2 * len(codes) - 1, True
    # That is out of reach. A guess that leaves just one pair costs one more, and a third turn.
    return 2 * len(codes), most == len(codes) - 1 and turns > 2


@helper
def _raise_floor(part: Array, value: int, solved: bool) -> int:
    rise = max(0, value - part[FLOOR])
    part[FLOOR] += rise
    part[SOLVED] = solved
    return int(rise)
