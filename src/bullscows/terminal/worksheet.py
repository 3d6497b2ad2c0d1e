"""`bullscows worksheet`."""

from pathlib import Path
from random import SystemRandom

import click

from bullscows.game.errors import BadInput
from bullscows.game.rules import Rules, title
from bullscows.teach.seeds import LARGEST_SEED, new_seed
from bullscows.terminal.options import rule_options
from bullscows.terminal.screen import say
from bullscows.text.quoting import printable


@click.command()
@click.option(
    "--seed",
    type=click.IntRange(0, LARGEST_SEED),
    metavar="N",
    help="The sheet's number. The same number gives the same sheet.",
)
@click.option(
    "-o",
    "--output",
    required=True,
    type=click.Path(dir_okay=False, path_type=Path),
    help="Where to write it, such as sheet.html.",
)
@click.option("--worked", is_flag=True, help="Add the steps that solve each puzzle.")
@rule_options
def worksheet(rules: Rules, seed: int | None, output: Path, worked: bool) -> None:
    """Write a printable sheet of puzzles, and its answers in a file beside it."""
    from bullscows.teach.files import save
    from bullscows.teach.worksheet import worksheet_html

    if seed is None:
        seed = new_seed(SystemRandom())
    is_page = output.suffix.lower() in (".html", ".htm")
    answers = output.with_name(f"{output.stem}-answers.html")
    if not save(output, worksheet_html(rules, seed).encode(), replace=is_page):
        message = f"{printable(str(output))} is already there. Choose a name such as sheet.html."
        raise BadInput("file_exists", message)
    save(answers, worksheet_html(rules, seed, answers=True, worked=worked).encode(), replace=True)
    say(f"Wrote {printable(str(output))}: {title(rules)}, sheet {seed}.")
    if not is_page:
        say("It is a web page, so rename it to end in .html. A browser can then save it as PDF.")
    say(f"Open it in a browser to print it. Its answers are in {printable(str(answers))}.")
