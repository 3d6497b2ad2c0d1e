"""`bullscows play`: choosing the game, and what follows its end."""

import sys
from contextlib import suppress
from typing import Any

import click

from bullscows.game.errors import BullscowsError
from bullscows.game.rules import Rules, title, with_choices
from bullscows.play import players, starting
from bullscows.play.backend import Backend
from bullscows.play.local import open_local
from bullscows.play.solo import results
from bullscows.play.summaries import name_of, summarise
from bullscows.records.games import SavedGame
from bullscows.terminal.board import row_lines, show_rules
from bullscows.terminal.day import show_day
from bullscows.terminal.options import rule_choices
from bullscows.terminal.screen import GOLD, QUIT_WORDS, paint, pegs, read_line, say
from bullscows.terminal.stats import show_stats
from bullscows.terminal.turns import Turns
from bullscows.text.command import COMMAND


@click.command()
@rule_choices
@click.option("--daily", is_flag=True, help="Play today's code, the same for everyone.")
@click.option("--day", metavar="2026-12-20", help="Play an earlier day's code. It is not counted.")
@click.option("--secret", metavar="CODE", help="Choose the code. The game is not counted.")
@click.option("--aids", is_flag=True, help="Turn on the training aids. They count as a hint.")
def play(
    choices: dict[str, Any], daily: bool, day: str | None, secret: str | None, aids: bool
) -> None:
    """Play in the terminal, one guess a line.

    Except with --secret, it starts from the rules that you chose last, and not the defaults.
    """
    starting.refuse_daily_secret(daily or day is not None, secret)
    backend, player = open_local()
    remembered = players.remembered_rules(backend, player)
    if secret is not None:
        saved = starting.new_game(backend, player, Rules(**choices), secret)
    elif day is not None:
        saved = starting.daily(
            backend, player, Rules(**{"mode": remembered.mode, **choices}), day
        ).saved
    elif daily:
        mode = remembered.mode
        saved = starting.resume_daily(backend, player, Rules(**{"mode": mode, **choices}))
    else:
        saved = starting.resume(backend, player, with_choices(remembered, choices))
    rules = saved.game.rules
    name = f"Bulls and Cows: {name_of(summarise(saved))}"
    click.echo(paint(name, bold=True, fg=GOLD))
    if saved.game.status == "playing":
        show_rules(rules)
        say("Type a guess, or: why, hint, notes, help, give up, quit.")
    with suppress(KeyboardInterrupt, EOFError):
        while _play_one(backend, saved, aids):
            saved = starting.next_game(backend, player, saved.id)
            click.echo(paint(f"\n{title(saved.game.rules)}", bold=True, fg=GOLD))


def _play_one(backend: Backend, saved: SavedGame, aids: bool) -> bool:
    """Play a game to its end or a pause. Returns whether the player wants another."""
    if saved.game.rows:
        is_over = saved.game.status != "playing"
        say()
        say("You have had your try at this code:" if is_over else "Your game so far:")
        click.echo("\n".join(row_lines(saved.game)))
    saved = Turns(backend, saved, aids).play()
    if saved.game.status == "playing":
        if saved.daily:
            again = f"{COMMAND} play --day {saved.daily} --mode {saved.game.rules.mode}"
            say(f"Saved. To carry on, run: {again}")
        elif not saved.kind.counts:
            say("Goodbye.")
        else:
            say(f"Saved. To carry on, run: {COMMAND} play")
        return False
    _show_ending(backend, saved)
    return sys.stdin.isatty() and _wants_another(backend, saved)


def _show_ending(backend: Backend, saved: SavedGame) -> None:
    ending = results.ending(backend, saved)
    say()
    click.echo(paint(ending.headline, bold=True))
    click.echo(f"The code was {pegs(saved.game.secret)}. {ending.detail}")
    if ending.record:
        click.echo(paint(ending.record, bold=True, fg=GOLD))
    if saved.daily and saved.kind.counts:
        show_day(backend, saved, ending.share)
    if not saved.kind.counts:
        why = "It was an earlier day's code" if saved.daily else "It was practice"
        say(f"{why}, so this game is not in your statistics.")
    say()
    show_stats(saved.game.rules, results.stats(backend, saved.player, saved.game.rules))


def _wants_another(backend: Backend, saved: SavedGame) -> bool:
    from bullscows.play.solo import coaching
    from bullscows.terminal.review import show_review

    while True:
        answer = read_line("\nPlay again? (yes, no or review) [yes] ").strip().lower()
        if answer in ("", "y", "yes", "n", "no", *QUIT_WORDS):
            return answer in ("", "y", "yes")
        if answer not in ("r", "review"):
            say("Type yes for a new game, no to stop, or review to see how good each guess was.")
            continue
        say("Thinking...")
        try:
            show_review(coaching.review(backend, saved.player, saved.id))
        except BullscowsError as error:
            say(error.message)
