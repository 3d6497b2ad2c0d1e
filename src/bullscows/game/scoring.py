"""The scorer."""

from typing import NamedTuple

from bullscows.text.words import counted


class Score(NamedTuple):
    """Bulls are right symbols in the right place; cows are right symbols in a wrong place."""

    bulls: int
    cows: int

    def __str__(self) -> str:
        return f"{counted(self.bulls, 'bull')}, {counted(self.cows, 'cow')}"


class Row(NamedTuple):
    """A guess with its score."""

    guess: str
    bulls: int
    cows: int

    @property
    def score(self) -> Score:
        return Score(self.bulls, self.cows)


def score(secret: str, guess: str) -> Score:
    """Score two codes of equal length. Raises ValueError if the lengths differ."""
    bulls = sum(hidden == tried for hidden, tried in zip(secret, guess, strict=True))
    matches = sum(min(secret.count(symbol), guess.count(symbol)) for symbol in set(guess))
    return Score(bulls, matches - bulls)


def scores(length: int) -> list[Score]:
    """Every score for codes of this length, from 0 bulls, 0 cows to the win."""
    return [
        Score(bulls, cows)
        for bulls in range(length + 1)
        for cows in range(length - bulls + 1)
        # With one place left, its symbol has no other place to belong in.
        if (bulls, cows) != (length - 1, 1)
    ]
