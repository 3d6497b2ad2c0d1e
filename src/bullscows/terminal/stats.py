"""`bullscows stats`."""

import sys
from contextlib import suppress
from dataclasses import asdict
from datetime import datetime
from typing import Any

import click

from bullscows.game.errors import BadInput, Unavailable
from bullscows.game.rules import Rules, title
from bullscows.game.stats import Stats, figures
from bullscows.play.backend import Backend
from bullscows.play.local import open_local
from bullscows.play.solo import progress, results
from bullscows.play.solo.choices import RECENT_GAMES, Averages, Choices, find_cost
from bullscows.play.solo.choices import choices as latest_choices
from bullscows.terminal.options import json_option, rule_choices
from bullscows.terminal.screen import agrees, histogram, is_rich, paint, print_json, say
from bullscows.text.words import counted


@click.command()
@rule_choices
@json_option
@click.option("--reset", is_flag=True, help="Start these statistics again, after asking.")
@click.option("--yes", is_flag=True, help="With --reset: do not ask.")
def stats(choices: dict[str, Any], as_json: bool, reset: bool, yes: bool) -> None:
    """Show your statistics and your progress.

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
        _with_costs(backend, player, chosen, RECENT_GAMES)
        print_json(asdict(progress.stats_and_choices(backend, player, chosen)))
        return
    for rules in shown:
        show_stats(rules, results.stats(backend, player, rules))
        _show_choices(_with_costs(backend, player, rules, 2 * RECENT_GAMES))
        say()
    _show_overall(progress.overall(backend, player))


def show_stats(rules: Rules, stats: Stats) -> None:
    click.echo(paint(f"Statistics: {title(rules)}", bold=True))
    named = figures(stats, "—" if is_rich() else "-").items()
    cells = [f"{name} {paint(value, bold=True)}" for name, value in named]
    click.echo(f"  {'   '.join(cells[:5])}\n  {'   '.join(cells[5:7])}")
    click.echo(f"  {'   '.join(cells[7:])}")
    if stats.with_help:
        say(f"Games with help: {stats.with_help:,}. They count here, but set no record.", "  ")
    if stats.won:
        click.echo("  Wins by number of guesses:")
        histogram(stats.distribution)


def _with_costs(backend: Backend, player: str, rules: Rules, most: int) -> Choices:
    """If the solver cannot run, the other figures are still worth having."""
    unknown = latest_choices(backend, player, rules, most).unknown
    if unknown and sys.stderr.isatty():
        click.echo(f"  Reviewing {counted(len(unknown), 'new game')}...", err=True)
    with suppress(Unavailable):
        for game_id in unknown:
            find_cost(backend, player, game_id)
    return latest_choices(backend, player, rules, most)


def _show_choices(choices: Choices) -> None:
    latest, earlier = choices.latest, choices.earlier
    if latest.games:
        _show_averages(f"Your last {counted(latest.games, 'game')} with no help:", latest)
    if earlier.games:
        _show_averages(f"The {counted(earlier.games, 'game')} before:", earlier)
    if len(choices.trend) > 1 and not choices.unknown:
        costs = " ".join(f"{game.cost:.1f}" for game in choices.trend[-RECENT_GAMES:])
        say(f"The cost of each, the latest last: {costs}", "  ")
    if choices.mistakes:
        say("Recent mistakes:", "  ")
    for mistake in choices.mistakes:
        when = f"{datetime.fromtimestamp(mistake.played_at):%Y-%m-%d}"
        say(f"On {when}, {mistake.guess} in row {mistake.row} cost {mistake.cost:.2f}.", "    ")


def _show_averages(heading: str, averages: Averages) -> None:
    say(heading, "  ")
    if averages.cost is not None:
        say(f"Your choices cost {averages.cost:.2f} guesses a game.", "    ")
    say(f"{averages.fitted:g}% of your guesses could have been the code.", "    ")


def _show_overall(overall: progress.Overall) -> None:
    say(f"Days in a row: {overall.days_in_a_row:,}. Your best is {overall.most_days_in_a_row:,}.")
    say(f"Puzzles solved: {overall.puzzles:,}. With no slip or hint: {overall.flawless:,}.")
    for each in overall.duels:
        say(f"Duels, {each.against.lower()}: won {each.won}, drawn {each.drawn}, lost {each.lost}.")
