"""How a player's duels have gone, against each kind of opponent."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from bullscows.game.duel import SEATS, winner_of
from bullscows.play.backend import Backend
from bullscows.store import duels
from bullscows.text.messages import Message

DUELS_A_STEP = 500
_AGAINST = {
    "link": Message("Friends"),
    "easy": Message("Beginner computer"),
    "medium": Message("Skilled computer"),
    "hard": Message("Expert computer"),
}


@dataclass(frozen=True)
class DuelResults:
    against: str
    won: int
    drawn: int
    lost: int


def duel_results(backend: Backend, player: str) -> list[DuelResults]:
    """Duels with help are left out, and those at one device, where neither side is the player's."""
    counts: Counter[tuple[str, bool | None]] = Counter()
    for seat in SEATS:
        for duel in _ended(backend, player, seat):
            winner = winner_of(duel.found, duel.resigned)
            counts[duel.opponent, None if winner is None else winner == seat] += 1
    results = [
        DuelResults(name(), counts[opponent, True], counts[opponent, None], counts[opponent, False])
        for opponent, name in _AGAINST.items()
    ]
    return [each for each in results if each.won or each.drawn or each.lost]


def _ended(backend: Backend, player: str, seat: int) -> Iterator[duels.EndedDuel]:
    """Read in steps, so that no guess waits."""
    after = 0
    while True:
        with backend.store.read() as db:
            step = duels.ended(db, player, seat, after, DUELS_A_STEP)
        yield from step
        if len(step) < DUELS_A_STEP:
            return
        after = step[-1].number
