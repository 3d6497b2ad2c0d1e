"""A record of a run, a line at a time, for a pupil to go through forwards and back.

A step is a line that has just run. It has:

line, function  Where it is. Outside all functions, `function` is "".
variables       Places in the record's `values`, each of which is [name, written, type]
changed         The names among them that the line made or changed
called_from     If it is the start of a function: the line that called it, or 0
test            If it is an `if` or a `while`: whether the test was true
returned        If it is the end of a function: `values.shown` of what that gave back
raised          The name of the error that it raised, which the program may yet catch
printed, typed  What it put on the screen, and what the player answered
after_gap       True if the steps before it were too many to keep
"""

import ast
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from types import FrameType, ModuleType
from typing import Any

from bullscows.teach.runner.errors import Stop
from bullscows.teach.runner.source import PROGRAM, Source
from bullscows.teach.runner.values import Json, shown

MOST_KEPT = 1500
_MOST_VARIABLES = 24
_MOST_VALUES = 4000
_MOST_PRINTED = 300
_NOT_WORTH_A_STEP = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom, ast.Try)


@dataclass
class _Call:
    """One call of a function, with the line that it is in the middle of."""

    line: int = 0
    held: dict[str, int] = field(default_factory=dict)
    is_failing: bool = False


class Trace:
    def __init__(self, source: Source) -> None:
        self._source = source
        self._steps: list[Json] = []
        self._values: dict[tuple[str, str, str], int] = {}
        self._calls: dict[FrameType, _Call] = {}
        self._screen: dict[str, str] = {}
        self._lines_run = 0
        self._error: BaseException | None = None
        # Once the record is full, only how the run ended is added.
        self._ending: Json | None = None
        # For each line of a statement, its first line; and for each test, the lines that it guards.
        self._starts: dict[int, int] = {}
        self._guarded: dict[int, range] = {}
        for node in ast.walk(source.tree):
            if isinstance(node, ast.stmt | ast.ExceptHandler):
                self._place(node)

    @contextmanager
    def recording(self) -> Iterator[None]:
        before = sys.gettrace()
        sys.settrace(self._enter)
        try:
            yield
        finally:
            sys.settrace(before)

    def note(self, kind: str, text: str) -> None:
        """Something was `printed` or `typed`."""
        if not self._is_full:
            self._screen[kind] = (self._screen.get(kind, "") + text)[:_MOST_PRINTED]

    def record(self, outcome: Json) -> Json:
        """`opens` is the step to show first: the error, the result, or a game's last answer."""
        steps = [*self._steps, *([self._ending] if self._ending else [])]
        opens = len(steps) - 1
        is_game = "<module>" in {frame.f_code.co_name for frame in self._calls}
        if is_game and outcome["end"] != "error" and not self._ending:
            said = steps[:-1] if outcome["end"] == "waiting" else steps
            spoke = [at for at, step in enumerate(said) if step.get("printed", "").strip()]
            asked = max((at for at, step in enumerate(said) if "typed" in step), default=-1)
            opens = next((at for at in spoke if at > asked), opens)
        left_out = list(self._left_out({step["function"] for step in steps}))
        return {"steps": steps, "values": list(self._values), "opens": opens, "left_out": left_out}

    def _left_out(self, have_run: set[str]) -> Iterator[tuple[int, int | None]]:
        """The first and last lines of each function that did not run, and of the others' notes."""
        for function in self._source.definitions:
            notes = function.body[0]
            if function.name not in have_run:
                yield function.lineno, function.end_lineno
            elif ast.get_docstring(function) and notes.lineno > function.lineno:
                yield notes.lineno, notes.end_lineno

    def _place(self, node: ast.stmt | ast.ExceptHandler) -> None:
        is_note = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
        start = 0 if is_note or isinstance(node, _NOT_WORTH_A_STEP) else node.lineno
        self._starts |= dict.fromkeys(range(node.lineno, (node.end_lineno or 0) + 1), start)
        if isinstance(node, ast.If | ast.While) and node.body[0].lineno > node.lineno:
            last = node.body[-1].end_lineno or 0
            self._guarded[node.lineno] = range(node.body[0].lineno, last + 1)

    @property
    def _is_full(self) -> bool:
        return self._lines_run > MOST_KEPT or len(self._values) > _MOST_VALUES

    def _enter(self, frame: FrameType, event: str, value: object) -> Any:
        name = frame.f_code.co_name
        if frame.f_code.co_filename != PROGRAM or (name[0] == "<" and name != "<module>"):
            return None
        caller = self._calls.get(frame.f_back) if frame.f_back else None
        if self._is_full:
            frame.f_trace_lines = False
        else:
            self._calls[frame] = _Call()
            if name != "<module>":
                self._add(
                    frame, frame.f_code.co_firstlineno, called_from=caller.line if caller else 0
                )
        return self._follow

    def _follow(self, frame: FrameType, event: str, value: Any) -> Any:
        call = self._calls.get(frame)
        if event == "exception" and not isinstance(value[1], StopIteration | GeneratorExit):
            if value[1] is not self._error and not isinstance(self._error, Stop):
                self._error = value[1]
                is_ours = isinstance(self._error, Stop | SystemExit)
                facts = {} if is_ours else {"raised": value[0].__name__}
                self._add(frame, self._line_of(frame) or frame.f_lineno, **facts)
            if call:
                call.line, call.is_failing = 0, True
        elif call and not isinstance(self._error, Stop):
            if event == "line":
                self._reach(frame, call)
            elif event == "return" and not call.is_failing:
                self._leave(frame, call, value)
        return self._follow

    def _line_of(self, frame: FrameType) -> int:
        return self._starts.get(frame.f_lineno, 0)

    def _reach(self, frame: FrameType, call: _Call) -> None:
        line, call.is_failing = self._line_of(frame), False
        if self._is_full:
            frame.f_trace_lines, call.line = False, 0
            return
        # Python comes back to a line that is a whole loop, and to one that is spread over several.
        if call.line and (line != call.line or self._held(frame) != call.held):
            facts = self._test(call.line, frame.f_lineno) if line != call.line else {}
            self._add(frame, call.line, **facts)
        call.line = line
        self._lines_run += 1

    def _leave(self, frame: FrameType, call: _Call, value: object) -> None:
        if frame.f_code.co_name != "<module>":
            line = self._line_of(frame) or frame.f_code.co_firstlineno
            self._add(frame, line, returned=shown(value), **self._test(line, 0))
        elif call.line:
            self._add(frame, call.line, **self._test(call.line, 0))

    def _test(self, line: int, following: int) -> Json:
        return {"test": following in self._guarded[line]} if line in self._guarded else {}

    def _add(self, frame: FrameType, line: int, **facts: object) -> None:
        call = self._calls.get(frame) or _Call()
        held, is_full = self._held(frame), self._is_full
        step = {
            "line": line,
            "function": frame.f_code.co_name.replace("<module>", ""),
            "variables": list(held.values()),
            "changed": [] if is_full else [n for n in held if held[n] != call.held.get(n)],
            **facts,
            **self._screen,
        }
        call.held, self._screen = held, {}
        if is_full:
            self._ending = step | {"after_gap": True}
        else:
            self._steps.append(step)

    def _held(self, frame: FrameType) -> dict[str, int]:
        """Its own variables, and then the globals that it reads."""
        variables = dict(frame.f_locals)
        for name in self._source.globals_read.get(frame.f_code.co_name, ()):
            if name in frame.f_globals and name not in frame.f_code.co_varnames:
                variables[name] = frame.f_globals[name]
        held: dict[str, int] = {}
        for name, value in variables.items():
            is_tool = callable(value) or isinstance(value, ModuleType)
            is_hidden = name.startswith("__") or (is_tool and frame.f_code.co_name == "<module>")
            if not is_hidden and len(held) < _MOST_VARIABLES:
                written, kind = shown(value).values()
                held[name] = self._values.setdefault((name, written, kind), len(self._values))
        return held
