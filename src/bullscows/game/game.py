"""One game: its rules, its secret and its guesses. All else about it is derived."""

from collections.abc import Iterable
from random import Random, SystemRandom
from typing import Literal

from bullscows.game.errors import BadInput, Conflict
from bullscows.game.notation import read_code
from bullscows.game.rules import Rules, code_at, given_rules
from bullscows.game.scoring import Row, Score, score
from bullscows.text.messages import Message

Status = Literal["playing", "won", "lost"]
GAME_OVER = Message("This game is over. Start a new one to play again.")


def draw_secret(rules: Rules, random: Random) -> str:
    """A code drawn evenly from all the legal ones."""
    return code_at(rules, random.randrange(rules.size))


class Game:
    """A game in memory: of Numbers unless `rules` are given, on a random code unless `secret` is.

    `guesses` are played at once, so a game can be replayed from its moves.
    """

    def __init__(
        self, rules: Rules | None = None, secret: str | None = None, guesses: Iterable[str] = ()
    ) -> None:
        self._rules = rules = given_rules(rules)
        self._secret = (
            draw_secret(rules, SystemRandom()) if secret is None else read_code(rules, secret)
        )
        self._rows: tuple[Row, ...] = ()
        self._given_up = False
        if isinstance(guesses, str) or not isinstance(guesses, Iterable):
            message = "Give the guesses as a list. To allow 12, write Game(Rules(guesses=12))."
            raise BadInput("bad_guesses", message)
        for guess in guesses:
            self.guess(guess)

    @property
    def rules(self) -> Rules:
        return self._rules

    @property
    def secret(self) -> str:
        return self._secret

    @property
    def rows(self) -> tuple[Row, ...]:
        """The guesses so far, with their scores."""
        return self._rows

    @property
    def status(self) -> Status:
        """One of "playing", "won" and "lost"."""
        if self._rows and self._rows[-1].guess == self._secret:
            return "won"
        return "lost" if self._given_up or not self.guesses_left else "playing"

    @property
    def guesses_left(self) -> int:
        return self._rules.guesses - len(self._rows)

    def guess(self, text: str) -> Score:
        """Play a guess, typed in any usual way.

        Raises BadInput for an illegal guess, which costs nothing, and BullscowsError once the
        game is over.
        """
        require_playing(self)
        guess = read_code(self._rules, text)
        result = score(self._secret, guess)
        self._rows += (Row(guess, *result),)
        return result

    def give_up(self) -> None:
        """End the game as lost. Raises BullscowsError if it is already over."""
        require_playing(self)
        self._given_up = True

    def __repr__(self) -> str:
        rows = "".join(f" {row.guess}={row.bulls}b{row.cows}c" for row in self._rows)
        return f"<Game of {self._rules.mode}, {self.status}{rows}>"


def given_game(game: object) -> Game:
    """A Python caller's game."""
    if isinstance(game, Game):
        return game
    raise BadInput("bad_game", 'Give a Game, such as Game(Rules(), "4561", ["1234"]).')


def require_playing(game: Game) -> None:
    if game.status != "playing":
        raise Conflict("game_over", GAME_OVER())
