"""How much has been added to the file from each address."""

from hashlib import sha256
from typing import NamedTuple

from bullscows.store.database import Transaction


class Added(NamedTuple):
    """In bytes. `lately` is as it stood `at` that time."""

    in_all: int = 0
    lately: float = 0
    at: float = 0


def added(db: Transaction, address: str) -> Added:
    query = "SELECT in_all, lately, at FROM shares WHERE slot = ?"
    return Added(*db.execute(query, [_slot(address)]).fetchone() or ())


def save(db: Transaction, address: str, added: Added) -> None:
    db.execute("REPLACE INTO shares VALUES (?, ?, ?, ?)", [_slot(address), *added])


def first_game_at(db: Transaction, player: str) -> float | None:
    query = "SELECT created_at FROM games WHERE player = ? ORDER BY number LIMIT 1"
    row = db.execute(query, [player]).fetchone()
    return row[0] if row else None


def _slot(address: str) -> int:
    """One of 65,536. Each is that of as many addresses, so the file holds nobody's."""
    return int.from_bytes(sha256(address.encode()).digest()[:2])
