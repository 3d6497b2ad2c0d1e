"""Giving each step its verdict, so that one slip is reported once."""

import ast
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial

from bullscows.game.rules import Rules
from bullscows.teach.checker.core import cases, lookalikes
from bullscows.teach.checker.core.findings import Finding
from bullscows.teach.checker.core.source import is_empty, names_in, quote
from bullscows.teach.checker.core.trials import Trials
from bullscows.teach.checker.core.two_players import TwoPlayerGame
from bullscows.teach.checker.core.values import digits_of
from bullscows.teach.checker.core.whole_game import WholeGame
from bullscows.teach.checker.report import Check, verdict
from bullscows.teach.steps import ATTEMPTS, FUNCTIONS, STEP_OF
from bullscows.text.words import listed, spelled

_VALIDATORS = ("validate_actual", "validate_guess")


class Marking:
    def __init__(self, trials: Trials) -> None:
        self.trials, self._source = trials, trials.source
        self.checks: dict[str, Check] = {}

    def mark(self) -> None:
        for name in FUNCTIONS:
            if finding := self._not_written(name):
                self._record(name, finding)
        # A function is checked after those that it uses.
        for name in dict.fromkeys([*_VALIDATORS, *FUNCTIONS[:-1], "game"]):
            if name not in self.checks:
                self._try(name, self._game if name == "game" else partial(self._function, name))
        self.checks.setdefault("main", self.checks["game"] | {"name": "main"})
        with suppress(Finding), self.trials.task("names"):
            lookalikes.point_out(self.trials, self.checks)

    def _try(self, name: str, test: Callable[[], str]) -> None:
        try:
            with self.trials.task(name):
                self.checks[name] = verdict(name, "pass", test())
        except Finding as finding:
            self._record(name, self._excuse(finding) or finding)

    def _record(self, name: str, finding: Finding) -> None:
        node = self._source.functions.get("main" if name == "game" else name)
        line = finding.line or (node.lineno if node else None)
        self.checks[name] = verdict(name, finding.status, finding.message, line, finding.started)

    def _not_written(self, name: str) -> Finding | None:
        step, source = STEP_OF[name], self._source
        missing = Finding(f"Not written yet. {step.signature} should {step.job}.", "missing")
        if not (node := source.functions.get(name)):
            return None if name in source.assigned else missing
        if not is_empty(node):
            return None
        if written := [d for d in source.definitions if d.name == name and not is_empty(d)]:
            where = f"at line {node.lineno} replaces the one at line {written[-1].lineno}"
            return Finding(f"The empty {name} {where}. Delete the empty one.")
        after = next((other for other in source.tree.body if other.lineno > node.lineno), node)
        stray = not isinstance(after, ast.FunctionDef) and name not in names_in(after)
        if stray and isinstance(node.body[-1], ast.Expr) and ast.get_docstring(node):
            outside = f"{name} is empty, as this is outside it:{quote(source.lines, after.lineno)}"
            return Finding(
                f"{outside}Check the indentation: it needs four spaces.", line=after.lineno
            )
        if re.search(r"^\s*(return\b|print\(|\w+ = )", ast.get_docstring(node) or "", re.MULTILINE):
            missing.message += ' Python skips all that is between """ and """. Put code below it.'
        return missing

    def _function(self, name: str) -> str:
        try:
            return self.trials.test(name, name)
        except Finding as finding:
            own = finding
        if name == self.trials.game_loop():
            should = f"{name} should only {STEP_OF[name].job}"
            raise Finding(f"{name} is the whole game. Move the game to main: {should}.")
        if self.trials.lacks_level():
            raise Finding("It cannot be checked until the game has this level.", "unknown")
        if broken := [v for v in self._broken(_VALIDATORS) if v in self._source.reaches(name)]:
            return self._despite(name, broken, own)
        user = name.removeprefix("validate_")
        if not self._source.parameters.get(name) and name in self._source.reaches(user):
            with suppress(Finding):
                self.trials.test(user, user)
                return f"It has no parameter, so it was tested through {user}(), and it works."
        raise self._good_start(name) or own

    def _despite(self, name: str, broken: list[str], own: Finding) -> str:
        """Try it with right validators. What they lead to is never quoted as the pupil's."""
        if self.checks[broken[0]]["status"] == "missing":
            raise Finding(f"It uses {broken[0]}, which is not written yet.", "unknown")
        findings = []
        for mended in self._mended(broken):
            try:
                mended.test(name, name)
                return f"It works with a right {broken[0]}, so mend that."
            except Finding as finding:
                findings.append(finding)
        if findings == [own, own]:
            raise replace(own, suspects=())
        raise Finding(f"It cannot be checked until {broken[0]} works.", "unknown")

    def _mended(self, validators: list[str]) -> Iterator[Trials]:
        """Pupils share the rules between a function and its validator in either way."""
        rules = self.trials.rules

        def no_repeat(value: object, *_: object) -> bool:
            text = digits_of(value) or str(value)
            return rules.repeats or len(set(text)) == len(text)

        def all_legal(value: object, *_: object) -> bool:
            return not cases.number_flaw(digits_of(value) or "?", rules)

        if validators and all(map(self._source.parameters.get, validators)):
            for right in (all_legal, no_repeat):
                source = self._source.with_stand_ins(dict.fromkeys(validators, right))
                yield replace(self.trials, source=source)

    def _good_start(self, name: str) -> Finding | None:
        """The handout has a function begun, then its validator written, and only then used."""
        validator = STEP_OF[name].validator
        if validator and self.checks[validator]["status"] != "pass" and "main" in self.checks:
            with suppress(Finding):
                if name == "actual":
                    replace(self.trials, rules=Rules("classic", repeats=True)).test(name, name)
                if lookalikes.does_job(self.trials, name, name):
                    does = "a random number" if name == "actual" else "what the player types"
                    then = f"Get {validator} working next, then come back and use it here."
                    return Finding(
                        f"A good start: it returns {does}. {then}", "unknown", started=True
                    )
        return None

    def _broken(self, names: tuple[str, ...] = FUNCTIONS) -> list[str]:
        """Those that the program uses, and that are known not to work."""
        checks = (self.checks[n] for n in names if n in self.checks and n in self._source.mentions)
        return [check["name"] for check in checks if check["status"] != "pass"]

    def _excuse(self, finding: Finding) -> Finding | None:
        causes = [name for name in self._broken() if name in finding.suspects]
        message = "It cannot be checked yet, because of {}."
        return Finding(message.format(listed(causes)), "unknown") if causes else None

    def _game(self) -> str:
        """Also passes main, if only what other functions have been marked down for is wrong."""
        trials, has_main = self.trials, "main" not in self.checks
        game = (TwoPlayerGame if trials.extension == "two_players" else WholeGame)(trials)
        if not (has_main or game.loss.turns[1:] or (game.loss.fault and not game.uncertain)):
            raise Finding("There is no game to play yet.", "missing")
        trials.notes += game.notes()
        found = list(game.findings())
        own = [finding for finding, _ in found if not self._excuse(finding)]
        for finding, minor in found:
            if finding in own:
                # A game without a main is not at that step yet, so it hears of everything at once.
                more = [each for each in own[1:] if each.status == "fail" and not has_main]
                messages = dict.fromkeys(each.message.strip() for each in (finding, *more))
                raise replace(finding, message="\n".join(messages))
            if not minor:
                raise self._attempts_once_mended() or finding
        if found and has_main:
            self.checks["main"] = verdict("main", "pass", game.praise)
        if found:
            raise replace(found[0][0], suspects=())
        return game.praise

    def _attempts_once_mended(self) -> Finding | None:
        """A validator that refuses every guess must not hide a wrong count of attempts."""
        broken = [v for v in self._broken(_VALIDATORS) if self.checks[v]["status"] == "fail"]
        if (mended := next(self._mended(broken), None)) and not self._broken(("bulls_and_cows",)):
            loss = mended.route.loss
            if loss.plan.wins and not loss.fault and len(loss.turns) < ATTEMPTS:
                allowed = f"the game will allow {spelled(len(loss.turns))} attempts"
                return Finding(f"Even once {broken[0]} works, {allowed}. Expected ten.")
        return None
