"""Saved duels."""

from typing import NamedTuple

from bullscows.game.rules import Rules
from bullscows.records.duels import Opponent, SavedDuel
from bullscows.store.columns import fields, put, rules_from
from bullscows.store.database import Transaction


class OpenDuel(NamedTuple):
    id: str
    number: int
    rules: Rules
    opponent: Opponent
    is_begun: bool


class EndedDuel(NamedTuple):
    """`found[seat]` is whether that seat found the other's code."""

    number: int
    opponent: Opponent
    resigned: int | None
    found: tuple[bool, bool]


def save(db: Transaction, duel: SavedDuel) -> None:
    columns = dict(vars(duel))
    columns["player_0"], columns["player_1"] = columns.pop("players")
    columns["secret_0"], columns["secret_1"] = columns.pop("secrets")
    columns["wins_0"], columns["wins_1"] = columns.pop("wins")
    put(db, "duels", columns)


def by_id(db: Transaction, duel_id: str) -> SavedDuel | None:
    row = db.execute("SELECT * FROM duels WHERE id = ?", [duel_id]).fetchone()
    if row is None:
        return None
    columns = fields(row)
    players = [columns.pop("player_0"), columns.pop("player_1")]
    secrets = [columns.pop("secret_0"), columns.pop("secret_1")]
    wins = columns.pop("wins_0"), columns.pop("wins_1")
    return SavedDuel(players=players, secrets=secrets, wins=wins, **columns)


def delete(db: Transaction, duel_id: str) -> None:
    """For one that has no games yet."""
    db.execute("DELETE FROM duels WHERE id = ?", [duel_id])


def unfinished(db: Transaction, player: str) -> list[OpenDuel]:
    """The player's duels whose games are still sealed, or not begun. Newest first."""
    not_begun = "(secret_0 IS NULL OR secret_1 IS NULL)"
    query = f"""SELECT id, rowid, rules, opponent, NOT {not_begun} FROM duels WHERE rowid IN (
        SELECT rowid FROM duels INDEXED BY duels_not_begun_0 WHERE player_0 = :me AND {not_begun}
        UNION SELECT rowid FROM duels INDEXED BY duels_not_begun_1
            WHERE player_1 = :me AND {not_begun}
        UNION SELECT duels.rowid FROM games JOIN duels ON duels.id = contest
            WHERE player = :me AND sealed
    ) ORDER BY rowid DESC"""
    rows = db.execute(query, {"me": player})
    return [OpenDuel(id_, at, rules_from(rules), *rest) for id_, at, rules, *rest in rows]


def ended(db: Transaction, player: str, seat: int, after: int, limit: int) -> list[EndedDuel]:
    """Those with no help in which the player had this seat alone, from after that number."""
    query = f"""SELECT duels.rowid, opponent, resigned, first.status = 'won', second.status = 'won'
        FROM duels
        CROSS JOIN games AS first ON first.contest = duels.id AND first.player = player_0
        CROSS JOIN games AS second ON second.contest = duels.id AND second.player = player_1
        WHERE player_{seat} = ? AND duels.rowid > ? AND player_0 != player_1 AND NOT first.sealed
            AND NOT first.hinted AND NOT second.hinted
        ORDER BY duels.rowid LIMIT ?"""
    return [
        EndedDuel(number, opponent, resigned, (bool(first), bool(second)))
        for number, opponent, resigned, first, second in db.execute(query, [player, after, limit])
    ]


def number_of(db: Transaction, duel_id: str) -> int | None:
    """A later duel has a higher one."""
    row = db.execute("SELECT rowid FROM duels WHERE id = ?", [duel_id]).fetchone()
    return row[0] if row else None
