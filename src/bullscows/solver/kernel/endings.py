"""Playing many small positions to their ends by a rule of thumb, where Python would be slow."""

from bullscows.solver.kernel.jit import entry, helper
from bullscows.solver.kernel.many_guesses import best_splitter, fill_table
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


@entry
def play_endings(
    codes: Int32Vector,
    ends: Int32Vector,
    lengths: Int32Vector,
    every: Uint32Grid,
    fitting: bool,
    words: Uint32Grid,
    played: Uint32Grid,
    length: int,
    costs: Float64Vector,
    worst_only: bool,
    table: Uint8Grid,
    rows: Uint16Vector,
    seen: Uint16Vector,
    parts: Int16Vector,
    counters: Uint64Grid,
    every_size: Int32Grid,
    sizes: Int32Vector,
) -> bool:
    """Add each code's further guesses to its length. Returns whether every guess fitted.

    The `codes` of a position stand together, and `ends` gives at its first where it ends. Each is
    split in place, into parts that are then positions in their turn. `words` is room for the
    largest and `played` for a guess. The arrays from `table` on are as for `best_splitter`.
    """
    start, all_fit, few = 0, True, words.shape[1]
    while start < len(codes):
        here = codes[start : ends[start]]
        size = len(here)
        if size <= 2:
            for i in range(size):
                lengths[here[i]] += 1 + i
            start += size
            continue
        for i in range(few):  # The first code fills the spare room, and never beats itself.
            for word in range(3):
                words[word, i] = every[word, here[i if i < size else 0]]
        its_costs, its_rows = costs[: size + 1], rows[:size]
        guess, lowest = best_splitter(
            words, words, length, its_costs, worst_only, 1e300, table, its_rows,
            seen[:few], parts[:few], counters, every_size, sizes,
        )  # fmt: skip
        guess = here[guess]
        if not fitting:
            better, _ = best_splitter(
                words, every, length, its_costs, worst_only, lowest, table, its_rows,
                seen, parts, counters, every_size, sizes,
            )  # fmt: skip
            guess, all_fit = (guess, all_fit) if better < 0 else (better, False)
        for word in range(3):
            played[word, 0] = every[word, guess]
        fill_table(played, words, 0, length, table[:1])
        marks = table[0]
        for code in here:
            lengths[code] += 1
        _split(here, marks, ends, start)
        start += marks[0] == len(sizes) - 1  # The win.
    return all_fit


@helper
def _split(codes: Array, marks: Array, ends: Array, start: int) -> None:
    """Sort the codes by their marks, highest first and otherwise in order, and end each part."""
    for i in range(1, len(codes)):
        code, mark, place = codes[i], marks[i], i
        while place and marks[place - 1] < mark:
            codes[place], marks[place] = codes[place - 1], marks[place - 1]
            place -= 1
        codes[place], marks[place] = code, mark
    end = len(codes)
    for i in range(len(codes) - 1, -1, -1):
        ends[start + i] = start + end
        if i and marks[i - 1] != marks[i]:
            end = i
