"""Slips that show in a program's text. Each sentence is true of its line, whatever else is wrong.

None fails a program: the judge quotes one only beside something that it has seen go wrong.
"""

import ast
import re
from collections.abc import Iterator

from bullscows.teach.runner.source import Source, name_called, names_in
from bullscows.text.messages import t

Slip = tuple[int, str]
_MUST_BE_USED = ("actual", "guess", "bulls_and_cows")


def slips_in(source: Source, scope: ast.FunctionDef | ast.Module) -> list[Slip]:
    """In a function, or in the lines that are outside them all."""
    statements = [node for node in scope.body if not isinstance(node, ast.FunctionDef)]
    nodes = [node for statement in statements for node in ast.walk(statement)]
    found = [slip for node in nodes for slip in _slips_at(node, source)]
    if isinstance(scope, ast.FunctionDef):
        found += (slip for loop in statements for slip in _counts_cleared(loop, scope))
        found = [*_restarts(scope, nodes), *found, *_whole_function(scope, nodes)]
    return found


def integer_line(source: Source, function: str) -> int | None:
    """The first line at which the function keeps or returns an integer from chance or typing."""
    nodes = ast.walk(source.functions[function]) if function in source.functions else ()
    kept = (node for node in nodes if isinstance(node, ast.Assign | ast.Return))
    makers = ("randint", "randrange", "int")
    return min((node.lineno for node in kept if name_called(node.value) in makers), default=None)


def has_code_in_notes(function: ast.FunctionDef) -> bool:
    return bool(re.search(r"(?m)^\s*(return\b|print\(|\w+ = )", ast.get_docstring(function) or ""))


def _slips_at(node: ast.AST, source: Source) -> Iterator[Slip]:
    match node:
        case ast.Expr(ast.Name(name), lineno=at) if name in (*source.functions, "quit", "exit"):
            yield (
                at,
                t(
                    "Line {line} does not call {name}. It needs brackets: {name}()",
                    line=at,
                    name=name,
                ),
            )
        case ast.Expr(ast.BinOp(), lineno=at):
            yield at, t("Line {line} works out a value, but does not store it with =.", line=at)
        case ast.Expr(ast.Compare(ops=[ast.Eq()]), lineno=at):
            yield at, t("Line {line} only compares, as it has ==. One = stores a value.", line=at)
        case ast.Expr(ast.Call(ast.Name(name)), lineno=at) if _gives_back(source, name):
            yield (
                at,
                t(
                    "Line {line} calls {name}, but does not store or return what comes back.",
                    line=at,
                    name=name,
                ),
            )
        case ast.Assign(value=ast.UnaryOp(ast.UAdd()), lineno=at):
            yield at, t("Line {line} has =+, which does not add. To add, write +=.", line=at)
        case ast.BoolOp(ast.Or(), [ast.Compare(), *_, ast.Constant(value)], lineno=at) if value:
            yield (
                at,
                t(
                    "The test at line {line} is always true. Each side of or needs a whole test.",
                    line=at,
                ),
            )
        case ast.Compare(ast.Call(ast.Name("len")), [_], [ast.Constant(str())], lineno=at):
            yield (
                at,
                t(
                    "Line {line} compares a length with text. Take off the quotation marks.",
                    line=at,
                ),
            )
        case ast.For(body=body, lineno=at) | ast.While(body=body, lineno=at):
            if _always_returns(body):
                yield at, t("The loop at line {line} returns on its first time round.", line=at)
            if isinstance(node, ast.While):
                yield from _answers_dropped(node)
    if isinstance(node, ast.If | ast.While | ast.Return | ast.BoolOp | ast.UnaryOp):
        for part in ast.iter_child_nodes(node):
            if isinstance(part, ast.Attribute) and hasattr(str, part.attr):
                yield (
                    part.lineno,
                    t(
                        "At line {line}, .{name} needs ( and ) after it.",
                        line=part.lineno,
                        name=part.attr,
                    ),
                )


def _gives_back(source: Source, name: str) -> bool:
    """Whether returning is its only way to hand over its answer."""
    return name in _MUST_BE_USED and name in source.functions and not source.globals_read[name]


def _answers_dropped(loop: ast.While) -> Iterator[Slip]:
    if not names_in(loop, ast.Store) & names_in(loop.test) and names_in(loop.test):
        for node in loop.body:
            if isinstance(node, ast.Expr) and name_called(node.value) == "input":
                at = node.lineno
                yield (
                    at,
                    t(
                        "The new answer at line {line} is never stored. Put its name and = first.",
                        line=at,
                    ),
                )


def _counts_cleared(loop: ast.stmt, function: ast.FunctionDef) -> Iterator[Slip]:
    """A count that is returned after a loop, but starts again inside it."""
    last = function.body[-1]
    returned = names_in(last) if isinstance(last, ast.Return) else set()
    for node in loop.body if isinstance(loop, ast.For | ast.While) else ():
        match node:
            case ast.Assign([ast.Name(name), *_], ast.Constant(0), lineno=at) if name in returned:
                yield (
                    at,
                    t(
                        "Line {line} sets {name} back to 0 each time round the loop.",
                        line=at,
                        name=name,
                    ),
                )


def _restarts(function: ast.FunctionDef, nodes: list[ast.AST]) -> Iterator[Slip]:
    for node in nodes:
        if isinstance(node, ast.Expr) and name_called(node.value) == function.name in _MUST_BE_USED:
            name, at = function.name, node.lineno
            yield (
                at,
                t(
                    "When {name}() calls itself, at line {line}, write return {name}().",
                    name=name,
                    line=at,
                ),
            )


def _whole_function(function: ast.FunctionDef, nodes: list[ast.AST]) -> Iterator[Slip]:
    for parameter in function.args.args:
        if parameter.arg not in names_in(function):
            yield (
                function.lineno,
                t("The function never uses its parameter {name}.", name=parameter.arg),
            )
    loops = [node for node in nodes if isinstance(node, ast.For)]
    if function.name == "bulls_and_cows" and len(loops) == 1:
        match loops[0]:
            case ast.For(iter=ast.Call(ast.Name("range"), ends), lineno=at):
                if ", ".join(map(ast.unparse, ends)) in ("3", "0, 3", "1, 4"):
                    yield at, t("The loop at line {line} looks at only three places.", line=at)


def _always_returns(body: list[ast.stmt]) -> bool:
    if any(isinstance(node, ast.Continue) for each in body for node in ast.walk(each)):
        return False
    return any(
        isinstance(n, ast.Return)
        or (isinstance(n, ast.If) and _always_returns(n.body) and _always_returns(n.orelse))
        for n in body
    )
