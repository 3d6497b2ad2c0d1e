"""Duels: at one device, by link, or against the computer."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from bullscows.game.errors import Conflict, Forbidden, NotFound, OverLimit
from bullscows.game.game import Game, draw_secret
from bullscows.game.rules import Rules
from bullscows.play import games
from bullscows.play.backend import Backend, new_id, require_space
from bullscows.play.starting import contest_game, hidden_secret
from bullscows.play.summaries import Summary
from bullscows.play.together.duel_table import COMPUTER, Table, summarise_duel
from bullscows.records.duels import Opponent, SavedDuel
from bullscows.records.games import SavedGame
from bullscows.records.kinds import DUEL
from bullscows.store import duels as stored_duels
from bullscows.store import games as stored_games
from bullscows.store.database import Transaction
from bullscows.store.duels import OpenDuel
from bullscows.text.messages import t, tn

MOST_UNFINISHED = 100


def start(
    backend: Backend,
    player: str,
    rules: Rules,
    opponent: Opponent,
    *,
    answering_turn: bool = False,
    hints_allowed: bool = False,
    key: str = "",
) -> Table:
    players = [player, {"here": player, "link": None}.get(opponent, COMPUTER)]
    saved = SavedDuel(
        new_id(player, key), rules, opponent, answering_turn, hints_allowed, 0, players, [], 0
    )
    with backend.store.write() as db:
        if stored_duels.by_id(db, saved.id):
            return _table(db, player, saved.id)
        return _add(backend, db, player, saved)


def look(backend: Backend, player: str, duel_id: str) -> Table:
    """The duel, for its players or for a visitor who could take its free seat."""
    with backend.store.read() as db:
        return _table(db, player, duel_id, invited=True)


def unfinished(backend: Backend, player: str) -> list[Summary]:
    """The newest duels that the player can go back to."""
    with backend.store.read() as db:
        newest = _unfinished(db, player)[:MOST_UNFINISHED]
        return [summarise_duel(_table(db, player, each.id), player) for each in newest]


def in_play(backend: Backend, player: str, rules: Rules, opponent: str) -> Table | None:
    """The newest unfinished duel with these rules and this opponent."""
    with backend.store.read() as db:
        for each in _unfinished(db, player):
            if (each.rules, each.opponent) == (rules, opponent):
                return _table(db, player, each.id)
    return None


def not_begun(db: Transaction, player: str, before: int | None, limit: int) -> dict[str, Summary]:
    """By id, the newest first, from below the duel of that number."""
    waiting = [each for each in _unfinished(db, player) if not each.is_begun]
    ids = [each.id for each in waiting if before is None or each.number < before][:limit]
    return {each: summarise_duel(_table(db, player, each), player) for each in ids}


def summarise_side(db: Transaction, reader: str, saved: SavedGame) -> Summary:
    table = _table(db, reader, saved.contest_id)
    return summarise_duel(table, reader, [each.id for each in table.games].index(saved.id))


def hide(backend: Backend, player: str, duel_id: str, seat: int, secret: str | None) -> Table:
    """Set a seat's secret, at random if None. A visitor takes the free seat by doing so."""
    with _changing(backend, player, duel_id, invited=True) as (db, table):
        saved = table.saved
        if saved.players[seat] is None and not table.seats_of(player):
            _make_room(backend, db, player)
            saved.players[seat] = player
        if seat not in table.seats_of(player):
            raise Forbidden("not_your_seat", t("Only your opponent can set that code."))
        if saved.secrets[seat] is not None:
            raise Conflict("secret_set", t("That code is already set, and cannot be changed."))
        rules = saved.rules
        saved.secrets[seat] = hidden_secret(backend, rules, secret)
        if all(saved.secrets):
            table.games = [
                contest_game(
                    backend,
                    str(guesser),
                    DUEL,
                    saved.id,
                    Game(rules, hidden),
                    saved.hints_allowed,
                )
                for guesser, hidden in zip(saved.players, reversed(saved.secrets), strict=True)
            ]
    return table


def guess(
    backend: Backend, player: str, duel_id: str, seat: int, text: str, turn: int | None
) -> Table:
    with _changing(backend, player, duel_id) as (_, table):
        _require_seat(table, player, seat)
        if not games.is_retry(table.games[seat], text, turn):
            _require_in_play(table)
            if table.turn != seat:
                raise Conflict(
                    "not_your_turn", t("It is not your turn yet. Wait for your opponent.")
                )
            games.play_row(backend, table.games[seat], text)
    return table


def let_computer_play(backend: Backend, player: str, duel_id: str) -> Table:
    """Make the computer's guess, if it is its turn. Asking twice does no harm."""
    from bullscows.play.together.computer import choose

    table = look(backend, player, duel_id)
    if table.turn is None or not table.computer_to_play:
        return table
    rows = table.games[table.turn].game.rows
    choice = choose(table.saved.opponent, table.saved.rules, rows, backend.random, table.saved.seed)
    try:
        return guess(backend, COMPUTER, duel_id, table.turn, choice, len(rows) + 1)
    except Conflict:
        return look(backend, player, duel_id)


def resign(backend: Backend, player: str, duel_id: str, seat: int) -> Table:
    with _changing(backend, player, duel_id) as (_, table):
        _require_seat(table, player, seat)
        _require_in_play(table)
        table.saved.resigned = seat
    return table


def rematch(backend: Backend, player: str, duel_id: str) -> Table:
    """The same duel again with the other player first. Both players get the same one."""
    with backend.store.write() as db:
        table = _table(db, player, duel_id)
        old = table.saved
        if not table.is_over:
            raise Conflict("still_playing", t("Finish this duel before a rematch."))
        if table.rematch:
            return table.rematch
        swapped = replace(old, id=new_id(), first=1 - old.first, resigned=None, rematch=None)
        swapped.wins, swapped.draws = table.score
        again = _add(backend, db, player, swapped)
        old.rematch = again.saved.id
        stored_duels.save(db, old)
    return again


def cancel(backend: Backend, player: str, duel_id: str) -> None:
    """Call off a duel that has not begun, and with it its invitation. Twice does no harm."""
    with backend.store.write() as db:
        if stored_duels.by_id(db, duel_id) and _table(db, player, duel_id).games:
            raise Conflict("already_begun", t("This duel has just begun. Play it, or resign."))
        stored_duels.delete(db, duel_id)


def is_seated(backend: Backend, player: str, duel_id: str) -> bool:
    with backend.store.read() as db:
        saved = stored_duels.by_id(db, duel_id)
    return saved is not None and player in saved.players


def _add(backend: Backend, db: Transaction, player: str, saved: SavedDuel) -> Table:
    _make_room(backend, db, player)
    saved.created_at = backend.clock()
    saved.seed = backend.random.randrange(2**62) if saved.opponent == "hard" else None
    saved.secrets = [
        draw_secret(saved.rules, backend.random) if seated == COMPUTER else None
        for seated in saved.players
    ]
    stored_duels.save(db, saved)
    return Table(saved, [])


@contextmanager
def _changing(
    backend: Backend, player: str, duel_id: str, invited: bool = False
) -> Iterator[tuple[Transaction, Table]]:
    with backend.store.write() as db:
        table = _table(db, player, duel_id, invited)
        yield db, table
        is_over = table.is_over
        stored_duels.save(db, table.saved)
        for saved in table.games:
            if is_over:
                games.end(backend, saved)
            stored_games.save(db, saved)


def _table(db: Transaction, player: str, duel_id: str, invited: bool = False) -> Table:
    saved = stored_duels.by_id(db, duel_id)
    if saved is None:
        message = t("This duel was cancelled, or its link is wrong. Ask for a new link.")
        raise NotFound("no_duel", message)
    if player not in saved.players and not (invited and None in saved.players):
        raise Forbidden(
            "not_your_duel", t("This duel is between two other players. Start your own.")
        )
    table = Table(saved, stored_games.of_contest(db, duel_id))
    if again := saved.rematch and stored_duels.by_id(db, saved.rematch):
        table.rematch = Table(again, stored_games.of_contest(db, again.id))
    return table


def _unfinished(db: Transaction, player: str) -> list[OpenDuel]:
    return [each for each in stored_duels.unfinished(db, player) if _is_worth_listing(each)]


def _is_worth_listing(duel: OpenDuel) -> bool:
    """Not one at a single device that never began, since nobody else is waiting for it."""
    return duel.is_begun or duel.opponent == "link"


def _make_room(backend: Backend, db: Transaction, player: str) -> None:
    """For one more duel of the player's. Raises OverLimit if there is none."""
    require_space(backend, db, player)
    theirs = stored_duels.unfinished(db, player)
    if len(theirs) >= MOST_UNFINISHED:
        forgotten = [each for each in theirs if not _is_worth_listing(each)]
        if not forgotten:
            message = tn(
                "You have {count} unfinished duel. Finish or cancel some.",
                "You have {count} unfinished duels. Finish or cancel some.",
                len(theirs),
            )
            raise OverLimit("too_many_duels", message)
        stored_duels.delete(db, forgotten[-1].id)


def _require_seat(table: Table, player: str, seat: int) -> None:
    if seat not in table.seats_of(player):
        raise Forbidden("not_your_seat", t("That is your opponent's board."))
    if not table.games:
        raise Conflict("not_begun", t("The duel begins when both codes are set."))


def _require_in_play(table: Table) -> None:
    if table.is_over:
        raise Conflict("game_over", t("This duel is over. Ask for a rematch."))
