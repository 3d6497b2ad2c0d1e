"""The scripts and styles that some pages need, made small, in a folder named for their version."""

import posixpath
import re
from collections.abc import Iterable

from bullscows.web.frames import STATIC

Files = dict[str, bytes]
# Stands for the version's folder until the files have been hashed.
UNNAMED = "static-unnamed/"


def with_their_files(pages: Files) -> Files:
    """The pages, the files that they name, and the files that those scripts name in turn."""
    paths = re.findall(rf"{UNNAMED}([\w/.-]+)", b"".join(pages.values()).decode())
    return pages | {UNNAMED + path: _lean(path).encode() for path in sorted(_reached_from(paths))}


def _reached_from(paths: Iterable[str]) -> set[str]:
    reached, waiting = set(), list(paths)
    while waiting:
        if (path := waiting.pop()) not in reached:
            reached.add(path)
            names = re.findall(r'"(\.\.?/[\w/.-]+\.(?:js|html))"', _lean(path))
            waiting += [posixpath.normpath(f"{path}/../{name}") for name in names]
    return reached


def _lean(path: str) -> str:
    """A script or stylesheet without its comments and indents, as not every host compresses."""
    text = (STATIC / path).read_text("utf-8")
    if not path.endswith((".js", ".css")):
        return text
    # Biome leaves a comment at the start of its line, and types are the only ones in mid-line.
    uncommented = re.sub(r"(?ms)^ */\*.*?\*/|/\*\* @type .*?\*/|^ *//[^\n]*", "", text)
    return re.sub(r"(?m)^\s+", "", uncommented)


def named(files: Files, static: str) -> Files:
    """The same files, with their version's own folder in every path and address."""
    return {
        path.replace(UNNAMED, static): content.replace(UNNAMED.encode(), static.encode())
        for path, content in files.items()
    }
