"""A pupil's program as the judge knows it: by asking the runner. No reply is trusted."""

import json
import unicodedata
from collections.abc import Generator, Mapping
from dataclasses import dataclass, field, replace
from types import coroutine
from typing import Any, NamedTuple

from bullscows.teach.judge.findings import Finding, quote
from bullscows.teach.runner.outline import Outline
from bullscows.teach.runner.slips import Slip
from bullscows.teach.runner.values import Json, decode, digits_of
from bullscows.teach.steps import FUNCTIONS
from bullscows.text.lines import on_lines
from bullscows.text.messages import Message, sentences, t
from bullscows.text.packing import unpacked
from bullscows.text.quoting import printable

MOST_REQUESTS = 3000
MOST_LOST = 3
_STOPS = ("endless loop", "endless printing", "too many steps")
# For each way of going wrong, what is said of a call and what is said of the game.
_FAULTS = {
    "endless loop": (
        Message("{call} takes too long. This loop seems never to end:"),
        Message("The game takes too long. This loop seems never to end:"),
    ),
    "endless printing": (
        Message("{call} never stops printing:"),
        Message("The game never stops printing:"),
    ),
    "too many steps": (
        Message("{call} takes too many steps to be checked. It had got to:"),
        Message("The game takes too many steps to be checked. It had got to:"),
    ),
    "foreign": (
        Message("{call} needs something that is not here:"),
        Message("The game needs something that is not here:"),
    ),
    "error": (Message("{call} stopped with an error:"), Message("The game stopped with an error:")),
}


class Questioner:
    """Asks the runner, never twice for the same thing, and not without end."""

    def __init__(self) -> None:
        self._replies: dict[str, str] = {}
        self._lost = 0

    async def ask(self, request: Json, program: str = "") -> Json:
        key = json.dumps(request)
        if key not in self._replies:
            if len(self._replies) >= MOST_REQUESTS or self._lost >= MOST_LOST:
                raise Finding(
                    t("It was not checked, as the program had taken too long."), "unknown"
                )
            self._replies[key] = await _reply_to(json.dumps({**request, "program": program}))
            self._lost += not self._replies[key]
        if not self._replies[key]:
            message = t("It takes too long, or too much memory, so Python was stopped.")
            raise Finding(message, suspects=FUNCTIONS, replay=request)
        return dict(json.loads(self._replies[key]))


@coroutine
def _reply_to(request: str) -> Generator[str, str, str]:
    """This is where `Judging.step` returns, and where the next one goes on from."""
    return (yield request)


class Frame(NamedTuple):
    function: str
    line: int
    # Tells one call of a function from another.
    call: int


class Question(NamedTuple):
    """One input(). `printed` is all since the one before, and `held` the variables with digits."""

    printed: str
    stack: list[Frame]
    held: dict[str, str]
    called: dict[str, int]


class Error(NamedTuple):
    """As the runner's `errors.describe` has it."""

    kind: str
    lines: list[int]
    line: int | None
    said: str
    advice: str
    name: str
    is_foreign: bool

    @property
    def is_stop(self) -> bool:
        return self.kind in _STOPS

    @property
    def could_be_typing(self) -> bool:
        """Whether a reply such as "n", where a number was wanted, would cause it."""
        return self.kind in ("ValueError", "KeyError", "IndexError")


class Outcome(NamedTuple):
    end: str
    value: object
    questions: list[Question]
    # What was printed after the last question.
    printed: str
    error: Error | None

    @property
    def all_printed(self) -> str:
        return "\n".join([*(question.printed for question in self.questions), self.printed])


@dataclass(frozen=True)
class Program:
    text: str
    outline: Outline
    runner: Questioner
    # Source to use in place of some of its functions.
    replaced: Mapping[str, str] = field(default_factory=dict)

    @property
    def lines(self) -> list[str]:
        return self.text.split("\n")

    def replacing(self, functions: Mapping[str, str]) -> "Program":
        return replace(self, replaced={**self.replaced, **functions})

    def request(self, do: str, **fields: object) -> Json:
        return {"do": do, **({"replaced": self.replaced} if self.replaced else {}), **fields}

    async def ask(self, request: Json) -> Json:
        return await self.runner.ask(request, self.text)

    def is_written(self, name: str) -> bool:
        return name in self.outline["functions"] and not self.outline["functions"][name]["is_empty"]

    def parameters(self, name: str) -> list[str]:
        return self._fact(name, "parameters")

    def globals_read(self, name: str) -> list[str]:
        return self._fact(name, "globals_read")

    def slips(self, name: str) -> list[Slip]:
        return self._fact(name, "slips")

    def uses(self, name: str) -> set[str]:
        return set(self._fact(name, "uses"))

    def reaches(self, name: str) -> set[str]:
        """The other names that a function reads, itself or through one that it calls."""
        return self.uses(name).union(*map(self.uses, self.uses(name))) - {name}

    def repeats_itself(self, name: str) -> bool:
        function = self.outline["functions"].get(name)
        return not function or function["has_loop"] or name in function["uses"]

    def integer_line(self, name: str) -> int | None:
        function = self.outline["functions"].get(name)
        return function["integer_line"] if function else None

    def _fact(self, name: str, key: str) -> list[Any]:
        """A name that was given its function by `=` has none."""
        function: Mapping[str, Any] = self.outline["functions"].get(name) or {}
        return list(function.get(key, ()))

    def explain(self, error: Error, call: str = "") -> Finding:
        """A crash or a hang in `call`, which is such as `validate_guess("12a4")`, or the game."""
        code = quote(self.lines, error.lines[-1]) if error.lines else ""
        suspects = {error.name} | {
            name
            for name, function in self.outline["functions"].items()
            if any(function["line"] <= line <= function["last_line"] for line in error.lines)
        }
        found = Finding("", line=error.line, suspects=suspects, is_crash=True)
        advice: str
        if error.kind == "endless loop":
            fault, advice = error.kind, t("What would make it stop?")
        elif error.kind == "endless printing":
            fault, advice = error.kind, t("What would make the loop round it stop?")
        elif error.is_stop:
            fault, advice, found.status = error.kind, "", "unknown"
        elif error.is_foreign:
            fault, advice, found.status, found.further = "foreign", error.advice, "unknown", -1
        else:
            said = error.said if error.said.endswith("?") else error.said.rstrip(".: ") + "."
            fault, advice, found.further = "error", sentences(said, error.advice), -0.5
        of_call, of_game = _FAULTS[fault]
        found.message = on_lines(of_call(call=call) if call else of_game(), code, advice)
        return found


def outcome_of(data: Json) -> Outcome:
    """Whatever was sent, what this gives has the right types and is safe to show."""
    questions = [
        Question(
            str(each["printed"]),
            [Frame(str(name), _line(at), int(n)) for name, at, n in each.get("stack", ())],
            {name: d for name, held in each.get("held", {}).items() if (d := digits_of(held))},
            {name: int(count) for name, count in each.get("called", {}).items()},
        )
        for each in data["questions"]
    ]
    error = _error_of(data["error"]) if data["end"] == "error" else None
    value = decode(data.get("value"))
    return Outcome(str(data["end"]), value, questions, str(data["printed"]), error)


def _error_of(data: Json) -> Error:
    kind, said, name = (
        printable(str(data.get(key) or "")[:300]) for key in ("kind", "said", "name")
    )
    advice = unpacked(str(data.get("packed") or ""))
    # A translation may have spaces that do not break.
    if not unicodedata.normalize("NFKC", advice).isprintable():
        advice = printable(advice[:300])
    lines, line = [_line(each) for each in data["lines"]], _line(data["line"] or 0) or None
    return Error(kind, lines, line, said, advice, name, bool(data.get("foreign")))


def _line(number: Any) -> int:
    return min(max(int(number), 0), 10**6)
