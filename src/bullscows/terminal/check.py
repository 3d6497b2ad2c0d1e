"""`bullscows check`."""

import secrets
import sys
from collections.abc import Sequence
from contextlib import closing
from itertools import groupby
from pathlib import Path
from unicodedata import combining, east_asian_width

import click

from bullscows.game.errors import BadInput
from bullscows.teach.files import save
from bullscows.teach.judge.report import Check, Report
from bullscows.teach.marking.hand_ins import HandIn, is_program, is_zip
from bullscows.teach.marking.likeness import empty_handed, identical, pupils_of, unnamed
from bullscows.teach.marking.platforms import WhichAssignment
from bullscows.teach.marking.table import class_csv, guessers_csv, step_name, working
from bullscows.teach.steps import EXTENSIONS, FUNCTIONS, Extension
from bullscows.terminal.guessers import show_guessers
from bullscows.terminal.options import json_option
from bullscows.terminal.screen import paint, print_json, say
from bullscows.terminal.workshop import fetch_with_progress
from bullscows.text.messages import listed
from bullscows.text.quoting import printable
from bullscows.text.words import counted

_COLOURS = {"pass": "green", "fail": "red", "unknown": "yellow"}
_GAME_SUMMARIES = {
    "pass": "The whole game plays properly.",
    "fail": "The game does not play properly yet.",
    "unknown": "The checker could not tell whether the game plays properly.",
    "missing": "There is no game to play yet.",
}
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
    metavar="FILE... | FOLDER | ZIP",
    nargs=-1,
    required=True,
    type=click.Path(exists=True, readable=False, path_type=Path),
)
@click.option("--two-players", is_flag=True, help="Check the extension for two players.")
@click.option("--levels", is_flag=True, help="Check the extension with 3, 4 or 5 digits.")
@click.option("--repeats", is_flag=True, help="Check the extension in which digits may repeat.")
@click.option("--guesser", is_flag=True, help="Play each next_guess against the same 200 codes.")
@click.option("--seed", type=click.IntRange(0), help="With --guesser, play an earlier run's codes.")
@click.option(
    "--csv",
    "csv_path",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Also write the table for a spreadsheet.",
)
@click.option("--assignment", metavar="NAME", help="Which to mark, where a download holds several.")
@json_option
def check(
    paths: tuple[Path, ...],
    csv_path: Path | None,
    assignment: str | None,
    seed: int | None,
    as_json: bool,
    **flags: bool,
) -> None:
    """Test pupils' programs, function by function.

    They run in a sandbox, with none of this computer's files and no network.
    The first check fetches the Python for that.
    """
    from bullscows.teach.marking.disk import holds_many, read_paths

    if csv_path and (is_program(csv_path.name) or is_zip(csv_path.name)):
        message = "--csv would write over a program. Follow it with a name such as marks.csv."
        raise BadInput("bad_usage", message)
    extension = next((name for name in EXTENSIONS if flags[name]), None)
    if sum(flags.values()) > 1:
        message = "Check one extension at a time: --two-players, --levels, --repeats or --guesser."
        raise BadInput("bad_usage", message)
    if seed is not None and extension != "guesser":
        raise BadInput("bad_usage", "--seed chooses a guesser's codes, so it needs --guesser.")
    seed = secrets.randbits(32) if seed is None else seed
    try:
        hand_ins = read_paths(paths, assignment)
    except WhichAssignment as error:
        raise BadInput(error.code, f"{error} Put its name after --assignment.") from error
    whole_class = len(hand_ins) > 1 or holds_many(paths[0])
    reports = _reports(hand_ins, extension, seed, whole_class)
    rows = list(zip(hand_ins, reports, strict=True))
    if not as_json and extension == "guesser":
        show_guessers(rows, seed)
    elif not as_json and whole_class:
        _show_class(rows)
    elif not as_json and reports[0]:
        _show_one(reports[0], hand_ins[0].file)
    if csv_path:
        save(csv_path, (guessers_csv if extension == "guesser" else class_csv)(hand_ins, reports))
        click.echo(f"Wrote {printable(str(csv_path))}.", err=True)
    if as_json:
        files = [{"file": row.path, **report} for row, report in rows if report]
        skipped = [{"file": row.path, "why": row.why} for row in hand_ins if row.is_skipped]
        print_json(
            {"files": files, "skipped": skipped} | ({"seed": seed} if flags["guesser"] else {})
        )
    if not all(report["passed"] for report in reports if report):
        sys.exit(1)


def _reports(
    hand_ins: Sequence[HandIn], extension: Extension | None, seed: int, with_progress: bool
) -> list[Report | None]:
    """One for each row, and None for a row that is skipped."""
    from bullscows.teach.judge.guesser import Contest
    from bullscows.teach.sandbox.checking import check_programs, is_prepared, prepare

    programs = [row.program for row in hand_ins if row.kind == "program"]
    if programs:
        fetch_with_progress(None)
        if not is_prepared():
            click.echo("Starting the sandbox's Python. Only the first time is slow.", err=True)
            prepare()
    with (
        closing(check_programs(programs, extension, seed=seed)) as checking,
        click.progressbar(
            checking,
            len(programs),
            f"Checking {counted(len(programs), 'program')}",
            hidden=not with_progress,
            show_pos=True,
            file=sys.stderr,
        ) as progress,
    ):
        checked = iter(list(progress))
    reports = [next(checked) if row.kind == "program" else row.known_report for row in hand_ins]
    if extension == "guesser":
        return [report and Contest(seed).completed(report) for report in reports]
    return reports


def _show_one(report: Report, name: str) -> None:
    click.echo(paint(printable(name), bold=True))
    game = _game_apart(report)
    checks = [*game, *report["checks"]] if report["game_first"] else [*report["checks"], *game]
    for message, alike in groupby(checks, key=lambda each: each["message"]):
        click.echo()
        for each in alike:
            status = "started" if each["started"] else each["status"]
            click.echo(f"  {_status(status, 8)} {each['name']}")
        _show_message(message, " " * 11)
    click.echo()
    for note in report["notes"]:
        say(f"Note: {note}")
    if (step := report["next"]) and not report["checked"]:
        say("Python could not read this file, so none of its functions could be checked.")
    elif step:
        count = working(report)
        done = f"{count} of the {len(FUNCTIONS)} functions {'works' if count == 1 else 'work'}."
        if started := [each["name"] for each in report["checks"] if each["started"]]:
            done = f"{done} " * bool(count) + f"You have made a start on {listed(started)}."
        if report["game_first"]:
            done = _GAME_SUMMARIES[report["game"]["status"]]
        say(f"{done} Next: {step_name(step)}.")
    else:
        say("All seven functions work. Well done!")


def _game_apart(report: Report) -> list[Check]:
    """The verdict on the game, where it leads or says something that no function's does."""
    game = report["game"]
    is_new = game["status"] == "fail" and all(
        each["message"] != game["message"] for each in report["checks"]
    )
    return (
        [game]
        if report["game_first"] or (is_new and report["checks"][-1]["status"] != "unknown")
        else []
    )


def _show_class(rows: Sequence[tuple[HandIn, Report | None]]) -> None:
    hand_ins = [row for row, _ in rows]
    marked = [(printable(row.short), report) for row, report in rows if report]
    for name, report in marked:
        faulty = [game for game in _game_apart(report) if game["status"] == "fail"]
        steps = [report["next"], *(game for game in faulty if game != report["next"])]
        if report["game_first"] and report["game"]["status"] == "pass":
            steps.insert(0, report["game"])
        for step in filter(None, steps):
            click.echo(f"{paint(name, bold=True)}, {step_name(step)}")
            _show_message(step["message"], "  ")
            click.echo()
    _show_table(rows, max(_width(name) for name, _ in marked))
    click.echo()
    if pupils := empty_handed(hand_ins):
        say(f"Handed in nothing: {printable(listed(pupils))}.")
    if files := unnamed(hand_ins):
        say(f"These do not say whose they are: {printable(listed(files))}.")
        say("Ask for the # Name: line to be filled in, or name each file after its pupil.")
    for group in identical(hand_ins):
        say(f"Identical programs: {printable(listed(pupils_of(hand_ins, group)))}.")
    passed = sum(report["passed"] for _, report in marked)
    say(f"{passed} of {counted(len(marked), 'program')} passed. Check one file for all its advice.")


def _show_table(rows: Sequence[tuple[HandIn, Report | None]], width: int) -> None:
    widths = [len("missing")] * len(FUNCTIONS)
    for line in zip(*_HEADINGS, strict=True):
        click.echo(f"{'':{width}}  {' '.join(map(str.ljust, line, widths))}".rstrip())
    for row, report in rows:
        name = printable(row.short)
        name += " " * (width - _width(name))
        if not report:
            click.echo(f"{name}  {paint('skipped', fg='yellow')}  {row.why}")
            continue
        if not report["checked"]:
            click.echo(f"{name}  {paint('could not be checked', fg='yellow')}")
            continue
        cells = map(_status, (each["status"] for each in report["checks"]), [*widths[:-1], 0])
        click.echo(f"{name}  {' '.join(cells)}")
        if report["game_first"] or report["next"] == report["game"]:
            say(_GAME_SUMMARIES[report["game"]["status"]], "  ")
        for note in report["notes"]:
            say(f"Note: {note}", "  ")


def _show_message(message: str, indent: str) -> None:
    for line in message.splitlines():
        if line.startswith(" "):
            click.echo(indent + paint(line, bold=True))
        else:
            say(line, indent)


def _status(status: str, width: int) -> str:
    return paint(status.ljust(width), fg=_COLOURS.get(status))


def _width(text: str) -> int:
    return sum(0 if combining(char) else 1 + (east_asian_width(char) in "WF") for char in text)
