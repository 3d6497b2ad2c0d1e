"""Giving each step its verdict, so that one slip is reported once, and where it is."""

import re
from collections.abc import Awaitable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace

from bullscows.game.rules import Rules
from bullscows.teach.judge import lookalikes
from bullscows.teach.judge.findings import Finding, quote
from bullscows.teach.judge.report import Check, verdict
from bullscows.teach.judge.trials import Trials
from bullscows.teach.judge.two_players import TwoPlayerGame
from bullscows.teach.judge.whole_game import WholeGame
from bullscows.teach.steps import ATTEMPTS, FUNCTIONS, STEP_OF
from bullscows.text.lines import on_lines
from bullscows.text.messages import listed, sentences, t, tn

_VALIDATORS = ("validate_actual", "validate_guess")
_RIGHT_VALIDATOR = """
def {name}(value, *_):
    text = "".join(map(str, value)) if isinstance(value, (list, tuple)) else str(value)
    return ({repeats} or len(set(text)) == len(text)) and ({only_repeats} or (
        text.isdecimal() and len(text) == {length} and text[0] != "0"
    ))
"""


class Verdicts:
    def __init__(self, trials: Trials) -> None:
        self.trials, self._program = trials, trials.program
        self._functions = trials.program.outline["functions"]
        self.checks: dict[str, Check] = {}
        # Functions with names of their own that were seen to do a step's job wrongly.
        self._wrong_lookalikes: list[str] = []

    async def give(self) -> None:
        for name in FUNCTIONS:
            if finding := self._not_written(name):
                self._record(name, finding)
        # A function is checked after those that it uses.
        for name in dict.fromkeys([*_VALIDATORS, *FUNCTIONS[:-1]]):
            if name not in self.checks:
                await self._try(name, self._function(name))
        await self._try("game", self._game())
        self.checks.setdefault("main", self.checks["game"] | {"name": "main"})
        with suppress(Finding), _distrusting():
            await self._name_lookalikes()
        self._judge_the_whole_file()

    async def _try(self, name: str, test: Awaitable[str]) -> None:
        try:
            with _distrusting():
                self.checks[name] = verdict(name, "pass", await test)
        except Finding as finding:
            self._record(name, self._excuse(finding) or finding)

    def _record(self, name: str, found: Finding) -> None:
        function = self._functions.get("main" if name == "game" else name)
        line = found.line or (function["line"] if function else None)
        self.checks[name] = verdict(
            name, found.status, found.message, line, found.started, found.replay
        )

    def _broken(self, names: tuple[str, ...] = FUNCTIONS) -> list[str]:
        """Those that the program uses, and that are known not to work."""
        used = {*self._program.outline["called"], *self._program.outline["named"]}
        checks = (self.checks[name] for name in names if name in self.checks and name in used)
        return [check["name"] for check in checks if check["status"] != "pass"]

    def _excuse(self, finding: Finding) -> Finding | None:
        if causes := [name for name in self._broken() if name in finding.suspects]:
            message = t(
                "It cannot be checked yet, because of {functions}.", functions=listed(causes)
            )
            return Finding(message, "unknown")
        return None

    # One function.

    def _not_written(self, name: str) -> Finding | None:
        function = self._functions.get(name)
        missing = Finding(sentences(t("Not written yet."), _what_to_write(name)), "missing")
        if not function:
            return None if name in self._program.outline["assigned"] else missing
        if not function["is_empty"]:
            return None
        if function["replaces_line"]:
            return Finding(
                t(
                    "The empty {name} at line {line} replaces the one at line {other}. "
                    "Delete the empty one.",
                    name=name,
                    line=function["line"],
                    other=function["replaces_line"],
                )
            )
        if stray := function["stray_line"]:
            return Finding(
                on_lines(
                    t("{name} is empty, as this is outside it:", name=name),
                    quote(self._program.lines, stray),
                    t("Check the indentation: it needs four spaces."),
                ),
                line=stray,
            )
        if function["has_code_in_notes"]:
            return Finding(
                t(
                    "The code for {name} is inside its notes, and Python skips all that is between "
                    '""" and """. Move the code below them.',
                    name=name,
                )
            )
        return missing

    async def _function(self, name: str) -> str:
        try:
            return await self.trials.test(name, name)
        except Finding as finding:
            own = finding
        if name == await self.trials.game_loop():
            whole = t(
                "{name} is the whole game. Move the game to main, and give {name} only one job.",
                name=name,
            )
            raise Finding(sentences(whole, STEP_OF[name].job()))
        if await self.trials.lacks_level():
            raise Finding(t("It cannot be checked until the game has this level."), "unknown")
        if broken := [v for v in self._broken(_VALIDATORS) if v in self._program.reaches(name)]:
            return await self._despite(name, broken, own)
        user = name.removeprefix("validate_")
        if not self._program.parameters(name) and name in self._program.reaches(user):
            with suppress(Finding):
                await self.trials.test(user, user)
                return t(
                    "It has no parameter, so it was tested through {name}(), and it works.",
                    name=user,
                )
        # Only a function that it uses can excuse it.
        own.suspects = self._program.reaches(name).intersection(own.suspects)
        raise await self._good_start(name) or own

    async def _despite(self, name: str, broken: list[str], own: Finding) -> str:
        """Try it with right validators. What they lead to is never quoted as the pupil's."""
        if self.checks[broken[0]]["status"] == "missing":
            message = t("It uses {name}, which is not written yet.", name=broken[0])
            raise Finding(message, "unknown")
        messages = []
        for mended in self._mended(broken):
            try:
                await mended.test(name, name)
                return t("It works with a right {name}, so fix that.", name=broken[0])
            except Finding as finding:
                messages.append(finding.message)
        if messages == [own.message] * 2:
            raise replace(own, suspects=())
        raise Finding(t("It cannot be checked until {name} works.", name=broken[0]), "unknown")

    def _mended(self, validators: list[str]) -> Iterator[Trials]:
        """Pupils share the rules between a function and its validator in either way."""
        rules = self.trials.rules
        if validators and all(map(self._program.parameters, validators)):
            for only_repeats in (False, True):
                blanks = {"repeats": rules.repeats, "length": rules.length}
                right = {
                    name: _RIGHT_VALIDATOR.format(name=name, only_repeats=only_repeats, **blanks)
                    for name in validators
                }
                yield replace(self.trials, program=self._program.replacing(right))

    async def _good_start(self, name: str) -> Finding | None:
        """For a pupil who has begun a function before its validator."""
        validator = STEP_OF[name].validator
        if not validator or self.checks[validator]["status"] == "pass" or "main" not in self.checks:
            return None
        with suppress(Finding):
            if name == "actual":
                await replace(self.trials, rules=Rules("classic", repeats=True)).test(name, name)
            if not await lookalikes.does_job(self.trials, name, name):
                return None
            bench, *_ = await self.trials.benches(name, name)
            result = await bench.call(typed=["1234"])
            if isinstance(result.value, int):
                line = self._program.integer_line(name) or self._functions[name]["line"]
                message = on_lines(
                    t(
                        "{call} returned {value}, an integer, which is made here:",
                        call=result.call,
                        value=str(result.value),
                    ),
                    quote(self._program.lines, line),
                    t("The next steps need text. Make it text there."),
                )
                return Finding(message, line=line, replay=bench.replay(result))
            start = t("A good start: it returns what the player types.")
            if name == "actual":
                start = t("A good start: it returns a random number.")
            then = t("Get {name} working next, then come back and use it here.", name=validator)
            return Finding(sentences(start, then), "unknown", started=True)
        return None

    # The game.

    async def _game(self) -> str:
        """Also passes main, if only what other functions have been marked down for is wrong."""
        trials, has_main = self.trials, "main" not in self.checks
        kind = TwoPlayerGame if trials.extension == "two_players" else WholeGame
        game = kind(trials, await trials.route())
        has_crashed = game.loss.error and not game.uncertain
        looks_like_one = self._program.outline["looks_like_a_game"] or game.loss.turns[1:]
        if not (has_main or has_crashed or looks_like_one):
            raise Finding(t("There is no game to play yet."), "missing")
        trials.notes += await game.notes()
        found = await game.findings()
        own = [finding for finding in found if not self._excuse(finding)]
        for finding in found:
            if finding in own:
                # A game without a main is not at that step yet, so it hears of everything at once.
                more = [each for each in own[1:] if each.status == "fail" and not has_main]
                messages = dict.fromkeys(each.message for each in (finding, *more))
                raise replace(finding, message=on_lines(*messages))
            if not finding.is_minor:
                raise await self._attempts_once_mended() or finding
        if found and has_main:
            self.checks["main"] = verdict("main", "pass", game.praise())
        if found:
            raise replace(found[0], suspects=())
        return game.praise()

    async def _attempts_once_mended(self) -> Finding | None:
        """A validator that refuses every guess must not hide a wrong count of attempts."""
        broken = [v for v in self._broken(_VALIDATORS) if self.checks[v]["status"] == "fail"]
        if (mended := next(self._mended(broken), None)) and not self._broken(("bulls_and_cows",)):
            loss = (await mended.route()).loss
            if loss.plan.wins and not loss.error and len(loss.turns) < ATTEMPTS:
                return Finding(
                    tn(
                        "Even once {name} works, the game will allow {count} attempt. "
                        "Expected ten.",
                        "Even once {name} works, the game will allow {count} attempts. "
                        "Expected ten.",
                        len(loss.turns),
                        name=broken[0],
                    ),
                    replay=loss.replay,
                )
        return None

    async def _name_lookalikes(self) -> None:
        """Reword the verdict on each absent function whose job is done somewhere else."""
        spare = [name for name in self._functions if name not in FUNCTIONS][:20]
        # A validator of guesses could pass for one of numbers, and a whole game for many things.
        for job in dict.fromkeys(["main", "validate_guess", *FUNCTIONS]):
            if job in self._functions or self.checks[job]["status"] != "missing":
                continue
            if name := await lookalikes.find(self.trials, job, spare):
                spare.remove(name)
                message: str = t(
                    "The function called {name} seems to do this job. Rename it {new_name}.",
                    name=name,
                    new_name=job,
                )
                try:
                    if job != "main":
                        await self.trials.test(job, name)
                except Finding as finding:
                    if finding.status == "fail":
                        message = on_lines(message, finding.message)
                        # A validator of one's own may rightly say True for a bad number.
                        self._wrong_lookalikes += [name] if job not in _VALIDATORS else []
                self.checks[job] = verdict(job, "missing", message, self._functions[name]["line"])
            elif self.checks["game"]["status"] == "pass":
                self.checks[job]["message"] = sentences(
                    t("The game itself works, and now needs splitting up."), _what_to_write(job)
                )

    def _judge_the_whole_file(self) -> None:
        """Games that went well are not enough: the file must start one, and its parts must work."""
        player = self.trials.player
        if player.adds_main:
            lines, found = self._program.lines, self._program.outline["slips"]
            slips = [slip for slip in found if re.search(r"\bmain\b", lines[slip[0] - 1])]
            finding = Finding(t("Running the file starts no game, because main() is never called."))
            finding.replay = self._program.request("play", typed=[])
            if not slips:
                advice = t("Make main() the last line, with no spaces before it.")
                finding.message = sentences(finding.message, advice)
            finding.point_to(slips)
            self._record("game", finding)
        elif self.checks["game"]["status"] == "pass":
            failed = [name for name in self._broken() if self.checks[name]["status"] == "fail"]
            if wrong := failed + self._wrong_lookalikes:
                message = t(
                    "The game cannot pass yet, because of {functions}.", functions=listed(wrong)
                )
                self._record("game", Finding(message, "unknown"))


def _what_to_write(name: str) -> str:
    step = STEP_OF[name]
    return sentences(t("Write {function}.", function=step.signature), step.job())


@contextmanager
def _distrusting() -> Iterator[None]:
    """A program can tamper with the runner beside it, so a reply may be anything at all."""
    try:
        yield
    except Finding:
        raise
    except Exception as error:
        message = t("The checker could not make sense of what happened when this ran.")
        raise Finding(message, "unknown") from error
