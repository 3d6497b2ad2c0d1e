"""A run that the pupil chose: the whole program or one line, maybe with forced numbers."""

import ast
from collections.abc import Callable
from functools import wraps
from typing import Any

from bullscows.teach.runner.forcing import Forcing
from bullscows.teach.runner.run import Run
from bullscows.teach.runner.slips import has_code_in_notes
from bullscows.teach.runner.source import TRIED_LINE, Source, is_empty
from bullscows.teach.runner.stand_ins import StandIns, Unplayable
from bullscows.teach.runner.surroundings import clock
from bullscows.teach.runner.values import Json
from bullscows.teach.steps import FUNCTIONS
from bullscows.text.messages import t

_PupilsFunction = Callable[..., Any]


class Practice(Run):
    """`request` is a `line` request, as `requests` has it. Raises BadInput for its `forced`."""

    def __init__(self, source: Source, request: Json) -> None:
        super().__init__(source, request.get("seed", 0), replaced=request.get("replaced", {}))
        self._request = request
        self._times: list[float] = request.get("times", [])
        clock.now = self._times[0] if self._times else clock.now
        self._stand_ins = StandIns(self._find)
        forced = request.get("forced", "")
        forced = forced if isinstance(forced, str) else ",".join(map(str, forced))
        self.forcing = Forcing(forced, request.get("extension"), self.note)
        # False while the program is being set up for a line.
        self.has_begun = False

    def begin(self, tried: ast.Module | None, variables: dict[str, object]) -> None:
        if tried:
            self.set_up()
            self.names.update(self.functions | variables)
        self.has_begun = True

    def run_line(self, tried: ast.Module) -> object:
        match tried.body:
            case [ast.Expr(value=expression)]:
                return eval(compile(ast.Expression(expression), TRIED_LINE, "eval"), self.names)
        exec(compile(tried, TRIED_LINE, "exec"), self.names)
        return None

    def note(self, text: str) -> None:
        """For a pupil who is at the console."""

    def type_line(self) -> str:
        before, line = clock.now, super().type_line()
        if self.has_begun:
            clock.now = max([before, *self._times[len(self.typed) :][:1]])
            self.turns.clear()
        return line

    def described(self, error: BaseException) -> Json:
        described = super().described(error)
        if isinstance(error, Unplayable):
            cause = self.source.functions.get(error.function or "")
            return {"line": cause.lineno if cause else described["line"], "advice": error.message}
        if not described["line"] and described.get("name") == "number":
            advice = t('Put a real number in its place, with quotation marks, such as "4561".')
            return described | {"advice": advice}
        return described

    def defined(self, function: _PupilsFunction) -> _PupilsFunction:
        name = function.__name__
        node = self.source.functions[name]
        if self._request.get("stand_ins") and name in FUNCTIONS and is_empty(node):
            function = self._stand_in(name, function, has_code_in_notes(node))
        if name == "actual" and self.forcing.is_on:
            function = self.forcing.wrap(function)
        return super().defined(function)

    def _find(self, name: str) -> _PupilsFunction:
        found: _PupilsFunction | None = self.names.get(name)
        if callable(found):
            return found
        stand_in = self._stand_in(name, lambda *_: None)
        return self.forcing.wrap(stand_in) if name == "actual" and self.forcing.is_on else stand_in

    def _stand_in(
        self, name: str, empty: _PupilsFunction, in_notes: bool = False
    ) -> _PupilsFunction:
        @wraps(empty)
        def stand_in(*arguments: object, **named: object) -> object:
            empty(*arguments, **named)  # So that a wrong call gets Python's usual error.
            if self._request["line"] is not None:
                self.note(
                    t("You have not written {name} yet, so the computer did its job.", name=name)
                )
            if in_notes:
                self.note(
                    t(
                        'Your code for {name} is inside its """ notes. Move it below them.',
                        name=name,
                    )
                )
            return getattr(self._stand_ins, name)(*arguments, *named.values())

        return stand_in
