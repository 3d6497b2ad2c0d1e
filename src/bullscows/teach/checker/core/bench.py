"""Calling one function of a program, away from the game."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import permutations
from typing import NamedTuple

from bullscows.game.rules import Rules
from bullscows.teach.checker.core.findings import Finding, explain
from bullscows.teach.checker.core.run import Call, Fault, Outcome, Run, typing
from bullscows.teach.checker.core.source import Source
from bullscows.teach.checker.core.values import in_form_of, is_code, shown
from bullscows.text.words import counted, listed


def defined(source: Source, seed: int, extreme: bool) -> Run:
    """The program set up but not played. If it asks, "4" will do for a name or a length."""
    run = Run(source, seed, extreme)
    for made, code in source.setup:
        if fault := run.attempt(partial(exec, code, run.names), typing("444")).fault:
            run.failed |= dict.fromkeys(made, fault)
    return run


class Way(NamedTuple):
    """How a function is called. Each slot takes a code: it is a global's name or an argument's."""

    arguments: Sequence[object]
    slots: Sequence[tuple[str | int, Callable[[str], object]]]


def plain_way(source: Source, name: str, codes: int, names: dict[str, object]) -> Way:
    """As text, as the lesson has it. Globals that could hold a code make up for lost parameters."""
    reads = [n for n in source.globals_read.get(name, ()) if not names.get(n) or is_code(names[n])]
    if len(reads) + len(source.parameters.get(name, ())) != codes:
        reads = []
    slots: list[str | int] = [*reads, *range(codes - len(reads))]
    return Way([""] * (codes - len(reads)), [(slot, str) for slot in slots])


def seen_ways(calls: Iterable[Call], codes: int) -> Iterator[Way]:
    """As the program itself calls it: with integers, lists, globals or further arguments."""
    for call in calls:
        slots = [(at, in_form_of(v)) for at, v in enumerate(call.arguments) if is_code(v)]
        reads = [(key, in_form_of(v)) for key, v in call.globals.items() if is_code(v)]
        given = min(codes, len(slots))
        if given + len(reads) >= codes:
            for some in permutations(slots, given):
                for others in permutations(reads, codes - given):
                    yield Way(call.arguments, [*others, *some])
            return


@dataclass
class Bench:
    source: Source
    rules: Rules
    name: str
    # Takes a seed, and whether chance is extreme. Gives a program that is ready to be called.
    start: Callable[[int, bool], Run]
    way: Way

    def __post_init__(self) -> None:
        # The latest call, as the pupil would write it, and what it returned.
        self.subject = ""
        self.value: object = None
        self.notes: list[str] = []
        self.uses = self.source.uses.get(self.name, set())
        self.restart()

    def restart(self, seed: int = 0, extreme: bool = False) -> None:
        self.run = self.start(seed, extreme)
        # A line such as `guess = input()` must not hide a function from the others.
        self.run.names.update(self.run.functions)

    def can_take(self, *codes: str) -> bool:
        """An integer, for one, cannot hold a letter or a leading zero."""
        with suppress(ValueError):
            return bool([form(code) for (_, form), code in zip(self.way.slots, codes, strict=True)])
        return False

    def call(self, *codes: str, typed: Sequence[str] = ()) -> Outcome:
        """Raises a Finding if it cannot be called, crashes or hangs."""
        arguments, settings = list(self.way.arguments), {}
        for (slot, form), code in zip(self.way.slots, codes, strict=True):
            if isinstance(slot, int):
                arguments[slot] = form(code)
            else:
                settings[slot] = form(code)
        self.subject = f"{self.name}({', '.join(map(shown, arguments))})"
        if settings:
            where = listed(f"{key} = {shown(value)}" for key, value in settings.items())
            self.subject = f"With {where}, {self.subject}"
        function = self.run.names.get(self.name)
        if self.name in self.run.failed and not function:
            raise explain(self.source, self.run.failed[self.name], f"The def line of {self.name}")
        if not callable(function) or self.source.parameters.get(self.name, [])[:1] == ["self"]:
            message = f"{self.name} cannot be called alone. Start its def line at the left margin."
            raise Finding(message, "unknown", further=-2)
        self.run.names.update(settings)
        outcome = self.run.attempt(lambda: function(*arguments), typing(typed))
        if self.run.typed:
            lines = listed(map(shown, self.run.typed), "and then")
            self.subject = f"When the player typed {lines}, {self.subject}"
        if outcome.fault:
            raise self._explain(outcome.fault)
        self.value = outcome.value
        return outcome

    def _explain(self, fault: Fault) -> Finding:
        if isinstance(fault.error, TypeError) and not fault.lines:
            count = len(self.way.arguments)
            wanted = counted(count, "parameter") if count else "no parameter"
            message = f"The checker cannot tell what to give it. In the lesson it has {wanted}."
            return Finding(message, "unknown", further=-2)
        if type(fault.error) is NameError:
            if fault.error.name in self.source.globals - self.run.failed.keys():
                needs = f"It needs the global variable {fault.error.name}, which has no value yet."
                message = f"{needs} Pass it in as a parameter."
                return Finding(message, "unknown", fault.lines[-1], further=-1)
            fault = self.run.failed.get(fault.error.name or "") or self.run.failed.get("*", fault)
        return explain(self.source, fault, self.subject)
