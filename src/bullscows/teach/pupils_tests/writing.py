"""A pupil's functions and tests, as one file that any Python can run."""

import ast
from contextlib import suppress

from bullscows.game.errors import BadInput
from bullscows.teach.pupils_tests.reading import NUMBER, PRINTERS, PupilsTest, read_test, written
from bullscows.teach.runner.source import Source, called_by
from bullscows.teach.runner.values import Json
from bullscows.teach.steps import STEP_OF
from bullscows.text.messages import t

_HELPERS = """


# {tests}

import contextlib
import io
import unittest
from unittest import mock


def typing(*lines):
    # {typing}
    return mock.patch("sys.stdin", io.StringIO("".join(line + "\\n" for line in lines)))


@contextlib.contextmanager
def forcing(*numbers):
    # {forcing}
    with mock.patch("random.randint", side_effect=numbers) as forced:
        with mock.patch.dict(globals(), randint=forced):
            yield


def printed_by(function, *guesses):
    # {printed_by}
    screen = io.StringIO()
    with typing(*guesses), mock.patch.dict(globals(), actual=lambda: "{number}"):
        with contextlib.redirect_stdout(screen), contextlib.suppress(EOFError, SystemExit):
            function()
    return " ".join(screen.getvalue().lower().split())


class MyTests(unittest.TestCase):
"""


def tests_file(program: str, tables: dict[str, list[Json]]) -> str | None:
    """None if Python cannot read the program."""
    try:
        functions = _without_game(Source(program))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None
    methods = []
    for function in STEP_OF:
        for number, row in enumerate(tables.get(function, []), 1):
            with suppress(BadInput):
                body = _body(read_test(function, row["given"], row["expected"]))
                methods.append(f"    def test_{function}_{number}(self):\n        {body}\n")
    tests = "\n".join(methods) or "    pass\n"
    heading = t("Your functions, and then your tests. Run this file to run the tests.")
    helpers = _HELPERS.format(
        number=NUMBER,
        tests=t("Your tests"),
        typing=t("Types these lines in place of the player."),
        forcing=t("Makes randint give these numbers."),
        printed_by=t(
            "What it prints, in small letters, when the hidden number is {number}.", number=NUMBER
        ),
    )
    return f"# {heading}\n{functions.rstrip()}{helpers}{tests}\n\nunittest.main()\n"


def _without_game(source: Source) -> str:
    """The lines that would start the game become comments."""
    lines = source.text.split("\n")
    for node in source.tree.body:
        is_set_up = isinstance(node, ast.FunctionDef | ast.ClassDef | ast.Assign)
        if not is_set_up and called_by(node) & {*source.functions, "print", "input"}:
            rows = slice(node.lineno - 1, node.end_lineno)
            lines[rows] = [f"# {line}" for line in lines[rows]]
    return "\n".join(lines)


def _body(test: PupilsTest) -> str:
    typed = list(map(written, test.typed))
    if test.function in PRINTERS:
        words = written(" ".join(test.expected.lower().split()))
        return f"self.assertIn({words}, printed_by({', '.join([test.function, *typed])}))"
    assertion = f"self.assertEqual({test.call}, {written(test.expected)})"
    if test.typed:
        return f"with typing({', '.join(typed)}):\n            {assertion}"
    if test.forced:
        return f"with forcing({', '.join(test.forced)}):\n            {assertion}"
    return assertion
