"""`bullscows import`."""

from pathlib import Path

import click

from bullscows.game.errors import BadInput
from bullscows.play.local import open_local
from bullscows.play.moving import by_file, games_file
from bullscows.terminal.options import json_option
from bullscows.terminal.screen import print_json, say
from bullscows.text.quoting import printable

SECOND_TRIES = (
    "Second tries at a day's code: {count:,}. The better try stands for the day. The other is "
    "kept as practice, or still counts if you won it on the day."
)
RESET = (
    "Games left out of your statistics: {count:,}. You reset them, here or in the other place, "
    "and a reset goes wherever its games go."
)


@click.command("import")
@click.argument("file", type=click.Path(readable=False, path_type=Path))
@json_option
def import_(file: Path, as_json: bool) -> None:
    """Add the games in an exported FILE to your own. Twice is the same as once."""
    try:
        with file.open("rb") as opened:
            contents = games_file.read(opened.read(games_file.LARGEST_FILE + 1))
    except OSError as error:
        message = f"{printable(str(file))} cannot be read: {error.strerror}. Check its name."
        raise BadInput("cannot_read", message) from error
    merged = by_file.import_games(*open_local(), contents)
    if as_json:
        print_json(vars(merged))
    elif not contents:
        say("That file holds no games or puzzles, so nothing was added.")
    else:
        say(f"Games and puzzles: {merged.added:,} added, {merged.skipped:,} here already.")
        if merged.second_tries:
            say(SECOND_TRIES.format(count=merged.second_tries))
        if merged.reset:
            say(RESET.format(count=merged.reset))
