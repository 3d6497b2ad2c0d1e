"""Saved duels."""

from dataclasses import dataclass
from typing import Literal

from bullscows.game.rules import Rules
from bullscows.store.columns import fields, put
from bullscows.store.database import Transaction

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


def save(db: Transaction, duel: SavedDuel) -> None:
    columns = dict(vars(duel))
    columns["player_0"], columns["player_1"] = columns.pop("players")
    columns["secret_0"], columns["secret_1"] = columns.pop("secrets")
    put(db, "duels", columns)


def by_id(db: Transaction, duel_id: str) -> SavedDuel | None:
    row = db.execute("SELECT * FROM duels WHERE id = ?", [duel_id]).fetchone()
    if row is None:
        return None
    columns = fields(row)
    players = [columns.pop("player_0"), columns.pop("player_1")]
    secrets = [columns.pop("secret_0"), columns.pop("secret_1")]
    return SavedDuel(players=players, secrets=secrets, **columns)


def newest(db: Transaction, player: str, limit: int) -> list[str]:
    query = "SELECT id FROM duels WHERE player_0 = :me OR player_1 = :me ORDER BY rowid DESC"
    return [row[0] for row in db.execute(f"{query} LIMIT :limit", {"me": player, "limit": limit})]
