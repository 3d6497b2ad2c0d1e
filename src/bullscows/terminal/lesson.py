"""`bullscows lesson`."""

from pathlib import Path

import click

from bullscows.teach.files import save
from bullscows.terminal.screen import say
from bullscows.text.quoting import printable


@click.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
def lesson(folder: Path) -> None:
    """Write a lesson in which pupils program the game.

    A file that is already in FOLDER is kept as it is.
    """
    from bullscows.teach.lesson import FILES, lesson_file

    written = {
        name: save(folder / name, lesson_file(name).encode(), replace=False) for name in FILES
    }
    say(f"The lesson is in {printable(str(folder))}:")
    width = max(map(len, FILES))
    for name, (_, purpose) in FILES.items():
        click.echo(f"  {name:{width}}  {purpose if written[name] else 'Already there, so kept.'}")
    say("Open the .html files in a browser to read or print them.")
