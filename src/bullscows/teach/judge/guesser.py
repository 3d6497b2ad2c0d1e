"""Extension D: the pupil's `next_guess` plays, and the hidden numbers and the scoring stay here."""

from collections import defaultdict
from collections.abc import Sequence
from hashlib import sha256
from statistics import fmean

from bullscows.game.scoring import Row, score
from bullscows.teach.judge.findings import Finding, quote
from bullscows.teach.judge.league import codes_for, league
from bullscows.teach.judge.program import Outcome, Program, outcome_of
from bullscows.teach.judge.report import (
    Check,
    Guesser,
    Report,
    ShownGame,
    Turn,
    verdict,
)
from bullscows.teach.judge.rivals import all_codes
from bullscows.teach.judge.values import score_in, shown
from bullscows.teach.runner.values import Json, encode
from bullscows.teach.steps import ATTEMPTS, GUESSER
from bullscows.text.lines import on_lines
from bullscows.text.messages import Message, figures, sentences, t

History = tuple[Row, ...]

_SCORER = "bulls_and_cows"
_SCORER_EXAMPLES = (("4561", "4610"), ("1234", "1234"), ("1234", "4321"), ("1234", "5678"))
_TOO_SLOW = Message(
    "next_guess is too slow to finish its games, so it was stopped. "
    "Look for a loop inside a loop over all the codes, and give one of them fewer codes to try."
)


class Contest:
    """One program against the 200 codes that the seed chooses, or against one `secret`.

    The seed is as secret as they are.
    """

    def __init__(self, seed: int, secret: str | None = None) -> None:
        self._seed = seed
        self._games: dict[str, History] = dict.fromkeys([secret] if secret else codes_for(seed), ())
        # The code of the game that is being asked about.
        self._in_play: str | None = None

    @property
    def found(self) -> int:
        return sum(_is_won(code, rows) for code, rows in self._games.items())

    async def judge(self, program: Program) -> Report:
        if not program.is_written(GUESSER) and GUESSER not in program.outline["assigned"]:
            message = t("Write next_guess(history). Make it return one guess as text.")
            return self._report(verdict(GUESSER, "missing", message))
        try:
            await self._play(program)
            check = self._verdict(program)
        except Finding as fault:
            check = verdict(GUESSER, fault.status, fault.message, fault.line, replay=fault.replay)
        if check["status"] == "fail" and (blame := await _scorer_fault(program)):
            check = blame
        return self._report(check)

    def completed(self, report: Report) -> Report:
        """A file that Python cannot read gets a verdict on its guesser too."""
        if "guesser" in report or not (why := report["next"]):
            return report
        check = verdict(GUESSER, why["status"], why["message"], why["line"])
        return self._report(check) | {"checked": False}

    def _report(self, check: Check) -> Report:
        passed = check["status"] == "pass"
        lengths = [len(rows) for rows in self._games.values()] if passed else []
        code = self._in_play or self._worst_code()
        guesser = Guesser(
            status=check["status"],
            message=check["message"],
            games=sum(
                _is_won(each, rows) or len(rows) == ATTEMPTS for each, rows in self._games.items()
            ),
            found=self.found,
            average=fmean(lengths) if passed else None,
            worst=max(lengths, default=None),
            lengths=lengths,
            worst_game=_shown_game(code, self._games[code]) if self._games[code] else None,
            table=league(self._seed, [("", lengths)]) if lengths[1:] else [],
        )
        return Report(
            passed=passed,
            checked=True,
            checks=[check],
            game=verdict("game", check["status"], check["message"]),
            game_first=False,
            notes=[],
            next=None if passed else check,
            guesser=guesser,
        )

    async def _play(self, program: Program) -> None:
        """A turn of every game at a time. Games with the same history share one question."""
        for _ in range(ATTEMPTS):
            waiting: dict[History, list[str]] = defaultdict(list)
            for code, rows in self._games.items():
                if not _is_won(code, rows):
                    waiting[rows].append(code)
            while waiting:
                histories = sorted(waiting)
                for rows, outcome in zip(histories, await self._ask(program, histories)):  # noqa: B905
                    self._in_play = waiting[rows][0]
                    try:
                        guess = _guess_in(program, outcome, rows)
                    except Finding as fault:
                        fault.replay = self._replay(program, rows)
                        raise
                    for code in waiting.pop(rows):
                        self._games[code] = (*rows, Row(guess, *score(code, guess)))
                self._in_play = None

    async def _ask(self, program: Program, histories: Sequence[History]) -> list[Outcome]:
        """The outcomes of the first one or more."""
        try:
            reply = await program.ask({"do": "guess", "calls": list(map(self._call, histories))})
            first, *rest = map(outcome_of, reply["outcomes"])
        except Finding as stopped:
            raise Finding(_TOO_SLOW(), "unknown") from stopped
        except (ValueError, TypeError, LookupError, AttributeError, ArithmeticError) as error:
            raise Finding(t("The program has changed Python, so it cannot be checked.")) from error
        return [first, *rest]

    def _call(self, rows: History) -> Json:
        chance = int.from_bytes(sha256(repr((self._seed, rows)).encode()).digest()[:2])
        return {"arguments": [encode([tuple(row) for row in rows])], "seed": chance}

    def _replay(self, program: Program, rows: History) -> Json:
        """The file is run first if the guesser reads a global, which a loop may have filled."""
        reads_globals = any(map(program.globals_read, {GUESSER, *program.reaches(GUESSER)}))
        after: list[str] | None = [] if reads_globals else None
        calls = [self._call(rows)]
        return program.request("call", function=GUESSER, calls=calls, apart=True, after=after)

    def _worst_code(self) -> str:
        games = self._games
        return max(games, key=lambda code: (len(games[code]), not _is_won(code, games[code])))

    def _verdict(self, program: Program) -> Check:
        code, games = self._worst_code(), len(self._games)
        rows = self._games[code]
        if self.found == games == 1:
            found = t("It found {code} on guess {turn}.", code=code, turn=len(rows))
            return verdict(GUESSER, "pass", found)
        if self.found == games:
            found = t(
                "It found all 200 codes, in {average} guesses on average and {worst} at worst.",
                average=figures(fmean(map(len, self._games.values())), 2),
                worst=len(rows),
            )
            return verdict(GUESSER, "pass", found)
        lost = (
            t("It found {found} of the 200 codes within ten guesses.", found=self.found)
            if games > 1
            else t("It did not find {code} within ten guesses.", code=code)
        )
        at, advice = _first_waste(rows)
        if _remembers(program):
            forgets = t(
                "Your program starts again for every guess, so use all of history each time."
            )
            advice = sentences(advice, forgets)
        replay = self._replay(program, rows[:at])
        return verdict(GUESSER, "fail", sentences(lost, advice), replay=replay)


def _is_won(code: str, rows: History) -> bool:
    return bool(rows) and rows[-1].guess == code


def _remembers(program: Program) -> bool:
    return any(line.split()[:1] == ["global"] for line in program.lines)


def _guess_in(program: Program, outcome: Outcome, rows: History) -> str:
    history = ", ".join(f'("{guess}", {bulls}, {cows})' for guess, bulls, cows in rows)
    call, value, error = f"next_guess([{history}])", outcome.value, outcome.error
    if error and error.kind == "too many steps" and error.line:
        message = on_lines(
            t("{call} takes too long. It had got to:", call=call),
            quote(program.lines, error.line),
            t("What would make this loop stop?"),
        )
        raise Finding(message, line=error.line)
    if error:
        raise program.explain(error, call)
    if outcome.end == "waiting":
        raise Finding(
            t("{call} asks for typing. It needs no input(): the scores are in history.", call=call)
        )
    if value is None:
        raise Finding(
            t(
                "{call} returned None, so it reached no return. If it looks for a code that fits, "
                "there always is one: check how you compare the scores.",
                call=call,
            )
        )
    gave = {"call": call, "value": shown(value)}
    if type(value) is int:
        raise Finding(t("{call} returned {value}, an integer. Make it text with str().", **gave))
    if not isinstance(value, str):
        raise Finding(
            t('{call} returned {value}. Return one guess as text, such as "1234".', **gave)
        )
    if value not in all_codes():
        raise Finding(
            t(
                "{call} returned {value}. "
                "A guess must be four different digits, and must not start with 0.",
                **gave,
            )
        )
    return value


def _first_waste(rows: History) -> tuple[int, str]:
    """The first guess that took no notice of an earlier score, and what to say about it."""
    for at, row in enumerate(rows):
        for number, earlier in enumerate(rows[:at], 1):
            if row.guess == earlier.guess:
                return at, t(
                    "It guessed {guess} twice in one game. Use history to move on.", guess=row.guess
                )
            if score(row.guess, earlier.guess) != earlier.score:
                return at, t(
                    "In one game it guessed {guess}, which the score of guess {turn} "
                    "({earlier}) had already ruled out. Guess a code that fits every score.",
                    guess=row.guess,
                    turn=number,
                    earlier=earlier.guess,
                )
    return len(rows) - 1, t(
        "Every guess fitted the scores. Try another way to choose between them."
    )


async def _scorer_fault(program: Program) -> Check | None:
    """A right guesser still fails if the `bulls_and_cows` that it leans on is wrong."""
    if _SCORER not in program.reaches(GUESSER):
        return None
    if not program.is_written(_SCORER):
        return verdict(GUESSER, "fail", t("next_guess needs bulls_and_cows. Write that one first."))
    for number, guess in _SCORER_EXAMPLES:
        request = program.request("call", function=_SCORER, calls=[{"arguments": [number, guess]}])
        try:
            value = outcome_of((await program.ask(request))["outcomes"][0]).value
        except (Finding, ValueError, TypeError, LookupError, AttributeError, ArithmeticError):
            return None
        if score_in(value) not in (None, right := tuple(score(number, guess))):
            message = t(
                "Fix bulls_and_cows first. {call} returned {value}, and it should return {right}.",
                call=f'{_SCORER}("{number}", "{guess}")',
                value=shown(value),
                right=right,
            )
            return verdict(GUESSER, "fail", message, replay=request)
    return None


def _shown_game(code: str, rows: History) -> ShownGame:
    turns, left = [], list(all_codes())
    for guess, bulls, cows in rows:
        fitted = guess in left
        left = [each for each in left if score(each, guess) == (bulls, cows)]
        turns.append(Turn(guess=guess, bulls=bulls, cows=cows, fitted=fitted, left=len(left)))
    return ShownGame(code=code, turns=turns)
