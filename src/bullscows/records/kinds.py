"""The kinds of game. A new kind is one entry here, and a use case that starts it."""

from dataclasses import dataclass, replace
from typing import Literal

# Where a game's code came from. The API calls this its `kind`.
Origin = Literal["regular", "daily", "chosen", "challenge", "duel", "race"]


@dataclass(frozen=True, kw_only=True)
class Kind:
    """In the texts, {contest} is what the game is part of, and the rest are its own."""

    name: str  # As it is stored.
    origin: Origin
    noun: str = "game"  # As in "Back to the duel".
    heading: str  # Over its board.
    what: str = ""  # After its rules, in a list or a shared result.
    page: str = "/?game={id}"  # Where it is played.
    link: str = "/"  # Where somebody else can play it, or one like it.
    counts: bool = False  # In the statistics.
    one_try: bool = False  # Its code cannot be had again, so an untouched game is never ended.
    # It ends when its contest does, and keeps its secret until then. Only its own use case may
    # play it, and it cannot be given up by itself.
    ends_together: bool = False
    drawn: bool = False  # The computer chose its code, so an untouched one is worth no way back.
    listed: bool = True  # Among the player's games. If not, only its own use case may play it.
    # Linked devices all have it. If not, its code may be another person's, and it stays put.
    shared: bool = False


REGULAR = Kind(
    name="regular", origin="regular", heading="{rules}", counts=True, drawn=True, shared=True
)
DAILY = Kind(
    name="daily",
    origin="daily",
    heading="{rules}: code of {day}",
    what="code of {day}",
    link="/?daily={mode}&day={day}",
    counts=True,
    one_try=True,
    drawn=True,
    shared=True,
)
EARLIER_DAY = replace(DAILY, name="earlier", counts=False)
PRACTICE = Kind(
    name="chosen", origin="chosen", heading="{rules}: practice", what="practice", shared=True
)
# Practice on the code of a duel, a race, a challenge or a class board.
REPLAY = replace(PRACTICE, name="replay", shared=False)
CLASS_BOARD = Kind(
    name="class",
    origin="chosen",
    noun="class board",
    heading="Crack it together",
    what="class board",
    page="/projector/{id}",
)
CHALLENGE = Kind(
    name="challenge",
    origin="challenge",
    noun="challenge",
    heading="Challenge: {rules}",
    what="a friend's challenge",
    link="/challenge/{contest}",
    one_try=True,
)
DUEL = Kind(
    name="duel",
    origin="duel",
    noun="duel",
    heading="Duel: {rules}",
    what="duel",
    page="/duel/{contest}",
    one_try=True,
    ends_together=True,
)
RACE = Kind(
    name="race",
    origin="race",
    noun="race",
    heading="Race: {rules}",
    what="class race",
    page="/race/{contest}",
    one_try=True,
    ends_together=True,
)

PUZZLE = Kind(
    name="puzzle",
    origin="chosen",
    noun="puzzle",
    heading="Puzzle",
    what="puzzle",
    page="/puzzles/{contest}",
    one_try=True,
    listed=False,
    shared=True,
)

KINDS = {
    kind.name: kind
    for kind in (
        REGULAR,
        DAILY,
        EARLIER_DAY,
        PRACTICE,
        REPLAY,
        CLASS_BOARD,
        CHALLENGE,
        DUEL,
        RACE,
        PUZZLE,
    )
}
