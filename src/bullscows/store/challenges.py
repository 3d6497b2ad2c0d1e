"""Saved challenges."""

from dataclasses import dataclass

from bullscows.game.rules import Rules
from bullscows.store.columns import fields, put
from bullscows.store.database import Transaction


@dataclass
class Challenge:
    id: str
    player: str
    rules: Rules
    secret: str
    hints_allowed: bool
    created_at: float


def save(db: Transaction, challenge: Challenge) -> None:
    put(db, "challenges", vars(challenge))


def by_id(db: Transaction, challenge_id: str) -> Challenge | None:
    row = db.execute("SELECT * FROM challenges WHERE id = ?", [challenge_id]).fetchone()
    return Challenge(**fields(row)) if row else None
