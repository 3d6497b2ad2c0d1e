"""Work on many guesses at once: their scores, their parts, and the best by a one-step measure.

The casts hold each loop to narrow vector lanes; Numba would widen the numbers to 64 bits.
"""

from numpy import int16, int32, uint8, uint16, uint32, uint64

from bullscows.solver.kernel.jit import entry, helper, popcount
from bullscows.solver.work import (
    Array,
    Float64Vector,
    Int16Vector,
    Int32Grid,
    Int32Vector,
    Uint8Grid,
    Uint16Vector,
    Uint32Grid,
    Uint64Grid,
)

MARKS_A_PASS = 15  # A bit for each in a 16-bit lane, whose top bit takes all the other marks.
_MARKS_A_WORD = 20
_EVEN_COUNTERS = uint64(0o07070707070707070707)
_LOW_BIT_OF_EACH_PLACE = 0x11111111


@entry
def fill_table(
    codes: Uint32Grid, guesses: Uint32Grid, start: int, length: int, table: Uint8Grid
) -> None:
    """`Space.marks`, from `Space.words`: a row for each code, against the guesses from `start`."""
    end = min(start + table.shape[1], guesses.shape[1])
    packed, low, high = guesses[0, start:end], guesses[1, start:end], guesses[2, start:end]
    for code in range(len(table)):
        marks, places, lows, highs = table[code], codes[0, code], codes[1, code], codes[2, code]
        for g in range(len(packed)):
            unlike = uint32(packed[g] ^ places)
            unlike = uint32(unlike | unlike >> 1)
            misses = popcount(uint32((unlike | unlike >> 2) & _LOW_BIT_OF_EACH_PLACE))
            matches = popcount(uint32(low[g] & lows)) + popcount(uint32(high[g] & highs))
            marks[g] = (uint8(matches * (matches + 1)) >> 1) + length - misses


@helper
def count_parts(table: Array, codes: Array, marks: int, seen: Array, parts: Array) -> int:
    """How many of the first so many marks each guess gets from the codes. Returns the most."""
    last, most = len(codes) - 1, int16(0)
    for window in range(0, marks, MARKS_A_PASS):
        for i in range(0, len(codes), 4):
            # Taking the last code again sets no new bit.
            a, b = table[codes[i]], table[codes[min(i + 1, last)]]
            c, d = table[codes[min(i + 2, last)]], table[codes[min(i + 3, last)]]
            for g in range(len(seen)):
                first = _bit(a[g], window) | _bit(b[g], window) | (seen[g] if i else uint16(0))
                seen[g] = first | _bit(c[g], window) | _bit(d[g], window)
        wanted = (1 << min(marks - window, MARKS_A_PASS)) - 1
        for g in range(len(seen)):
            parts[g] = (parts[g] if window else int16(0)) + popcount(uint16(seen[g] & wanted))
            most = int16(max(most, parts[g]))
    return int(most)


@helper
def _bit(mark: uint8, window: int) -> uint16:
    """A bit for each of the window's marks, and the top one for all the others."""
    return uint16(1 << min(uint8(mark - window), uint8(MARKS_A_PASS)))


@helper
def count_sizes(table: Array, codes: Array, guess: int, sizes: Array) -> None:
    """The size of each part that one guess makes."""
    for mark in range(len(sizes)):
        sizes[mark] = 0
    for code in codes:
        sizes[table[code, guess]] += 1


@helper
def _count_every_size(table: Array, counters: Array, sizes: Array) -> None:
    """`count_sizes` for every guess at once, with a row of `sizes` for each mark but the win.

    Twenty marks are counted in one word. Six codes are summed in three bits a mark, and ten such
    sums in six bits a mark, with the even marks in one of the `counters` and the odd in the other.
    """
    even, odd = counters[0], counters[1]
    for window in range(0, len(sizes), _MARKS_A_WORD):
        for start in range(0, len(table), 60):
            for g in range(len(even)):
                even[g] = odd[g] = 0
            for i in range(start, min(start + 60, len(table)), 6):
                a, b, c = table[i], table[i + 1], table[i + 2]
                d, e, f = table[i + 3], table[i + 4], table[i + 5]
                for g in range(len(even)):
                    six = _one(a[g], window) + _one(b[g], window) + _one(c[g], window)
                    six += _one(d[g], window) + _one(e[g], window) + _one(f[g], window)
                    even[g] += six & _EVEN_COUNTERS
                    odd[g] += six >> uint64(3) & _EVEN_COUNTERS
            for mark in range(min(_MARKS_A_WORD, len(sizes) - window)):
                so_far, words = sizes[window + mark], counters[mark % 2]
                shift = uint64(mark // 2 * 6)
                for g in range(len(even)):
                    count = int32(words[g] >> shift & uint64(63))
                    so_far[g] = int32(so_far[g] + count) if start else count


@helper
def _one(mark: uint8, window: int) -> uint64:
    """A count of one for the mark, or past the last counter if it is outside the window."""
    return uint64(1) << uint64(uint8(3 * min(uint8(mark - window), uint8(_MARKS_A_WORD))))


@entry
def best_splitter(
    codes: Uint32Grid,
    guesses: Uint32Grid,
    length: int,
    costs: Float64Vector,
    worst_only: bool,
    lowest: float,
    table: Uint8Grid,
    rows: Uint16Vector,
    seen: Uint16Vector,
    parts: Int16Vector,
    counters: Uint64Grid,
    every_size: Int32Grid,
    sizes: Int32Vector,
) -> tuple[int, float]:
    """The first guess with the least sum, or the least worst, of `costs[part size]`, and that cost.

    The guess is -1 if none beats `lowest`.
    The last seven arrays are room for one block of guesses, and `rows` counts the codes. The table
    has a multiple of six rows, and any past the codes' are of marks that do not exist.
    """
    best, tie = -1, 1e-9 * len(rows)
    enough = _parts_to_beat(lowest - tie, costs, worst_only)
    for start in range(0, guesses.shape[1], len(parts)):
        if enough > min(len(rows), len(sizes)):
            break
        fill_table(codes, guesses, start, length, table[: len(rows)])
        count_parts(table, rows, len(sizes), seen, parts)
        hopeful = 0
        for guess in range(len(parts)):
            hopeful += parts[guess] >= enough
        at_once = len(rows) > len(sizes) and 4 * hopeful > len(parts)
        if at_once:
            _count_every_size(table, counters, every_size)
        for guess in range(min(len(parts), guesses.shape[1] - start)):
            if parts[guess] < enough:
                continue
            if at_once:
                sizes[-1] = len(rows)
                for mark in range(len(every_size)):
                    sizes[mark] = every_size[mark, guess]
                    sizes[-1] -= sizes[mark]
            else:
                count_sizes(table, rows, guess, sizes)
            total = worst = 0.0
            for size in sizes:
                total += costs[size]
                worst = max(worst, costs[size])
            value = worst if worst_only else total
            if value < lowest - tie:
                best, lowest = start + guess, value
                enough = _parts_to_beat(lowest - tie, costs, worst_only)
    return best, lowest


@helper
def _parts_to_beat(value: float, costs: Array, worst_only: bool) -> int:
    """No guess with fewer parts costs less than the value.

    Sound because costs are convex: parts as equal as can be cost the least.
    """
    codes = len(costs) - 1
    for parts in range(1, codes + 1):
        size, larger = divmod(codes, parts)
        worst = costs[size + (larger > 0)]
        if (worst if worst_only else larger * worst + (parts - larger) * costs[size]) < value:
            return parts
    return codes + 1
