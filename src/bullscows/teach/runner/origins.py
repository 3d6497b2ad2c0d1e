"""Which lines a value can have come from, read from the program and the calls that are running."""

import ast
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from types import FrameType

from bullscows.teach.runner.source import Source, name_called, names_in

# Among lines, this says that the value came from outside the program.
OUTSIDE = 0
_PARTS_OF_A_LINE = ("<genexpr>", "<listcomp>", "<setcomp>", "<dictcomp>")
_MAKES = dict.fromkeys(("str", "input", "join", "strip"), str) | dict.fromkeys(
    ("int", "len", "randint", "randrange"), int
)

_Scope = ast.FunctionDef | ast.Module
# Frames with the lines that they are at, the innermost last.
Running = Sequence[tuple[FrameType, int]]


@dataclass
class Origins:
    """Follows one value back through variables, arguments and returns."""

    source: Source
    value: object

    def __post_init__(self) -> None:
        self._followed: set[ast.AST] = set()

    def of(self, expression: ast.expr, running: Running) -> set[int]:
        """`expression` is in the line that the innermost frame is at."""
        while running[1:] and running[-1][0].f_code.co_name in _PARTS_OF_A_LINE:
            running = running[:-1]
        frame, _ = running[-1]
        scope = self.source.functions.get(frame.f_code.co_name) or self.source.tree
        return self._of(expression, scope, running)

    def _of(self, expression: ast.expr, scope: _Scope, running: Running) -> set[int]:
        if expression in self._followed:
            return set()
        self._followed.add(expression)
        if isinstance(expression, ast.Name):
            return self._of_variable(expression, scope, running)
        function = self.source.functions.get(name_called(expression))
        if function and self.value is not None:
            returns = (n.value for n in ast.walk(function) if isinstance(n, ast.Return) and n.value)
            lines = {line for each in returns for line in self._of(each, function, ())}
            return lines if lines and OUTSIDE not in lines else {expression.lineno}
        made = _MAKES.get(name_called(expression), type(self.value))
        if isinstance(expression, ast.Constant):
            made = type(expression.value)
        return {expression.lineno} if made is type(self.value) else set()

    def _of_variable(self, name: ast.Name, scope: _Scope, running: Running) -> set[int]:
        lines: set[int] = set()
        sure = max(_sure_to_set(name, scope), default=0)
        loops = [n for n in ast.walk(scope) if isinstance(n, ast.For | ast.While)]
        around = [n for n in loops if sure < n.lineno <= name.lineno <= (n.end_lineno or 0)]
        last = max((n.end_lineno or 0 for n in around), default=name.lineno - 1)
        for line, value in _settings(name.id, scope):
            if sure <= line <= last or (line == name.lineno and not value):
                lines |= self._of(value, scope, running) if value else {line}
        if sure:
            return lines
        if isinstance(scope, ast.FunctionDef) and name.id in self.source.parameters[scope.name]:
            return lines | self._of_argument(name.id, scope, running)
        scopes: list[_Scope] = [self.source.tree, *self.source.definitions]
        for other in scopes:
            if other is not scope and _is_global(name.id, scope) and _is_global(name.id, other):
                for line, value in _settings(name.id, other):
                    lines |= self._of(value, other, ()) if value else {line}
        return lines

    def _of_argument(self, name: str, function: ast.FunctionDef, running: Running) -> set[int]:
        if len(running) < 2 or running[-1][0].f_back is not running[-2][0]:
            return {OUTSIDE}
        at, line = self.source.parameters[function.name].index(name), running[-2][1]
        lines: set[int] = set()
        for call in ast.walk(self.source.tree):
            if isinstance(call, ast.Call) and (name_called(call), call.lineno) == (
                function.name,
                line,
            ):
                named = [each.value for each in call.keywords if each.arg == name]
                for argument in named or call.args[at : at + 1]:
                    lines |= self.of(argument, running[:-1])
        return lines or {OUTSIDE}


def _own_nodes(node: ast.AST) -> Iterator[ast.AST]:
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, ast.FunctionDef | ast.ClassDef):
            yield child
            yield from _own_nodes(child)


def _settings(name: str, scope: _Scope) -> Iterator[tuple[int, ast.expr | None]]:
    """Each line that sets it, with what it is set to if that is a plain `name = …`."""
    nodes = list(_own_nodes(scope))
    plain = {each: n.value for n in nodes if isinstance(n, ast.Assign) for each in n.targets}
    for node in nodes:
        if isinstance(node, ast.Name) and node.id == name and isinstance(node.ctx, ast.Store):
            yield node.lineno, plain.get(node)


def _sure_to_set(name: ast.Name, scope: _Scope) -> Iterator[int]:
    """The lines that set it and cannot be passed by on the way to where it is used."""
    for node in (scope, *_own_nodes(scope)):
        if isinstance(node, ast.For) and name.id in names_in(node.target, ast.Store):
            yield from [node.lineno] if _holds(node.body, name.lineno) else []
        for block in (getattr(node, "body", None), getattr(node, "orelse", None)):
            if isinstance(block, list) and _holds(block, name.lineno):
                earlier = (each for each in block if (each.end_lineno or 0) < name.lineno)
                for each in earlier:
                    if isinstance(each, ast.Assign) and name.id in names_in(each, ast.Store):
                        yield each.lineno


def _holds(block: list[ast.stmt], line: int) -> bool:
    return bool(block) and block[0].lineno <= line <= (block[-1].end_lineno or 0)


def _is_global(name: str, scope: _Scope) -> bool:
    declared = any(isinstance(n, ast.Global) and name in n.names for n in _own_nodes(scope))
    return isinstance(scope, ast.Module) or declared or not any(_settings(name, scope))
