"""A duel, apart from its two games."""

from dataclasses import dataclass
from typing import Literal

from bullscows.game.rules import Rules

# A friend at this device, a friend with the link, or the computer at one of its levels.
Opponent = Literal["here", "link", "easy", "medium", "hard"]


@dataclass
class SavedDuel:
    """`secrets[seat]` is the code that that seat hides. Its games are saved with the others."""

    id: str
    rules: Rules
    opponent: Opponent
    answering_turn: bool
    hints_allowed: bool
    first: int
    players: list[str | None]
    secrets: list[str | None]
    created_at: float
    resigned: int | None = None
    rematch: str | None = None
    # Of the duels before it, in a run of rematches.
    wins: tuple[int, int] = (0, 0)
    draws: int = 0
    seed: int | None = None  # Of the hard computer's shuffle. No player is ever sent it.
