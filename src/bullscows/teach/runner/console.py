"""Run and Try it: a program, or one line that tries a part of it, with a pupil at the keyboard.

A class's browsers give a worker no way to wait until the pupil has typed. So the program is halted
at `input()`, and run again from the top once there is an answer. With the same seed and the same
times it takes the same path, in silence, and then goes on.
"""

import ast
import math
import secrets
from collections.abc import Callable
from contextlib import suppress
from time import sleep, time

from bullscows.game.errors import BadInput
from bullscows.teach.runner.practice import Practice
from bullscows.teach.runner.run import TERMINAL_CODES
from bullscows.teach.runner.slips import slips_in
from bullscows.teach.runner.source import TRIED_LINE, Source, is_empty, names_in
from bullscows.teach.runner.surroundings import surroundings
from bullscows.teach.runner.syntax import describe_syntax
from bullscows.teach.runner.values import Json, type_of
from bullscows.teach.steps import FUNCTIONS, Extension
from bullscows.text.lines import on_lines
from bullscows.text.messages import Message, listed, sentences, t
from bullscows.text.packing import packed

# A loop that goes round this often, with nobody typing, is worth pointing out.
MANY_TURNS = 100_000
MOST_LINES = 1_000
MOST_CHARACTERS = 20_000
_ONLY_PRINT = ("welcome", "main")
_NO_ADVICE = Message("Python could not carry this out. Its own words are below.")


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
        self.variables = variables
        self.typed: list[str] = []
        # When it began, and when each line was typed.
        self.times: list[float] = []
        self.told: list[Json] = []
        self._text = text
        # With the program added, the request that does all of this again.
        self.replay: Json = {
            "do": "line",
            "line": self.line,
            "seed": secrets.randbits(32),
            "typed": self.typed,
            "times": self.times,
            "forced": forced,
            "extension": extension,
            "variables": _written(variables),
            "stand_ins": True,
        }

    def go(self, tell: Callable[[Json], object], typed: str | None = None) -> Json:
        """Run up to the next `prompt`, an `error` or the end.

        On the way, `tell` hears its `replay`, and each `output`, `note`, `value` and long `loop`.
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
                return _error({"advice": t("Python cannot read this program.")})
            try:
                tried = None if self.line is None else ast.parse(self.line, TRIED_LINE)
                run = _LiveRun(self, source, tell)
            except BadInput as error:
                advice = sentences(t("That number cannot be forced."), error.message)
                return _error({"advice": advice})
            except SyntaxError as error:
                return _error(describe_syntax(error, self.line or "") | {"line": None})
            tell({"replay": self.replay})
            return run.go(tried)


class _LiveRun(Practice):
    """It shows what is new as it happens, and has no limit on steps: the pupil has Stop."""

    def __init__(self, console: Console, source: Source, tell: Callable[[Json], object]) -> None:
        super().__init__(source, console.replay)
        self._console, self._tell = console, tell
        # What has been printed on the current line. At `input()`, this is the prompt.
        self._unshown = ""
        self._characters = self._line_ends = 0

    def go(self, tried: ast.Module | None) -> Json:
        self.begin(tried, self._console.variables)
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
            self.note(t("The computer does the job of each function until you write it."))
        elif empty:
            self.note(
                t(
                    "The computer does the job of {functions}. The rest is yours.",
                    functions=listed(empty),
                )
            )
        if self.forcing.is_on and "actual" not in functions:
            self.note(t("The number cannot be forced, as your program has no actual() function."))
        self.play()
        self.flush()
        if not self._characters and not self.typed:
            slips = [text for _, text in slips_in(self.source, self.source.tree)]
            if "main" in functions and "main" not in self.called:
                slips.append(
                    t("A function runs only when it is called, and nothing called main().")
                )
            self.note(sentences(t("Nothing was printed."), *slips[:1]))

    def _try(self, tried: ast.Module) -> None:
        before = set(self.names)
        value = self.run_line(tried)
        match tried.body:
            case [ast.Expr(value=expression)]:
                self._show_value(value, expression)
        made = (self.names.keys() - before) | (names_in(tried, ast.Store) & self.names.keys())
        self._console.variables.update({name: self.names[name] for name in made - {"__builtins__"}})

    def _show_value(self, value: object, expression: ast.expr) -> None:
        called = ast.unparse(expression.func) if isinstance(expression, ast.Call) else None
        should_return = called in FUNCTIONS and called not in _ONLY_PRINT
        self._show_rest()
        if value is not None or should_return:
            self._tell({"value": repr(value)[:2000], "type": type_of(value)()})
        if value is None and should_return:
            self.note(t("None means that {name} never reached a return.", name=called))
        if isinstance(expression, ast.Name) and expression.id in FUNCTIONS and callable(value):
            self.note(
                t(
                    "That is the function itself. To call it, add brackets: {name}(…)",
                    name=expression.id,
                )
            )

    @property
    def _is_new(self) -> bool:
        """Whether the program has gone past all that the pupil has already seen."""
        return self.has_begun and len(self.typed) == len(self._console.typed) and self.last_step > 0

    def note(self, text: str) -> None:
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

    def allow_steps(self) -> None:
        super().allow_steps()
        if self.has_begun:
            self.last_step = math.inf

    def long_loop(self, line: int, turns: int) -> None:
        if not self.has_begun:
            super().long_loop(line, turns)
        elif turns == MANY_TURNS and line not in self.source.counted_loops:
            self._tell_once({"loop": line})


def _error(described: Json) -> Json:
    """It is `packed` for the pupil's teacher."""
    meaning = described.get("advice") or _NO_ADVICE()
    if described.get("kind") == "endless printing":
        meaning = t(
            "Your program kept on printing, so it was stopped. "
            "If a loop never ends, what has to change inside it for it to stop?"
        )
    said = described.get("said", "")
    error = {"line": described.get("line"), "meaning": meaning, "said": said}
    return {"error": error | {"packed": packed(on_lines(meaning, said))}}


def _written(variables: dict[str, object]) -> dict[str, str]:
    """Those that Python can read back."""
    written = {}
    for name, value in variables.items():
        with suppress(Exception):
            if type(value).__module__ == "builtins" and len(text := repr(value)) < MOST_CHARACTERS:
                ast.literal_eval(text)
                written[name] = text
    return written
