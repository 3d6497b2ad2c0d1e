"""Scores in bulk: the search's table, and the best guess by a one-step measure."""

import numpy as np
from numpy import uint32

from bullscows.solver.kernel.jit import entry, helper, popcount
from bullscows.solver.work import Array


@helper
def _score(packed: Array, tallies: Array, code: int, tally: int, length: int, marks: Array) -> None:
    """`Space.marks`, for one code against many."""
    for i in range(len(marks)):
        unlike = uint32(packed[i] ^ code)
        unlike = uint32(unlike | unlike >> 1)
        unlike = uint32((unlike | unlike >> 2) & 0x11111111)
        matches = np.uint8(popcount(tallies[i] & tally))
        marks[i] = (np.uint8(matches * (matches + 1)) >> 1) + length - np.uint8(popcount(unlike))


@entry("void(u4[::1], u8[::1], i8, u1[:, ::1])")
def fill_table(packed: Array, tallies: Array, length: int, table: Array) -> None:
    """Score the first of these guesses, one for each row of the table, against them all."""
    for code in range(len(table)):
        _score(packed, tallies, packed[code], tallies[code], length, table[code])


@entry("i8(u4[::1], u8[::1], u4[::1], u8[::1], i8, f8[::1], b1, u1[::1], u2[:, ::1])")
def best_splitter(
    guesses: Array,
    guess_tallies: Array,
    codes: Array,
    code_tallies: Array,
    length: int,
    costs: Array,
    worst_only: bool,
    marks: Array,
    sizes: Array,
) -> int:
    """Which guess is the first with the least sum, or the least worst, of `costs[part size]`.

    `marks` and `sizes` are scratch, with room for one block of guesses.
    """
    best, lowest = 0, np.inf
    tie = 1e-9 * len(codes)
    ideal = costs[1] if worst_only else len(codes) * costs[1]
    for start in range(0, len(guesses), len(marks)):
        end = min(start + len(marks), len(guesses))
        block, tallies, scored = guesses[start:end], guess_tallies[start:end], marks[: end - start]
        for i in range(len(codes)):
            _score(block, tallies, codes[i], code_tallies[i], length, scored)
            for guess in range(len(scored)):
                sizes[guess, scored[guess]] += 1
        for guess in range(len(scored)):
            total = worst = 0.0
            for mark in range(sizes.shape[1]):
                cost = costs[sizes[guess, mark]]
                sizes[guess, mark] = 0
                total += cost
                worst = max(worst, cost)
            value = worst if worst_only else total
            if value < lowest - tie:
                best, lowest = start + guess, value
        # Nothing beats a part for each code.
        if lowest <= ideal + tie:
            break
    return best
