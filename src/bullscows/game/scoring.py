"""The scorer."""

from typing import NamedTuple

from bullscows.text.messages import t, tc, tn


class Score(NamedTuple):
    """Bulls are right symbols in the right place; cows are right symbols in a wrong place."""

    bulls: int
    cows: int

    def __str__(self) -> str:
        """As in "1 bull, 2 cows". Some languages leave a zero out, so each case is a message."""
        if not self.bulls and not self.cows:
            return t("0 bulls, 0 cows")
        if not self.cows:
            return tn("{count} bull, 0 cows", "{count} bulls, 0 cows", self.bulls)
        if not self.bulls:
            return tn("0 bulls, {count} cow", "0 bulls, {count} cows", self.cows)
        bulls = tn("{count} bull", "{count} bulls", self.bulls)
        cows = tn("{count} cow", "{count} cows", self.cows)
        return tc("a score", "{bulls}, {cows}", bulls=bulls, cows=cows)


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
