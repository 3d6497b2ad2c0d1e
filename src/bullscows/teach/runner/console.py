"""Run and Try it: a program, or one line that tries a part of it, with a pupil at the keyboard.

A class's browsers give a worker no way to wait until the pupil has typed. So the program is halted
at `input()`, and run again from the top once there is an answer. With the same seed and the same
times it takes the same path, in silence, and then goes on.
"""

import ast
import math
import secrets
from collections.abc import Callable
from functools import wraps
from time import sleep, time
from typing import Any

from bullscows.game.errors import BadInput
from bullscows.game.notation import read_code
from bullscows.game.rules import Rules
from bullscows.teach.runner.run import TERMINAL_CODES, Run
from bullscows.teach.runner.slips import has_code_in_notes, slips_in
from bullscows.teach.runner.source import Source, is_empty, names_in
from bullscows.teach.runner.stand_ins import StandIns, Unplayable
from bullscows.teach.runner.surroundings import clock, surroundings
from bullscows.teach.runner.syntax import describe_syntax
from bullscows.teach.runner.values import Json, digits_of
from bullscows.teach.steps import FUNCTIONS, Extension
from bullscows.text.words import listed

_PupilsFunction = Callable[..., Any]

# A loop that goes round this often, with nobody typing, is worth pointing out.
MANY_TURNS = 100_000
MOST_LINES = 1_000
MOST_CHARACTERS = 20_000
_TRIED_LINE = "the line that you tried"
_ONLY_PRINT = ("welcome", "main")
_NO_ADVICE = "Python could not carry this out. Its own words are below."


class Console:
    """With a `line`, the program is only set up, and then that line is run.

    The line finds `variables` from earlier lines, and leaves its own there.
    """

    def __init__(
        self,
        text: str,
        line: str | None,
        forced: str,
        extension: Extension | None,
        variables: dict[str, object],
    ) -> None:
        self.line = line and line.strip().removeprefix(">>>").strip()
        self.forced = forced.strip()
        self.variables = variables
        self.seed = secrets.randbits(32)
        self.typed: list[str] = []
        # When it began, and when each line was typed.
        self.times: list[float] = []
        self.told: list[Json] = []
        self._text = text
        self._extension = extension

    def go(self, tell: Callable[[Json], object], typed: str | None = None) -> Json:
        """Run up to the next `prompt`, an `error` or the end.

        On the way, `tell` hears of each `output`, `note`, `value` and long `loop`.
        """
        if typed is not None:
            self.typed.append(typed)
        self.times.append(time())
        with surroundings():
            try:
                source = Source(self._text)
            except SyntaxError as error:
                return _error(describe_syntax(error, self._text))
            except (ValueError, RecursionError, MemoryError):
                return _error({"advice": "Python cannot read this program."})
            try:
                self.forced = self.forced and _read_forced(self.forced, self._extension)
                tried = None if self.line is None else ast.parse(self.line, _TRIED_LINE)
            except BadInput as error:
                return _error({"advice": f"That number cannot be forced. {error.message}"})
            except SyntaxError as error:
                return _error(describe_syntax(error, self.line or "") | {"line": None})
            return _LiveRun(self, source, tell).go(tried)


class _LiveRun(Run):
    """It shows what is new as it happens, and has no limit on steps: the pupil has Stop."""

    def __init__(self, console: Console, source: Source, tell: Callable[[Json], object]) -> None:
        super().__init__(source, console.seed)
        clock.now = console.times[0]
        self._console, self._tell = console, tell
        self._stand_ins = StandIns(self._find)
        self._is_live = False
        # What has been printed on the current line. At `input()`, this is the prompt.
        self._unshown = ""
        self._characters = self._line_ends = 0

    def go(self, tried: ast.Module | None) -> Json:
        if tried:
            self.set_up()
        self._is_live = True
        outcome = self.attempt(
            lambda: self._try(tried) if tried else self._play(), self._console.typed
        )
        if outcome["end"] == "waiting":
            return {"prompt": TERMINAL_CODES.sub("", self._unshown)}
        self._show_rest()
        return _error(outcome["error"]) if "error" in outcome else {}

    def _play(self) -> None:
        functions = self.source.functions
        empty = [name for name in FUNCTIONS if name in functions and is_empty(functions[name])]
        if len(empty) == len(FUNCTIONS):
            self._note(
                "Stand-ins play this game. Each function that you write takes over from one."
            )
        elif empty:
            self._note(f"Stand-ins play for {listed(empty)}. The rest is yours.")
        if self._console.forced and "actual" not in functions:
            self._note("The number cannot be forced, as your program has no actual() function.")
        self.play()
        self.flush()
        if not self._characters and not self.typed:
            slips = [text for _, text in slips_in(self.source, self.source.tree)]
            if "main" in functions and "main" not in self.called:
                slips.append("A function runs only when it is called, and nothing called main().")
            self._note(" ".join(["Nothing was printed.", *slips[:1]]))

    def _try(self, tried: ast.Module) -> None:
        self.names.update(self.functions | self._console.variables)
        before = set(self.names)
        match tried.body:
            case [ast.Expr(value=expression)]:
                value = eval(compile(ast.Expression(expression), _TRIED_LINE, "eval"), self.names)
                self._show_value(value, expression)
            case _:
                exec(compile(tried, _TRIED_LINE, "exec"), self.names)
        made = (self.names.keys() - before) | (names_in(tried, ast.Store) & self.names.keys())
        self._console.variables.update({name: self.names[name] for name in made - {"__builtins__"}})

    def _show_value(self, value: object, expression: ast.expr) -> None:
        called = ast.unparse(expression.func) if isinstance(expression, ast.Call) else None
        should_return = called in FUNCTIONS and called not in _ONLY_PRINT
        self._show_rest()
        if value is not None or should_return:
            self._tell({"value": repr(value)[:2000]})
        if value is None and should_return:
            self._note(f"None means that {called} never reached a return.")
        if isinstance(expression, ast.Name) and expression.id in FUNCTIONS and callable(value):
            self._note(f"That is the function itself. To call it, add brackets: {expression.id}(…)")

    @property
    def _is_new(self) -> bool:
        """Whether the program has gone past all that the pupil has already seen."""
        return self._is_live and len(self.typed) == len(self._console.typed) and self.last_step > 0

    def _note(self, text: str) -> None:
        self._tell_once({"note": text})

    def _tell_once(self, news: Json) -> None:
        if self._is_new and news not in self._console.told:
            self._console.told.append(news)
            self._tell(news)

    def _show_rest(self) -> None:
        if self._unshown:
            self._tell({"output": TERMINAL_CODES.sub("", self._unshown)})
            self._unshown = ""

    def show(self, output: bytes) -> None:
        self._step()
        if self._is_new:
            text = output[: 4 * MOST_CHARACTERS + 4].decode(errors="replace")
            self._characters += len(text)
            self._line_ends += text.count("\n")
            if self._characters > MOST_CHARACTERS or self._line_ends > MOST_LINES:
                self.stop(
                    "endless printing", max(self.turns, key=self.turns.__getitem__, default=0)
                )
            lines, newline, self._unshown = (self._unshown + text).rpartition("\n")
            if newline:
                self._tell({"output": TERMINAL_CODES.sub("", lines + newline)})

    def wait(self, seconds: float) -> None:
        self.flush()
        if self._is_new:
            self._show_rest()
            sleep(seconds)

    def type_line(self) -> str:
        before, line = clock.now, super().type_line()
        if self._is_live:
            clock.now = max(before, self._console.times[len(self.typed)])
            self.turns.clear()
        return line

    def allow_steps(self) -> None:
        super().allow_steps()
        if self._is_live:
            self.last_step = math.inf

    def long_loop(self, line: int, turns: int) -> None:
        if not self._is_live:
            super().long_loop(line, turns)
        elif turns == MANY_TURNS and line not in self.source.counted_loops:
            self._tell_once({"loop": line})

    def described(self, error: BaseException) -> Json:
        described = super().described(error)
        if isinstance(error, Unplayable):
            cause = self.source.functions.get(error.function or "")
            return {"line": cause.lineno if cause else described["line"], "advice": error.message}
        if not described["line"] and described.get("name") == "number":
            advice = 'Put a real number in its place, with quotation marks, such as "4561".'
            return described | {"advice": advice}
        return described

    def defined(self, function: _PupilsFunction) -> _PupilsFunction:
        name = function.__name__
        if name in FUNCTIONS and is_empty(node := self.source.functions[name]):
            function = self._stand_in(name, function, has_code_in_notes(node))
        if name == "actual" and self._console.forced:
            function = self._forcing(function, self._console.forced)
        return super().defined(function)

    def _find(self, name: str) -> _PupilsFunction:
        found: _PupilsFunction | None = self.names.get(name)
        if callable(found):
            return found
        stand_in, forced = self._stand_in(name, lambda *_: None), self._console.forced
        return self._forcing(stand_in, forced) if name == "actual" and forced else stand_in

    def _stand_in(
        self, name: str, empty: _PupilsFunction, in_notes: bool = False
    ) -> _PupilsFunction:
        @wraps(empty)
        def stand_in(*arguments: object, **named: object) -> object:
            empty(*arguments, **named)  # So that a wrong call gets Python's usual error.
            if self._console.line is not None:
                self._note(f"A stand-in played for {name}, which you have not written yet.")
            if in_notes:
                self._note(f'Your code for {name} is inside its """ notes. Move it below them.')
            return getattr(self._stand_ins, name)(*arguments, *named.values())

        return stand_in

    def _forcing(self, actual: _PupilsFunction, number: str) -> _PupilsFunction:
        """The pupil's `actual` still runs, to show in which form the program keeps its number."""

        @wraps(actual)
        def forced(*arguments: object, **named: object) -> object:
            chosen = actual(*arguments, **named)
            if not digits_of(chosen):
                self._note("The number cannot be forced, as your actual() does not return one.")
                return chosen
            self._note(f"The hidden number is forced to be {number}.")
            if isinstance(chosen, list | tuple):
                return type(chosen)(map(type(chosen[0]), number))
            return int(number) if isinstance(chosen, int) else number

        return forced


def _error(described: Json) -> Json:
    meaning = described.get("advice") or _NO_ADVICE
    if described.get("kind") == "endless printing":
        meaning = (
            "Your program kept on printing, so it was stopped. "
            "If a loop never ends, what has to change inside it for it to stop?"
        )
    said = described.get("said", "")
    return {"error": {"line": described.get("line"), "meaning": meaning, "said": said}}


def _read_forced(typed: str, extension: Extension | None) -> str:
    lengths = (3, 4, 5) if extension == "levels" else (4,)
    length = min(lengths, key=lambda each: abs(each - sum(map(str.isdecimal, typed))))
    number = read_code(Rules(length=length, repeats=extension == "repeats"), typed)
    if number[0] == "0":
        raise BadInput("leading_zero", "The hidden number never starts with 0.")
    return number
