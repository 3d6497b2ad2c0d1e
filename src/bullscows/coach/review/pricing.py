"""A position in a game under review, and the cost and luck of a guess played there.

With V the guesses that the shortest play still expects, and Q the same once the guess is chosen:

    cost = Q - V before        luck = V before + cost - 1 - V after

Where the guesses allowed matter, the chance of winning comes first and the cost is set otherwise.
The V's still cancel from row to row, so a won game takes par + cost - luck guesses.
"""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import NamedTuple

from bullscows import solver
from bullscows.coach.review.grades import ROUNDING, Wins
from bullscows.coach.review.win_chances import WinChances
from bullscows.codes.space import Codes, space_of
from bullscows.game.rules import Rules
from bullscows.game.scoring import Row, Score


class Price(NamedTuple):
    """What a guess gave away, beside `best`. A guess that costs nothing is its own best."""

    cost: float
    best: str
    exact: bool
    wins: Wins | None = None


class PricedPosition:
    """The game after some rows. `checkpoint` is called before each search."""

    def __init__(self, rules: Rules, rows: Sequence[Row], checkpoint: Callable[[], None]) -> None:
        self.rules, self.rows, self._checkpoint = rules, rows, checkpoint
        self.codes = space_of(rules).fitting(rows)
        self.is_won = bool(rows) and rows[-1].bulls == rules.length
        self.is_last_chance = len(rows) + 1 == rules.guesses
        checkpoint()
        needed = (
            solver.GuessesNeeded(rows[-1].guess, 0, True)
            if self.is_won
            else solver.guesses_needed(rules, rows)
        )
        self._shortest, self.exact = needed.best, needed.exact
        self.expected = needed.total / len(self.codes)

    def split(self, guess: str) -> dict[Score, Codes]:
        space = space_of(self.rules)
        return space.split(space.index(guess), self.codes)

    def price(self, guess: str) -> Price:
        """The best guess has the best chance of winning, and after that the shortest game."""
        chances, codes, parts = self._chances, len(self.codes), self.split(guess)
        if (self.rules.length, 0) not in parts and (len(parts) == 1 or self.is_last_chance):
            # It cannot win, and tells nothing that can be used: a whole guess is gone.
            return Price(1.0, chances.safest, self.exact)
        self._checkpoint()
        found, most = chances.after(guess), chances.most
        if found is None or most is None or found == chances.after(self._shortest) == codes:
            return self._by_length(guess, chances.safest)
        wins = Wins(found, most, chances.proved)
        if found >= most:
            # The shortest play might lose here, so its length is no measure of a safer guess.
            return Price(0.0, guess, self.exact, wins)
        by_length = self._by_length(guess, chances.safest)
        # Each game that is lost was at least one guess short.
        cost = max(by_length.cost, (most - found) / codes)
        return Price(cost, chances.safest, by_length.exact, wins)

    def luck(self, cost: float, after: "PricedPosition") -> float:
        """The guesses that the score saved."""
        if not self.is_last_chance or after.is_won:
            return self.expected + cost - 1 - after.expected
        # What a last miss tells is of no use. The misses share the loss of what a hit would save,
        # and a guess that cannot win leaves nothing to chance.
        return 0.0 if cost else (1 - self.expected) / (len(self.codes) - 1)

    def hint_cost(self) -> float:
        self._checkpoint()
        return self.price(solver.suggest(self.rules, self.rows).guess).cost

    @cached_property
    def _chances(self) -> WinChances:
        self._checkpoint()
        return WinChances(self.rules, self.rows, self.codes, self._shortest)

    def _by_length(self, guess: str, best: str) -> Price:
        (played, exact), (least, least_exact) = self._length(guess), self._length(best)
        # A guess can beat an estimate, and then it is simply the best known.
        cost = played - least if played - least > ROUNDING else 0.0
        return Price(cost, best if cost else guess, exact and least_exact)

    def _length(self, guess: str) -> tuple[float, bool]:
        """Q, and whether it is exact."""
        if guess == self._shortest:
            return self.expected, self.exact
        needed = solver.guesses_needed_after(self.rules, self.rows, guess, self._checkpoint)
        return needed.total / len(self.codes), self.exact and needed.exact
