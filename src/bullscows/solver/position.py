"""A point in a game, and the symmetries that make one point like another."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import permutations

import numpy as np
from numpy.typing import NDArray

from bullscows.codes.space import Codes, Space, space_of
from bullscows.game.errors import Contradiction
from bullscows.game.rules import Rules
from bullscows.game.scoring import Row
from bullscows.text.messages import t


@dataclass(frozen=True, eq=False)
class Position:
    """The rows played and the codes that fit them, of which there is at least one."""

    space: Space
    rows: tuple[Row, ...]
    codes: Codes
    # The rows that ruled something out. The others would only hide symmetries.
    clues: tuple[Row, ...]

    @staticmethod
    def of(rules: Rules, rows: Sequence[Row] = ()) -> "Position":
        """Raises Contradiction if no code fits."""
        space = space_of(rules)
        position = Position(space, (), space.all(), ())
        for row in rows:
            codes = position.codes[space.fits(row, position.codes)]
            if not len(codes):
                message = t("No code fits all of these scores. Check each row for a slip.")
                raise Contradiction("contradiction", message)
            position = position.then(row, codes)
        return position

    def after(self, guess: int) -> Iterator["Position"]:
        """Where each score but the win leads."""
        text = self.space.text(guess)
        for score, codes in self.space.split(guess, self.codes).items():
            if score.bulls < len(text):
                yield self.then(Row(text, *score), codes)

    def path(self) -> NDArray[np.uint8]:
        """The clues' guesses, as `Space.digits` would give them."""
        rules = self.space.rules
        symbols = [rules.alphabet.index(symbol) for row in self.clues for symbol in row.guess]
        return np.array(symbols, np.uint8).reshape(-1, rules.length)

    def then(self, row: Row, codes: Codes) -> "Position":
        """After a row that leaves these codes."""
        clues = (*self.clues, row) if len(codes) < len(self.codes) else self.clues
        return Position(self.space, (*self.rows, row), codes, clues)


@cache
def place_orders(rules: Rules) -> NDArray[np.uint8]:
    """Ways to reorder the places that keep codes legal, the unchanged order first.

    Only the last five places move: more would cost more to try than they save.
    """
    kept = max(rules.length - 5, int(not rules.leading_zero))
    moved = permutations(range(kept, rules.length))
    return np.array([(*range(kept), *order) for order in moved], np.uint8)


@dataclass(frozen=True)
class Twin:
    """The first in order of all the sets of rows that a symmetry makes of some rows."""

    rows: tuple[Row, ...]
    _order: list[int]
    _old_names: dict[str, str]

    @staticmethod
    @lru_cache(maxsize=64)
    def of(rules: Rules, rows: tuple[Row, ...]) -> "Twin":
        twins = []
        fixed = "" if rules.leading_zero else rules.alphabet[0]
        for some in permutations(rows):
            for order in place_orders(rules).tolist():
                moved = ["".join(row.guess[place] for place in order) for row in some]
                # Symbols are named in the order in which they first appear.
                old = dict.fromkeys(fixed + "".join(moved) + rules.alphabet)
                new = str.maketrans("".join(old), rules.alphabet)
                twin = [Row(m.translate(new), *r.score) for m, r in zip(moved, some, strict=True)]
                twins.append(Twin(tuple(twin), order, dict(zip(rules.alphabet, old, strict=True))))
        return min(twins, key=lambda twin: twin.rows)

    def translate(self, guess: str) -> str:
        """The guess that is to the twin's rows what this one is to the original's."""
        new_names = {old: new for new, old in self._old_names.items()}
        return "".join(new_names[guess[place]] for place in self._order)

    def restore(self, guess: str) -> str:
        """The guess that is to the original rows what this one is to the twin's."""
        placed = sorted(zip(self._order, guess, strict=True))
        return "".join(self._old_names[symbol] for _, symbol in placed)
