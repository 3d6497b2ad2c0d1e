"""`bullscows solve`."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict
from typing import BinaryIO

import click

from bullscows.game.errors import BadInput, Contradiction
from bullscows.game.notation import read_code
from bullscows.game.row_notation import MOST_BYTES, read_row, read_rows
from bullscows.game.rules import Rules
from bullscows.game.scoring import Row
from bullscows.terminal.options import json_option, rule_options
from bullscows.terminal.screen import print_json, say


# Unknown options are let through, because the "-2" of "1234 +1 -2" looks like one.
@click.command(context_settings={"ignore_unknown_options": True})
@click.argument("typed", nargs=-1, metavar="[ROW...]")
@click.option("--file", type=click.File("rb"), help="Read rows from a file; - is standard input.")
@click.option("--strategy", default="hint", metavar="NAME", help="How to choose. Default: hint.")
@click.option("--secret", metavar="CODE", help="The real code, to find rows scored wrongly.")
@click.option("--why", is_flag=True, help="Also say what the scores prove.")
@rule_options
@json_option
def solve(
    typed: tuple[str, ...],
    file: BinaryIO | None,
    strategy: str,
    secret: str | None,
    why: bool,
    rules: Rules,
    as_json: bool,
) -> None:
    """Get the next guess for a game played elsewhere.

    A row is a guess and its score, such as 1234=1b2c for 1 bull, 2 cows. With no rows, it
    guesses and asks you for each score in turn.
    """
    rows = _read_file(rules, file) if file else []
    code = None if secret is None else read_code(rules, secret)

    from bullscows import coach
    from bullscows.coach.given_rows import checked_rows
    from bullscows.terminal import assistant

    if not (typed or file or as_json):
        assistant.Conversation(rules, strategy, code, why).hold()
        return
    rows = checked_rows(rules, [*rows, *_paired(rules, typed)])
    if not as_json:
        assistant.show_rows(rows)
    if code and (slips := coach.misscored(rows, code)):
        message = " ".join(slip.text for slip in slips)
        raise Contradiction("misscored", message, (slip.row for slip in slips))
    advice = coach.solve(rules, rows, strategy)
    if as_json:
        facts = {"facts": asdict(coach.explain(rules, rows))["facts"]} if why else {}
        print_json(asdict(advice) | facts)
        return
    if code and rows:
        say(f"Every score is right for {code}.")
    assistant.show_advice(advice)
    if why:
        assistant.show_facts(rules, rows)


def _read_file(rules: Rules, file: BinaryIO) -> list[Row]:
    # A few bytes past the limit are enough to be refused, even after a byte-order mark.
    return read_rows(rules, file.read(MOST_BYTES + 4).decode("utf-8-sig", errors="replace"))


def _paired(rules: Rules, typed: tuple[str, ...]) -> list[str]:
    """The rows, joined again where the shell has parted a guess from its score."""
    rows: list[str] = []
    for text in typed:
        if text.startswith("--"):
            raise click.NoSuchOption(text)
        starts_row = "=" in text[1:] or any(_reads(r, rules, text) for r in (read_row, read_code))
        # With two places, "12" is both a code and a score, and after a guess it is the score.
        if rows and (not starts_row or _reads(read_row, rules, f"{rows[-1]} {text}")):
            rows[-1] += f" {text}"
        else:
            rows.append(text)
    return rows


def _reads(read: Callable[[Rules, str], object], rules: Rules, text: str) -> bool:
    with suppress(BadInput):
        return bool(read(rules, text))
    return False
