"""Linked devices."""

from bullscows.records.devices import Device, News
from bullscows.records.kinds import Kind
from bullscows.store.database import Transaction


def owner(db: Transaction, player: str) -> str:
    """Whose shared games this player has: their own, unless they have been linked."""
    row = db.execute("SELECT owner FROM devices WHERE player = ?", [player]).fetchone()
    return row[0] if row else player


def owner_of_kind(db: Transaction, player: str, kind: Kind) -> str:
    return owner(db, player) if kind.shared else player


def linked_with(db: Transaction, player: str) -> list[Device]:
    """This player's device among the others, oldest first; or none, if there are no others."""
    query = "SELECT * FROM devices WHERE owner = ? ORDER BY number"
    found = [Device(**row) for row in db.execute(query, [owner(db, player)])]
    return found if len(found) > 1 else []


def link(db: Transaction, player: str, new_owner: str, name: str, now: float) -> None:
    query = "REPLACE INTO devices (player, owner, name, linked_at) VALUES (?, ?, ?, ?)"
    db.execute(query, [player, new_owner, name, now])
    drop_news(db, player)


def change_owner(db: Transaction, old: str, new: str) -> None:
    db.execute("UPDATE devices SET owner = ? WHERE owner = ?", [new, old])


def forget(db: Transaction, player: str) -> None:
    """The player has only the games that are under their own id from now on."""
    db.execute("DELETE FROM devices WHERE player = ?", [player])
    drop_news(db, player)


def news_for(db: Transaction, player: str) -> News | None:
    query = "SELECT event, second_tries, reset FROM news WHERE player = ?"
    row = db.execute(query, [player]).fetchone()
    return News(*row) if row else None


def leave_news(db: Transaction, player: str, news: News) -> None:
    values = [player, news.event, news.second_tries, news.reset]
    db.execute("REPLACE INTO news VALUES (?, ?, ?, ?)", values)


def drop_news(db: Transaction, player: str) -> None:
    db.execute("DELETE FROM news WHERE player = ?", [player])
