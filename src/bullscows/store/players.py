"""What is kept about players, which is little."""

from bullscows.game.rules import Rules
from bullscows.store.columns import rules_from, rules_text
from bullscows.store.database import Transaction
from bullscows.store.devices import owner
from bullscows.store.games import SHARED

_PLAYER_COLUMNS = (
    ("games", "player"),
    ("duels", "player_0"),
    ("duels", "player_1"),
    ("challenges", "player"),
    ("rooms", "teacher"),
    ("teachers", "player"),
    ("pupils", "player"),
)


def remembered_rules(db: Transaction, player: str) -> Rules | None:
    query = "SELECT rules FROM remembered_rules WHERE player = ?"
    row = db.execute(query, [owner(db, player)]).fetchone()
    return rules_from(row[0]) if row else None


def remember_rules(db: Transaction, player: str, rules: Rules, now: float) -> None:
    values = [owner(db, player), rules_text(rules), now]
    db.execute("REPLACE INTO remembered_rules VALUES (?, ?, ?)", values)


def drop_shared_games(db: Transaction, player: str) -> None:
    """Those kept under the player's own id, and never their owner's."""
    db.execute(f"DELETE FROM games WHERE player = ? AND {SHARED}", [player])


def hand_over(db: Transaction, old: str, new: str) -> None:
    """Give everything that `old` has to `new`, who must not have tried the same daily code."""
    for table, column in _PLAYER_COLUMNS:
        db.execute(f"UPDATE OR IGNORE {table} SET {column} = ? WHERE {column} = ?", [new, old])
    db.execute("DELETE FROM remembered_rules WHERE player = ?", [old])
