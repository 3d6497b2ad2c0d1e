"""Playing a saved game: guesses, notes and giving up."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from bullscows.game.daily import day_of
from bullscows.game.errors import BadInput, Conflict, NotFound
from bullscows.game.game import require_playing
from bullscows.game.notation import read_code, read_symbols
from bullscows.play.backend import Backend
from bullscows.records.games import Mark, Note, SavedGame
from bullscows.records.kinds import DAILY, EARLIER_DAY, Kind
from bullscows.store import challenges, devices, duels, games
from bullscows.store.database import Transaction
from bullscows.text.messages import Message, t

# For so long after midnight, a game of the day before is still that day's.
DAILY_GRACE_SECONDS = 2 * 3600
# The pocket edition's keeper says these too.
REFUSALS = {
    "no_game": Message("You have no game at this address. Start a new one."),
    "still_playing": Message("This game is still in play. Come back when it is over."),
    "not_solo": Message("This game is part of a duel, a race or a puzzle. Play it there."),
    "stale_guess": Message(
        "The game had moved on in another window, so that guess was not played."
    ),
    "stale_giving_up": Message("The game had moved on in another window, so it was not given up."),
}


def get(backend: Backend, player: str, game_id: str) -> SavedGame:
    """Raises NotFound for another player's game, just as for no game."""
    with backend.store.read() as db:
        return own(db, player, game_id)


def finished(backend: Backend, player: str, game_id: str) -> SavedGame:
    """A game that is over, and is this player's own or one that is shown to them."""
    with backend.store.read() as db:
        saved = games.by_id(db, game_id)
        if not (saved and _is_shown_to(db, player, saved)):
            saved = own(db, player, game_id)
    if saved.shown_secret is None:
        raise Conflict("still_playing", REFUSALS["still_playing"]())
    return saved


@contextmanager
def changing(backend: Backend, player: str, game_id: str) -> Iterator[SavedGame]:
    """The player's game, saved as the block ends. Nobody else can change it in between."""
    with backend.store.write() as db:
        saved = own(db, player, game_id)
        yield saved
        games.save(db, saved)


def start_clock(backend: Backend, player: str, game_id: str) -> SavedGame:
    """Mark the first key or prompt. A game that is never told runs from its creation."""
    with changing(backend, player, game_id) as saved:
        note_first_key(backend, saved)
    return saved


def note_first_key(backend: Backend, saved: SavedGame, seconds_ago: float = 0) -> None:
    now = backend.clock()
    saved.started_at = saved.started_at or max(now - seconds_ago, min(saved.created_at, now))


def guess(
    backend: Backend,
    player: str,
    game_id: str,
    text: str,
    turn: int | None = None,
    seconds_ago: float = 0,
) -> SavedGame:
    """`seconds_ago` is for a row that had to wait. It is ignored where others compare times."""
    with backend.store.write() as db:
        saved = own(db, player, game_id)
        _require_solo(saved)
        if not is_retry(saved, text, turn):
            _require_no_further_try(backend, saved)
            if has_missed_its_day(backend, saved):
                change_kind(db, saved, EARLIER_DAY)
            play_row(backend, saved, text)
            if not saved.contest and saved.ended_at and (saved.seconds or 0) > seconds_ago:
                saved.ended_at -= seconds_ago
            games.save(db, saved)
    return saved


def give_up(backend: Backend, player: str, game_id: str, turn: int | None = None) -> SavedGame:
    """A loss after a guess, and nothing before one. `turn` is the row that the player is at."""
    with changing(backend, player, game_id) as saved:
        _require_solo(saved)
        require_playing(saved.game)
        _require_no_further_try(backend, saved)
        if turn not in (None, len(saved.game.rows) + 1):
            raise Conflict("stale_turn", REFUSALS["stale_giving_up"]())
        # An untouched game with one try stays open: ending it would waste the try.
        if saved.game.rows or not saved.kind.one_try:
            end(backend, saved)
    return saved


def set_notes(
    backend: Backend, player: str, game_id: str, text: str, note: Note | None
) -> SavedGame:
    """Mark each symbol in the text as out or in, or clear its mark."""
    with changing(backend, player, game_id) as saved:
        note_symbols(saved, text, note)
    return saved


def note_symbols(saved: SavedGame, text: str, note: Note | None) -> None:
    symbols = read_symbols(saved.game.rules, text)
    if not symbols:
        thing = "colour" if saved.game.rules.mode == "colours" else "digit"
        raise BadInput("no_symbol", f"Say which {thing} to mark.")
    for symbol in symbols:
        if note is None:
            saved.notes.pop(symbol, None)
        else:
            saved.notes[symbol] = note


def set_place_notes(
    backend: Backend, player: str, game_id: str, text: str, place: int | None, is_out: bool
) -> SavedGame:
    """Note that each symbol in the text is not at this place, or take that back. None is all."""
    with changing(backend, player, game_id) as saved:
        note_places(saved, text, place, is_out)
    return saved


def note_places(saved: SavedGame, text: str, place: int | None, is_out: bool) -> None:
    rules = saved.game.rules
    places = set(range(1, rules.length + 1))
    if place is not None and place not in places:
        raise BadInput("no_place", f"Say which place, from 1 to {rules.length}.")
    chosen = places if place is None else {place}
    for symbol in read_symbols(rules, text):
        noted = set(saved.not_at.pop(symbol, ()))
        if noted := noted | chosen if is_out else noted - chosen:
            saved.not_at[symbol] = sorted(noted)


def add_marks(saved: SavedGame, marks: Iterable[Mark]) -> None:
    for mark in marks:
        if mark.place is None:
            note_symbols(saved, mark.symbol, mark.note)
        else:
            note_places(saved, mark.symbol, mark.place, mark.note == "out")


def is_retry(saved: SavedGame, text: str, turn: int | None) -> bool:
    """Whether this very guess was played at this turn. Raises Conflict if another one was."""
    rows = saved.game.rows
    if turn is None or turn == len(rows) + 1:
        return False
    if 1 <= turn <= len(rows) and rows[turn - 1].guess == read_code(saved.game.rules, text):
        return True
    raise Conflict("stale_turn", REFUSALS["stale_guess"]())


def play_row(backend: Backend, saved: SavedGame, text: str) -> None:
    saved.game.guess(text)
    saved.started_at = saved.started_at or saved.created_at
    if saved.game.status != "playing":
        saved.ended_at = backend.clock()


def end(backend: Backend, saved: SavedGame) -> None:
    """Stop a game if it is still in play, and let its secret be seen."""
    saved.sealed = False
    if saved.game.status == "playing":
        saved.game.give_up()
        saved.ended_at = backend.clock()
        saved.counted = saved.counted and bool(saved.game.rows)


def change_kind(db: Transaction, saved: SavedGame, kind: Kind) -> None:
    saved.kind, saved.counted = kind, kind.counts
    games.save(db, saved, fixed=["id"])


def own(db: Transaction, player: str, game_id: str) -> SavedGame:
    saved = games.by_id(db, game_id, player)
    if saved and saved.player == devices.owner_of_kind(db, player, saved.kind):
        return saved
    # The address of a game that ended before this device was linked still leads to it.
    if saved and saved.player == player and saved.game.status != "playing":
        return saved
    raise NotFound("no_game", REFUSALS["no_game"]())


def has_missed_its_day(backend: Backend, saved: SavedGame) -> bool:
    """Opened on its day, and left untouched in a tab until a later one."""
    earliest = day_of(backend.clock() - DAILY_GRACE_SECONDS).isoformat()
    return saved.kind is DAILY and not saved.game.rows and str(saved.daily) < earliest


def _is_shown_to(db: Transaction, player: str, saved: SavedGame) -> bool:
    """To the opponent in its duel; or to the sender of its challenge, if its player was told."""
    if duel := duels.by_id(db, saved.contest_id):
        return player in duel.players
    challenge = challenges.by_id(db, saved.contest_id)
    return challenge is not None and challenge.player == player and saved.nickname is not None


def _require_solo(saved: SavedGame) -> None:
    if saved.kind.ends_together or not saved.kind.listed:
        raise Conflict("not_solo", REFUSALS["not_solo"]())


def _require_no_further_try(backend: Backend, saved: SavedGame) -> None:
    """A second try at a day waits for the one that stands, or it would give the code away."""
    if saved.second_try is None:
        return
    with backend.store.read() as db:
        further = games.daily(db, saved.player, saved.game.rules.mode, saved.second_try)
    if further and further.game.status == "playing":
        message = t(
            "You began this code in two places, and your other try stands. "
            "Finish that one first: it is in Today."
        )
        raise Conflict("second_try", message)
