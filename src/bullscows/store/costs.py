"""What the choices of finished games cost. It is kept, as a review takes a while to find it."""

from typing import NamedTuple

from bullscows.records.games import SavedGame
from bullscows.store.database import Transaction
from bullscows.store.games import stored_id


class Cost(NamedTuple):
    """In guesses. The row, from 1, is that of the costliest mistake, if there was one."""

    total: float
    mistake_row: int | None
    mistake_cost: float | None


def of(db: Transaction, saved: SavedGame) -> Cost | None:
    query = "SELECT cost, mistake_row, mistake_cost FROM games WHERE id = ? AND cost IS NOT NULL"
    row = db.execute(query, [stored_id(saved)]).fetchone()
    return Cost(*row) if row else None


def save(db: Transaction, saved: SavedGame, cost: Cost) -> None:
    query = "UPDATE games SET cost = ?, mistake_row = ?, mistake_cost = ? WHERE id = ?"
    db.execute(query, [*cost, stored_id(saved)])
