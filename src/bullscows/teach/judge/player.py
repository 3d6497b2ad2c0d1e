"""Playing a pupil's whole program, without knowing its wording or the names in it.

A program that is given the same seed and the same typing does the same again. So the player can
try several replies to a question, and it knows a guess by the different things that follow.
"""

import re
from dataclasses import dataclass, field

from bullscows.game.rules import Rules
from bullscows.teach.judge import cases
from bullscows.teach.judge.printed_scores import named_score
from bullscows.teach.judge.program import Error, Outcome, Program, Question, outcome_of
from bullscows.teach.judge.values import showing, without
from bullscows.teach.runner.values import Json, is_code
from bullscows.teach.steps import ATTEMPTS

_USUAL_REPLIES = ("1", "y", "yes", "", "2", "3", "4", "5", "10", "n", "no", "Y", "medium", "Sam")
_MOST_QUESTIONS = 40
_MOST_TYPED = 1000

# A question is known by the lines that are running when it is asked.
Place = frozenset[int]


def place_of(question: Question) -> Place:
    return frozenset(frame.line for frame in question.stack)


@dataclass(frozen=True)
class Plan:
    # Replies to the questions before the first guess, and the favourite reply to later ones.
    opening: tuple[str, ...] = ()
    reply: str = "n"
    guesses: tuple[str, ...] = ()
    seed: int = 0
    # The hidden number and the variable that holds it, once known, and whether typing it wins.
    number: str = ""
    variable: str = ""
    wins: bool = False


@dataclass
class Turn:
    """A guess, the question that it answered, and all that happened until the next one."""

    guess: str
    asked: Question
    text: str = ""
    questions: list[Place] = field(default_factory=list)


@dataclass
class Playthrough:
    """What happened in one game."""

    plan: Plan
    typed: list[str] = field(default_factory=list)
    # The request that plays it again.
    replay: Json = field(default_factory=dict)
    intro: str = ""
    # Each question before the first guess.
    opening: list[Question] = field(default_factory=list)
    turns: list[Turn] = field(default_factory=list)
    error: Error | None = None
    # What the program held when it last asked for a guess, and whether that was in this game.
    held: dict[str, str] = field(default_factory=dict)
    wants_guess: bool = False
    starts_again: bool = False
    keeps_asking: bool = False

    def show(self, text: str) -> None:
        if self.turns:
            self.turns[-1].text += text
        else:
            self.intro += text

    def replay_to(self, guesses: int) -> Json:
        """The request that plays only as far as the answer to this many guesses."""
        lines = len(self.opening) + sum(1 + len(t.questions) for t in self.turns[: guesses - 1])
        return self.replay | {"typed": self.typed[: lines + 1]}


@dataclass
class ScriptedPlayer:
    program: Program
    rules: Rules
    # With two players the numbers are typed too, perhaps through guess().
    two: bool
    # Whether the runner must call main(), because the file does not.
    adds_main: bool = False
    _is_guess: dict[Place, bool] = field(default_factory=dict)

    async def play(self, plan: Plan) -> Playthrough:
        """The runner is sent the lines that the game is likely to want. Wherever it turns out to
        have asked something else, they are put right and it is played again."""
        lines = [*plan.opening, *plan.guesses]
        while True:
            game, outcome = Playthrough(plan), await self._run(plan, lines)
            if await self._follow(game, outcome, lines):
                game.replay = self.request(plan, game.typed)
                return game
            lines = [*game.typed, *plan.guesses[len(game.turns) :]]

    def request(self, plan: Plan, lines: list[str]) -> Json:
        return self.program.request("play", seed=plan.seed, typed=lines, then_main=self.adds_main)

    def replies_to(self, question: Question) -> list[str]:
        """Those worth trying, with the words of the program and of the question itself."""
        own, words = self.program.outline["replies"], re.findall(r"\w+", question.printed[-300:])
        last = words[:-21:-1]
        return list(dict.fromkeys([*_USUAL_REPLIES, *own, *map(str.lower, last), *last]))

    async def _run(self, plan: Plan, lines: list[str]) -> Outcome:
        return outcome_of(await self.program.ask(self.request(plan, lines)))

    async def _follow(self, game: Playthrough, outcome: Outcome, lines: list[str]) -> bool:
        """Fill in the game, and say whether each line was the right reply to its question."""
        for at, question in enumerate(outcome.questions[:_MOST_TYPED]):
            game.show(question.printed + "\n")
            reply = await self._reply(game, question)
            if reply is None:
                return True
            game.typed.append(reply)
            if lines[at : at + 1] != [reply]:
                return False
        game.show(outcome.printed)
        was_odd_reply = game.turns and game.turns[-1].questions
        if not (outcome.error and outcome.error.could_be_typing and was_odd_reply):
            game.error = outcome.error
        return True

    async def _reply(self, game: Playthrough, question: Question) -> str | None:
        """None ends the game here."""
        if await self._asks_for_guess(game, question):
            game.held = question.held
            game.starts_again = bool(game.turns) and _is_over(game, question)
            left = game.plan.guesses[len(game.turns) :]
            if game.starts_again or not left:
                game.wants_guess = not game.starts_again
                return None
            game.turns.append(Turn(left[0], question))
            return left[0]
        if not game.turns:
            game.opening.append(question)
            return next(iter(game.plan.opening[len(game.opening) - 1 :]), None)
        asked = game.turns[-1].questions
        asked.append(place_of(question))
        game.keeps_asking = len(asked) > _MOST_QUESTIONS
        replies = [game.plan.reply, "n", "no", "q", *self.replies_to(question)]
        return None if game.keeps_asking else replies[(asked.count(asked[-1]) - 1) % len(replies)]

    async def _asks_for_guess(self, game: Playthrough, question: Question) -> bool:
        inside, place = {frame.function for frame in question.stack}, place_of(question)
        if {"main", "guess"} <= inside and not self.two:
            return True
        outermost = self.program.lines[question.stack[0].line - 1] if question.stack else ""
        if "main" not in inside and outermost.startswith("print"):
            return False  # A test that has been left in.
        if place not in self._is_guess:
            self._is_guess[place] = await self._reply_matters(game, question)
        return self._is_guess[place]

    async def _reply_matters(self, game: Playthrough, question: Question) -> bool:
        """Whether different codes, typed at this question, lead to different things."""
        held = [code for code in question.held.values() if is_code(code)][:6]
        for length in dict.fromkeys([self.rules.length, *map(len, held)]):
            codes = [*(code for code in held if len(code) == length), *cases.legal(length)[:9:2]]
            seen = set()
            for code in codes:
                outcome = await self._run(game.plan, [*game.typed, code])
                if outcome.error and outcome.error.is_stop:
                    return False
                later = outcome.questions[len(game.typed) + 1 :]
                printed = later[0].printed if later else outcome.printed
                seen.add((without(codes, printed), bool(later)))
                # A broken game may give every guess the same score, and ask again.
                asks_again = later and place_of(later[0]) == place_of(question)
                if len(seen) > 1 or (asks_again and named_score(printed)):
                    return True
        return False


def _is_over(game: Playthrough, question: Question) -> bool:
    """Whether the guess now wanted belongs to another game, or to a test after this one."""
    *earlier, last = game.turns
    number, variable = game.plan.number, game.plan.variable
    if variable in last.asked.held and question.held.get(variable) != last.asked.held[variable]:
        return True
    main = _main_call(last.asked)
    if (
        main is not None
        and earlier
        and _main_call(earlier[-1].asked) == main != _main_call(question)
    ):
        return True
    told = [number and showing(number).search(turn.text) for turn in game.turns]
    if told[-1] and earlier and not any(told[:-1]) and last.guess != number:
        return True
    new_question = set(last.questions).difference(*(turn.questions for turn in earlier))
    return bool(new_question) and (len(game.turns) >= ATTEMPTS or last.guess == number)


def _main_call(question: Question) -> int | None:
    return next((frame.call for frame in question.stack if frame.function == "main"), None)
