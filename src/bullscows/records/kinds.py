"""The kinds of game. A new kind is one entry here, and a use case that starts it."""

from dataclasses import dataclass, replace
from typing import Literal

from bullscows.text.messages import Message

# Where a game's code came from. The API calls this its `kind`.
Origin = Literal["regular", "daily", "chosen", "challenge", "duel", "race"]
_BACK = Message("Back to the game")


@dataclass(frozen=True, kw_only=True)
class Kind:
    """In the texts, {contest} is what the game is part of, and the rest are its own."""

    name: str  # As it is stored.
    origin: Origin
    back: Message = _BACK
    heading: Message | None = None  # Over its board, if there is more to say than its rules.
    what: Message | None = None  # After its rules, in a list or a shared result.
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


REGULAR = Kind(name="regular", origin="regular", counts=True, drawn=True, shared=True)
DAILY = Kind(
    name="daily",
    origin="daily",
    heading=Message("{rules}: code of {day}"),
    what=Message("code of {day}", context="what a game was, after its rules"),
    link="/?daily={mode}&day={day}",
    counts=True,
    one_try=True,
    drawn=True,
    shared=True,
)
EARLIER_DAY = replace(DAILY, name="earlier", counts=False)
PRACTICE = Kind(
    name="chosen",
    origin="chosen",
    heading=Message("{rules}: practice"),
    what=Message("practice", context="what a game was, after its rules"),
    shared=True,
)
# Practice on the code of a duel, a race, a challenge or a class board.
REPLAY = replace(PRACTICE, name="replay", shared=False)
CLASS_BOARD = Kind(
    name="class",
    origin="chosen",
    back=Message("Back to the class board"),
    heading=Message("Crack it together"),
    what=Message("class board", context="what a game was, after its rules"),
    page="/projector/{id}",
)
CHALLENGE = Kind(
    name="challenge",
    origin="challenge",
    back=Message("Back to the challenge"),
    heading=Message("Challenge: {rules}"),
    what=Message("a friend's challenge", context="what a game was, after its rules"),
    link="/challenge/{contest}",
    one_try=True,
)
DUEL = Kind(
    name="duel",
    origin="duel",
    back=Message("Back to the duel"),
    heading=Message("Duel: {rules}"),
    what=Message("duel", context="what a game was, after its rules"),
    page="/duel/{contest}",
    one_try=True,
    ends_together=True,
)
RACE = Kind(
    name="race",
    origin="race",
    back=Message("Back to the race"),
    heading=Message("Race: {rules}"),
    what=Message("class race", context="what a game was, after its rules"),
    page="/race/{contest}",
    one_try=True,
    ends_together=True,
)

PUZZLE = Kind(
    name="puzzle",
    origin="chosen",
    back=Message("Back to the puzzle"),
    heading=Message("Puzzle"),
    what=Message("puzzle", context="what a game was, after its rules"),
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
