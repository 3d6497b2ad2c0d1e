"""The test of the game: a loss, a win at every turn, and the scores on the way."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from bullscows.game.scoring import Score, score
from bullscows.teach.checker.core import cases, endings
from bullscows.teach.checker.core.advice import TEXT_OR_INTEGER, miscount
from bullscows.teach.checker.core.findings import Finding, explain
from bullscows.teach.checker.core.player import Playthrough
from bullscows.teach.checker.core.source import quote
from bullscows.teach.checker.core.trials import Trials
from bullscows.teach.checker.core.values import labelled_scores, showing, shown, without
from bullscows.teach.steps import ATTEMPTS
from bullscows.text.words import counted, spelled

ASKING = ("guess", "validate_guess")
CHOOSING = ("actual", "validate_actual")
PARTS = (*ASKING, *CHOOSING, "bulls_and_cows")


def by_hand(why: str) -> Finding:
    return Finding(f"{why} Try this program by hand.", "unknown", suspects=PARTS)


class WholeGame:
    praise = "Ten attempts, a win on the tenth is a win, and a loss shows the number."

    def __init__(self, trials: Trials) -> None:
        self._trials, self._rules = trials, trials.rules
        self.loss, self.uncertain = trials.route
        self.number = self.loss.plan.number
        number, guess = trials.forms.get("actual"), trials.forms.get("guess")
        mixed = f"actual() returns {number} but guess() returns {guess}. {TEXT_OR_INTEGER}"
        self.mixed = mixed if number and guess and number != guess else ""

    def findings(self) -> Iterator[tuple[Finding, bool]]:
        """Each thing that is wrong, and whether the rest of the game can be judged despite it."""
        started = self.loss.turns and not self.loss.fault
        for test, minor in self.tests() if started else [(self._no_start, False)]:
            try:
                test()
            except Finding as finding:
                yield finding, minor

    def tests(self) -> list[tuple[Callable[[], None], bool]]:
        tests = [(self._number, False), (self._scores, True), (self._attempts, False)]
        if len(self.loss.turns) == ATTEMPTS or self.loss.wants_guess:
            tests += [(self._endings, False), (self._slips, True), (self._repeats, True)]
        return [*tests, (self._chance, True)]

    def notes(self) -> Iterator[str]:
        loss, source = self.loss, self._trials.source
        if source.forgets_main and loss.turns:
            yield "Add main() as the last line, so that running the file starts the game."
        if "welcome" in source.functions.keys() - source.mentions and loss.turns:
            yield "Call welcome() too, so that the player sees the rules."
        if not self.number:
            return
        if showing(self.number).search(loss.intro + (loss.turns[0].text if loss.turns[1:] else "")):
            yield "The game prints the secret number. Take that out when you have tested."
        for reply in ("y", "yes", "Y", "1"):
            game = self._trials.player.play(replace(loss.plan, reply=reply))
            again = game.starts_again and game.turns[-1].questions
            if again and game.held.get(loss.plan.variable) == self.number:
                yield "A second game keeps the first game's number. Choose one for each game."

    def _no_start(self) -> None:
        if self.uncertain and not self.loss.turns:
            question = shown(self.loss.opening[-1][1].strip().rpartition("\n")[2])
            raise by_hand(f"The checker could not get from the question {question} to a game.")
        self.play()
        raise Finding("The game ended without asking for a guess.", suspects=ASKING)

    def _number(self) -> None:
        if self._trials.lacks_level():
            hint = "The player should be able to choose three, four or five."
            raise Finding(f"No reply that the checker tried led to such a number. {hint}")
        two, three = (self.play(guesses=self.loss.plan.guesses[:n]) for n in (2, 3))
        draws = [len(game.run.calls.get("actual", ())) for game in (two, three)]
        if (self.loss.starts_again and not self.loss.turns[1:]) or draws[0] < draws[1]:
            message = "The hidden number changes after each guess. Choose it once, before the loop."
            raise Finding(message, suspects=PARTS)

    def _attempts(self) -> None:
        loss, taken = self.loss, len(self.loss.turns)
        if taken == ATTEMPTS:
            return
        if self.uncertain:
            raise by_hand("No replies that the checker tried gave a game of ten attempts.")
        far = cases.misses(self.number or "86420"[: self._rules.length], [(0, 1)] * 2 * ATTEMPTS)
        suspects: tuple[str, ...] = PARTS
        if loss.wants_guess:
            message = f"After {taken} wrong guesses the game still wanted more. Stop it at ten."
            suspects = ASKING if self.number else PARTS
        elif taken == 1:
            message = "The game ended after one wrong guess. Use a loop, to allow ten attempts."
        # If other guesses last as long, it is the count that is wrong, whatever else may be.
        elif len(self.play(guesses=far).turns) == taken:
            hint = "Look at where the count starts and stops: range(1, 11) gives 1 to 10."
            hint = "Does it ask twice in each attempt?" if taken == 2 * ATTEMPTS else hint
            raise Finding(f"The game allowed {spelled(taken)} attempts. Expected ten. {hint}")
        elif taken < ATTEMPTS and self.number:
            last = loss.turns[-1].guess
            scored = f"{last}, which scores {score(self.number, last)} against {self.number}"
            message = f"The game stopped at guess {taken}: {scored}. Expected ten attempts."
        else:
            raise by_hand("The number of attempts depends on what is guessed.")
        raise Finding(message, suspects=suspects)

    def labelled_scores(self, numbers: list[str]) -> None:
        """The guesses are scored against each of the numbers in turn."""
        for place, turn in enumerate(self.loss.turns[:-1]):
            number = numbers[place % len(numbers)]
            right, said = score(number, turn.guess), labelled_scores(turn.text)
            # A program may leave out a count that is 0.
            if said and not any(right.bulls in (0, *b) and right.cows in (0, *c) for b, c in said):
                readings = [Score(bulls[-1], cows[-1]) for bulls, cows in said]
                told = max(reversed(readings), key=lambda reading: reading == right[::-1])
                when = f"With the number {number}, guess {place + 1} was {turn.guess}"
                hint = miscount(told, right) or self.mixed
                if place and not hint and sum(told) > sum(right):
                    hint = "Do the counts start at 0 for each guess?"
                raise Finding(
                    f"{when}, and the game said {told}. Expected {right}. {hint}", suspects=PARTS
                )

    def _scores(self) -> None:
        if not self.number or len(self.loss.turns) < 3:
            return
        self.labelled_scores([self.number])
        # Whatever the wording, a different score must look different.
        for what, other in (("bulls", (0, 2)), ("cows", (1, 1))):
            turn = self.play(guesses=cases.misses(self.number, [(0, 1), other])).turns[-1]
            codes = (self.number, self.loss.turns[1].guess, turn.guess)
            if without(codes, turn.text) == without(codes, self.loss.turns[1].text):
                scores = f"With the number {self.number}, {turn.guess} scores {Score(*other)}"
                hint = self.mixed or "Print the score after each guess."
                raise Finding(
                    f"{scores}, but the game did not show the {what}. {hint}", suspects=PARTS
                )

    def _endings(self) -> None:
        if not self.number:
            raise by_hand("The checker could not find a legal hidden number, so it could not win.")
        wins = {}
        for turn in (3, 1, 2, *range(4, ATTEMPTS + 1)):
            wins[turn] = self.play(guesses=(*self.loss.plan.guesses[: turn - 1], self.number))
            if len(wins[turn].turns) != turn:
                raise by_hand("The game went differently when it was played again.")
            if wins[turn].wants_guess and turn > 1:
                won = f"The player guessed {self.number} rightly on guess {turn}"
                hint = self.mixed or "Stop when it is right."
                raise Finding(f"{won}, but the game asked for another. {hint}", suspects=PARTS)
        if not self.loss.wants_guess:
            endings.check_endings(self.loss, wins)

    def _slips(self) -> None:
        first, *rest = self.loss.plan.guesses
        for slip in cases.slips(self._rules):
            if (taken := len(self.play(guesses=(first, slip, *rest)).turns) - 1) < ATTEMPTS:
                got = f"typed {shown(slip)} by mistake, and got {counted(taken, 'proper attempt')}"
                raise Finding(
                    f"The player {got}. An illegal guess should cost nothing.", suspects=ASKING
                )

    def _repeats(self) -> None:
        doubled = self.loss.plan.guesses[0][0] + self.loss.plan.guesses[0][:-1]
        if self._rules.repeats and doubled != self.number:
            game = self.play(guesses=(doubled, *self.loss.plan.guesses))
            if len(game.turns) > len(self.loss.turns) and not self.loss.wants_guess:
                message = f"The game refused the guess {doubled}, but digits may repeat now."
                raise Finding(message, suspects=ASKING)

    def _chance(self) -> None:
        plan, numbers = self.loss.plan, set()
        for seed in range(100, 120 if plan.variable else 0):
            held = self._trials.player.play(replace(plan, seed=seed, guesses=())).held
            numbers.add(number := held.get(plan.variable))
            if number and (flaw := cases.number_flaw(number, self._rules)):
                message = f"In one game the hidden number was {number}, which {flaw}."
                raise Finding(f"{message} Choose again until it is legal.", suspects=CHOOSING)
        if numbers == {self.number}:
            message = f"The number was {self.number} in every game. Get it from actual()."
            raise Finding(message, suspects=CHOOSING)
        drawn = [number for number in numbers if number]
        if self._rules.repeats and len(drawn) > 15 and all(len(set(n)) == len(n) for n in drawn):
            message = f"In {len(drawn)} games the number never repeated a digit. Let it."
            raise Finding(message, suspects=CHOOSING)

    def play(self, **changes: Any) -> Playthrough:
        """A game that differs from the loss in these ways. Raises a Finding if it crashes."""
        game = self._trials.player.play(replace(self.loss.plan, **changes))
        if not game.fault:
            return game
        subject = "The game"
        if typed := game.run.typed:
            rightly = ", which was right" * (typed[-1] == game.plan.number)
            subject = f"After the player typed {shown(typed[-1])}{rightly}, the game"
        mixing = isinstance(game.fault.error, TypeError | AttributeError)
        finding = explain(self._trials.source, game.fault, subject, self.mixed * mixing)
        # A wrong value travels, so the line that crashes need not be the one at fault.
        travels = not isinstance(game.fault.error, NameError | ImportError)
        text = self._trials.source.lines
        lines = [line for line in game.fault.lines if text[line - 1].strip() != "main()"]
        if len(lines) > 1 and len(set(lines)) == len(lines):
            finding.message += f"\nIt got there from:{quote(text, lines[-2])}"
        raise replace(finding, suspects=[*finding.suspects, *PARTS * travels])
