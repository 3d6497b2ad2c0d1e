"""Replacing a user's file, so that a write that fails leaves the earlier one whole."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory


@contextmanager
def draft_of(file: Path) -> Iterator[Path]:
    """A place to write beside the file, which takes its place if the block ends well."""
    target = file.resolve()
    with TemporaryDirectory(prefix=".bullscows-", dir=target.parent) as folder:
        draft = Path(folder, "draft")
        yield draft
        draft.replace(target)
