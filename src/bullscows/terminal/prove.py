"""`bullscows prove`."""

import shutil
import sys
import time
from dataclasses import asdict
from typing import TYPE_CHECKING

import click

from bullscows.game.rules import Rules, title
from bullscows.terminal.options import json_option, rule_options
from bullscows.terminal.screen import print_json, say
from bullscows.text.quoting import printable
from bullscows.text.words import counted

if TYPE_CHECKING:
    from bullscows.solver import Proof, ProofProgress, WorstCase


class _Status:
    """Progress on standard error: one changing line on a terminal, else a line now and then."""

    def __init__(self) -> None:
        self._began = time.monotonic()
        self._next_line = 1
        self._width = 0

    def show(self, *clauses: str) -> None:
        """A terminal gets as many of the clauses as fit, as a wrapped line cannot be redrawn."""
        seconds = int(time.monotonic() - self._began)
        lines = [
            f"{'; '.join(clauses[:kept])} ({seconds} s)" for kept in range(len(clauses), 0, -1)
        ]
        if sys.stderr.isatty():
            room = shutil.get_terminal_size().columns - 1
            line = next((line for line in lines if len(line) <= room), lines[-1][:room])
            click.echo(f"\r{line:<{min(self._width, room)}}", nl=False, err=True)
            self._width = len(line)
        elif seconds >= self._next_line:
            click.echo(lines[0], err=True)
            self._next_line = seconds + 10

    def clear(self) -> None:
        if self._width:
            room = shutil.get_terminal_size().columns - 1
            click.echo(f"\r{'':<{min(self._width + len('^C'), room)}}\r", nl=False, err=True)


@click.command()
@click.option("--worst", is_flag=True, help="Find the fewest guesses that always suffice instead.")
@click.option("--fitting", is_flag=True, help="Guess only codes that could still be the secret.")
@click.option(
    "--tree",
    type=click.Path(dir_okay=False, readable=False, writable=True),
    metavar="FILE",
    help="Write the strategy as JSON. `python -m bullscows.solver.checker FILE` checks it.",
)
@click.option("--threads", type=click.IntRange(1, 64), metavar="N", help="Default: every core.")
@rule_options
@json_option
def prove(
    worst: bool, fitting: bool, tree: str | None, threads: int | None, rules: Rules, as_json: bool
) -> None:
    """Find the least total of guesses, or the least worst case."""
    from bullscows.solver import Prover, WorstCase, tree_file

    file = None if tree is None else tree_file.savable(tree)
    status = _Status()
    prover = Prover(
        rules,
        fitting=fitting,
        threads=threads,
        watch=lambda progress: status.show(*_clauses(progress, worst=worst)),
    )
    try:
        status.show("Getting ready", "the first time takes about ten seconds")
        proof = prover.worst_case() if worst else prover.run()
        strategy = prover.tree() if file else {}
    finally:
        status.clear()

    if not as_json:
        kind = "strategy whose guesses all fit" if fitting else "strategy"
        say(f"{title(rules)}: proved in {proof.seconds:.2f} seconds")
        if isinstance(proof, WorstCase):
            _say_worst(proof, rules, kind)
        else:
            _say_total(proof, rules, kind)
    if file:
        tree_file.save(file, strategy)
    if as_json:
        print_json(asdict(proof))
    elif file:
        say(f"It is saved in {printable(str(file))}.")


def _clauses(progress: "ProofProgress", *, worst: bool) -> list[str]:
    """What to say of a proof under way, the most telling first."""
    searched = f"{progress.nodes:,} positions searched"
    if not progress.openings:
        return ["Listing the openings", searched]
    opening = f"{progress.opening} of {progress.openings}"
    if worst:
        lead = [f"Trying {counted(progress.turns, 'guess')}", f"opening {opening}"]
    else:
        lead = [f"Opening {opening} takes {progress.floor:,} or more"]
        lead += [f"best {progress.best:,}"] if progress.best else []
    reply = [f"reply {progress.reply:,} of {progress.replies:,}"] if progress.replies else []
    return [*lead, *reply, searched]


def _say_total(proof: "Proof", rules: Rules, kind: str) -> None:
    codes = f"all {proof.codes:,} codes" if proof.codes > 1 else "the one code"
    # The usual limit is worth a mention only if a game reaches it.
    held = proof.worst == rules.guesses or rules.guesses != Rules().guesses
    limit = f", each within {rules.guesses}," if held and proof.codes > 1 else ""
    say(f"No {kind} finds {codes}{limit} in fewer than {counted(proof.total, 'guess')}.")
    say(f"The best takes exactly that, which is {proof.average:.4f} on average.")
    say(f"Its longest game takes {counted(proof.worst, 'guess')}.")


def _say_worst(proof: "WorstCase", rules: Rules, kind: str) -> None:
    if proof.codes == 1:
        say("There is only one code, so one guess finds it.")
        return
    say(f"No {kind} finds every code within {counted(proof.worst - 1, 'guess')}.")
    say(f"The best finds each of the {proof.codes:,} codes within {proof.worst}.")
    if proof.worst > rules.guesses:
        say(f"These rules allow only {rules.guesses}, so even the best {kind} can lose.")
