"""The player at this computer's terminal, and their file of saved games."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from pathlib import Path

from bullscows.play.backend import Backend, open_backend
from bullscows.play.classroom import private_codes
from bullscows.play.players import local_player, new_token, player_of
from bullscows.store import backup, rooms, running
from bullscows.store import local_player as stored
from bullscows.store.database import Transaction, default_path

SECONDS_FOR_A_LINK = 30


def open_local() -> tuple[Backend, str]:
    """The backend on the user's data folder, and the local player."""
    backend = open_backend()
    return backend, local_player(backend)


def browsers(backend: Backend) -> set[str]:
    """Those that play as the local player, each by the id that its token would otherwise have."""
    with backend.store.read() as db:
        return stored.browsers(db)


def let_in(backend: Backend, token: str) -> str:
    """Give all that a browser has to the local player. Returns a new token, to play as them."""
    # Moving games needs pydantic, for which a game in the terminal must not wait.
    from bullscows.play.moving.handing_over import hand_over

    local, new = local_player(backend), new_token()
    hand_over(backend, player_of(token), local)
    with backend.store.write() as db:
        stored.add_browser(db, player_of(new))
        _seal_again(db, local, token, new)
    return new


def _seal_again(db: Transaction, player: str, old: str, new: str) -> None:
    for pupil in rooms.memberships(db, player):
        if code := private_codes.unsealed(pupil.code_digest, pupil.sealed_code, old):
            pupil.sealed_code = code.sealed(new)
            rooms.save_pupil(db, pupil)
    for room in rooms.of_teacher(db, player):
        if key := private_codes.unsealed(room.key_digest, rooms.sealed_key(db, room, player), old):
            rooms.add_teacher(db, room, player, key.sealed(new))
        for pupil in rooms.pupils(db, room):
            if card := private_codes.unsealed(pupil.code_digest, pupil.sealed_card, old):
                pupil.sealed_card = card.sealed(new)
                rooms.save_pupil(db, pupil)


def back_up(file: Path) -> int:
    """Copy the saved games, and return how many played ones there are."""
    return backup.back_up(default_path(), file)


def has_saved_games() -> bool:
    return default_path().exists()


def be_the_server() -> AbstractContextManager[bool]:
    """Within the block no other server can start. Gives False if one is running already."""
    return running.claim(default_path())


def answering(backend: Backend, where: Callable[[], str]) -> AbstractContextManager[None]:
    """As the server, make copies for `back_up`, and give `where` to `ask_the_server`."""
    errands: dict[str, running.Errand] = {
        backup.ERRAND: backend.store.copy_to,
        "where": lambda answer: answer.write_text(where(), encoding="utf-8"),
    }
    return running.errands_run(default_path(), errands)


def ask_the_server() -> str:
    with running.ask(default_path(), "where", SECONDS_FOR_A_LINK) as answer:
        return answer.read_text(encoding="utf-8")
