"""A browser that has been linked to others."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Device:
    number: int
    player: str  # Who it is in rooms, duels and challenges.
    owner: str  # Whose shared games it plays.
    name: str  # As in "Firefox on Android".
    linked_at: float


@dataclass(frozen=True)
class News:
    """What happened to a player's games while no page of theirs was watching."""

    event: Literal["unlinked", "joined"]  # By another device; or a browser, to the terminal.
    second_tries: int = 0
    reset: int = 0
