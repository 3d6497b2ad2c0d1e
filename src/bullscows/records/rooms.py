"""A room, and the pupils in it."""

from dataclasses import dataclass
from typing import NamedTuple

from bullscows.game.game import Status
from bullscows.game.rules import Rules


@dataclass
class Room:
    id: str
    join_code: str
    teacher: str  # Who opened it.
    rules: Rules
    hints_allowed: bool
    expires_at: float
    used_at: float  # By a teacher, last.
    round: int = 0
    secret: str | None = None
    racing: bool = False
    locked: bool = False
    gives_nicknames: bool = False
    keeps_work: bool = False  # It lasts for a unit of lessons, and not for one day.
    key_digest: str | None = None  # Of the teacher's key, which is made when it is first asked for.

    def contest(self, round_number: int | None = None) -> str:
        """What the games of a round, by default the latest, are filed under."""
        return f"{self.id}/{round_number or self.round}"


@dataclass
class Pupil:
    number: int
    room: str
    player: str
    nickname: str  # Empty once the teacher has removed it.
    code_digest: str | None  # Of their return code.
    sealed_code: bytes | None

    @property
    def name(self) -> str:
        return self.nickname or f"Pupil {self.number}"


class Progress(NamedTuple):
    """How a pupil stands in a round. `status` is None for one who had no game in it."""

    number: int
    nickname: str
    status: Status | None
    guesses: int
    started_at: float | None
    ended_at: float | None
    end_order: float | None
