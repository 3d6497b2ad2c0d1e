"""The test of the game: a loss, a win at every turn, and the scores and slips on the way."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import Any

from bullscows.game.scoring import Score, score
from bullscows.teach.judge import cases, endings
from bullscows.teach.judge.findings import Finding, quote
from bullscows.teach.judge.player import Playthrough
from bullscows.teach.judge.printed_scores import readings
from bullscows.teach.judge.route import Route, is_winner
from bullscows.teach.judge.scores import miscount
from bullscows.teach.judge.trials import Trials
from bullscows.teach.judge.values import form_of, showing, shown, without
from bullscows.teach.steps import ATTEMPTS, FUNCTIONS
from bullscows.text.lines import on_lines
from bullscows.text.messages import Message, listed, sentences, t, tn

ASKING = ("guess", "validate_guess")
CHOOSING = ("actual", "validate_actual")
PARTS = (*ASKING, *CHOOSING, "bulls_and_cows")

Test = Callable[[], Awaitable[None]]


def by_hand(*why: str) -> Finding:
    return Finding(sentences(*why, t("Try this program by hand.")), "unknown", suspects=PARTS)


class WholeGame:
    praise = Message("Ten attempts, a win on the tenth is a win, and a loss shows the number.")

    def __init__(self, trials: Trials, route: Route) -> None:
        self._trials, self._rules, self._program = trials, trials.rules, trials.program
        self.loss, self.uncertain = route
        self.number = self.loss.plan.number
        self._latest = self.loss

    def tests(self) -> tuple[list[Test], list[Test]]:
        """What makes a game, and then what a game can be judged without."""
        return (
            [self._keeps_one_number, self._allows_ten_attempts, self._ends_rightly],
            [
                self._shows_each_score,
                self._forgives_slips,
                self._allows_repeats,
                self._chooses_legal_numbers,
                self._shows_the_rules,
            ],
        )

    async def findings(self) -> list[Finding]:
        """Each thing that is wrong, with the gravest first."""
        has_started = self.loss.turns and not self.loss.error
        major, minor = self.tests() if has_started else ([self._starts], [])
        found = []
        for test in (*major[:1], *minor[:1], *major[1:], *minor[1:]):
            self._latest = self.loss
            try:
                await test()
            except Finding as finding:
                finding.is_minor = test in minor
                finding.replay = finding.replay or self._latest.replay
                found.append(finding)
        found.sort(key=lambda finding: not finding.is_crash)
        own = [name for name in self._program.outline["functions"] if name not in FUNCTIONS[:-1]]
        slips = [slip for name in own for slip in self._program.slips(name)]
        if found:
            found[0].point_to(slips + self._program.outline["slips"])
        return found

    async def _starts(self) -> None:
        if self.uncertain and not self.loss.turns and self.loss.opening:
            question = shown(self.loss.opening[-1].printed.strip().rpartition("\n")[2])
            raise by_hand(
                t(
                    "The checker could not get from the question {question} to a game.",
                    question=question,
                ),
                tn(
                    "It looks for a question that takes a whole guess of {count} digit.",
                    "It looks for a question that takes a whole guess of {count} digits.",
                    self._rules.length,
                ),
            )
        await self.play()
        raise Finding(t("The game ended without asking for a guess."), suspects=ASKING)

    async def _keeps_one_number(self) -> None:
        if await self._trials.lacks_level():
            raise Finding(
                t(
                    "No reply that the checker tried led to such a number. "
                    "The player should be able to choose three, four or five."
                )
            )
        for number in [] if self.number else list(self.loss.turns[0].asked.held.values())[:8]:
            is_odd = len(number) != self._rules.length
            if is_odd and await is_winner(
                self._trials.player, replace(self.loss.plan, number=number)
            ):
                said = tn(
                    "The hidden number was {number}, which has {count} digit.",
                    "The hidden number was {number}, which has {count} digits.",
                    len(number),
                    number=number,
                )
                expected = t("Expected {value}.", value=self._rules.length)
                raise Finding(sentences(said, expected), suspects=CHOOSING)
        chosen = {turn.asked.called.get("actual") for turn in self.loss.turns[1:4]}
        if (self.loss.starts_again and not self.loss.turns[1:]) or len(chosen) > 1:
            message = t(
                "The hidden number changes after each guess. Choose it once, before the loop."
            )
            raise Finding(message, suspects=PARTS)

    async def _shows_each_score(self) -> None:
        if not self.number or len(self.loss.turns) < 3:
            return
        self.labelled_scores([self.number])
        # Whatever the wording, a different score must look different.
        for other, message in (
            (Score(0, 2), t("The game did not show the bulls.")),
            (Score(1, 1), t("The game did not show the cows.")),
        ):
            turn = (await self.play(guesses=cases.misses(self.number, [(0, 1), other]))).turns[-1]
            usual = self.loss.turns[1]
            codes = (self.number, usual.guess, turn.guess)
            if without(codes, turn.text) == without(codes, usual.text):
                said = t(
                    "With the number {number}, it says the same after {guess}, which scores "
                    "{score}, as after {other_guess}, which scores {other_score}.",
                    number=self.number,
                    guess=turn.guess,
                    score=other,
                    other_guess=usual.guess,
                    other_score=score(self.number, usual.guess),
                )
                raise Finding(sentences(message, said, self.mixed()), suspects=PARTS)

    def labelled_scores(self, numbers: list[str]) -> None:
        """The scores that it names are right. The guesses are at each number in turn."""
        seen, wrong = [], []
        turns = self.loss.turns[:-1]
        for place, ways in enumerate(readings([turn.text for turn in turns])):
            pair = numbers[place % len(numbers)], turns[place].guess
            if ways:
                seen.append((pair, [way.score for way in ways]))
                if not any(way.allows(score(*pair)) for way in ways):
                    wrong.append((place + 1, pair))
        if wrong:
            # "Bulls 1 cows 2" can also be read as 1 cow, so go by the reading that fits best.
            told = max(
                ([(pair, scores[way]) for pair, scores in seen] for way in (0, -1)),
                key=lambda told: (bool(miscount(told[:4])), sum(score(*p) == s for p, s in told)),
            )
            advice = miscount(told[:4]) if any(sum(each) for _, each in told) else self.mixed()
            nth, (number, guess) = wrong[0]
            said = t(
                "With the number {number}, guess {turn} was {guess}, and the game said {score}.",
                number=number,
                turn=nth,
                guess=guess,
                score=dict(told)[number, guess],
            )
            raise Finding(
                sentences(said, t("Expected {value}.", value=score(number, guess)), advice),
                suspects=PARTS,
                replay=self.loss.replay_to(nth),
            )

    async def _allows_ten_attempts(self) -> None:
        loss, taken = self.loss, len(self.loss.turns)
        if taken == ATTEMPTS or (taken == 1 and loss.starts_again):
            return
        if self.uncertain:
            raise by_hand(t("No replies that the checker tried gave a game of ten attempts."))
        if loss.opening and not self.number and not loss.wants_guess:
            replies = listed(map(shown, loss.plan.opening))
            raise by_hand(
                t(
                    "The checker replied {replies} before the game, and tried other replies too.",
                    replies=replies,
                ),
                tn(
                    "It found no game with a hidden number of {count} digit.",
                    "It found no game with a hidden number of {count} digits.",
                    self._rules.length,
                ),
            )
        if loss.wants_guess:
            message = tn(
                "After {count} wrong guess the game still wanted more. Stop it at ten.",
                "After {count} wrong guesses the game still wanted more. Stop it at ten.",
                taken,
            )
            raise Finding(message, suspects=ASKING if self.number else PARTS)
        if taken == 1:
            message = t("The game ended after one wrong guess. Expected ten attempts.")
            raise Finding(message, suspects=PARTS)
        # If other guesses last as long, it is the count that is wrong, whatever else may be.
        far = cases.misses(self.number or "86420"[: self._rules.length], [(0, 1)] * 2 * ATTEMPTS)
        if len((await self.play(guesses=far)).turns) == taken:
            raise Finding(
                tn(
                    "The game allowed {count} attempt. Expected ten.",
                    "The game allowed {count} attempts. Expected ten.",
                    taken,
                )
            )
        if taken > ATTEMPTS or not self.number:
            raise by_hand(t("The number of attempts depends on what is guessed."))
        last = loss.turns[-1].guess
        raise Finding(
            t(
                "The game stopped at guess {turn}, {guess}, which scores {score} "
                "against {number}. Expected ten attempts.",
                turn=taken,
                guess=last,
                score=score(self.number, last),
                number=self.number,
            ),
            suspects=PARTS,
            replay=loss.replay,
        )

    async def _ends_rightly(self) -> None:
        if len(self.loss.turns) != ATTEMPTS and not self.loss.wants_guess:
            return
        if not self.number:
            raise by_hand(
                t(
                    "The checker could not find a hidden number that is allowed, "
                    "so it could not win."
                )
            )
        wins = {}
        for turn in (3, 1, 2, *range(4, ATTEMPTS + 1)):
            wins[turn] = await self.play(guesses=(*self.loss.plan.guesses[: turn - 1], self.number))
            if len(wins[turn].turns) != turn:
                raise by_hand(t("The game went differently when it was played again."))
            if wins[turn].wants_guess:
                said = t(
                    "The player guessed {number} rightly on guess {turn}, "
                    "but the game asked for another.",
                    number=self.number,
                    turn=turn,
                )
                advice = self.mixed() or t("Stop when it is right.")
                raise Finding(sentences(said, advice), suspects=PARTS)
        self._latest = self.loss
        if not self.loss.wants_guess:
            endings.check_endings(self.loss, wins)

    async def _forgives_slips(self) -> None:
        first, *rest = self.loss.plan.guesses
        slips = cases.slips(self._rules)
        for typed in (*([slip] for slip in (*slips, first + first[0])), [slips[0]] * 2):
            game = await self.play(guesses=(first, *typed, *rest))
            loss = self.loss
            if loss.wants_guess or loss.keeps_asking or not (self.number and loss.turns[1:]):
                continue  # There is no proper game to compare it with.
            mistake = t("The player typed {typed} by mistake.", typed=shown(typed[0]))
            if typed[1:]:
                mistake = t("The player typed {typed} by mistake, twice.", typed=shown(typed[0]))
            if game.wants_guess or game.keeps_asking:
                fault = t("After that the game took no guess, whatever was typed.")
                raise Finding(sentences(mistake, fault), suspects=ASKING)
            if len(game.turns) - len(typed) < len(self.loss.turns):
                fault = t("That used up an attempt. A bad guess should cost nothing.")
                raise Finding(sentences(mistake, fault), suspects=ASKING)

    async def _allows_repeats(self) -> None:
        doubled = self.loss.plan.guesses[0][0] + self.loss.plan.guesses[0][:-1]
        if self._rules.repeats and doubled != self.number:
            game = await self.play(guesses=(doubled, *self.loss.plan.guesses))
            if len(game.turns) > len(self.loss.turns) and not self.loss.wants_guess:
                message = t(
                    "The game refused the guess {guess}, but digits may repeat now.", guess=doubled
                )
                raise Finding(message, suspects=ASKING)

    async def _chooses_legal_numbers(self) -> None:
        plan, numbers = self.loss.plan, []
        for seed in range(100, 120 if plan.variable else 0):
            game = await self.play(seed=seed, guesses=())
            if number := game.held.get(plan.variable):
                numbers.append(number)
                if flaw := cases.number_flaw(number, self._rules):
                    said = t("In one game the hidden number was {number}.", number=number)
                    raise Finding(sentences(said, flaw()), suspects=CHOOSING)
        if set(numbers) == {self.number}:
            message = t("The number was {number} in every game.", number=self.number)
            raise Finding(message, suspects=CHOOSING)
        if self._rules.repeats and numbers[15:] and all(len(set(n)) == len(n) for n in numbers):
            message = tn(
                "In {count} game the number never repeated a digit. Let it.",
                "In {count} games the number never repeated a digit. Let it.",
                len(numbers),
            )
            raise Finding(message, suspects=CHOOSING)

    async def _shows_the_rules(self) -> None:
        if self._program.is_written("welcome") and "welcome" not in self._program.outline["called"]:
            raise Finding(t("Nothing calls welcome(), so the player never sees the rules."))

    async def notes(self) -> list[str]:
        """What is worth knowing, and fails nothing."""
        loss = self.loss
        notes: list[str] = []
        if not self.number or not loss.turns:
            return []
        if showing(self.number).search(loss.intro + (loss.turns[0].text if loss.turns[1:] else "")):
            notes.append(
                t("The game prints the secret number. Take that out when you have tested.")
            )
        replies = ("y", "yes", "Y", "1", *self._program.outline["replies"])
        for reply in replies if loss.turns[-1].questions else ():
            game = await self._trials.player.play(replace(loss.plan, reply=reply))
            if game.starts_again and game.held.get(loss.plan.variable) == self.number:
                notes.append(
                    t("A second game keeps the first game's number. Choose one for each game.")
                )
        return notes

    def mixed(self) -> str:
        """Why a number and a guess may never match."""
        number, guess = map(self._trials.forms.get, ("actual", "guess"))
        if not number or not guess or number == guess:
            return ""
        said = t(
            "actual() and guess() return different types, which are never equal: {types}.",
            types=listed([number(), guess()]),
        )
        maker = {number: "actual", guess: "guess"}.get(form_of(1), "")
        if line := self._program.integer_line(maker):
            return sentences(said, t("The integer is made at line {line}.", line=line))
        return said

    async def play(self, **changes: Any) -> Playthrough:
        """A game that differs from the loss in these ways. Raises a Finding if it crashes."""
        game = self._latest = await self._trials.player.play(replace(self.loss.plan, **changes))
        if not game.error:
            return game
        finding = self._program.explain(game.error)
        if game.typed and game.typed[-1] == game.plan.number:
            typed = t("The player typed {number}, which was right.", number=game.plan.number)
            finding.message = sentences(typed, finding.message)
        elif game.typed:
            typed = t("The player typed {typed}.", typed=shown(game.typed[-1]))
            finding.message = sentences(typed, finding.message)
        text = self._program.lines
        lines = [at for at in game.error.lines if "".join(text[at - 1 : at]).strip() != "main()"]
        if len(lines) > 1 and len(set(lines)) == len(lines):
            finding.message = on_lines(
                finding.message, t("It got there from:"), quote(text, lines[-2])
            )
        # A wrong value travels, so the line that crashes need not be the one at fault.
        if game.error.kind not in ("NameError", "ModuleNotFoundError", "ImportError"):
            finding.suspects = [*finding.suspects, *PARTS]
        raise finding
