"""Asking a pupil's `next_guess` about many histories. No hidden number is ever sent here."""

import ast
from collections.abc import Iterator
from functools import lru_cache
from time import monotonic  # Now, before `surroundings` gives the program a clock of its own.

from bullscows.teach.runner.run import Run
from bullscows.teach.runner.source import PROGRAM, Source, called_by
from bullscows.teach.runner.values import Json, decode
from bullscows.teach.steps import GUESSER

_SECONDS_PER_REPLY = 1.0
_PLAYING = {"main", "input", GUESSER}


def next_guesses(request: Json) -> Json:
    return {"outcomes": list(_outcomes(_source(request["program"]), request["calls"]))}


def _outcomes(source: Source, calls: list[Json]) -> Iterator[Json]:
    """Each call has a new life of the program, so that no game can spoil another."""
    deadline = monotonic() + _SECONDS_PER_REPLY
    for call in calls:
        run = Run(source, call["seed"])
        run.set_up()
        outcome = run.attempt(run.caller(GUESSER, decode(call["arguments"]), {}))
        yield outcome | {"printed": "", "questions": []}
        if outcome["end"] != "returned" or monotonic() > deadline:
            return


@lru_cache(1)
def _source(text: str) -> Source:
    """A guesser takes millions of steps, and counting them all would make it three times as slow.

    So only `while` loops count. Whatever does not play a game sets it up, as a loop at the top of
    the file may well be listing the codes.
    """
    source, tree = Source(text), ast.parse(text, PROGRAM)
    for loop in [node for node in ast.walk(tree) if isinstance(node, ast.While)]:
        step = ast.Expr(ast.Call(ast.Name("__step__", ast.Load()), [], []))
        loop.body.insert(0, ast.fix_missing_locations(ast.copy_location(step, loop)))
    source.setup = [
        (_imported(node), compile(ast.Module([node], []), PROGRAM, "exec"))
        for node in tree.body
        if isinstance(node, ast.FunctionDef | ast.ClassDef) or not _plays(source, node)
    ]
    return source


def _plays(source: Source, statement: ast.stmt) -> bool:
    called = called_by(statement)
    return bool(called.union(*(source.uses.get(name, ()) for name in called)) & _PLAYING)


def _imported(statement: ast.stmt) -> list[str]:
    return [n.asname or n.name for n in ast.walk(statement) if isinstance(n, ast.alias)]
