"""The test of a game in which two players each hide a number and take turns to guess."""

from collections.abc import Callable

from bullscows.teach.checker.core.findings import Finding
from bullscows.teach.checker.core.route import TYPED_NUMBERS
from bullscows.teach.checker.core.values import without
from bullscows.teach.checker.core.whole_game import PARTS, WholeGame
from bullscows.text.words import listed


class TwoPlayerGame(WholeGame):
    praise = (
        "The players take turns, and either can win. See that neither guesses their own number."
    )

    def tests(self) -> list[tuple[Callable[[], None], bool]]:
        return [(self._turns, False)]

    def _turns(self) -> None:
        typed = [reply for reply in self.loss.plan.opening if reply in TYPED_NUMBERS]
        if len(typed) < 2:
            raise Finding("The game should start by asking each player for a hidden number.")
        (first, one), (second, other) = self._win(3, typed), self._win(4, typed)
        if first == second:
            hint = "The players should take turns, and each guess the other's number."
            raise Finding(f"{first} wins as guess 3, and as guess 4 too. {hint}")
        self.labelled_scores([first, second])
        if one == other:
            raise Finding("The game ends in the same words whoever wins. Say which player it was.")

    def _win(self, turn: int, typed: list[str]) -> tuple[str, str]:
        """The number that wins at this guess, and what is then printed."""
        misses = self.loss.plan.guesses
        for number in typed:
            # To be fair, the other player may get one more guess.
            game = self.play(guesses=(*misses[: turn - 1], number, misses[turn]), number=number)
            if len(game.turns) >= turn and not game.wants_guess:
                return number, without([number], game.turns[-1].text)
        tried = f"After {listed(typed)} were typed at the start, none won as guess {turn}."
        raise Finding(f"{tried} {self.mixed or 'A right guess should win.'}", suspects=PARTS)
