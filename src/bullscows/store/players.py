"""What is kept about players, which is little."""

from bullscows.game.rules import Rules
from bullscows.store.columns import rules_from, rules_text
from bullscows.store.database import Transaction
from bullscows.store.devices import forget, owner

_PLAYER_COLUMNS = (
    ("devices", "player"),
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


def hand_over(db: Transaction, old: str, new: str) -> None:
    """Give everything that `old` has, but for games, to `new`."""
    for table, column in _PLAYER_COLUMNS:
        db.execute(f"UPDATE OR IGNORE {table} SET {column} = ? WHERE {column} = ?", [new, old])
    db.execute("DELETE FROM remembered_rules WHERE player = ?", [old])
    forget(db, old)
