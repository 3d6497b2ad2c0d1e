"""The player at this computer's terminal."""

from bullscows.store.database import Transaction


def token(db: Transaction) -> str | None:
    row = db.execute("SELECT token FROM local_player").fetchone()
    return row[0] if row else None


def offer_token(db: Transaction, token: str) -> None:
    """Keep this token, unless there is one."""
    db.execute("INSERT OR IGNORE INTO local_player VALUES (1, ?)", [token])
