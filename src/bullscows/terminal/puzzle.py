"""`bullscows puzzle`."""

import sys
import time
from contextlib import suppress
from dataclasses import asdict

import click

from bullscows.coach import puzzles as catalogue
from bullscows.coach.puzzles import PUZZLE_GRADES, Puzzle, PuzzleGrade
from bullscows.coach.puzzles.daily import puzzle_of_day
from bullscows.game.daily import day_of
from bullscows.game.errors import BadInput, BullscowsError, NotFound
from bullscows.game.rules import Rules, describe
from bullscows.play.backend import Backend
from bullscows.play.local import has_saved_games, open_local
from bullscows.play.solo import puzzles
from bullscows.play.solo.puzzles import Attempt
from bullscows.terminal.board import row_lines
from bullscows.terminal.notes import NOTES_HELP, obey_note, show_notes
from bullscows.terminal.options import json_option, rule_options
from bullscows.terminal.screen import (
    GOLD,
    QUIT_WORDS,
    agrees,
    paint,
    print_json,
    read_line,
    refuse,
    say,
)
from bullscows.terminal.steps import show_nudge, show_steps


@click.command()
@click.option(
    "--grade",
    type=click.Choice(PUZZLE_GRADES, case_sensitive=False),
    help="Default: easy.",
)
@click.option("--number", type=int, metavar="N", help="Default: your next unsolved one.")
@click.option("--daily", is_flag=True, help="Today's puzzle, the same for everyone.")
@rule_options
@json_option
def puzzle(
    grade: PuzzleGrade | None, number: int | None, daily: bool, rules: Rules, as_json: bool
) -> None:
    """Find the one code that fits a few scored rows.

    Puzzles are at medium level, so choose one by --mode, --grade and --number, or by --daily.
    """
    if daily and (grade or number is not None):
        message = "Today's puzzle has its own grade and number. Leave out --grade and --number."
        raise BadInput("daily_puzzle", message)
    if daily:
        chosen = puzzle_of_day(rules, day_of(time.time()))
    else:
        chosen = _numbered(rules, grade or "easy", number)
    if as_json:
        print_json(_as_json(chosen))
        return
    backend, player = open_local()
    tried = puzzles.attempt(backend, player, chosen)
    click.echo(paint(puzzles.heading_of(chosen), bold=True, fg=GOLD))
    say(f"Exactly one code fits these scores. {describe(chosen.rules)}")
    click.echo("\n".join(["", *row_lines(tried.saved.game)[: len(chosen.rows)], ""]))
    with suppress(KeyboardInterrupt, EOFError):
        if tried.is_solved:
            say(f"You have solved this one. The code is {chosen.secret}.")
        else:
            _solve(backend, tried)
        if not sys.stdin.isatty() or agrees("See the worked answer?"):
            show_steps(chosen.steps())


def _numbered(rules: Rules, grade: PuzzleGrade, number: int | None) -> Puzzle:
    catalogue.puzzle_count(rules, grade)
    if number is None:
        number = _first_unsolved(rules, grade) if has_saved_games() else 1
    return catalogue.puzzle(rules, grade, number)


def _first_unsolved(rules: Rules, grade: PuzzleGrade) -> int:
    number = puzzles.solved_in(*open_local(), rules.mode, grade).first_unsolved()
    if number is None:
        raise NotFound("no_puzzle", f"You have solved every {grade} puzzle! Try another --grade.")
    return number


def _as_json(chosen: Puzzle) -> dict[str, object]:
    return {
        "number": chosen.number,
        "grade": chosen.grade,
        "day": chosen.day and chosen.day.isoformat(),
        "rows": [row._asdict() for row in chosen.rows],
        "secret": chosen.secret,
        "steps": [asdict(step) for step in chosen.steps()],
    }


def _solve(backend: Backend, tried: Attempt) -> None:
    """Take lines until it is solved. Raises EOFError if the player stops first."""
    say("Type your answer, or: hint, notes, help, quit.")
    show_steps(tried.steps())
    if tried.saved.notes or tried.saved.not_at:
        show_notes(tried.saved)
    while not tried.is_solved:
        words = " ".join(read_line("\nThe code: ").lower().split())
        if words in QUIT_WORDS:
            raise EOFError
        try:
            tried = _obey(backend, tried, words)
        except BullscowsError as error:
            refuse(error)
    click.echo(paint(tried.result, bold=True, fg=GOLD))


def _obey(backend: Backend, tried: Attempt, words: str) -> Attempt:
    saved = tried.saved
    if words in ("help", "?"):
        notes = NOTES_HELP.format(saved.game.rules.alphabet[-1])
        click.echo(
            f"  hint       the next step that your notes lack\n{notes}\n  quit       stop for now"
        )
    elif words in ("hint", "h"):
        tried = puzzles.hint(backend, saved.player, saved.id, saved.steps_shown + 1)
        if tried.nudge:
            show_nudge(tried.steps(), tried.nudge, not saved.steps_shown)
    elif not obey_note(backend, saved, words, tried.nudge.notes if tried.nudge else ()):
        return puzzles.answer(backend, saved.player, saved.id, words)
    return tried
