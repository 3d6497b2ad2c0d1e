"""A room, and the pupils in it."""

from dataclasses import dataclass
from typing import NamedTuple

from bullscows.game.game import Status
from bullscows.game.rules import Rules
from bullscows.text.messages import t


@dataclass
class Room:
    id: str
    join_code: str
    teacher: str  # Who opened it.
    rules: Rules
    hints_allowed: bool
    expires_at: float
    used_at: float
    round: int = 0
    secret: str | None = None
    racing: bool = False
    locked: bool = False
    gives_nicknames: bool = False
    name: str = ""
    has_register: bool = False
    projected: str | None = None  # A program on the projector.
    key_digest: str | None = None  # Of the teacher's key, which is made when it is first asked for.

    @property
    def is_class(self) -> bool:
        """A class keeps work, and lasts a year. Any other room is for a day's races."""
        return bool(self.name)

    def contest(self, round_number: int | None = None) -> str:
        """What the games of a round, by default the latest, are filed under."""
        return f"{self.id}/{round_number or self.round}"


@dataclass
class Pupil:
    number: int
    room: str
    player: str  # The browser where they are signed in, or else an id that no browser has.
    nickname: str
    code_digest: str | None  # Of their return code.
    sealed_code: bytes | None  # For their own browser.
    signed_in_at: float | None
    removed: bool
    sealed_card: bytes | None  # The same code, for the teacher's.

    @property
    def name(self) -> str:
        """As others see it."""
        return unnamed(self.number) if self.removed else self.nickname

    @property
    def takes_part(self) -> bool:
        return self.signed_in_at is not None and not self.removed


def unnamed(number: int) -> str:
    return t("Pupil {number}", number=str(number))


class Progress(NamedTuple):
    """How a pupil stands in a round. `status` is None for one who had no game in it."""

    number: int
    nickname: str
    status: Status | None
    guesses: int
    started_at: float | None
    ended_at: float | None
    end_order: float | None
    hinted: bool


@dataclass(frozen=True)
class StaffLink:
    id: str
    name: str
    browsers: int
