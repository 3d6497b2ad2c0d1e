"""Starting a game, or picking one up again."""

from typing import NamedTuple

from bullscows.game.daily import daily_code, day_of, read_day
from bullscows.game.errors import BadInput
from bullscows.game.game import Game, draw_secret
from bullscows.game.notation import read_secret
from bullscows.game.rules import Rules
from bullscows.play.backend import Backend, new_id, require_space
from bullscows.play.games import DAILY_GRACE_SECONDS, change_kind, get, has_missed_its_day
from bullscows.play.players import remembered_rules
from bullscows.records.games import SavedGame
from bullscows.records.kinds import CLASS_BOARD, DAILY, EARLIER_DAY, PRACTICE, REGULAR, REPLAY, Kind
from bullscows.store import devices, games, players
from bullscows.store.database import Transaction


class Started(NamedTuple):
    saved: SavedGame
    is_new: bool


def new_game(backend: Backend, player: str, rules: Rules, secret: str | None = None) -> SavedGame:
    """A game that ends no other. With a chosen secret it stays out of the statistics."""
    game = Game(rules, draw_secret(rules, backend.random) if secret is None else secret)
    with backend.store.write() as db:
        return _add(backend, db, player, REGULAR if secret is None else PRACTICE, game)


def class_game(
    backend: Backend, player: str, rules: Rules, secret: str | None, key: str = ""
) -> SavedGame:
    """A game for the projector. Even on a random code, it is not the teacher's own to count."""
    game = Game(rules, hidden_secret(backend, rules, secret))
    with backend.store.write() as db:
        return _add(backend, db, player, CLASS_BOARD, game, key=key)


def next_game(backend: Backend, player: str, after: str, key: str = "") -> SavedGame:
    """The game that follows this one. Rules that the player did not choose are not kept."""
    last = get(backend, player, after)
    if last.kind is CLASS_BOARD:
        return class_game(backend, player, last.game.rules, None, key)
    return resume(backend, player, usual_rules(backend, last))


def reopen(backend: Backend, player: str, game_id: str) -> SavedGame:
    """The game that a board was on. A daily code that was left untouched gives way to today's."""
    saved = get(backend, player, game_id)
    if has_missed_its_day(backend, saved):
        return daily(backend, player, saved.game.rules).saved
    return saved


def usual_rules(backend: Backend, saved: SavedGame) -> Rules:
    """The rules of the player's ordinary games, as seen from this game."""
    return saved.game.rules if saved.kind is REGULAR else remembered_rules(backend, saved.player)


def hidden_secret(backend: Backend, rules: Rules, typed: str | None) -> str:
    """The code that somebody typed unseen, or a random one if they left it to chance."""
    return draw_secret(rules, backend.random) if typed is None else read_secret(rules, typed)


def resume(backend: Backend, player: str, rules: Rules) -> SavedGame:
    """The game in progress under these rules, or else a new one. The rules are remembered."""
    with backend.store.write() as db:
        players.remember_rules(db, player, rules, backend.clock())
        if in_play := games.in_progress(db, player, REGULAR, rules):
            return max(in_play, key=lambda saved: len(saved.game.rows))
        return _add(backend, db, player, REGULAR, Game(rules, draw_secret(rules, backend.random)))


def daily(backend: Backend, player: str, rules: Rules, typed_day: str | None = None) -> Started:
    """The player's one try at today's code, or at that of an earlier day."""
    if rules.level != "medium":
        message = "A daily code is always at medium level. Leave out the level and the sizes."
        raise BadInput("daily_rules", message)
    today = day_of(backend.clock())
    day = today if typed_day is None else read_day(typed_day, today)
    kind = DAILY if day == today else EARLIER_DAY
    with backend.store.write() as db:
        saved = games.daily(db, player, rules.mode, day.isoformat())
        if saved is None:
            game = Game(rules, daily_code(rules.mode, day, backend.daily_salt))
            return Started(_add(backend, db, player, kind, game, day.isoformat()), is_new=True)
        if saved.kind is not kind and not saved.game.rows:
            # It was only looked at on its day, so playing it now is playing an earlier day.
            saved.started_at, saved.created_at = None, backend.clock()
            change_kind(db, saved, kind)
    return Started(saved, is_new=False)


def resume_daily(backend: Backend, player: str, rules: Rules) -> SavedGame:
    """Today's game, unless midnight has just interrupted yesterday's."""
    lately = backend.clock() - DAILY_GRACE_SECONDS
    with backend.store.read() as db:
        saved = games.daily(db, player, rules.mode, day_of(lately).isoformat())
    begun_lately = (
        saved and saved.kind is DAILY and saved.game.rows and (saved.started_at or 0) > lately
    )
    if saved and begun_lately and saved.game.rules == rules and saved.game.status == "playing":
        return saved
    return daily(backend, player, rules).saved


def refuse_daily_secret(wants_daily: bool, secret: str | None) -> None:
    if wants_daily and secret is not None:
        raise BadInput("daily_secret", "A daily code cannot be chosen. Ask for one or the other.")


def practice(backend: Backend, player: str, after: SavedGame, game: Game, key: str) -> SavedGame:
    """A game made from another, outside the statistics. It goes only where that one does."""
    with backend.store.write() as db:
        return _add(backend, db, player, PRACTICE if after.kind.shared else REPLAY, game, key=key)


def contest_game(
    backend: Backend, player: str, kind: Kind, contest: str, game: Game, hints_allowed: bool
) -> SavedGame:
    """A game for a duel, a race or a challenge, not yet saved. Its clock runs at once."""
    now = backend.clock()
    saved = SavedGame(new_id(), player, kind, game, now, started_at=now, contest=contest)
    saved.hints_allowed = hints_allowed
    saved.sealed = kind.ends_together
    return saved


def _add(
    backend: Backend,
    db: Transaction,
    player: str,
    kind: Kind,
    game: Game,
    day: str | None = None,
    key: str = "",
) -> SavedGame:
    game_id = new_id(player, key)
    if made := games.by_id(db, game_id):
        return made
    require_space(backend, db, player)
    owner = devices.owner_of_kind(db, player, kind)
    saved = SavedGame(game_id, owner, kind, game, backend.clock(), daily=day, counted=kind.counts)
    games.save(db, saved)
    return saved
