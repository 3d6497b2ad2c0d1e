"""A race: rounds in which a room's pupils all crack the same secret."""

from dataclasses import dataclass, replace

from bullscows.game.errors import Conflict, Forbidden, OverLimit
from bullscows.game.game import Game
from bullscows.play import games
from bullscows.play.backend import Backend, require_space
from bullscows.play.classroom.ranking import Standing, rank
from bullscows.play.classroom.rooms import room_with_id, stop_racing, taught, teaching
from bullscows.play.starting import contest_game, hidden_secret
from bullscows.play.summaries import Summary, summarise
from bullscows.records.games import SavedGame
from bullscows.records.kinds import RACE
from bullscows.records.rooms import Pupil, Room
from bullscows.store import games as stored_games
from bullscows.store import rooms
from bullscows.store.database import Transaction
from bullscows.text.messages import t, tn

MOST_ROUNDS = 200
# A round that the teacher forgot to end keeps nobody from the assistant for longer than this.
LONGEST_ROUND_SECONDS = 2 * 3600


@dataclass(frozen=True)
class PupilsView:
    """A room as one visitor sees it: before joining, both `pupil` and `game` are None."""

    room: Room
    pupil: Pupil | None
    game: SavedGame | None
    place: int | None


def standings(backend: Backend, teacher: str, room_id: str) -> tuple[Room, list[Standing]]:
    with backend.store.read() as db:
        room = taught(backend, db, teacher, room_id)
        return room, rank(rooms.progress(db, room, room.round))


def results(backend: Backend, teacher: str, room_id: str) -> list[list[Standing]]:
    """Each round's ranking, of those who played in it."""
    with backend.store.read() as db:
        room = taught(backend, db, teacher, room_id)
    rounds = []
    for number in range(1, room.round + 1):  # A transaction for each, so that no guess waits.
        with backend.store.read() as db:
            rounds.append(rooms.progress(db, room, number))
    return [rank([pupil for pupil in pupils if pupil.status]) for pupils in rounds]


def start_round(
    backend: Backend,
    teacher: str,
    room_id: str,
    secret: str | None = None,
    number: int | None = None,
) -> None:
    """With the round's `number`, asking twice starts it once."""
    with teaching(backend, teacher, room_id) as (db, room):
        if number not in (None, room.round + 1):
            return
        if room.racing:
            raise Conflict("round_running", t("A round is running. End it before the next."))
        if room.round >= MOST_ROUNDS:
            message = tn(
                "This room has had its {count} round. Open a new one.",
                "This room has had its {count} rounds. Open a new one.",
                MOST_ROUNDS,
            )
            raise OverLimit("too_many_rounds", message)
        require_space(backend, db, teacher)
        room.secret = hidden_secret(backend, room.rules, secret)
        room.round += 1
        room.racing = True
        for pupil in rooms.pupils(db, room):
            if pupil.takes_part:
                deal(backend, db, room, pupil.player)


def end_round(backend: Backend, teacher: str, room_id: str, number: int | None = None) -> None:
    """With the round's `number`, it never ends a later one."""
    with teaching(backend, teacher, room_id) as (db, room):
        if number in (None, room.round):
            stop_racing(backend, db, room)


def pupils_view(backend: Backend, player: str, room_id: str) -> PupilsView:
    with backend.store.read() as db:
        return view_of(db, room_with_id(backend, db, room_id), player)


def guess(
    backend: Backend, player: str, room_id: str, game_id: str, text: str, turn: int | None
) -> PupilsView:
    """Play in the latest round. `game_id` keeps a late guess out of the round after its own."""
    with backend.store.write() as db:
        seen = view_of(db, room_with_id(backend, db, room_id), player)
        if not (seen.pupil and seen.pupil.takes_part):
            raise Forbidden("not_in_room", t("You are not in this room. Join it first."))
        saved = (
            seen.game if seen.game and seen.game.id == game_id else games.own(db, player, game_id)
        )
        # Its answer may have been lost just before the round ended.
        if not games.is_retry(saved, text, turn):
            if saved is not seen.game or not seen.room.racing:
                raise Conflict("round_over", t("That guess came too late: the round was over."))
            games.play_row(backend, saved, text)
            stored_games.save(db, saved)
    return seen


def require_not_racing(backend: Backend, player: str) -> None:
    """Raises Conflict while the player is in a round that allows no hints."""
    lately = backend.clock() - LONGEST_ROUND_SECONDS
    with backend.store.read() as db:
        for pupil in rooms.memberships(db, player):
            room = rooms.by_id(db, pupil.room)
            saved = room and stored_games.in_contest(db, room.contest(), player)
            if saved and saved.sealed and not saved.hints_allowed and saved.created_at > lately:
                message = t(
                    "You are in a race with hints off. The assistant waits until the round ends."
                )
                raise Conflict("racing", message)


def summarise_race(db: Transaction, reader: str, saved: SavedGame) -> Summary:
    summary = summarise(saved)
    what = t("class race, round {round}", round=str(saved.contest).rpartition("/")[2])
    if room := rooms.by_id(db, saved.contest_id):
        return replace(summary, what=what, room=room.id)
    return replace(summary, what=what, page=None)


def view_of(db: Transaction, room: Room, player: str) -> PupilsView:
    pupil = rooms.pupil(db, room, player)
    if pupil is None or pupil.removed:
        return PupilsView(room, pupil, None, None)
    ranking = [] if room.racing else rank(rooms.progress(db, room, room.round))
    place = next((each.place for each in ranking if each.number == pupil.number), None)
    return PupilsView(room, pupil, stored_games.in_contest(db, room.contest(), player), place)


def deal(backend: Backend, db: Transaction, room: Room, player: str) -> None:
    """Give the player a game in the round that is running, unless they have one."""
    if room.racing and not stored_games.in_contest(db, room.contest(), player):
        game = Game(room.rules, room.secret)
        saved = contest_game(backend, player, RACE, room.contest(), game, room.hints_allowed)
        stored_games.save(db, saved)
