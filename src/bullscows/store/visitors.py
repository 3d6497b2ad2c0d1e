"""Clearing away what was left by those who never played a guess."""

from collections.abc import Iterator

from bullscows.records.kinds import Kind
from bullscows.store.database import Database, Transaction
from bullscows.store.devices import owner
from bullscows.store.games import PLAYED

ROWS_A_STEP = 250

_NEVER_TRIED = "NOT EXISTS (SELECT 1 FROM games WHERE contest = old.id AND turns)"
_OLD_AND_UNTRIED = f"created_at < :before AND {_NEVER_TRIED}"
# A duel's games go only with it, and a class's results stand for as long as it does.
_STANDS_ALONE = """kind != :paired AND NOT EXISTS (
    SELECT 1 FROM pupils WHERE player = old.player AND instr(old.contest, room))"""
# Each table, its key, and which of a visitor's rows go.
_OF_VISITORS = (
    ("remembered_rules", "player", "chosen_at < :before"),
    ("challenges", "rowid", _OLD_AND_UNTRIED),
    ("games", "number", f"created_at < :before AND NOT {PLAYED} AND {_STANDS_ALONE}"),
    ("devices", "number", "linked_at < :before"),
)


def clear(store: Database, before: float, paired: Kind) -> Iterator[None]:
    """Remove what was left before that time. Each step is a transaction over a few rows.

    `paired` is the kind of a duel's games.
    """
    values: dict[str, object] = {"before": before, "paired": paired.name}
    for among, ends in _steps(store, "duels", "rowid"):
        with store.write() as db:
            ids = f"SELECT id FROM duels AS old WHERE {among} AND {_OLD_AND_UNTRIED}"
            db.execute(f"DELETE FROM games WHERE contest IN ({ids})", values | ends)
            db.execute(f"DELETE FROM duels WHERE id IN ({ids})", values | ends)
        yield
    # Whether somebody has played can take all their games to tell, so it is asked only once.
    seen: set[str] = set()
    for table, key, is_left in _OF_VISITORS:
        for among, ends in _steps(store, table, key):
            with store.read() as db:
                query = f"SELECT DISTINCT +player FROM {table} AS old WHERE {among} AND {is_left}"
                players = [row[0] for row in db.execute(query, values | ends) if row[0] not in seen]
            seen.update(players)
            for player in players:
                yield from _clear_visitor(store, player, values)
            yield


def _steps(store: Database, table: str, key: str) -> Iterator[tuple[str, dict[str, object]]]:
    """A condition for each few rows of the table in turn, with its values."""
    keys = f"SELECT {key} AS key FROM {table} WHERE {key} > ? ORDER BY {key} LIMIT {ROWS_A_STEP}"
    after: object = 0  # Below every rowid, and as text below every player.
    while True:
        with store.read() as db:
            last = db.execute(f"SELECT max(key) FROM ({keys})", [after]).fetchone()[0]
        if last is None:
            return
        yield f"{key} > :after AND {key} <= :last", {"after": after, "last": last}
        after = last


def _clear_visitor(store: Database, player: str, values: dict[str, object]) -> Iterator[None]:
    """Nothing, for somebody who has played."""
    values = values | {"player": player}
    with store.write() as db:
        query = f"SELECT 1 FROM games WHERE player IN (?, ?) AND {PLAYED}"
        if db.execute(query, [player, owner(db, player)]).fetchone():
            return
        has_more = _delete_some(db, values)
    yield
    while has_more:
        with store.write() as db:
            has_more = _delete_some(db, values)
        yield


def _delete_some(db: Transaction, values: dict[str, object]) -> bool:
    """Whether there may be more."""
    for table, key, is_left in _OF_VISITORS:
        keys = f"SELECT {key} FROM {table} AS old WHERE player = :player AND {is_left}"
        query = f"DELETE FROM {table} WHERE {key} IN ({keys} LIMIT {ROWS_A_STEP})"
        if db.execute(query, values).rowcount == ROWS_A_STEP:
            return True
    return False
