"""The scripts and styles that some pages need, made small, in a folder named for their version."""

import re
from pathlib import Path

from bullscows.web.scripts import STATIC, reached_from
from bullscows.web.static_files import made_small

Files = dict[str, bytes]
# Stands for the version's folder until the files have been hashed.
UNNAMED = "static-unnamed/"


def needed_by(files: Files) -> Files:
    """The files that the pages among these name, and the files that those scripts name in turn."""
    pages = b"".join(content for path, content in files.items() if path.endswith(".html"))
    paths = set(re.findall(rf"{UNNAMED}([\w/.-]+)", pages.decode()))
    sheets = {path for path in paths if path.endswith(".css")}
    needed = sheets | reached_from(paths - sheets)
    return {UNNAMED + path: minified(path).encode() for path in sorted(needed)}


def minified(path: str) -> str:
    """A path such as css/board_pad.css stands for those two sheets, one after the other."""
    if path.endswith(".css"):
        sheets = [STATIC / f"css/{name}.css" for name in Path(path).stem.split("_")]
        return "".join(map(made_small, sheets))
    return made_small(STATIC / path)


def named(files: Files, static: str) -> Files:
    """The same files, with their version's own folder in every path and address."""
    return {
        path.replace(UNNAMED, static): content.replace(UNNAMED.encode(), static.encode())
        for path, content in files.items()
    }
