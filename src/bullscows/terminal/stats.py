"""`bullscows stats`."""

import sys
from dataclasses import asdict
from typing import Any

import click

from bullscows.game.errors import BadInput
from bullscows.game.rules import Rules, title
from bullscows.game.stats import Stats, figures
from bullscows.play.local import open_local
from bullscows.play.solo import results
from bullscows.terminal.options import json_option, rule_choices
from bullscows.terminal.screen import agrees, histogram, is_rich, paint, print_json, say


@click.command()
@rule_choices
@json_option
@click.option("--reset", is_flag=True, help="Start these statistics again, after asking.")
@click.option("--yes", is_flag=True, help="With --reset: do not ask.")
def stats(choices: dict[str, Any], as_json: bool, reset: bool, yes: bool) -> None:
    """Show your statistics.

    They are of every mode played, or of the chosen one.
    """
    chosen = Rules(**choices)
    backend, player = open_local()
    shown = [chosen] if choices or as_json else results.rules_played(backend, player) or [chosen]
    if reset:
        if not yes and (as_json or not sys.stdin.isatty()):
            raise BadInput("unconfirmed", "Nothing was reset. Add --yes if you are sure.")
        for rules in shown:
            if yes or agrees(f"Reset the statistics of {title(rules)}?"):
                results.reset_stats(backend, player, rules)
    if as_json:
        print_json(asdict(results.stats(backend, player, chosen)))
        return
    for number, rules in enumerate(shown):
        if number:
            say()
        show_stats(rules, results.stats(backend, player, rules))


def show_stats(rules: Rules, stats: Stats) -> None:
    click.echo(paint(f"Statistics: {title(rules)}", bold=True))
    named = figures(stats, "—" if is_rich() else "-").items()
    cells = [f"{name} {paint(value, bold=True)}" for name, value in named]
    click.echo(f"  {'   '.join(cells[:5])}\n  {'   '.join(cells[5:7])}")
    click.echo(f"  {'   '.join(cells[7:])}")
    if stats.won:
        click.echo("  Wins by number of guesses:")
        histogram(stats.distribution)
