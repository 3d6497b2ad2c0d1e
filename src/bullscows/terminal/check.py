"""`bullscows check`."""

import os
import sys
from collections.abc import Sequence
from contextlib import closing
from itertools import groupby
from pathlib import Path
from unicodedata import combining, east_asian_width

import click

from bullscows.game.errors import BadInput
from bullscows.game.spreadsheet import csv_bytes
from bullscows.game.words import counted, listed, printable
from bullscows.teach.checker.folder import find_programs, is_program
from bullscows.teach.checker.report import FUNCTIONS, Report
from bullscows.teach.files import save
from bullscows.terminal.options import json_option
from bullscows.terminal.screen import paint, print_json, say

_COLOURS = {"pass": "green", "fail": "red", "missing": None, "unknown": "yellow"}
# Two lines each, so that the table fits in 80 columns.
_HEADINGS = (
    ("", "actual"),
    ("valid.", "actual"),
    ("", "guess"),
    ("valid.", "guess"),
    ("bulls &", "cows"),
    ("", "welcome"),
    ("", "main"),
)


@click.command()
@click.argument(
    "paths",
    metavar="FILE... | FOLDER",
    nargs=-1,
    required=True,
    type=click.Path(exists=True, readable=False, path_type=Path),
)
@click.option("--repeats", is_flag=True, help="Check the extension in which digits may repeat.")
@click.option(
    "--csv",
    "csv_path",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Also write the table for a spreadsheet.",
)
@json_option
def check(paths: tuple[Path, ...], repeats: bool, csv_path: Path | None, as_json: bool) -> None:
    """Test pupils' programs, function by function.

    This runs the programs, and is no security sandbox. Check only files that you would run.
    """
    from bullscows.teach.checker.process import check_files

    if csv_path and is_program(csv_path):
        message = "--csv would write over a program. Follow it with a name such as marks.csv."
        raise BadInput("bad_usage", message)
    programs, others = find_programs(paths)
    whole_class = len(programs) > 1 or paths[0].is_dir()
    with (
        closing(check_files(programs, repeats=repeats)) as checking,
        click.progressbar(
            checking,
            len(programs),
            f"Checking {counted(len(programs), 'program')}",
            hidden=not whole_class,
            show_pos=True,
            file=sys.stderr,
        ) as progress,
    ):
        reports = list(progress)
    names = _short_names(programs, paths)
    if not as_json:
        _show_class(reports, names) if whole_class else _show_one(reports[0])
    if others:
        left_out = listed(printable(str(path)) for path in others[:10])
        more = f", and {len(others) - 10} more" if len(others) > 10 else ""
        click.echo(f"Not Python files, so not checked: {left_out}{more}.", err=True)
    if csv_path:
        save(csv_path, csv_bytes(_table(reports, names)))
        click.echo(f"Wrote {printable(str(csv_path))}.", err=True)
    if as_json:
        print_json({"files": [_as_json(report) for report in reports]})
    if not all(report.passed for report in reports):
        sys.exit(1)


def _as_json(report: Report) -> dict[str, object]:
    checks = [each._asdict() for each in report.checks]
    return {"file": report.file, "passed": report.passed, "checks": checks}


def _short_names(programs: Sequence[Path], paths: Sequence[Path]) -> list[str]:
    inside = len(paths) == 1 and paths[0].is_dir()
    return [os.fspath(path.relative_to(paths[0]) if inside else path) for path in programs]


def _show_one(report: Report) -> None:
    click.echo(paint(printable(report.file), bold=True))
    for message, alike in groupby(report.checks, key=lambda each: each.message):
        click.echo()
        for each in alike:
            click.echo(f"  {_status(each.status, 8)} {each.name}")
        _show_message(message, " " * 11)
    click.echo()
    if step := report.next_check:
        works = "works" if report.working == 1 else "work"
        say(f"{report.working} of the {len(FUNCTIONS)} functions {works}. Next: {step.name}.")
    else:
        say("All seven functions work. Well done!")


def _show_class(reports: Sequence[Report], names: Sequence[str]) -> None:
    names = [printable(name) for name in names]
    for report, name in zip(reports, names, strict=True):
        if step := report.next_check:
            click.echo(f"{paint(name, bold=True)}, {step.name}")
            _show_message(step.message, "  ")
            click.echo()
    width = max(map(_width, names))
    widths = [len("missing")] * len(FUNCTIONS)
    for line in zip(*_HEADINGS, strict=True):
        click.echo(f"{'':{width}}  {' '.join(map(str.ljust, line, widths))}".rstrip())
    for report, name in zip(reports, names, strict=True):
        cells = map(_status, (each.status for each in report.checks), [*widths[:-1], 0])
        click.echo(f"{name}{' ' * (width - _width(name))}  {' '.join(cells)}")
    click.echo()
    passed = sum(report.passed for report in reports)
    say(
        f"{passed} of {counted(len(reports), 'program')} passed. Check one file for all its advice."
    )


def _show_message(message: str, indent: str) -> None:
    for line in message.splitlines():
        if line.startswith(" "):
            click.echo(indent + paint(line, bold=True))
        else:
            say(line, indent)


def _status(status: str, width: int) -> str:
    return paint(status.ljust(width), fg=_COLOURS[status])


def _width(text: str) -> int:
    return sum(0 if combining(char) else 1 + (east_asian_width(char) in "WF") for char in text)


def _table(reports: Sequence[Report], names: Sequence[str]) -> list[list[str | int]]:
    rows: list[list[str | int]] = [["file", *FUNCTIONS, "working", "passed", "next", "advice"]]
    for report, name in zip(reports, names, strict=True):
        step = report.next_check
        advice = [step.name, " ".join(step.message.split())] if step else ["", ""]
        statuses = [each.status for each in report.checks]
        rows.append([name, *statuses, report.working, "yes" if report.passed else "no", *advice])
    return rows
