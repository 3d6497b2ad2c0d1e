"""Trying a function at a job, with every chance to pass in the pupil's own style."""

from contextlib import suppress
from dataclasses import dataclass, replace

from bullscows.game.rules import Rules
from bullscows.teach.judge import functions
from bullscows.teach.judge.bench import Bench, plain_way, seen_ways
from bullscows.teach.judge.findings import Finding
from bullscows.teach.judge.player import ScriptedPlayer
from bullscows.teach.judge.program import Program
from bullscows.teach.judge.route import Route, find_route
from bullscows.teach.judge.values import form_of
from bullscows.teach.steps import STEP_OF, Extension
from bullscows.text.messages import Message, t

_NO_GAME = {"main": "def main(*_): pass"}


@dataclass
class Trials:
    program: Program
    rules: Rules
    extension: Extension | None

    def __post_init__(self) -> None:
        self.player = ScriptedPlayer(self.program, self.rules, self.extension == "two_players")
        self.notes: list[str] = []
        # For each function that has passed, the form of what it returns.
        self.forms: dict[str, Message] = {}
        self._route: Route | None = None

    async def route(self) -> Route:
        self._route = self._route or await find_route(self.player)
        return self._route

    async def test(self, job: str, name: str) -> str:
        """What was seen in the first style that passes. Raises a Finding if none does."""
        asks = {"input", "getpass", "guess"} & self.program.reaches(name)
        test = getattr(functions, "guess" if job == "actual" and self.player.two and asks else job)
        findings = []
        for styles in (self._as_the_lesson_has_it, self._as_the_program_calls_it):
            for bench in await styles(job, name):
                try:
                    seen: str = await test(bench)
                except Finding as finding:
                    if finding.status == "fail" and bench.results:
                        finding.replay = finding.replay or bench.replay(bench.results[0])
                    findings.append(finding)
                else:
                    self.forms[name] = form_of(bench.results[0].value)
                    self.notes += bench.notes
                    return seen
        furthest = max(findings, key=lambda finding: (finding.further, finding.status == "unknown"))
        furthest.point_to(self.program.slips(name))
        raise furthest

    async def benches(self, job: str, name: str) -> list[Bench]:
        plain = await self._as_the_lesson_has_it(job, name)
        return plain + await self._as_the_program_calls_it(job, name)

    async def _as_the_lesson_has_it(self, job: str, name: str) -> list[Bench]:
        # Only the program knows how a level reaches its functions.
        if (
            self.extension == "levels"
            and (await self.route()).loss.plan.number
            and await self._as_the_program_calls_it(job, name)
        ):
            return []
        # A welcome() that ends by starting the game is not judged on the game.
        program = self.program.replacing(_NO_GAME)
        try:
            reply = await program.ask(program.request("call", calls=[]))
        except Finding as lost:
            message = t("Python got stuck, or ran out of memory, in a line outside the functions.")
            raise Finding(message, "unknown") from lost
        way = plain_way(program, name, len(STEP_OF[job].parameters), list(reply["filled"]))
        return [Bench(program, self.rules, name, way)]

    async def _as_the_program_calls_it(self, job: str, name: str) -> list[Bench]:
        """With the game begun, and with what the program gave it there."""
        with suppress(Finding):
            loss = (await self.route()).loss
            calls = (await self.program.ask(loss.replay | {"record": True}))["calls"].get(name, ())
            begun = await self.player.play(replace(loss.plan, guesses=()))
            start = {"after": begun.typed, "then_main": self.player.adds_main}
            ways = seen_ways(self.program, name, len(STEP_OF[job].parameters), calls)
            return [Bench(self.program, self.rules, name, way, start) for way in ways]
        return []

    async def lacks_level(self) -> bool:
        """Whether there is a game, but none with this many digits."""
        loss = self.extension == "levels" and (await self.route()).loss
        return bool(loss and loss.turns and not (loss.error or loss.plan.number))

    async def game_loop(self) -> str | None:
        """The function that goes on asking for guesses until one is right."""
        with suppress(Finding):
            if (loss := (await self.route()).loss).plan.wins:
                first, last = loss.turns[0].asked.stack, loss.turns[-1].asked.stack
                lasting = [one.function for one in first if one.call in {f.call for f in last}]
                return lasting[-1] if lasting else None
        return None
