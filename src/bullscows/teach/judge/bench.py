"""Calling one function of a program, away from the game."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from itertools import permutations
from typing import NamedTuple

from bullscows.game.rules import Rules
from bullscows.teach.judge.findings import Finding
from bullscows.teach.judge.program import Error, Outcome, Program, outcome_of
from bullscows.teach.judge.values import in_form_of, shown
from bullscows.teach.runner.values import Json, decode, encode, is_code
from bullscows.text.messages import listed, sentences, t, tn


class Way(NamedTuple):
    """How a function is called. Each slot takes a code: it is a global's name or an argument's."""

    arguments: Sequence[object]
    slots: Sequence[tuple[str | int, Callable[[str], object]]]


def plain_way(program: Program, name: str, codes: int, filled: Sequence[str]) -> Way:
    """As text, as the lesson has it. Globals that could hold a code make up for lost parameters."""
    reads = [each for each in program.globals_read(name) if each not in filled]
    if len(reads) + len(program.parameters(name)) != codes:
        reads = []
    slots: list[str | int] = [*reads, *range(codes - len(reads))]
    return Way([""] * (codes - len(reads)), [(slot, str) for slot in slots])


def seen_ways(program: Program, name: str, codes: int, calls: Iterable[Json]) -> Iterator[Way]:
    """As the program itself calls it: with integers, lists, globals or further arguments."""
    for call in calls:
        arguments = decode(call["arguments"])[: len(program.parameters(name))]
        held = {key: decode(call["globals"][key]) for key in program.globals_read(name)}
        slots = [(at, in_form_of(v)) for at, v in enumerate(arguments) if is_code(v)][:4]
        reads = [(key, in_form_of(v)) for key, v in held.items() if is_code(v)][:4]
        given = min(codes, len(slots))
        if given + len(reads) >= codes:
            for some in permutations(slots, given):
                for others in permutations(reads, codes - given):
                    yield Way(arguments, [*others, *some])
            return


class Case(NamedTuple):
    """One call to make: the codes to give it, the lines ready to be typed, and its chance."""

    codes: Sequence[str] = ()
    lines: Sequence[str] = ()
    seed: int = 0
    extreme: bool = False
    draws: Sequence[int] = ()


class Result(NamedTuple):
    case: Case
    outcome: Outcome
    # As the pupil would write it, such as `validate_guess("12a4")`.
    call: str

    @property
    def value(self) -> object:
        return self.outcome.value

    @property
    def typed(self) -> Sequence[str]:
        return self.case.lines[: len(self.outcome.questions)]


@dataclass
class Bench:
    program: Program
    rules: Rules
    name: str
    way: Way
    # Tells the runner how far to play before the call. With nothing, it only sets the program up.
    start: Json = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.notes: list[str] = []
        self.results: list[Result] = []

    def can_take(self, *codes: str) -> bool:
        """An integer, for one, cannot hold a letter or a leading zero."""
        with suppress(ValueError):
            return bool(self._given(codes))
        return False

    async def call(self, *codes: str, typed: Sequence[str] = ()) -> Result:
        """Raises a Finding if it cannot be called, crashes or hangs."""
        await self.try_each([Case(codes, typed)], lambda _: None)
        return self.results[-1]

    async def try_each(
        self, cases: Sequence[Case], test: Callable[[Result], None], apart: bool = False
    ) -> None:
        """Raises the Finding of the first case that fails. If they are not `apart`, one life of
        the program takes them all, unless it keeps something from one call to the next."""
        passed, most = 0, len(cases)
        while passed < len(cases):
            results, most = await self.run(cases[passed : passed + most], apart), len(cases)
            for result in results:
                try:
                    with self.judging(result):
                        test(result)
                except Finding as finding:
                    if apart or not passed:
                        finding.further += passed
                        raise
                    # Globals left by earlier calls may be to blame, and main may be clearing those.
                    apart, most = True, 1
                    break
                passed += 1

    async def run(self, cases: Sequence[Case], apart: bool) -> list[Result]:
        """The first case, and as many more as the runner has time for."""
        reply = await self.program.ask(self._request(cases, apart))
        first, *others = map(outcome_of, reply["outcomes"][: len(cases)])
        results = list(map(self.result, cases, [first, *others]))
        self.results += results
        return results

    async def list_draws(self) -> Json:
        call = self._call(Case())
        request = self.program.request("draw", function=self.name, call=call, **self.start)
        return await self.program.ask(request)

    def result(self, case: Case, outcome: Outcome) -> Result:
        arguments, _ = self._given(case.codes)
        return Result(case, outcome, f"{self.name}({', '.join(map(shown, arguments))})")

    @contextmanager
    def judging(self, result: Result) -> Iterator[None]:
        """Raises a Finding for a crash. Any Finding is told what led to it, and its replay."""
        try:
            if result.outcome.error:
                raise self._explain(result.outcome.error, result.call)
            yield
        except Finding as finding:
            _, settings = self._given(result.case.codes)
            before = [
                t("The global {name} was {value}.", name=name, value=shown(value))
                for name, value in settings.items()
            ]
            typed = listed(map(shown, result.typed), ",") if result.typed else ""
            if result.typed[1:]:
                before.append(t("The player typed these, in turn: {typed}.", typed=typed))
            elif result.typed:
                before.append(t("The player typed {typed}.", typed=typed))
            finding.message = sentences(*before, finding.message)
            finding.replay = self.replay(result)
            raise

    def replay(self, result: Result) -> Json:
        return self._request([result.case], apart=True)

    def _request(self, cases: Sequence[Case], apart: bool) -> Json:
        calls = list(map(self._call, cases))
        return self.program.request(
            "call", function=self.name, calls=calls, apart=apart, **self.start
        )

    def _call(self, case: Case) -> Json:
        arguments, settings = self._given(case.codes)
        call = {
            "arguments": list(map(encode, arguments)),
            "globals": {name: encode(value) for name, value in settings.items()},
            "typed": list(case.lines),
            "seed": case.seed,
            "extreme": case.extreme,
            "draws": list(case.draws),
        }
        return {key: value for key, value in call.items() if value}

    def _given(self, codes: Sequence[str]) -> tuple[list[object], dict[str, object]]:
        arguments, settings = list(self.way.arguments), {}
        for (slot, form), code in zip(self.way.slots, codes, strict=True):
            if isinstance(slot, int):
                arguments[slot] = form(code)
            else:
                settings[slot] = form(code)
        return arguments, settings

    def _explain(self, error: Error, call: str) -> Finding:
        is_method = self.program.parameters(self.name)[:1] == ["self"]
        if is_method or (error.name == self.name and not error.lines):
            message: str = t(
                "{name} cannot be called alone. Start its def line at the left margin.",
                name=self.name,
            )
            return Finding(message, "unknown", further=-2)
        if error.kind == "TypeError" and not error.lines:
            count = len(self.way.arguments)
            wanted = (
                tn(
                    "In the lesson it has {count} parameter.",
                    "In the lesson it has {count} parameters.",
                    count,
                )
                if count
                else t("In the lesson it has no parameter.")
            )
            message = sentences(t("The checker cannot tell what to give it."), wanted)
            return Finding(message, "unknown", further=-2)
        if error.kind == "NameError" and error.name in self.program.outline["globals"]:
            message = t(
                "It needs the global variable {name}, which has no value yet. "
                "Pass it in as a parameter.",
                name=error.name,
            )
            return Finding(message, "unknown", error.line, further=-1)
        return self.program.explain(error, call)
