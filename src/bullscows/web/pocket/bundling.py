"""The scripts and styles that some pages need, made small, in a folder named for their version."""

import re

from rcssmin import cssmin  # type: ignore[import-untyped]
from rjsmin import jsmin  # type: ignore[import-untyped]

from bullscows.web.scripts import STATIC, reached_from

Files = dict[str, bytes]
# Stands for the version's folder until the files have been hashed.
UNNAMED = "static-unnamed/"


def needed_by(files: Files) -> Files:
    """The files that the pages among these name, and the files that those scripts name in turn."""
    pages = b"".join(content for path, content in files.items() if path.endswith(".html"))
    paths = re.findall(rf"{UNNAMED}([\w/.-]+)", pages.decode())
    return {UNNAMED + path: minified(path).encode() for path in sorted(reached_from(paths))}


def minified(path: str) -> str:
    text = (STATIC / path).read_text("utf-8")
    return jsmin(text) if path.endswith(".js") else cssmin(text) if path.endswith(".css") else text


def named(files: Files, static: str) -> Files:
    """The same files, with their version's own folder in every path and address."""
    return {
        path.replace(UNNAMED, static): content.replace(UNNAMED.encode(), static.encode())
        for path, content in files.items()
    }
