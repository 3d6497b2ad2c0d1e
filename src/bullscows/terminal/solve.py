"""`bullscows solve`."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict
from typing import BinaryIO

import click

from bullscows.coach.assistant.given_rows import checked_rows
from bullscows.coach.assistant.other_rules import rules_that_read
from bullscows.coach.assistant.reader import MOST_BYTES, Reading, read_row, read_text
from bullscows.game.errors import BadInput, Contradiction
from bullscows.game.notation import read_code
from bullscows.game.rules import Rules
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
    reading = _read_file(rules, file) if file else Reading([])
    code = None if secret is None else read_code(rules, secret)

    from bullscows import coach
    from bullscows.terminal import assistant

    if not (typed or file or as_json):
        assistant.Conversation(rules, strategy, code, why).hold()
        return
    with _suggesting_rules(rules, "" if reading.rows else "\n".join(typed)):
        rows = checked_rows(rules, [*reading.rows, *_paired(rules, typed)])
    if file and not reading.rows:
        click.echo("Found no rows in the file.", err=as_json)
    if not as_json:
        assistant.show_rows(rows)
        for remark in reading.remarks:
            say(remark)
    if code and (slips := coach.misscored(rows, code)):
        message = " ".join(slip.text for slip in slips)
        raise Contradiction("misscored", message, (slip.row for slip in slips))
    advice = coach.solve(rules, rows, strategy)
    if as_json:
        explained = asdict(coach.explain(rules, rows)) if why else {}
        facts = {name: explained[name] for name in ("facts", "steps") if why}
        read = asdict(reading) | {"rows": [row._asdict() for row in rows]} if file else {}
        print_json(asdict(advice) | facts | read)
        return
    if code and rows:
        say(f"Every score is right for {code}.")
    assistant.show_advice(advice)
    if why:
        assistant.show_why(rules, rows)


def _read_file(rules: Rules, file: BinaryIO) -> Reading:
    # A few bytes past the limit are enough to be refused, even after a byte-order mark.
    text = file.read(MOST_BYTES + 4).decode("utf-8-sig", errors="replace")
    with _suggesting_rules(rules, text):
        return read_text(rules, text)


@contextmanager
def _suggesting_rules(rules: Rules, text: str) -> Iterator[None]:
    """Add to a refusal the options under which the text can be read, if there are any."""
    try:
        yield
    except BadInput as error:
        if not (other := rules_that_read(rules, text)):
            raise
        advice = f"If the rows are right, they need {_options_for(other)}."
        raise BadInput(error.code, f"{error.message} {advice}", error.rows) from None


def _options_for(rules: Rules) -> str:
    usual = Rules(rules.mode, zero=rules.zero)
    options = [
        f"--{name} {getattr(rules, name)}"
        for name in ("length", "symbols")
        if getattr(rules, name) != getattr(usual, name)
    ]
    if rules.repeats != usual.repeats:
        options.append("--repeats" if rules.repeats else "--no-repeats")
    if not rules.zero:
        options.append("--no-zero")
    if rules.mode != Rules().mode or not options:
        options.insert(0, f"--mode {rules.mode}")
    return " ".join(options)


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
