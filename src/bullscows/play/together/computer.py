"""The computer as a guesser. It is given the rows and never the secret."""

from collections.abc import Sequence
from random import Random

from bullscows import solver
from bullscows.codes.space import space_of
from bullscows.game.rules import Rules
from bullscows.game.scoring import Row

CHANCE_OF_FORGETTING = 0.4


def choose(level: str, rules: Rules, rows: Sequence[Row], random: Random) -> str:
    """Easy forgets some scores, medium plays any code that fits, and hard plays `perfect`."""
    if level == "hard":
        return solver.suggest(rules, rows, "perfect").guess
    forgetting = CHANCE_OF_FORGETTING if level == "easy" else 0
    space = space_of(rules)
    codes = space.fitting([row for row in rows if random.random() >= forgetting])
    for row in rows:
        # It may forget a score, but not that it has tried the guess.
        codes = codes[codes != space.index(row.guess)]
    return space.text(codes[random.randrange(len(codes))])
