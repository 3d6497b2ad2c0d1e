"""A pupil's program: what can be read from it, and a copy that reports on itself as it runs."""

import __future__

import ast
from typing import Any

PROGRAM = "your_program.py"
TRIED_LINE = "the line that you tried"


class Source:
    """Raises SyntaxError for a text that Python would not run."""

    def __init__(self, text: str) -> None:
        self.text = text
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
        counter = _StepCounter({node.lineno for node in self.functions.values()})
        counting = ast.fix_missing_locations(counter.visit(ast.parse(text, PROGRAM)))
        self.counted_loops = counter.counted_loops
        self.code = compile(counting, PROGRAM, "exec")
        # The statements that set the program up, as against those that play it, with their names.
        self.setup = [
            (made, compile(ast.Module([node], []), PROGRAM, "exec", flags))
            for node in counting.body
            if (made := _made_by(node))
            or isinstance(node, ast.Assign)
            or not called_by(node) & {*self.functions, "print"}
        ]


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


def called_by(tree: ast.AST) -> set[str]:
    return {name_called(node) for node in ast.walk(tree)} - {""}


def name_called(node: ast.AST | None) -> str:
    """ "randint" for both randint(…) and random.randint(…), and "" for what is no call."""
    match node:
        case ast.Call(ast.Name(name) | ast.Attribute(attr=name)):
            return name
    return ""


def _made_by(statement: ast.stmt) -> list[str]:
    """The names that it defines or imports."""
    made = (node for node in ast.walk(statement) if isinstance(node, ast.FunctionDef | ast.alias))
    return [getattr(node, "asname", None) or node.name for node in made]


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
