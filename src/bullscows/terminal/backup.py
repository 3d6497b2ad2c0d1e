"""`bullscows backup`."""

from pathlib import Path

import click

from bullscows.play.local import back_up
from bullscows.terminal.screen import say
from bullscows.text.quoting import printable
from bullscows.text.words import counted


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, readable=False, path_type=Path))
def backup(file: Path) -> None:
    """Copy the saved games to FILE. It is safe while people play."""
    say(f"Copied {counted(back_up(file), 'played game')} to {printable(str(file))}.")
