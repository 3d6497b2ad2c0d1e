"""Playing a strategy against every code, asking it once for each position."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from bullscows.game.errors import BadInput
from bullscows.game.scoring import Row
from bullscows.solver import rules_of_thumb, tree_file
from bullscows.solver.position import Position
from bullscows.solver.strategies import RULES_OF_THUMB, Strategy, chooser, name_of

MOST_GUESSES = 100


class Asked(NamedTuple):
    position: Position
    guess: int


class Games:
    """A strategy's game against each code. Raises BadInput for what is no strategy."""

    def __init__(self, strategy: str | Strategy, start: Position) -> None:
        self.start = start
        self.lengths = np.zeros(start.space.size, np.int32)
        self.always_fits = True
        # By a position's number of rows and its first code.
        self.asked: dict[tuple[int, int], Asked] = {}
        self._choose = chooser(strategy)
        # Most positions are tiny. A rule of thumb leaves those to the kernel, to play all at once.
        is_whole = not (callable(strategy) or rules_of_thumb.is_sampled(start.space.rules))
        self._rule = RULES_OF_THUMB.get(name_of(strategy)) if is_whole else None
        self._endings: list[list[int]] = []

    def play(self, opening: int | None, won: Callable[[int], None]) -> None:
        """`won` is told of each number of games that are settled."""
        self._play(self.start, won, opening)
        if self._rule:
            measure, fitting = self._rule
            self.always_fits &= rules_of_thumb.play_endings(
                self.start.space, self._endings, self.lengths, measure, fitting=fitting
            )

    def guess_at(self, position: Position) -> int:
        asked = self.asked.get((len(position.rows), int(position.codes[0])))
        return asked.guess if asked else self._choose(position)[0]

    def after(self, position: Position) -> Iterator[Position]:
        return position.after(self.guess_at(position))

    def total_from(self, position: Position) -> int:
        """The further guesses, summed over the position's codes."""
        return int(self.lengths[position.codes].sum()) - len(position.rows) * len(position.codes)

    def tree(self, position: Position) -> tree_file.Tree:
        guess = self.guess_at(position)
        parts = () if position.codes.tolist() == [guess] else position.after(guess)
        later = {tree_file.branch_name(part.rows[-1].score): self.tree(part) for part in parts}
        return {"guess": position.space.text(guess), "next": later}

    def _play(self, position: Position, won: Callable[[int], None], guess: int | None) -> None:
        space, played, codes = position.space, len(position.rows), position.codes.tolist()
        if played == MOST_GUESSES:
            raise BadInput(
                "endless_strategy",
                f"Your strategy had not found {space.text(codes[0])} after "
                f"{MOST_GUESSES} guesses; its last was {position.rows[-1].guess}. "
                "Make sure that it ends up guessing one of the codes that it is given.",
            )
        if guess is None:
            guess, _ = self._choose(position)
        self.asked[played, codes[0]] = Asked(position, guess)
        self.lengths[position.codes] += 1
        if codes == [guess]:
            won(1)
            return
        parts: dict[int, list[int]] = defaultdict(list)
        for code, mark in zip(codes, space.marks(guess, position.codes).tolist(), strict=True):
            parts[mark].append(code)
        settled = len(parts.pop(space.win, ()))
        self.always_fits &= bool(settled)
        for mark, part in sorted(parts.items()):
            if self._rule and len(part) <= space.win:
                self._endings.append(part)
                settled += len(part)
            else:
                row = Row(space.text(guess), *space.score_of[mark])
                self._play(position.then(row, np.array(part, np.int32)), won, None)
        won(settled)
