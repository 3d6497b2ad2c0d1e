"""What can be asked of a Python in the sandbox. All that passes is JSON.

One that has run a program is never asked to judge, or about hand-ins.
"""

import json
from base64 import b64decode, b64encode
from collections.abc import Callable
from contextlib import suppress
from gettext import GNUTranslations
from importlib.resources import files
from typing import Any

from bullscows.teach.judge.judging import Judging
from bullscows.teach.judge.league import league
from bullscows.teach.marking import for_page
from bullscows.teach.pupils_tests.trying import try_tests
from bullscows.teach.pupils_tests.writing import tests_file
from bullscows.teach.runner.console import Console
from bullscows.teach.runner.requests import answer
from bullscows.teach.runner.source import Source, is_empty
from bullscows.teach.steps import FUNCTIONS
from bullscows.text.messages import ENGLISH, Language, speaking
from bullscows.text.packing import packed


class Listener:
    """Holds the program that is running or being judged, and the variables of tried lines."""

    def __init__(self) -> None:
        self._language = _bundled_language()
        self._console: Console | None = None
        self._judging: Judging | None = None
        self._variables: dict[str, object] = {}

    def warm_up(self) -> None:
        """Have Python load now, for its snapshot, what it would load at a first run or error."""
        text = "import math, random, string, time\nprint(random.sample('12', 2), input())\nnothing"
        answer({"do": "read", "file": b64encode(text.encode()).decode()})
        answer({"do": "play", "program": text, "typed": [""]})

    def hear(self, request: str, send: Callable[[str], object]) -> None:
        """Sends any number of `{"news": ...}`, and then one `{"result": ...}`."""
        with speaking(self._language):
            result = self._result(
                json.loads(request), lambda news: send(json.dumps({"news": news}))
            )
        send(json.dumps({"result": result}))

    def _result(self, request: dict[str, Any], tell: Callable[[Any], object]) -> object:
        match request:
            case {"runner": asked}:
                return json.dumps(answer(json.loads(asked)))
            case {"run": program, "line": line, "forced": forced, "extension": extension}:
                if line is None:
                    self._variables.clear()
                self._console = Console(program, line, forced, extension, self._variables)
                return self._console.go(tell)
            case {"typed": typed} if self._console:
                return self._console.go(tell, typed)
            case {"tests": rows, "function": function, "program": program}:
                return try_tests(program, function, rows)
            case {"tests_file": tables, "program": program}:
                return {"file": tests_file(program, tables)}
            case {"survey": program}:
                return _written_functions(program)
            case {"judge": program, "extension": extension}:
                is_text = isinstance(program, str)
                file = program.encode(errors="replace") if is_text else b64decode(program["base64"])
                self._judging = Judging(file, extension, **request.get("contest", {}))
                return _with_packed_advice(self._judging.step(None))
            case {"reply": reply} if self._judging:
                return _with_packed_advice(self._judging.step(reply))
            case {"league": pupils, "seed": seed}:
                return league(seed, pupils)
            case {"marking": question}:
                return for_page.answer(question)
        raise ValueError(f"No such request: {list(request)}")


def _bundled_language() -> Language:
    """Read at the start, before any program can have changed the files."""
    for file in files(__package__).iterdir():
        if file.name.endswith(".mo"):
            with file.open("rb") as catalogue:
                return Language(file.name.removesuffix(".mo"), GNUTranslations(catalogue))
    return ENGLISH


def _with_packed_advice(step: dict[str, Any]) -> dict[str, Any]:
    """A report may be sent to a class, where each person reads it in their own language."""
    if report := step.get("report"):
        for check in filter(None, [*report["checks"], report["game"], report["next"]]):
            check["packed"] = packed(check["message"])
        report["packed_notes"] = list(map(packed, report["notes"]))
    return step


def _written_functions(text: str) -> list[str] | None:
    """The lesson's functions that have something in them, or None if Python cannot read it."""
    with suppress(SyntaxError, ValueError, RecursionError, MemoryError):
        functions = Source(text).functions
        return [name for name in FUNCTIONS if name in functions and not is_empty(functions[name])]
    return None
