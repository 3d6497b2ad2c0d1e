"""Saved games. Asked for a linked player's games of a shared kind, it gives their owner's."""

import json
import sqlite3
from collections.abc import Collection, Container
from math import inf, nextafter

from bullscows.game.errors import BullscowsError
from bullscows.game.game import Game
from bullscows.game.rules import Rules
from bullscows.game.stats import Result
from bullscows.records.games import DailyResult, SavedGame
from bullscows.records.kinds import KINDS, Kind
from bullscows.store.columns import put, rules_from, rules_text
from bullscows.store.database import Transaction
from bullscows.store.devices import owner
from bullscows.store.failures import DAMAGED

RESULTS_A_STEP = 2_000
# Left out of updates, which would otherwise rewrite the indexes on them at every guess.
_FIXED = {"id", "player", "kind", "contest", "daily", "rules", "secret", "mode", "level"}
_FINISHED_AND_COUNTED = "counted AND end_order IS NOT NULL"
_LISTED = " AND ".join(f"kind != {name!r}" for name, kind in KINDS.items() if not kind.listed)
SHARED = f"kind IN ({', '.join(repr(name) for name, kind in KINDS.items() if kind.shared)})"
# A puzzle has rows from the start, which nobody played.
PLAYED = f"(turns AND ({_LISTED} OR status = 'won'))"
# A player can hold two games of one contest, such as both sides of a duel at one device.
_FIRST_OF_ITS_CONTEST = """NOT EXISTS (SELECT 1 FROM games AS earlier
    WHERE contest = games.contest AND player = games.player AND number < games.number)"""


def save(db: Transaction, saved: SavedGame, fixed: Container[str] = _FIXED) -> None:
    """A game that is there already keeps its `fixed` columns."""
    game = saved.game
    if saved.ended_at is not None and saved.end_order is None:
        saved.end_order = max(saved.ended_at, nextafter(last_end_order(db), inf))
    columns = vars(saved) | {
        "id": stored_id(saved),
        "kind": saved.kind.name,
        "rules": game.rules,
        "secret": game.secret,
        "guesses": " ".join(row.guess for row in game.rows),
        "notes": json.dumps(saved.notes),
        "not_at": json.dumps(saved.not_at),
        "hints": json.dumps(saved.hints),
        "mode": game.rules.mode,
        "level": game.rules.level,
        "status": game.status,
        "turns": len(game.rows),
        "hinted": saved.hinted,
    }
    del columns["game"], columns["is_copy"]
    put(db, "games", columns, fixed)


def by_id(db: Transaction, game_id: str, player: str = "") -> SavedGame | None:
    """The player's own copy, if they have one."""
    copy = _copy_id(game_id, owner(db, player))
    return _first(db, "id IN (?, ?) ORDER BY id DESC", game_id, copy)


def in_progress(db: Transaction, player: str, kind: Kind, rules: Rules) -> list[SavedGame]:
    """The newest begun game in play, and the newest untouched one, of those that there are."""
    where = "status = 'playing' AND player = ? AND kind = ? AND rules = ? GROUP BY turns > 0"
    newest = f"number IN (SELECT max(number) FROM games WHERE {where})"
    return _select(db, newest, owner(db, player), kind.name, rules_text(rules))


def daily_results(
    db: Transaction, player: str, since: str = "", limit: int = -1
) -> list[DailyResult]:
    """Earliest first. It replays no game, since a keen player has a thousand a year."""
    query = "SELECT daily, mode, kind, status, turns, hinted FROM games"
    where = "player = ? AND daily >= ? AND turns ORDER BY daily LIMIT ?"
    rows = db.execute(f"{query} WHERE {where}", [owner(db, player), since, limit])
    return [DailyResult(day, mode, KINDS[kind], *rest) for day, mode, kind, *rest in rows]


def contests_won(db: Transaction, player: str, kind: Kind) -> dict[str, bool]:
    """Each with whether it took help."""
    query = "SELECT contest, min(hinted) FROM games WHERE player = ? AND kind = ?"
    rows = db.execute(f"{query} AND status = 'won' GROUP BY 1", [owner(db, player), kind.name])
    return dict(rows.fetchall())


def daily(db: Transaction, player: str, mode: str, day: str) -> SavedGame | None:
    return held_daily(db, owner(db, player), mode, day)


def held_daily(db: Transaction, holder: str, mode: str, day: str) -> SavedGame | None:
    return _first(db, "player = ? AND daily = ? AND mode = ?", holder, day, mode)


def last_finished(db: Transaction, player: str) -> SavedGame | None:
    theirs, *who = _theirs(db, player)
    where = f"{theirs} AND {_LISTED} AND end_order IS NOT NULL AND turns AND NOT sealed"
    return _first(db, f"{where} ORDER BY end_order DESC", *who)


def finished(db: Transaction, player: str, after: SavedGame | None, limit: int) -> list[SavedGame]:
    """Those played or contested, and over for everyone: one for each contest, the latest first."""
    where = f"""player = ? AND end_order <= ? AND ({SHARED}) = ? AND {_LISTED} AND NOT sealed
        AND (turns OR contest IS NOT NULL) AND {_FIRST_OF_ITS_CONTEST} AND (+end_order, id) < (?, ?)
        ORDER BY end_order DESC, id DESC LIMIT ?"""
    order, last_id = (after.end_order, stored_id(after)) if after else (inf, "")
    # Asked for both holders at once, SQLite would sort all their games.
    found = [
        saved
        for holder, shared in ((owner(db, player), True), (player, False))
        for saved in _select(db, where, holder, order, shared, order, last_id, limit)
    ]
    return sorted(found, key=lambda saved: (saved.end_order, stored_id(saved)))[::-1][:limit]


def unfinished(
    db: Transaction,
    player: str,
    only_if_begun: Collection[Kind],
    after: SavedGame | None,
    limit: int,
) -> list[SavedGame]:
    """Those in play, or in a contest that is: one for each contest, the newest first."""
    names = json.dumps([kind.name for kind in only_if_begun])
    theirs, *who = _theirs(db, player)
    where = f"""(status = 'playing' OR sealed) AND {theirs} AND {_LISTED}
        AND (status = 'playing' OR contest IS NOT NULL)
        AND (turns OR kind NOT IN (SELECT value FROM json_each(?))) AND {_FIRST_OF_ITS_CONTEST}
        AND number < coalesce((SELECT number FROM games WHERE id = ?), ?)
        ORDER BY number DESC LIMIT ?"""
    return _select(db, where, *who, names, after and stored_id(after), inf, limit)


def in_contest(db: Transaction, contest: str, player: str) -> SavedGame | None:
    return _first(db, "contest = ? AND player = ? ORDER BY number", contest, player)


def try_at_puzzle(db: Transaction, name: str, player: str) -> SavedGame | None:
    return held_try_at_puzzle(db, name, owner(db, player))


def held_try_at_puzzle(db: Transaction, name: str, holder: str) -> SavedGame | None:
    """Released versions could leave two. The better comes first."""
    where = "contest = ? AND player = ? ORDER BY status = 'won' DESC, hinted, number"
    return _first(db, where, name, holder)


def of_contest(db: Transaction, contest: str) -> list[SavedGame]:
    """Oldest first."""
    return _select(db, "contest = ? ORDER BY number", contest)


def hand_over(db: Transaction, contest: str, old: str, new: str) -> None:
    db.execute("UPDATE games SET player = ? WHERE contest = ? AND player = ?", [new, contest, old])


def with_nicknames(db: Transaction, contest: str, limit: int) -> list[SavedGame]:
    """Newest first."""
    where = "contest = ? AND nickname IS NOT NULL ORDER BY number DESC LIMIT ?"
    return _select(db, where, contest, limit)


def count_tries(db: Transaction, contest: str, but_for: str) -> int:
    query = "SELECT count(*) FROM games WHERE contest = ? AND player != ?"
    return int(db.execute(query, [contest, but_for]).fetchone()[0])


def page(
    db: Transaction, player: str, filters: dict[str, str], before: str | None, limit: int
) -> list[SavedGame]:
    """The player's games, newest first, from the one after `before`."""
    wanted = {name: filters[name] for name in ("mode", "level", "status") if filters[name]}
    theirs, *who = _theirs(db, player)
    where = "".join(f"{name} = ? AND " for name in wanted) + f"{theirs} AND {_LISTED}"
    values = [*wanted.values(), *who]
    if before is not None:
        where += " AND number < (SELECT number FROM games WHERE id IN (?, ?) ORDER BY id DESC)"
        values += before, _copy_id(before, owner(db, player))
    return _select(db, f"{where} ORDER BY number DESC LIMIT ?", *values, limit)


def held(
    db: Transaction, holder: str, shared: bool, after: int, limit: int
) -> dict[int, SavedGame]:
    """Those under this very id, of the shared kinds or of the others, each by its number."""
    where = f"player = ? AND number > ? AND ({SHARED}) = ? ORDER BY number LIMIT ?"
    rows = db.execute(f"SELECT * FROM games WHERE {where}", [holder, after, shared, limit])
    return {row["number"]: _replay(row) for row in rows}


def held_by_id(db: Transaction, holder: str, game_id: str) -> SavedGame | None:
    return _first(db, "id IN (?, ?) AND +player = ?", game_id, _copy_id(game_id, holder), holder)


def lately_played(db: Transaction, holder: str) -> list[SavedGame]:
    """The last few shared games to end under this id, and the newest few in play."""
    where = f"player = ? AND {SHARED}"
    ended = _select(db, f"{where} AND end_order > 0 ORDER BY end_order DESC LIMIT 5", holder)
    in_play = _select(db, f"status = 'playing' AND {where} ORDER BY number DESC LIMIT 10", holder)
    return [*ended, *in_play]


def twin(db: Transaction, saved: SavedGame) -> SavedGame | None:
    """Its player's copy of this finished game. One whose secret they have not seen is never it."""
    rules, secret, guesses, ended_at = saved.fingerprint
    where = f"""player = ? AND ended_at = ? AND secret = ? AND guesses = ? AND +rules = ?
        AND NOT sealed AND ({SHARED}) = ?"""
    values = ended_at, secret, guesses, rules_text(rules), saved.kind.shared
    return _first(db, where, saved.player, *values)


def count_finished(db: Transaction, player: str) -> int:
    theirs, *who = _theirs(db, player)
    query = f"SELECT count(*) FROM games WHERE {theirs} AND end_order IS NOT NULL AND turns"
    return int(db.execute(query, who).fetchone()[0])


def count(db: Transaction, player: str) -> int:
    """For a linked player, their own or their owner's, whichever are more."""
    query = "SELECT count(*) FROM games WHERE player = ?"
    return max(int(db.execute(query, [each]).fetchone()[0]) for each in {player, owner(db, player)})


def last_end_order(db: Transaction) -> float:
    query = "SELECT max(end_order) FROM games WHERE end_order IS NOT NULL"
    return db.execute(query).fetchone()[0] or 0


def delete(db: Transaction, saved: SavedGame) -> None:
    db.execute("DELETE FROM games WHERE id = ?", [stored_id(saved)])


def results(
    db: Transaction, player: str, rules: Rules, after: float, until: float
) -> tuple[list[Result], float]:
    """A step of what counts in the statistics, in the order that the games ended, from after one
    `end_order` up to another. Also where the step stopped, which is `until` for the last."""
    where = f"player = ? AND rules = ? AND {_FINISHED_AND_COUNTED} AND end_order > ?"
    values = [owner(db, player), rules_text(rules), after]
    edge = f"SELECT end_order FROM games WHERE {where} ORDER BY 1 LIMIT 1 OFFSET {RESULTS_A_STEP}"
    stop = min([until, *(order for (order,) in db.execute(edge, values))])
    rows = db.execute(
        "SELECT status = 'won', turns, started_at, ended_at, hinted FROM games "
        f"WHERE {where} AND end_order <= ? ORDER BY end_order",
        [*values, stop],
    )
    return list(map(tuple, rows)), stop


def latest_without_help(db: Transaction, player: str, rules: Rules, limit: int) -> list[SavedGame]:
    """Of those that count in the statistics, the latest first."""
    where = f"player = ? AND rules = ? AND {_FINISHED_AND_COUNTED} AND NOT hinted"
    values = owner(db, player), rules_text(rules), limit
    return _select(db, f"{where} ORDER BY end_order DESC LIMIT ?", *values)


def rules_played(db: Transaction, player: str) -> list[Rules]:
    query = f"SELECT DISTINCT rules FROM games WHERE player = ? AND {_FINISHED_AND_COUNTED}"
    return [rules_from(text) for (text,) in db.execute(query, [owner(db, player)])]


def stop_counting(db: Transaction, player: str, rules: Rules) -> int:
    """Take the oldest few that count out of the statistics. Returns how many."""
    where = f"player = ? AND rules = ? AND {_FINISHED_AND_COUNTED} ORDER BY end_order LIMIT 100"
    query = f"UPDATE games SET counted = 0 WHERE number IN (SELECT number FROM games WHERE {where})"
    return db.execute(query, [owner(db, player), rules_text(rules)]).rowcount


def stored_id(saved: SavedGame) -> str:
    """A copy keeps its game's id, so that an open page or a bookmark outlasts a link."""
    return _copy_id(saved.id, saved.player) if saved.is_copy else saved.id


def _copy_id(game_id: str, holder: str) -> str:
    return f"{game_id} {holder}"


def _theirs(db: Transaction, player: str) -> tuple[str, ...]:
    """A condition for all the games that a player has, and then its values."""
    common = owner(db, player)
    if common == player:
        return "player = ?", player
    return f"player IN (?, ?) AND (player = ? OR NOT {SHARED})", common, player, common


def _first(db: Transaction, where: str, *values: object) -> SavedGame | None:
    return next(iter(_select(db, f"{where} LIMIT 1", *values)), None)


def _select(db: Transaction, where: str, *values: object) -> list[SavedGame]:
    rows = db.execute(f"SELECT * FROM games WHERE {where}", values).fetchall()
    return [_replay(row) for row in rows]


def _replay(row: sqlite3.Row) -> SavedGame:
    try:
        return _saved_game(row)
    except (BullscowsError, ValueError, KeyError) as error:
        raise DAMAGED.error() from error


def _saved_game(row: sqlite3.Row) -> SavedGame:
    game = Game(rules_from(row["rules"]), row["secret"], row["guesses"].split())
    if row["status"] == "lost" and game.status == "playing":
        game.give_up()
    plain = ("player", "created_at", "started_at", "ended_at", "daily", "contest", "second_try")
    game_id, _, holder = row["id"].partition(" ")
    return SavedGame(
        id=game_id,
        is_copy=bool(holder),
        kind=KINDS[row["kind"]],
        nickname=row["nickname"],
        end_order=row["end_order"],
        game=game,
        notes=json.loads(row["notes"]),
        not_at=json.loads(row["not_at"]),
        steps_shown=row["steps_shown"],
        hints=json.loads(row["hints"]),
        aided=bool(row["aided"]),
        hints_allowed=bool(row["hints_allowed"]),
        sealed=bool(row["sealed"]),
        counted=bool(row["counted"]),
        **{name: row[name] for name in plain},
    )
