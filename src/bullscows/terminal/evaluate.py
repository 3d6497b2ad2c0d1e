"""`bullscows evaluate`."""

import gc
import sys

import click

from bullscows.game.rules import Rules
from bullscows.terminal import own_strategy
from bullscows.terminal.options import json_option, rule_options
from bullscows.terminal.screen import histogram, print_json, say
from bullscows.text.quoting import printable

_ASKED = ("rules", "strategy", "opening")


@click.command()
@click.option(
    "--strategy",
    default="hint",
    metavar="NAME",
    help="perfect, hint (default), greedy, expected, entropy, parts, minimax or first. "
    "Or your own function, as mine.py:guess.",
)
@click.option("--opening", metavar="CODE", help="Play this as the first guess.")
@click.option(
    "--tree",
    type=click.Path(dir_okay=False, readable=False, writable=True),
    metavar="FILE",
    help="Write the strategy as JSON. `python -m bullscows.solver.checker FILE` checks it.",
)
@rule_options
@json_option
def evaluate(
    strategy: str, opening: str | None, tree: str | None, rules: Rules, as_json: bool
) -> None:
    """Play a strategy against every code."""
    gc.set_threshold(200_000)  # Looking through Numba's objects took a tenth of the time.
    from bullscows.solver import Evaluator

    played = own_strategy.load(strategy) if own_strategy.names_a_file(strategy) else strategy
    with own_strategy.blamed_on(played):
        evaluator = Evaluator(played, rules, opening, tree)
    with (
        own_strategy.blamed_on(played),
        click.progressbar(
            length=rules.size,
            label="Playing every code",
            hidden=not sys.stderr.isatty(),
            show_eta=False,
            file=sys.stderr,
        ) as bar,
    ):
        result = evaluator.run(bar.update)
    if as_json:
        fields = {name: value for name, value in vars(result).items() if name not in _ASKED}
        losses = [vars(it) | {"rows": [row._asdict() for row in it.rows]} for it in result.losses]
        print_json(fields | {"losses": losses})
        return
    for line in result.lines():
        say(line.lstrip(), " " * (len(line) - len(line.lstrip())))
    histogram(result.distribution)
    if tree:
        say()
        say(f"The strategy is saved in {printable(str(tree))}.")
