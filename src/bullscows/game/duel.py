"""The rules for two players: whose turn it is, and who has won."""

from collections.abc import Sequence
from dataclasses import dataclass

from bullscows.game.game import Game

SEATS = (0, 1)


@dataclass(frozen=True)
class Duel:
    """`games[seat]` is that seat's attempt at the other's secret."""

    games: tuple[Game, Game]
    first: int = 0
    answering_turn: bool = False
    resigned: int | None = None

    @property
    def turn(self) -> int | None:
        """The seat to guess next, or None once the duel is over."""
        second = 1 - self.first
        if self.resigned is not None:
            return None
        if len(self.games[self.first].rows) > len(self.games[second].rows):
            beaten = self.games[self.first].status == "won" and not self.answering_turn
            return None if beaten else second
        return self.first if all(game.status == "playing" for game in self.games) else None

    @property
    def winner(self) -> int | None:
        """The seat that won, or None for a draw or a duel in play."""
        found = [game.status == "won" for game in self.games]
        return winner_of(found, self.resigned) if self.turn is None else None


def winner_of(found: Sequence[bool], resigned: int | None) -> int | None:
    """Of a duel that is over. `found[seat]` is whether that seat found the other's code."""
    if resigned is not None:
        return 1 - resigned
    return found.index(True) if sum(found) == 1 else None
