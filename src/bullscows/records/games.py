"""A game with whose it is."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from bullscows.game.game import Game, Status
from bullscows.game.rules import Rules
from bullscows.game.stats import time_taken
from bullscows.records.kinds import Kind

Note = Literal["out", "in"]
# What tells a finished game from any other, wherever it is kept: rules, secret, guesses and end.
Fingerprint = tuple[Rules, str, str, float | None]


@dataclass(frozen=True)
class Mark:
    """A note on a symbol, or on a symbol at a place, where it can only be out. None clears it."""

    symbol: str
    place: int | None
    note: Note | None


@dataclass
class SavedGame:
    """A game with whose it is, and what went on around it."""

    id: str
    player: str
    kind: Kind
    game: Game
    created_at: float
    started_at: float | None = None
    ended_at: float | None = None
    daily: str | None = None
    contest: str | None = None  # The duel, challenge or round that the game is part of.
    notes: dict[str, Note] = field(default_factory=dict)
    not_at: dict[str, list[int]] = field(default_factory=dict)  # Notes by place, from 1.
    steps_shown: int = 0  # Of a puzzle's worked answer, as hints.
    hints: dict[str, str] = field(default_factory=dict)  # By row number, as JSON keeps it.
    aided: bool = False
    hints_allowed: bool = True
    sealed: bool = False  # Others are still playing, so even a finished game keeps its secret.
    counted: bool = False  # In the statistics.
    # Set, if only to "", once the player of a challenge has been told that its sender sees this.
    nickname: str | None = None
    end_order: float | None = (
        None  # Greater for each game that ends later, whatever the clock says.
    )
    # The day whose code it was begun as, if a merge then found a further try at that.
    second_try: str | None = None
    # It came from another player in the store, who may still have a game with the same id.
    is_copy: bool = False

    @property
    def contest_id(self) -> str:
        """The duel, challenge or room, without any round."""
        return (self.contest or "").partition("/")[0]

    @property
    def fingerprint(self) -> Fingerprint:
        game = self.game
        return game.rules, game.secret, " ".join(row.guess for row in game.rows), self.ended_at

    @property
    def has_lost_its_contest(self) -> bool:
        """An imported duel, race or challenge comes without the others who were in it."""
        return self.contest is None and "{contest}" in self.kind.page + self.kind.link

    @property
    def hinted(self) -> bool:
        return self.aided or bool(self.hints)

    @property
    def hinted_rows(self) -> list[int]:
        """The numbers of the rows in which the hint was played."""
        rows = enumerate(self.game.rows, 1)
        return [number for number, row in rows if self.hints.get(str(number)) == row.guess]

    @property
    def places_noted(self) -> list[tuple[str, int]]:
        """Each symbol with a place where the notes say that it is not."""
        return [(symbol, place) for symbol, places in self.not_at.items() for place in places]

    @property
    def shown_secret(self) -> str | None:
        """The secret, once its player may see it."""
        return None if self.sealed or self.game.status == "playing" else self.game.secret

    @property
    def seconds(self) -> float | None:
        return time_taken(self.started_at, self.ended_at)


class DailyResult(NamedTuple):
    """How a daily game that has a guess in it stands."""

    day: str
    mode: str
    kind: Kind
    status: Status
    guesses: int
    hinted: bool
