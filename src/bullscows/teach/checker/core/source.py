"""A pupil's file: what can be read from it, and a copy that reports on itself as it runs."""

import __future__

import ast
from collections.abc import Mapping
from copy import copy
from importlib.util import decode_source
from typing import Any

from bullscows.teach.steps import FUNCTIONS
from bullscows.text.quoting import printable

# The name of a pupil's file while it is being checked.
PROGRAM = "pupil_program.py"


class Source:
    """Raises SyntaxError or ValueError for a file that Python would not run."""

    def __init__(self, content: bytes) -> None:
        text = decode_source(content)
        self.lines = text.split("\n")
        self.tree = ast.parse(text, PROGRAM)
        flags = compile(self.tree, PROGRAM, "exec").co_flags & __future__.annotations.compiler_flag
        nodes = list(ast.walk(self.tree))
        self.definitions = sorted(
            (node for node in nodes if isinstance(node, ast.FunctionDef)),
            key=lambda node: (-node.col_offset, node.lineno),
        )
        # A later definition replaces an earlier one, and a plain function hides a method.
        self.functions = {node.name: node for node in self.definitions}
        self.parameters = {
            name: [arg.arg for arg in node.args.posonlyargs + node.args.args]
            for name, node in self.functions.items()
        }
        self.uses = {name: names_in(node) for name, node in self.functions.items()}
        self.globals = {name for n in nodes if isinstance(n, ast.Global) for name in n.names}
        for statement in self.tree.body:
            if not isinstance(statement, ast.FunctionDef | ast.ClassDef):
                self.globals |= names_in(statement, ast.Store)
        self.globals_read = {
            name: sorted(used & self.globals - {*self.parameters[name], *self.functions})
            for name, used in self.uses.items()
        }
        self.assigned = {
            ast.unparse(node.targets[0])
            for node in self.tree.body
            if isinstance(node, ast.Assign)
            and (isinstance(node.value, ast.Lambda) or ast.unparse(node.value) in self.functions)
        }
        # The functions that it uses, written or not. A variable called guess is not one.
        self.mentions = _called_by(self.tree) | names_in(self.tree) & self.functions.keys()
        others = [node for node in self.tree.body if node is not self.functions.get("main")]
        self.forgets_main = others != self.tree.body and not any(
            "main" in _called_by(node) for node in others
        )
        self.stand_ins: Mapping[str, object] = {}
        counter = _StepCounter({node.lineno for node in self.functions.values()})
        counting = ast.fix_missing_locations(counter.visit(ast.parse(text, PROGRAM)))
        self.counted_loops = counter.counted_loops
        self.code = compile(counting, PROGRAM, "exec")
        # The statements that set the program up, as against those that play it.
        self.setup = [
            (_made_by(node), compile(ast.Module([node], []), PROGRAM, "exec", flags))
            for node in counting.body
            if _made_by(node) or not _called_by(node) & {*self.functions, "print"}
        ]

    def with_stand_ins(self, stand_ins: Mapping[str, object]) -> "Source":
        other = copy(self)
        other.stand_ins = stand_ins
        return other

    def reaches(self, name: str) -> set[str]:
        """The other names that a function reads, itself or through one that it calls."""
        uses = self.uses.get(name, set())
        return uses.union(*(self.uses.get(other, ()) for other in uses)) - {name}

    def owners(self, lines: list[int]) -> set[str]:
        """Which of the lesson's functions these lines are in."""
        found = (node for node in self.definitions if node.name in FUNCTIONS)
        return {n.name for n in found for at in lines if n.lineno <= at <= (n.end_lineno or 0)}

    def nodes(self, name: str) -> list[ast.AST]:
        return list(ast.walk(self.functions[name])) if name in self.functions else []


def quote(lines: list[str], line: int) -> str:
    """A line of the program, set out for a message."""
    text = "".join(lines[line - 1 : line]).strip()
    return f"\n    line {line}:  {printable(text[:100])}{'...' if len(text) > 100 else ''}\n"


def is_empty(function: ast.FunctionDef) -> bool:
    """Whether it is still waiting to be filled in."""
    return all(
        isinstance(statement, ast.Pass)
        or (isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant))
        or (isinstance(statement, ast.Raise) and "NotImplementedError" in names_in(statement))
        for statement in function.body
    )


def names_in(tree: ast.AST, use: type[ast.expr_context] = ast.Load) -> set[str]:
    return {n.id for n in ast.walk(tree) if isinstance(n, ast.Name) and isinstance(n.ctx, use)}


def _made_by(statement: ast.stmt) -> list[str]:
    """The names that it defines or imports."""
    made = (node for node in ast.walk(statement) if isinstance(node, ast.FunctionDef | ast.alias))
    return [getattr(node, "asname", None) or node.name for node in made]


def _called_by(statement: ast.AST) -> set[str]:
    return {ast.unparse(node.func) for node in ast.walk(statement) if isinstance(node, ast.Call)}


class _StepCounter(ast.NodeTransformer):
    """Adds calls of the hooks in `Run`, keeping every line's number.

    Counting steps, unlike a timer, gives the same verdict on a slow computer. A step in each
    `except` means that a bare one cannot swallow the order to stop.
    """

    def __init__(self, watched: set[int]) -> None:
        self._watched = watched
        self.counted_loops: set[int] = set()

    def visit(self, node: ast.AST) -> Any:
        self.generic_visit(node)
        if isinstance(node, ast.While | ast.For):
            if isinstance(node, ast.For) and "range" in names_in(node.iter):
                self.counted_loops.add(node.lineno)
            node.body.insert(0, _hook("__turn__", node, node.lineno))
            return [_hook("__loop__", node, node.lineno), node]
        if isinstance(node, ast.FunctionDef) and node.lineno in self._watched:
            start = ast.get_docstring(node) is not None
            node.body.insert(start, _hook("__called__", node.body[0], node.name))
            node.decorator_list.append(ast.Name("__defined__", ast.Load()))
        elif isinstance(node, ast.ExceptHandler):
            node.body.insert(0, _hook("__step__", node))
        elif isinstance(node, ast.comprehension):
            node.ifs.insert(0, _hook("__step__", node.iter).value)
        return node


def _hook(name: str, at: ast.stmt | ast.expr | ast.ExceptHandler, *values: int | str) -> ast.Expr:
    call = ast.Call(ast.Name(name, ast.Load()), [ast.Constant(value) for value in values], [])
    return ast.Expr(call, lineno=at.lineno, end_lineno=at.lineno, col_offset=0, end_col_offset=0)
