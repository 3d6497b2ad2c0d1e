"""`bullscows evaluate`."""

import sys
from dataclasses import asdict

import click

from bullscows.game.notation import read_code
from bullscows.game.rules import Rules, title
from bullscows.terminal.options import json_option, rule_options
from bullscows.terminal.screen import histogram, print_json, say
from bullscows.text.quoting import printable
from bullscows.text.words import counted, listed


@click.command()
@click.option(
    "--strategy",
    default="hint",
    metavar="NAME",
    help="perfect, hint (default), greedy, expected, entropy, parts, minimax or first.",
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
    from bullscows.solver import Evaluator

    evaluator = Evaluator(strategy, rules, opening, tree)
    with click.progressbar(
        length=rules.size,
        label="Playing every code",
        hidden=not sys.stderr.isatty(),
        show_eta=False,
        file=sys.stderr,
    ) as bar:
        result = evaluator.run(lambda: bar.update(1))
    if as_json:
        print_json(asdict(result))
        return
    opened = "" if opening is None else f", opening with {read_code(rules, opening)}"
    say(f"{title(rules)}: the strategy {strategy.strip().lower()}{opened}")
    codes = f"all {result.codes:,} codes" if result.codes > 1 else "the one code"
    say(f"It finds {codes} in {counted(result.total, 'guess')}.")
    say(f"That is {result.average:.4f} on average, and {result.worst} at worst.")
    more = result.distribution[-1] - len(result.hardest)
    hardest = listed([*result.hardest, *([f"{more:,} more"] if more else [])])
    say(f"The hardest {'code is' if result.distribution[-1] == 1 else 'codes are'} {hardest}.")
    if late := sum(result.distribution[rules.guesses :]):
        allowed = counted(rules.guesses, "guess")
        say(f"With only {allowed} allowed, it would lose {counted(late, 'game')}.")
    say()
    say("Codes found, by number of guesses:")
    histogram(result.distribution)
    if tree:
        say()
        say(f"The strategy is saved in {printable(str(tree))}.")
