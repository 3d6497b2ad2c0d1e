"""How the day stands, once one of its codes is finished."""

import sys
from contextlib import suppress
from datetime import date

import click

from bullscows.game.daily import seconds_to_next_code
from bullscows.game.errors import Unavailable
from bullscows.play.backend import Backend
from bullscows.play.solo import days
from bullscows.play.solo.choices import find_cost
from bullscows.records.games import SavedGame
from bullscows.terminal.screen import GOLD, is_rich, paint, say
from bullscows.text.command import COMMAND
from bullscows.text.words import counted


def show_day(backend: Backend, saved: SavedGame, share: str) -> None:
    # A script should not wait for the solver, which a person's game has had time to load.
    if sys.stdin.isatty():
        with suppress(Unavailable):
            say(f"Your choices cost {find_cost(backend, saved.player, saved.id):.1f} guesses.")
    today = days.today(backend, saved.player)
    if today.streak:
        click.echo(paint(f"{counted(today.streak, 'day')} in a row.", bold=True, fg=GOLD))
    if is_rich():
        click.echo(f"\n{share}\n")
    left = [f"play --daily --mode {mode}" for mode in today.codes_left]
    if saved.game.rules.mode in today.puzzles_left:
        left.append(f"puzzle --daily --mode {saved.game.rules.mode}")
    if left:
        say("Still to do today:")
        click.echo("\n".join(f"  {COMMAND} {each}" for each in left))
    wait = seconds_to_next_code(date.fromisoformat(str(saved.daily)), backend.clock())
    hours, minutes = divmod(int(wait // 60), 60)
    if wait:
        say(f"The next code comes in {counted(hours, 'hour')} and {counted(minutes, 'minute')}.")
    else:
        say("The next code is ready.")
