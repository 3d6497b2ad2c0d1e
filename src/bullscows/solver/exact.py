"""The best guess and the least total: from a book, or from a search that is sure to end."""

from functools import lru_cache

from bullscows.game.rules import Rules
from bullscows.game.scoring import Row
from bullscows.solver import book
from bullscows.solver.position import Position, Twin
from bullscows.solver.rules_of_thumb import is_sampled
from bullscows.solver.search import NO_BUDGET, Search, Solution

# Outside the three modes, work is bounded by counting steps, never by the clock, so that answers
# repeat. A search with a larger table than this would rarely end within the budget.
_BUDGET = 100_000_000
_LARGEST_TABLE = {True: 800**2, False: 2_000_000}

# Smaller positions are in no book, and are solved sooner than their twin is found.
SMALLEST_TWINNED = 20


def solve(position: Position, *, fitting: bool) -> Solution | None:
    """None if the position is too large, which it never is in the three modes at medium level."""
    if known := look_up(position, fitting=fitting):
        return known
    space, size = position.space, len(position.codes)
    if twin := _twin(position):
        guess, total = searched(space.rules, twin.rows, fitting)
        return Solution(space.index(twin.restore(guess)), total)
    guesses = size if fitting or size <= space.win else space.size
    if space.rules.level != "medium" and size * guesses > _LARGEST_TABLE[fitting]:
        return None
    guess, total = searched(space.rules, position.clues, fitting)
    return Solution(space.index(guess), total) if guess else None


def look_up(position: Position, *, fitting: bool) -> Solution | None:
    """The answer if it needs no search, and so no kernel."""
    space, size = position.space, len(position.codes)
    if size <= 2:
        return Solution(int(position.codes[0]), 2 * size - 1)
    twin = _twin(position)
    if twin and (entry := book.read(space.rules, fitting=fitting).get(book.key(twin.rows))):
        guess, total = entry
        return Solution(space.index(twin.restore(guess)), total)
    return None


def _twin(position: Position) -> Twin | None:
    """The form in which a book would hold this position, if one could."""
    rules, clues = position.space.rules, position.clues
    early = len(clues) <= book.MOST_ROWS and len(position.codes) >= SMALLEST_TWINNED
    return Twin.of(rules, clues) if early and rules.level == "medium" else None


@lru_cache(maxsize=4096)
def searched(rules: Rules, rows: tuple[Row, ...], fitting: bool) -> tuple[str, int]:
    """The guess and the total by search alone, or no guess if the budget ran out.

    Every search starts with an empty memo, so no answer depends on what was asked before.
    """
    position = Position.of(rules, rows)
    space, size = position.space, len(position.codes)
    budget = NO_BUDGET if rules.level == "medium" else _BUDGET
    if not fitting and size <= space.win:
        guess, total = searched(rules, rows, True)
        # A guess that does not fit leaves every code needing at least two.
        if total <= 2 * size:
            return guess, total
    if not fitting and is_sampled(rules):
        return "", 0
    solution = Search(position, fitting=fitting, budget=budget).solve()
    return (space.text(solution.guess), solution.total) if solution else ("", 0)
