"""A strategy in the user's own file, given as FILE.py:NAME."""

import runpy
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from functools import wraps
from inspect import isfunction, unwrap
from pathlib import Path
from typing import Any

from bullscows.game.errors import BadInput
from bullscows.game.scoring import Row
from bullscows.text.messages import listed
from bullscows.text.quoting import printable, quoted

_OF_A_STRATEGY = ("bad_strategy", "endless_strategy")


class _Mistake(BadInput):
    """An error that the user's own code raised."""


def names_a_file(strategy: str) -> bool:
    return ".py" in strategy.lower()


def load(given: str) -> Callable[[list[str], list[Row]], str]:
    """Raises BadInput, now or when it is called, for a mistake in the file."""
    before, _, name = given.strip().rpartition(":")
    if not names_a_file(before):
        before, name = given.strip(), ""
    file, name = Path(before.strip()).expanduser(), name.strip().removesuffix("()")
    if not file.is_file():
        raise BadInput("bad_file", f"There is no file called {printable(str(file))}.")
    # As when Python runs the file, it can import its neighbours. They come after our own.
    sys.path.append(str(file.resolve().parent))
    with _as_the_users(file):
        names = runpy.run_path(str(file), run_name=file.stem)
    function: Any = names.get(name)
    if not callable(function):
        raise _no_such_function(file, name, names)

    @wraps(function)
    def strategy(codes: list[str], rows: list[Row]) -> Any:
        with _as_the_users(file):
            return function(codes, rows)

    return strategy


@contextmanager
def _as_the_users(file: Path) -> Iterator[None]:
    """What it prints stays out of the result, and a mistake is shown at its own line."""
    try:
        with redirect_stdout(sys.stderr):
            yield
    except SyntaxError as error:
        where = error.filename or str(file), error.lineno, error.text
        raise _mistake(*where, f"{type(error).__name__}: {error.msg}") from error
    except (Exception, SystemExit) as error:
        frames = traceback.extract_tb(error.__traceback__)
        last = next((each for each in reversed(frames) if each.filename == str(file)), None)
        what = f"{type(error).__name__}: {error}".removesuffix(": ")
        raise _mistake(str(file), last and last.lineno, last and last.line, what) from error


@contextmanager
def blamed_on(strategy: object) -> Iterator[None]:
    """A refusal of the user's function, or of what it returned, names the line where it begins."""
    try:
        yield
    except BadInput as error:
        code = getattr(unwrap(strategy), "__code__", None) if callable(strategy) else None
        if not code or error.code not in _OF_A_STRATEGY or isinstance(error, _Mistake):
            raise
        place = f"{printable(code.co_filename)}, line {code.co_firstlineno}"
        raise BadInput(error.code, f"{place}: {error.message}") from error


def _mistake(file: str, line: int | None, text: str | None, what: str) -> BadInput:
    place = f"{printable(file)}, line {line}" if line else printable(file)
    code = f" That line is: {printable(text.strip()[:200])}" if text else ""
    return _Mistake("bad_strategy", f"{place}: {printable(what[:300]).rstrip('.')}.{code}")


def _no_such_function(file: Path, name: str, names: dict[str, Any]) -> BadInput:
    own = [key for key, it in names.items() if isfunction(it) and it.__module__ == file.stem]
    shown = printable(str(file))
    if not own:
        message = f"{shown} has no function. Write one such as: def guess(codes, rows)."
    elif name:
        message = f"{shown} has no function called {quoted(name)}. It has {listed(own)}."
    else:
        message = f"Say which function to play, as in {shown}:{own[-1]}."
    return BadInput("unknown_strategy", message)
