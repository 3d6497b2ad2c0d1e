"""One life of a pupil's program, with a list of lines for its keyboard."""

import io
import re
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import nullcontext, suppress
from functools import partial
from types import FrameType
from typing import Any, NoReturn

from bullscows.teach.runner import surroundings
from bullscows.teach.runner.errors import Stop, describe, describe_stop, with_packed_advice
from bullscows.teach.runner.source import PROGRAM, Source
from bullscows.teach.runner.trace import Trace
from bullscows.teach.runner.values import Json, digits_of, encode, shown

MOST_STEPS = 500_000
MOST_TURNS = 25_000
MOST_OUTPUT = 200_000
_CALLS_KEPT = 20
# Colours, titles and screen clearing, which a program may have picked up for a real terminal.
TERMINAL_CODES = re.compile(r"\x1b(\[[\d;?]*[A-Za-z]|\][^\a\x1b\n]*\a|[c78])|[\a\f]")


class Run:
    """Make and use it inside `surroundings()`."""

    # Whether to say where each question is asked, and what each function is given.
    is_watched = is_recorded = False

    def __init__(
        self, source: Source, seed: int, extreme: bool = False, replaced: Mapping[str, str] = {}
    ) -> None:
        surroundings.begin(seed, extreme, self.wait)
        self.source = source
        self.names: dict[str, Any] = {
            "__name__": "__main__",
            "__file__": PROGRAM,
            "__loop__": self._loop,
            "__turn__": self._turn,
            "__step__": self._step,
            "__called__": self._called,
            "__defined__": self.defined,
        }
        self.functions: dict[str, object] = {}
        self.called: dict[str, int] = {}
        self.calls: dict[str, list[Json]] = {}
        self.steps = 0
        self._replaced = replaced
        # The error that kept each import or def from making its name.
        self._unmade: dict[str, Json] = {}
        self._frames: dict[FrameType, int] = {}

    def play(self, then_main: bool = False) -> None:
        exec(self.source.code, self.names)
        if then_main:
            self.names["main"]()

    def set_up(self) -> None:
        """Define things without playing. If it asks, "4" will do for a name or a length."""
        for made, code in self.source.setup:
            outcome = self.attempt(partial(exec, code, self.names), "444")
            if "error" in outcome:
                self._unmade.update((name, outcome["error"]) for name in made)

    def caller(
        self, name: str, arguments: list[object], settings: dict[str, object]
    ) -> Callable[[], object]:
        def call() -> object:
            self.names.update(settings)
            if name not in self.names:
                raise NameError(f"name {name!r} is not defined", name=name)
            return self.names[name](*arguments)

        return call

    def attempt(
        self, action: Callable[[], object], lines: Sequence[str] = (), traced: bool = False
    ) -> Json:
        """Run some of the program, and give its outcome."""
        self._trace = Trace(self.source) if traced else None
        self.allow_steps()
        self.typed: list[str] = []
        self._lines, self._output, self._room = lines, bytearray(), MOST_OUTPUT
        self._questions: list[Json] = []
        self._stopped: Json | None = None
        streams = sys.stdin, sys.stdout, sys.stderr
        screen = io.TextIOWrapper(_Screen(self), "utf-8", "replace", "\n", write_through=True)
        sys.stdin, sys.stdout, sys.stderr = _Keyboard(self), screen, screen
        try:
            outcome = self._ending(action)
            with suppress(Stop):
                self.flush()
        finally:
            sys.stdin, sys.stdout, sys.stderr = streams
        outcome = self._stopped or outcome
        if self._trace:
            outcome = {**outcome, "trace": self._trace.record(outcome)}
        return {**outcome, "questions": self._questions, "printed": self._read_screen()}

    def allow_steps(self) -> None:
        self.turns: dict[int, int] = {}
        self.last_step: float = self.steps + MOST_STEPS

    def _ending(self, action: Callable[[], object]) -> Json:
        try:
            with self._trace.recording() if self._trace else nullcontext():
                value = action()
            return {"end": "returned", "value": encode(value), "shown": shown(value)}
        except SystemExit as leaving:
            if isinstance(leaving.code, str):
                with suppress(Stop):
                    self.show(f"{leaving.code}\n".encode(errors="replace"))
            return {"end": "exited"}
        except BaseException as error:
            return {"end": "error", "error": with_packed_advice(self.described(error))}

    def described(self, error: BaseException) -> Json:
        if type(error) is NameError:
            for name in {error.name or "", "*"} & self._unmade.keys():
                return self._unmade[name]
        return describe(error, self.source, self.typed)

    def flush(self) -> None:
        """A program may have put a screen of its own in front of ours."""
        with suppress(Exception):
            sys.stdout.flush()

    def show(self, output: bytes) -> None:
        self._step()
        self._output += output[: self._room]
        self._room -= len(output)
        if self._trace:
            self._trace.note("printed", TERMINAL_CODES.sub("", output.decode(errors="replace")))
        if self._room < 0:
            self.stop("endless printing")

    def wait(self, seconds: float) -> None:
        """Nobody is watching, so a pause takes no time."""

    def type_line(self) -> str:
        self.flush()
        self._step()
        where = self._position() if self.is_watched else {}
        self._questions.append({"printed": self._read_screen(), **where})
        if len(self.typed) == len(self._lines):
            self._halt({"end": "waiting"})
        self.typed.append(self._lines[len(self.typed)])
        if self._trace:
            self._trace.note("typed", self.typed[-1])
        self.steps += 100  # About what a reply costs.
        surroundings.clock.now += 1
        return self.typed[-1] + "\n"

    def stop(self, why: str, line: int = 0) -> NoReturn:
        lines = [line] if line else [frame.f_lineno for frame in _running_frames()]
        self._halt({"end": "error", "error": describe_stop(why, lines)})

    def _halt(self, outcome: Json) -> NoReturn:
        """Every later step halts too, so that the program cannot catch this and go on."""
        self._stopped, self.last_step = self._stopped or outcome, -1
        raise Stop

    def _read_screen(self) -> str:
        new, self._output = self._output, bytearray()
        return TERMINAL_CODES.sub("", new.decode(errors="replace"))

    def _position(self) -> Json:
        frames = _running_frames()
        stack = [
            [each.f_code.co_name, each.f_lineno, self._frames.setdefault(each, len(self._frames))]
            for each in frames
        ]
        held = dict(pair for frame in reversed(frames) for pair in _digits_held(frame))
        return {"stack": stack, "held": held, "called": self.called.copy()}

    # The compiled program calls the rest.

    def _loop(self, line: int) -> None:
        self.turns[line] = 0

    def _turn(self, line: int) -> None:
        turns = self.turns[line] = self.turns.get(line, 0) + 1
        if turns > 1000:
            self.long_loop(line, turns)
        self.steps += 1
        if self.steps > self.last_step:
            self.stop("too many steps")

    def long_loop(self, line: int, turns: int) -> None:
        is_costly = turns > MOST_TURNS or self.last_step - self.steps < 300_000
        if is_costly and line not in self.source.counted_loops:
            self.stop("endless loop")

    def _step(self) -> bool:
        self.steps += 1
        if self.steps > self.last_step:
            self.stop("too many steps")
        return True

    def defined(self, function: Callable[..., Any]) -> Callable[..., Any]:
        """What is to go by the name of a function that the program has just defined."""
        name = function.__name__
        if name in self._replaced:
            made: dict[str, Any] = {}
            exec(self._replaced[name], self.names, made)
            function = made[name]
        self.functions[name] = function
        return function

    def _called(self, name: str) -> None:
        self._step()
        count = self.called[name] = self.called.get(name, 0) + 1
        if self.is_recorded and count <= _CALLS_KEPT:
            given, source = sys._getframe(1).f_locals, self.source
            call = {
                "arguments": [encode(given[key]) for key in source.parameters[name]],
                "globals": {key: encode(self.names.get(key)) for key in source.globals_read[name]},
            }
            self.calls.setdefault(name, []).append(call)


def _running_frames() -> list[FrameType]:
    """The program's own frames, the innermost last."""
    frames = []
    frame: FrameType | None = sys._getframe()
    while frame:
        if frame.f_code.co_filename == PROGRAM:
            frames.append(frame)
        frame = frame.f_back
    return frames[::-1]


def _digits_held(frame: FrameType) -> Iterator[tuple[str, str]]:
    """The variables that hold digits, with those inside a small dictionary or object."""
    for name, value in list(frame.f_locals.items()):
        if callable(value) or name.startswith("__"):
            continue
        own = type(value).__module__ == "__main__"
        parts = getattr(value, "__dict__", {}) if own else value if type(value) is dict else {}
        for part, each in [("", value), *(parts.items() if len(parts) < 20 else ())]:
            if digits := digits_of(each):
                yield f"{frame.f_code.co_name} {name} {part}", digits[:20]


class _Keyboard(io.TextIOBase):
    def __init__(self, run: Run) -> None:
        self._run = run

    def readline(self, size: int = -1, /) -> str:  # type: ignore[override]
        return self._run.type_line()


class _Screen(io.RawIOBase):
    name = "<stdout>"

    def __init__(self, run: Run) -> None:
        self._run = run

    def writable(self) -> bool:
        return True

    def write(self, output: Any, /) -> int:
        self._run.show(bytes(output))
        return len(output)

    def close(self) -> None:
        """A program that wraps its screen anew must not lose it."""
