"""Running a pupil's program, or one line that tries a part of it."""

import ast
import linecache
import re
from collections import Counter
from collections.abc import Callable
from contextlib import nullcontext, suppress
from functools import wraps
from typing import Any

from bullscows.game.errors import BadInput
from bullscows.game.notation import read_code
from bullscows.game.rules import Rules
from bullscows.teach.steps import FUNCTIONS, Extension
from bullscows.teach.workshop.browser import preparing
from bullscows.teach.workshop.browser.explaining import explain, last_line
from bullscows.teach.workshop.browser.preparing import HOOKS, PROGRAM, TRIED_LINE
from bullscows.teach.workshop.browser.replay import Asking, Flooding, Halt, Replay
from bullscows.teach.workshop.browser.stand_ins import StandIns, Unplayable, digits
from bullscows.text.words import listed

Json = dict[str, Any]
_PupilsFunction = Callable[..., Any]

# A loop that goes round this often, with nobody typing, is worth pointing out.
MANY_TURNS = 100_000
_ONLY_PRINT = ("welcome", "main")


class ConsoleRun:
    """With a `line`, only the program's definitions are run, and then that line.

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
        self._text = text
        self._line = line
        self._forced = forced.strip()
        self._extension = extension
        self._variables = variables
        self._journal: list[object] = []
        self._noted: set[str] = set()
        self._functions: dict[str, ast.FunctionDef] = {}
        self._stand_ins = StandIns(self._find)

    def go(self, tell: Callable[[Json], object], typed: str | None = None) -> Json:
        """Run up to the next question, an error or the end, and say which it was.

        On the way, `tell` hears of each `output`, `note`, `value` and long `loop`.
        """
        if typed is not None:
            self._journal.append(typed)
        self._tell = tell
        self._names: dict[str, Any] = {HOOKS: self}
        self._turns: Counter[int] = Counter()
        self._replay = replay = Replay(self._journal, lambda text: tell({"output": text}))
        # Python reads the source from here to suggest the name that was meant.
        lines = self._text.splitlines(keepends=True)
        linecache.cache[PROGRAM] = (len(self._text), None, lines, PROGRAM)
        try:
            with replay.world():
                self._execute()
                self.keep_halting()
        except Asking:
            return {"prompt": replay.unshown}
        except SystemExit as leaving:
            if isinstance(leaving.code, str):
                replay.write(f"{leaving.code}\n")
        except BaseException as error:
            replay.show_rest()
            self._names.clear()  # This frees a huge list, which may have left no room to go on.
            return {"error": self._problem(error)}
        replay.show_rest()
        return {}

    def _execute(self) -> None:
        self._functions = preparing.lesson_functions(ast.parse(self._text, PROGRAM))
        if self._forced:
            self._forced = _read_forced(self._forced, self._extension)
        if self._line is None:
            self._play()
        else:
            self._try(self._line.strip().removeprefix(">>>").strip())

    def _play(self) -> None:
        program = preparing.whole_program(self._text)
        empty = [name for name, node in self._functions.items() if preparing.is_empty(node)]
        if len(empty) == len(FUNCTIONS):
            self._note(
                "Stand-ins play this game. Each function that you write takes over from one."
            )
        elif empty:
            self._note(f"Stand-ins play for {listed(empty)}. The rest is yours.")
        if self._forced and "actual" not in self._functions:
            self._note("The number cannot be forced, as your program has no actual() function.")
        self._names["__name__"] = "__main__"
        exec(program, self._names)
        if not self._replay.printed and not any(isinstance(e, str) for e in self._journal):
            self._note(
                "Nothing was printed. A function runs only when it is called, "
                "so is main() the last line, with no spaces before it?"
            )

    def _try(self, line: str) -> None:
        tree = ast.parse(line, TRIED_LINE)
        self._names["__name__"] = "program"
        self._define()
        self._names.update(self._variables)
        before = self._names.copy()
        match tree.body:
            case [ast.Expr(value=expression)]:
                value = eval(compile(ast.Expression(expression), TRIED_LINE, "eval"), self._names)
                self._show(value, expression)
            case _:
                exec(compile(tree, TRIED_LINE, "exec"), self._names)
        stored = {
            node.id
            for node in ast.walk(tree)
            if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
        }
        made = (self._names.keys() - before.keys()) | (stored & self._names.keys())
        self._variables.update({name: self._names[name] for name in made - {"__builtins__"}})

    def _define(self) -> None:
        self._replay.muted = True
        for statement, must_work in preparing.definitions(self._text):
            with nullcontext() if must_work else suppress(Exception, Halt):
                exec(statement, self._names)
            self._replay.halt = None
        self._replay.muted = False

    def _show(self, value: object, expression: ast.expr) -> None:
        called = ast.unparse(expression.func) if isinstance(expression, ast.Call) else None
        should_return = called in FUNCTIONS and called not in _ONLY_PRINT
        self._replay.show_rest()
        if value is not None or should_return:
            self._tell({"value": repr(value)[:2000]})
        if value is None and should_return:
            self._note(f"None means that {called} never reached a return.")
        if isinstance(expression, ast.Name) and expression.id in FUNCTIONS and callable(value):
            self._note(f"That is the function itself. To call it, add brackets: {expression.id}(…)")

    def _note(self, text: str) -> None:
        if text not in self._noted and not self._replay.muted and not self._replay.halt:
            self._noted.add(text)
            self._tell({"note": text})

    def _find(self, name: str) -> _PupilsFunction:
        found: _PupilsFunction | None = self._names.get(name)
        return found if callable(found) else self.stand_in(name)(lambda *_: None)

    def _problem(self, error: BaseException) -> Json:
        if isinstance(error, BadInput):
            return {"line": None, "meaning": f"That number cannot be forced. {error.message}"}
        if isinstance(error, Unplayable):
            cause = self._functions.get(error.function or "")
            return {"line": cause.lineno if cause else last_line(error), "meaning": error.message}
        if isinstance(error, Flooding):
            return {
                "line": max(self._turns, key=self._turns.__getitem__, default=last_line(error)),
                "meaning": "Your program kept on printing, so it was stopped. "
                "If a loop never ends, what has to change inside it for it to stop?",
            }
        return explain(error, self._text)

    # The compiled program calls the rest.

    def own(self, name: str) -> Callable[[_PupilsFunction], _PupilsFunction]:
        return self._forcing if name == "actual" and self._forced else lambda function: function

    def stand_in(self, name: str) -> Callable[[_PupilsFunction], _PupilsFunction]:
        def replace(empty: _PupilsFunction) -> _PupilsFunction:
            @wraps(empty)
            def stand_in(*arguments: object, **named: object) -> object:
                empty(*arguments, **named)  # So that a wrong call gets Python's usual error.
                if self._line is not None:
                    self._note(f"A stand-in played for {name}, which you have not written yet.")
                if re.search(r"(?m)^\s*(return |print\()", empty.__doc__ or ""):
                    self._note(f'Your code for {name} is inside its """ notes. Move it below them.')
                return getattr(self._stand_ins, name)(*arguments, *named.values())

            return self.own(name)(stand_in)

        return replace

    def _forcing(self, actual: _PupilsFunction) -> _PupilsFunction:
        """The pupil's `actual` still runs, to show in which form the program keeps its number."""

        @wraps(actual)
        def forced(*arguments: object, **named: object) -> object:
            chosen = actual(*arguments, **named)
            if not digits(chosen):
                self._note("The number cannot be forced, as your actual() does not return one.")
                return chosen
            self._note(f"The hidden number is forced to be {self._forced}.")
            if isinstance(chosen, list | tuple):
                return type(chosen)(map(type(chosen[0]), self._forced))
            return int(self._forced) if isinstance(chosen, int) else self._forced

        return forced

    def enter_loop(self, line: int) -> None:
        self._turns[line] = 0

    def go_round(self, line: int) -> None:
        self._turns[line] += 1
        if self._turns[line] == MANY_TURNS and f"loop {line}" not in self._noted:
            self._noted.add(f"loop {line}")
            self._tell({"loop": line})

    def keep_halting(self) -> None:
        if self._replay.halt:
            raise self._replay.halt


def _read_forced(typed: str, extension: Extension | None) -> str:
    lengths = (3, 4, 5) if extension == "levels" else (4,)
    length = min(lengths, key=lambda each: abs(each - sum(map(str.isdecimal, typed))))
    number = read_code(Rules(length=length, repeats=extension == "repeats"), typed)
    if number[0] == "0":
        raise BadInput("leading_zero", "The hidden number never starts with 0.")
    return number
