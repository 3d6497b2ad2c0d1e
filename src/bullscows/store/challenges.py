"""Saved challenges."""

from math import inf

from bullscows.records.challenges import Challenge
from bullscows.store.columns import fields, put
from bullscows.store.database import Transaction


def save(db: Transaction, challenge: Challenge) -> None:
    put(db, "challenges", vars(challenge))


def by_id(db: Transaction, challenge_id: str) -> Challenge | None:
    row = db.execute("SELECT * FROM challenges WHERE id = ?", [challenge_id]).fetchone()
    return Challenge(**fields(row)) if row else None


def delete(db: Transaction, challenge_id: str) -> None:
    """For one that nobody has tried."""
    db.execute("DELETE FROM challenges WHERE id = ?", [challenge_id])


def of_player(db: Transaction, player: str, before: str, limit: int) -> list[Challenge]:
    """Newest first, from the one after that id."""
    query = """SELECT * FROM challenges WHERE player = ?
        AND rowid < coalesce((SELECT rowid FROM challenges WHERE id = ?), ?)
        ORDER BY rowid DESC LIMIT ?"""
    return [Challenge(**fields(row)) for row in db.execute(query, [player, before, inf, limit])]
