"""The test of a game in which two players each hide a number and take turns to guess."""

from bullscows.teach.judge.findings import Finding
from bullscows.teach.judge.route import TYPED_NUMBERS
from bullscows.teach.judge.values import without
from bullscows.teach.judge.whole_game import PARTS, Test, WholeGame
from bullscows.text.messages import Message, listed, sentences, t


class TwoPlayerGame(WholeGame):
    praise = Message("The players take turns to guess each other's number, and either can win.")

    def tests(self) -> tuple[list[Test], list[Test]]:
        return [self._players_take_turns], []

    async def _players_take_turns(self) -> None:
        """Whoever types a number first also guesses first, as the task says."""
        typed = [reply for reply in self.loss.plan.opening if reply in TYPED_NUMBERS]
        if len(typed) < 2:
            raise Finding(t("The game should start by asking each player for a hidden number."))
        (first, one), (second, other) = await self._win(3, typed), await self._win(4, typed)
        if first == second:
            raise Finding(
                t(
                    "{number} wins as guess 3, and as guess 4 too. "
                    "The players should take turns, and each guess the other's number.",
                    number=first,
                )
            )
        if typed.index(first) < typed.index(second):
            raise Finding(
                t(
                    "Player 1 hid {first} and Player 2 hid {second}, but the first to guess wins "
                    "with {first}. Player 1 guesses first, and each player must guess the other's "
                    "number.",
                    first=first,
                    second=second,
                )
            )
        self.labelled_scores([first, second])
        if one == other:
            raise Finding(
                t("The game ends in the same words whoever wins. Say which player it was.")
            )

    async def _win(self, turn: int, typed: list[str]) -> tuple[str, str]:
        """The number that wins at this guess, and what is then printed."""
        misses = self.loss.plan.guesses
        for number in typed:
            # To be fair, the other player may get one more guess.
            game = await self.play(
                guesses=(*misses[: turn - 1], number, misses[turn]), number=number
            )
            if len(game.turns) >= turn and not game.wants_guess:
                return number, without([number], game.turns[-1].text)
        said = t(
            "After {numbers} were typed at the start, none won as guess {turn}.",
            numbers=listed(typed),
            turn=turn,
        )
        advice = self.mixed() or t("A right guess should win.")
        raise Finding(sentences(said, advice), suspects=PARTS)
