"""The computer as a guesser. It is given the rows and never the secret."""

from collections.abc import Sequence
from random import Random

from bullscows import solver
from bullscows.codes.space import space_of
from bullscows.game.rules import Rules
from bullscows.game.scoring import Row

CHANCE_OF_FORGETTING = 0.4


class Shuffle:
    """New names for the symbols and a new order for the places, which change no score.

    Every legal code stays legal, so a strategy is just as strong after it. With no seed, nothing
    moves.
    """

    def __init__(self, rules: Rules, seed: int | None) -> None:
        self._alphabet = rules.alphabet
        # Where a code may not start with 0, neither 0 nor the first place is like the others.
        fixed = int(not rules.leading_zero)
        symbols, places = list(rules.alphabet[fixed:]), list(range(fixed, rules.length))
        if seed is not None:
            random = Random(seed)
            random.shuffle(symbols)
            random.shuffle(places)
        self._symbols = rules.alphabet[:fixed] + "".join(symbols)
        self._places = [*range(fixed), *places]

    def apply(self, code: str) -> str:
        renamed = code.translate(str.maketrans(self._alphabet, self._symbols))
        return "".join(renamed[place] for place in self._places)

    def undo(self, code: str) -> str:
        placed = "".join(symbol for _, symbol in sorted(zip(self._places, code, strict=True)))
        return placed.translate(str.maketrans(self._symbols, self._alphabet))


def choose(
    level: str, rules: Rules, rows: Sequence[Row], random: Random, seed: int | None = None
) -> str:
    """Easy forgets some scores, medium plays any code that fits, and hard plays `perfect`.

    `perfect` always plays the same line, so hard plays it through the shuffle of the duel's `seed`.
    """
    if level == "hard":
        shuffle = Shuffle(rules, seed)
        unshuffled = [Row(shuffle.undo(row.guess), *row.score) for row in rows]
        return shuffle.apply(solver.suggest(rules, unshuffled, "perfect").guess)
    forgetting = CHANCE_OF_FORGETTING if level == "easy" else 0
    space = space_of(rules)
    codes = space.fitting([row for row in rows if random.random() >= forgetting])
    for row in rows:
        # It may forget a score, but not that it has tried the guess.
        codes = codes[codes != space.index(row.guess)]
    return space.text(codes[random.randrange(len(codes))])
