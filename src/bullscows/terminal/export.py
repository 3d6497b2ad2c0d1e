"""`bullscows export`."""

from pathlib import Path

import click

from bullscows.files.drafts import draft_of
from bullscows.game.errors import BadInput
from bullscows.play.local import open_local
from bullscows.play.moving import by_file, games_file
from bullscows.terminal.screen import say
from bullscows.text.quoting import printable
from bullscows.text.words import counted


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, readable=False, path_type=Path))
def export(file: Path) -> None:
    """Save your finished games and solved puzzles in FILE."""
    exported = by_file.export(*open_local())
    name = printable(str(file))
    try:
        _require_nothing_lost(file, name, exported.file)
        with draft_of(file) as draft:
            draft.write_bytes(exported.file)
    except OSError as error:
        message = f"{name} cannot be written: {error.strerror}. Choose another place."
        raise BadInput("cannot_write", message) from error
    games, puzzles = counted(exported.games, "game"), counted(exported.puzzles, "puzzle")
    say(f"Saved {games} and {puzzles} in {name}.")


def _require_nothing_lost(file: Path, name: str, new: bytes) -> None:
    """Typing export for import must not wipe the only copy of a phone's games."""
    if not file.exists() or (file.is_file() and not file.stat().st_size):
        return
    try:
        is_small_file = file.is_file() and file.stat().st_size <= games_file.LARGEST_FILE
        earlier = _held(file.read_bytes() if is_small_file else b"")
    except BadInput:
        message = f"{name} is already there, and is not an earlier export. Choose another name."
        raise BadInput("file_exists", message) from None
    if earlier - _held(new):
        message = f"{name} holds games that are not here. Import it first, or choose another name."
        raise BadInput("file_exists", message)


def _held(data: bytes) -> set[object]:
    """Each puzzle by its name, and each game by its fingerprint."""
    return {saved.contest or saved.fingerprint for saved in games_file.read(data)}
