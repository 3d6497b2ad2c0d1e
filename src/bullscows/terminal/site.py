"""`bullscows site`."""

from pathlib import Path

import click

from bullscows.game.errors import Unavailable
from bullscows.terminal.screen import say
from bullscows.terminal.workshop import fetch_with_progress
from bullscows.text.quoting import printable


@click.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.option("--no-workshop", is_flag=True, help="Leave out the workshop, and need no internet.")
def site(folder: Path, no_workshop: bool) -> None:
    """Write the pocket edition, for any web host.

    It is the game as plain files. It needs no server, and plays on a phone with no signal.
    """
    from bullscows.web.pocket.files import pocket_files
    from bullscows.web.pocket.folder import save_site

    try:
        if not no_workshop:
            fetch_with_progress(None)
    except Unavailable as error:
        message = f"{error.message} To do without the workshop, add --no-workshop."
        raise Unavailable(error.code, message) from error
    files = pocket_files(with_workshop=not no_workshop)
    save_site(folder, files)
    megabytes = sum(map(len, files.values())) / 1e6
    say(f"The pocket edition is in {printable(str(folder))} ({megabytes:.1f} MB).")
    say("Copy that folder to any web host. With https, it installs on a phone and plays offline.")
    say("To try it here, run this in the folder, and open http://127.0.0.1:4560")
    click.echo("\n    python -m http.server 4560 --bind 127.0.0.1\n")
