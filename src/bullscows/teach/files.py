"""Saving what the kit makes."""

from pathlib import Path

from bullscows.game.errors import BadInput
from bullscows.text.quoting import printable


def save(path: Path, content: bytes, *, replace: bool = True) -> bool:
    """Write the file, and any folder that it needs. False if it was there and has been kept."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with path.open("wb" if replace else "xb") as file:
                file.write(content)
        except FileExistsError:
            return False
    except OSError as error:
        raise BadInput(
            "cannot_write",
            f"{printable(str(path))} cannot be written: {error.strerror}. "
            "Choose another place, or close the file if it is open in another program.",
        ) from error
    return True
