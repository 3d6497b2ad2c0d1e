"""The class's table for a spreadsheet. Scripts read it, so new columns go last.

Only its sentences follow the language: the columns' names and their fixed values never do.
"""

from collections.abc import Sequence
from typing import Any

from bullscows.files.spreadsheet import csv_bytes
from bullscows.teach.judge.report import Check, Report
from bullscows.teach.marking.hand_ins import HandIn
from bullscows.teach.marking.likeness import identical, is_blank, pupils_of
from bullscows.teach.steps import FUNCTIONS

_MARKS = (*FUNCTIONS, "working", "passed", "next", "advice", "notes", "game")
COLUMNS = ("file", *_MARKS, "pupil", "skipped", "blank", "identical")
GUESSER_COLUMNS = ("file", "pupil", "status", "games", "found", "average", "worst", "message")


def working(report: Report) -> int:
    return sum(check["status"] == "pass" for check in report["checks"])


def step_name(step: Check) -> str:
    return f"line {step['line']}" if step["name"] == "file" and step["line"] else step["name"]


def class_csv(hand_ins: Sequence[HandIn], reports: Sequence[Report | None]) -> bytes:
    """A row with no report has no marks, and says why."""
    groups = {at: pupils_of(hand_ins, group) for group in identical(hand_ins) for at in group}
    rows: list[Sequence[str | int | None]] = [COLUMNS]
    for at, (row, report) in enumerate(zip(hand_ins, reports, strict=True)):
        cells = {
            **(_marks(report) if report else {"skipped": row.why}),
            "file": row.file,
            "pupil": row.pupil if row.is_named else "",
            "blank": "yes" if is_blank(row) else "no",
            "identical": ", ".join(name for name in groups.get(at, ()) if name != row.pupil),
        }
        rows.append([cells.get(column) for column in COLUMNS])
    return csv_bytes(rows)


def guessers_csv(hand_ins: Sequence[HandIn], reports: Sequence[Report | None]) -> bytes:
    rows: list[Sequence[str | float | None]] = [GUESSER_COLUMNS]
    for row, report in zip(hand_ins, reports, strict=True):
        cells: dict[str, Any] = {
            **(report["guesser"] if report else {"status": "skipped", "message": row.why}),
            "file": row.file,
            "pupil": row.pupil if row.is_named else "",
        }
        rows.append([cells.get(column) for column in GUESSER_COLUMNS])
    return csv_bytes(rows)


def _marks(report: Report) -> dict[str, str | int]:
    step = report["next"]
    statuses = {check["name"]: check["status"] for check in report["checks"]}
    return {
        **{name: statuses.get(name, "unknown") for name in FUNCTIONS},
        "working": working(report),
        "passed": "no" if step else "yes",
        "next": step_name(step) if step else "",
        "advice": " ".join(step["message"].split()) if step else "",
        "notes": " ".join(report["notes"]),
        "game": report["game"]["status"],
    }
