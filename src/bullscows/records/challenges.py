"""A code set for others to try."""

from dataclasses import dataclass

from bullscows.game.rules import Rules


@dataclass
class Challenge:
    id: str
    player: str
    rules: Rules
    secret: str
    hints_allowed: bool
    created_at: float
    closed: bool = False  # To new tries.
