"""What a player has entered on a board, in a game of any kind."""

from collections.abc import Sequence
from dataclasses import dataclass

from bullscows.play import games
from bullscows.play.backend import Backend
from bullscows.play.classroom import rounds
from bullscows.play.solo import puzzles
from bullscows.play.together import duels
from bullscows.records.games import Mark, SavedGame
from bullscows.records.kinds import DUEL, PUZZLE, RACE


@dataclass(frozen=True)
class Entries:
    """They may have waited, so they say how many seconds ago the first key and the guess fell."""

    turn: int
    guess: str | None
    notes: Sequence[Mark]
    first_key_ago: float | None
    guess_ago: float


def take(backend: Backend, player: str, game_id: str, entries: Entries) -> SavedGame:
    """Taking the same entries again changes nothing. A refused guess leaves the rest taken."""
    if entries.notes or entries.first_key_ago is not None:
        with games.changing(backend, player, game_id) as saved:
            if entries.first_key_ago is not None:
                games.note_first_key(backend, saved, entries.first_key_ago)
            games.add_marks(saved, entries.notes)
    saved, guess, turn = games.get(backend, player, game_id), entries.guess, entries.turn
    if guess is None:
        return saved
    if saved.kind is DUEL:
        sides = duels.look(backend, player, saved.contest_id).games
        seat = [side.id for side in sides].index(game_id)
        return duels.guess(backend, player, saved.contest_id, seat, guess, turn).games[seat]
    if saved.kind is RACE:
        rounds.guess(backend, player, saved.contest_id, game_id, guess, turn)
        return games.get(backend, player, game_id)
    if saved.kind is PUZZLE:
        return puzzles.answer(backend, player, game_id, guess).saved
    return games.guess(backend, player, game_id, guess, turn, entries.guess_ago)
