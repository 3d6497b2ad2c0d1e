"""What the judge says about a program, as plain data that can cross to a page."""

from collections.abc import Iterable, Mapping
from typing import Any, Literal, NotRequired, TypedDict

from bullscows.teach.judge.league import Standing
from bullscows.teach.steps import FUNCTIONS, STEP_OF

CheckStatus = Literal["pass", "fail", "missing", "unknown"]


class Check(TypedDict):
    """A verdict. A line of the message that quotes code starts with spaces."""

    name: str
    status: CheckStatus
    message: str
    line: int | None
    # Whether all that it lacks is a validator that does not work yet.
    started: bool
    # With the program added, the request that makes the runner do again what went wrong.
    replay: dict[str, Any] | None


class Turn(TypedDict):
    guess: str
    bulls: int
    cows: int
    # Whether the guess could have been the code, and how many codes fit after it.
    fitted: bool
    left: int


class ShownGame(TypedDict):
    code: str
    turns: list[Turn]


class Guesser(TypedDict):
    """How `next_guess` played. Only a pass has an average, a worst, lengths and a table."""

    status: CheckStatus
    message: str
    # The games that were played to their end, and those of them that it won.
    games: int
    found: int
    average: float | None
    worst: int | None
    lengths: list[int]
    # After an error, this is the game in which it came.
    worst_game: ShownGame | None
    table: list[Standing]


class Report(TypedDict):
    passed: bool
    # False if Python could not read the file, so that a count of what works would mislead.
    checked: bool
    checks: list[Check]
    # Whether the file plays a right game, whatever its functions are called.
    game: Check
    # Whether it is a game in the pupil's own shape, whose verdict matters more than the functions'.
    game_first: bool
    notes: list[str]
    next: Check | None
    guesser: NotRequired[Guesser]


def verdict(
    name: str,
    status: CheckStatus,
    message: str,
    line: int | None = None,
    started: bool = False,
    replay: dict[str, Any] | None = None,
) -> Check:
    return Check(
        name=name, status=status, message=message, line=line, started=started, replay=replay
    )


def report_of(reached: Mapping[str, Check], why_not: str) -> Report:
    """On a file that could not be checked. A verdict on the "file" comes first."""
    *checks, game = (
        reached.get(name) or verdict(name, "unknown", why_not) for name in (*FUNCTIONS, "game")
    )
    report = full_report(checks, game)
    report["checked"], report["next"] = False, reached.get("file", report["next"])
    return report


def full_report(
    checks: list[Check], game: Check, notes: Iterable[str] = (), game_first: bool = False
) -> Report:
    left = _in_order_of_work(checks)
    order = [game, *left] if game_first else [*left, game]
    step = next((check for check in order if check["status"] != "pass"), None)
    return Report(
        passed=not step,
        checked=True,
        checks=checks,
        game=game,
        game_first=game_first,
        notes=list(notes),
        next=step,
    )


def _in_order_of_work(checks: list[Check]) -> list[Check]:
    """What has been begun, then onwards through the lesson, then any step that was skipped, and
    then main, which uses them all. An unknown often waits for another function, so it comes last.
    """
    *parts, main = STEP_OF
    begun = {each["name"] for each in checks if each["status"] == "fail"} - {main}
    begun.update(STEP_OF[each["name"]].validator or "" for each in checks if each["started"])
    working = {each["name"] for each in checks if each["status"] == "pass"}
    reached = max((at for at, name in enumerate(parts) if name in working), default=0)
    onwards = [*parts[reached:], *parts[:reached], main]

    def rank(check: Check) -> tuple[bool, bool, int]:
        name = check["name"]
        order = [*STEP_OF] if name in begun else onwards
        return check["status"] == "unknown", name not in begun, order.index(name)

    return sorted(checks, key=rank)
