"""The player at this computer's terminal."""

from bullscows.game.errors import NotFound
from bullscows.play.club import Club, open_club
from bullscows.play.players import local_token, player_of
from bullscows.store import games
from bullscows.store.games import SavedGame


def sit_down() -> tuple[Club, str]:
    """The club in the user's data folder, and the local player."""
    club = open_club()
    return club, player_of(local_token(club))


def last_game() -> SavedGame:
    """The game that the local player finished last. Raises NotFound if there is none."""
    club, player = sit_down()
    with club.store.read() as db:
        saved = games.last_finished(db, player)
    if saved is None:
        raise NotFound("no_game", "You have not finished a game yet. Play one: bullscows play")
    return saved
