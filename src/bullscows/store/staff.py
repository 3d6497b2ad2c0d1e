"""Staff links, and the browsers that have opened them."""

from bullscows.records.rooms import StaffLink
from bullscows.store.database import Transaction


def links(db: Transaction) -> list[StaffLink]:
    """Oldest first."""
    rows = db.execute(
        """SELECT id, name, (SELECT count(*) FROM staff WHERE link = id)
        FROM staff_links ORDER BY rowid"""
    )
    return [StaffLink(*row) for row in rows]


def save_link(db: Transaction, link_id: str, name: str, digest: str) -> None:
    db.execute("REPLACE INTO staff_links VALUES (?, ?, ?)", [link_id, name, digest])


def delete_link(db: Transaction, link_id: str) -> None:
    db.execute("DELETE FROM staff_links WHERE id = ?", [link_id])


def add(db: Transaction, player: str, digest: str) -> bool:
    """Whether there is a link with that digest."""
    query = "REPLACE INTO staff SELECT ?, id FROM staff_links WHERE digest = ?"
    return db.execute(query, [player, digest]).rowcount > 0


def remove(db: Transaction, player: str) -> None:
    db.execute("DELETE FROM staff WHERE player = ?", [player])


def has(db: Transaction, player: str) -> bool:
    return bool(db.execute("SELECT 1 FROM staff WHERE player = ?", [player]).fetchone())
