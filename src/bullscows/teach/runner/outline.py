"""What can be said of a program without running it, so that the judge need never parse one."""

import ast
from typing import TypedDict

from bullscows.teach.runner.slips import Slip, has_code_in_notes, integer_line, slips_in
from bullscows.teach.runner.source import Source, called_by, is_empty, names_in
from bullscows.teach.steps import FUNCTIONS
from bullscows.text.packing import packed

_MOST_REPLIES = 12


class Function(TypedDict):
    line: int
    last_line: int
    parameters: list[str]
    # The names that it reads, and those of them that are global variables.
    uses: list[str]
    globals_read: list[str]
    is_empty: bool
    has_loop: bool
    has_return: bool
    has_code_in_notes: bool
    # The two names in a line such as `return bulls, cows`.
    returned_pair: list[str]
    integer_line: int | None
    # For an empty one: a written one that it replaces, or a line that has fallen out of it.
    replaces_line: int | None
    stray_line: int | None
    slips: list[Slip]


class Outline(TypedDict):
    functions: dict[str, Function]
    # Names that are given a function by `=`.
    assigned: list[str]
    globals: list[str]
    # What is called anywhere, and the functions that are so much as named.
    called: list[str]
    named: list[str]
    # Whether it asks and loops outside the lesson's six small functions.
    looks_like_a_game: bool
    # What its questions may be waiting for, in whatever language it is written.
    replies: list[str]
    slips: list[Slip]


def outline_of(source: Source) -> Outline:
    body = source.tree.body
    rest = ast.Module([n for n in body if getattr(n, "name", "") not in FUNCTIONS[:-1]], [])
    return Outline(
        functions={name: _function(source, node) for name, node in source.functions.items()},
        assigned=[
            ast.unparse(node.targets[0])
            for node in body
            if isinstance(node, ast.Assign)
            and (
                isinstance(node.value, ast.Lambda)
                or getattr(node.value, "id", "") in source.functions
            )
        ],
        globals=sorted(source.globals),
        called=sorted(called_by(source.tree)),
        named=sorted(names_in(source.tree) & source.functions.keys()),
        looks_like_a_game=_has_loop(rest) and "input" in called_by(rest),
        replies=_replies(source.tree),
        slips=_packed_slips(source, source.tree),
    )


def _function(source: Source, node: ast.FunctionDef) -> Function:
    returns = [each for each in ast.walk(node) if isinstance(each, ast.Return)]
    written = [d.lineno for d in source.definitions if d.name == node.name and not is_empty(d)]
    return Function(
        line=node.lineno,
        last_line=node.end_lineno or node.lineno,
        parameters=source.parameters[node.name],
        uses=sorted(source.uses[node.name]),
        globals_read=source.globals_read[node.name],
        is_empty=is_empty(node),
        has_loop=_has_loop(node),
        has_return=bool(returns),
        has_code_in_notes=has_code_in_notes(node),
        returned_pair=next(filter(None, map(_pair_of_names, returns)), []),
        integer_line=integer_line(source, node.name),
        replaces_line=written[-1] if written else None,
        stray_line=_stray_line(source, node),
        slips=_packed_slips(source, node),
    )


def _has_loop(tree: ast.AST) -> bool:
    return any(isinstance(node, ast.For | ast.While) for node in ast.walk(tree))


def _pair_of_names(node: ast.Return) -> list[str]:
    match node.value:
        case ast.Tuple([first, second]) | ast.List([first, second]):
            return [getattr(each, "id", "") for each in (first, second)]
    return []


def _packed_slips(source: Source, scope: ast.FunctionDef | ast.Module) -> list[Slip]:
    return [(line, packed(advice)) for line, advice in slips_in(source, scope)]


def _replies(tree: ast.AST) -> list[str]:
    """The words that it compares with something, looks for, or keeps in a list or as keys."""
    found: list[ast.expr | None] = []
    for node in ast.walk(tree):
        match node:
            case ast.Compare(left, _, others):
                found += left, *others
            case ast.Tuple(parts) | ast.List(parts) | ast.Set(parts):
                found += parts
            case ast.Call(ast.Attribute(attr="startswith"), [part]) | ast.MatchValue(part):
                found.append(part)
            case ast.Dict(keys):
                found += keys
    texts = (each.value for each in found if isinstance(each, ast.Constant))
    words = (each for each in texts if isinstance(each, str) and each.isalpha() and len(each) < 20)
    return list(dict.fromkeys(words))[:_MOST_REPLIES]


def _stray_line(source: Source, function: ast.FunctionDef) -> int | None:
    """The line after a function that has only its notes, not even `pass`."""
    after = next((node for node in source.tree.body if node.lineno > function.lineno), function)
    only_notes = isinstance(function.body[-1], ast.Expr) and ast.get_docstring(function)
    is_code = not isinstance(after, ast.FunctionDef) and function.name not in names_in(after)
    return after.lineno if only_notes and is_code else None
