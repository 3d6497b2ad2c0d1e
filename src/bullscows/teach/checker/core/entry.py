"""The one way in, for the command and the workshop's page alike."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager

from bullscows.game.rules import Rules
from bullscows.teach.checker.core.findings import Finding, unreadable
from bullscows.teach.checker.core.source import Source
from bullscows.teach.checker.core.surroundings import surroundings
from bullscows.teach.checker.core.trials import Trials
from bullscows.teach.checker.core.verdicts import Marking
from bullscows.teach.checker.report import Check, Checkpoint, Report, report_of, verdict
from bullscows.teach.steps import FUNCTIONS, Extension
from bullscows.text.words import spelled

_STUCK = "It takes too long: Python got stuck in one calculation. Is a number in it huge?"
_WORST_FIRST = ("fail", "missing", "unknown", "pass")


def check_program(
    program: str | bytes,
    extension: Extension | None = None,
    tell: Callable[[Checkpoint], object] = lambda _: None,
    stopped: Mapping[str, str] = {},
) -> Report:
    """Check a program in this Python, and leave that as it was found.

    Counting steps stops every loop but one inside a single calculation. So a host ends this Python
    when `tell` has been silent for too long, and shows the last report that it was told. For the
    other verdicts it can call again, with the last task in `stopped` as "stuck" or "crashed".
    """
    content = program.encode(errors="replace") if isinstance(program, str) else program
    running: list[str] = []

    def announce() -> None:
        for name in running[-1:]:
            blamed = {n: verdict(n, "fail", _STUCK) for n in (name, "main")[: 1 + (name == "game")]}
            tell(Checkpoint(task=name, report=_report(markings, blamed)))

    @contextmanager
    def task(name: str) -> Iterator[None]:
        if stopped.get(name) == "stuck" and name != "file":
            raise Finding(_STUCK, suspects=stopped)
        if name in stopped:
            where = "a line outside the functions" if name == "file" else "this"
            raise Finding(f"Python closed or got stuck while it ran {where}.", "unknown")
        running.append(name)
        announce()
        try:
            yield
        except Finding:
            raise
        except Exception as error:
            message = f"The checker itself went wrong here, with {type(error).__name__}."
            raise Finding(f"{message} That is not your mistake.", "unknown") from error
        finally:
            running.pop()
            announce()

    with surroundings(announce):
        try:
            source = Source(content)
        except (SyntaxError, ValueError, RecursionError) as error:
            return unreadable(content, error)
        lengths = (4, 3, 5) if extension == "levels" else (4,)
        levels = (Rules("classic", length=n, repeats=extension == "repeats") for n in lengths)
        markings = [Marking(Trials(source, rules, extension, task)) for rules in levels]
        for marking in markings:
            marking.mark()
    return _report(markings, {})


def _report(markings: list[Marking], blamed: dict[str, Check]) -> Report:
    """Each verdict is the worst that any level got."""
    reached = dict(blamed)
    for name in (*FUNCTIONS, "game"):
        if all(name in marking.checks for marking in markings):
            worst = min(markings, key=lambda each: _WORST_FIRST.index(each.checks[name]["status"]))
            check = reached[name] = worst.checks[name].copy()
            if check["status"] != "pass" and any(each.checks[name] != check for each in markings):
                check["message"] = (
                    f"With {spelled(worst.trials.rules.length)} digits: {check['message']}"
                )
    notes = dict.fromkeys(note for marking in markings for note in marking.trials.notes)
    return report_of(reached, "Not checked, because the program got stuck.", notes)
