"""Measuring a strategy by playing it against every code."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from os import PathLike

import numpy as np

from bullscows.game.errors import BadInput
from bullscows.game.notation import read_code, short
from bullscows.game.rules import Rules, given_rules, symbol_word, title
from bullscows.solver import tree_file
from bullscows.solver.losses import Loss, shortfall
from bullscows.solver.playing_out import Games
from bullscows.solver.position import Position
from bullscows.solver.strategies import Strategy, name_of
from bullscows.text.messages import listed
from bullscows.text.quoting import printable
from bullscows.text.words import counted

MOST_EVALUATED_CODES = 100_000
MOST_NAMED = 10


@dataclass(frozen=True, repr=False)
class Evaluation:
    """How a strategy did. `distribution[0]` counts the codes that it found in one guess.

    `hardest` are the codes that took `worst` guesses: the first ten in order, if there are more.
    `least_total` is None where it has not been proved. `losses` are where the most is given away:
    of all positions if `losses_exact`, and otherwise of a sample of late ones.
    """

    codes: int
    total: int
    average: float
    worst: int
    distribution: tuple[int, ...]
    hardest: tuple[str, ...]
    least_total: int | None
    losses: tuple[Loss, ...]
    losses_exact: bool
    rules: Rules
    strategy: str = field(compare=False)
    opening: str | None = field(compare=False)

    def __repr__(self) -> str:
        most = max(self.distribution)
        bars = [
            f"  {guesses:>2}  " + f"{'#' * -(-30 * count // most)} {count:,}".lstrip()
            for guesses, count in enumerate(self.distribution, 1)
        ]
        return "\n".join([*self.lines(), *bars])

    def lines(self) -> Iterator[str]:
        """The report, up to the bars of its distribution."""
        opened = f", opening with {self.opening}" if self.opening else ""
        yield f"{title(self.rules)}: the strategy {printable(self.strategy)}{opened}"
        codes = f"all {self.codes:,} codes" if self.codes > 1 else "the one code"
        yield f"It finds {codes} in {counted(self.total, 'guess')}."
        yield f"That is {self.average:.4f} on average, and {self.worst} at worst."
        more = self.distribution[-1] - len(self.hardest)
        hardest = listed([*self.hardest, *([f"{more:,} more"] if more else [])])
        yield f"The hardest {'code is' if self.distribution[-1] == 1 else 'codes are'} {hardest}."
        if late := sum(self.distribution[self.rules.guesses :]):
            allowed = counted(self.rules.guesses, "guess")
            yield f"With only {allowed} allowed, it would lose {counted(late, 'game')}."
        yield ""
        yield from self._beside_the_best()
        yield ""
        yield "Codes found, by number of guesses:"

    def _beside_the_best(self) -> Iterator[str]:
        if self.least_total is None:
            yield "The least total for these rules has not been proved."
        elif over := self.total - self.least_total:
            yield (
                f"The proved best is {self.least_total:,}. This takes {over:,} more, "
                f"or {over / self.codes:.4f} a game."
            )
        else:
            yield "No strategy takes fewer: this is the proved best."
        if self.losses and self.losses_exact:
            yield "It gives the most away here:"
        elif self.losses:
            yield "The early positions are too large to search. Of some late ones, these cost most:"
        for loss in self.losses:
            rows = " ".join(f"{row.guess}={short(row.score)}" for row in loss.rows)
            where = f"After {rows}" if rows else "At the start"
            yield f"  {where}, with {counted(loss.codes, 'code')}:"
            saving = counted(loss.saving, "guess")
            yield f"    {loss.better} in place of {loss.played} saves {saving}."


def evaluate(
    strategy: str | Strategy,
    rules: Rules | None = None,
    *,
    opening: str | None = None,
    tree: str | PathLike[str] | None = None,
) -> Evaluation:
    """Play a strategy against every code, under the rules of Numbers unless others are given.

    `strategy` is a name, such as "hint", or a function `(codes, rows)` that is given the codes
    that still fit and the rows played, and returns a guess. It is asked once for each position.
    `opening` replaces its first guess. Games go on past the rules' number of guesses.
    `tree` names a file in which to save every guess, for `python -m bullscows.solver.checker`.

    Raises BadInput if the function returns an illegal guess or needs over 100 guesses, or if the
    rules make over 100,000 codes, and BullscowsError if the tree cannot be saved.
    """
    return Evaluator(strategy, given_rules(rules), opening, tree).run()


class Evaluator:
    """One evaluation. Wrong arguments are refused when it is made."""

    def __init__(
        self,
        strategy: str | Strategy,
        rules: Rules,
        opening: str | None,
        tree: str | PathLike[str] | None,
    ) -> None:
        if rules.size > MOST_EVALUATED_CODES:
            raise BadInput(
                "too_large",
                f"These rules make {rules.size:,} codes, and the limit for playing them all is "
                f"{MOST_EVALUATED_CODES:,}. Use fewer {symbol_word(rules)}s or a shorter code.",
            )
        self._rules = rules
        self._games = Games(strategy, Position.of(rules))
        self._name = name_of(strategy)
        self._opening = None if opening is None else read_code(rules, opening)
        self._file = None if tree is None else tree_file.savable(tree)

    def run(self, won: Callable[[int], None] = lambda _: None) -> Evaluation:
        """`won` is told of each number of games that end."""
        games, space = self._games, self._games.start.space
        games.play(None if self._opening is None else space.index(self._opening), won)
        lengths = games.lengths
        total, worst = int(lengths.sum()), int(lengths.max())
        if self._file:
            tree = games.tree(games.start)
            claim = tree_file.claim(space.rules, tree, total, fitting=games.always_fits)
            tree_file.save(self._file, claim)
        return Evaluation(
            space.size,
            total,
            total / space.size,
            worst,
            tuple(np.bincount(lengths)[1:].tolist()),
            tuple(space.texts(space.all()[lengths == worst][:MOST_NAMED])),
            *shortfall(games),
            self._rules,
            self._name,
            self._opening,
        )
