"""A file with a great many games, made by copying rows."""

import sqlite3
from contextlib import closing
from pathlib import Path

from bullscows import Game, Rules
from bullscows.play.players import player_of
from bullscows.records.duels import SavedDuel
from bullscows.records.games import SavedGame
from bullscows.records.kinds import REGULAR
from bullscows.store import duels, games
from bullscows.store.database import Database

# The tokens of a player with one game in 21, a player with 8,000 untouched old games and then one
# win, a player with 2,000 duels waiting, and a visitor whose game housekeeping comes to last.
KEEN, HOARDER, DUELLIST, VISITOR = (name * 43 for name in "KHDV")
VISITORS_GAME = "last"


def fill(path: Path, count: int, now: float) -> None:
    rules = Rules()
    won = Game(rules, "9876", ["0123", "0145", "0267", "3489", "5678", "9876"])
    with closing(Database(path)) as store, store.write() as db:
        games.save(db, SavedGame("won", "", REGULAR, won, 0, 0, 60, counted=True))
        games.save(db, SavedGame("untouched", "", REGULAR, Game(rules), 0, counted=True))
        seats = [player_of(DUELLIST), None]
        duels.save(db, SavedDuel("duel", rules, "link", False, False, 0, seats, [None] * 2, now))
    with closing(sqlite3.connect(path)) as db:
        db.executescript("PRAGMA journal_mode = OFF; PRAGMA cache_size = -1000000")
        players = f"iif(n % 21, printf('%064d', n % 2000), '{player_of(KEEN)}')"
        ends = {"ended_at": "60.5 + n", "end_order": "60.5 + n"}
        _copy(db, "games", "won", count, id="printf('%022d', n)", player=players, **ends)
        hoarder = f"'{player_of(HOARDER)}'"
        _copy(db, "games", "untouched", 8_000, id="'hoarded' || n", player=hoarder)
        _copy(db, "games", "won", 1, id="'at last'", player=hoarder)
        _copy(
            db, "games", "untouched", 1, id=f"'{VISITORS_GAME}'", player=f"'{player_of(VISITOR)}'"
        )
        _copy(db, "duels", "duel", 1_999, id="'duel' || n")
        db.commit()


def _copy(db: sqlite3.Connection, table: str, row_id: str, count: int, **changes: str) -> None:
    """Each of the `changes` is SQL, in which n is the number of the copy."""
    names = [row[1] for row in db.execute(f"PRAGMA table_info({table})") if row[1] != "number"]
    db.execute(
        f"""WITH RECURSIVE copies (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies LIMIT ?)
        INSERT INTO {table} ({", ".join(names)})
        SELECT {", ".join(changes.get(name, name) for name in names)}
        FROM {table} CROSS JOIN copies WHERE id = ?""",
        [count, row_id],
    )
