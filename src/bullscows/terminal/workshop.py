"""`bullscows workshop`."""

import sys
from pathlib import Path

import click

from bullscows.terminal.screen import say
from bullscows.text.command import COMMAND
from bullscows.text.quoting import printable


@click.command()
@click.option(
    "--from",
    "source",
    metavar="FOLDER",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="Copy them from this folder, with no internet.",
)
def workshop(source: Path | None) -> None:
    """Fetch Python and the editor for the workshop.

    In the workshop, pupils write and check their game in a browser, and "check" uses the same
    Python. This is needed only once.
    """
    from bullscows.teach.workshop import runtime

    fetch_with_progress(source)
    say("The workshop is ready, and needs no internet. Its files are in:")
    click.echo(f"\n    {printable(str(runtime.folder()))}\n")
    say(f'Start "{COMMAND} serve --share", and send pupils to its address with /code on the end.')


def fetch_with_progress(source: Path | None) -> None:
    from bullscows.teach.workshop import runtime
    from bullscows.teach.workshop.fetching import fetch, total_bytes

    if runtime.missing():
        verb, total = "Copying" if source else "Fetching", total_bytes()
        label = f"{verb} Python and the editor ({total / 1e6:.0f} MB)"
        with click.progressbar(
            length=total, label=label, width=24, show_eta=False, file=sys.stderr
        ) as bar:
            fetch(lambda here: bar.update(here - bar.pos), source)
