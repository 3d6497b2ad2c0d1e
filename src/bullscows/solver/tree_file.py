"""Saving a strategy in the form that `checker` reads."""

import json
import os
from contextlib import nullcontext
from pathlib import Path
from typing import Any

from bullscows.files.drafts import draft_of
from bullscows.game.errors import BadInput, Unavailable
from bullscows.game.rules import Rules
from bullscows.game.scoring import Score
from bullscows.text.quoting import printable

Tree = dict[str, Any]
"""A guess, and under "next" a tree for each score but the win."""


def branch_name(score: Score) -> str:
    return f"{score.bulls}b{score.cows}c"


def claim(rules: Rules, tree: Tree, total: int, *, fitting: bool) -> dict[str, Any]:
    """The whole file: a tree, and what it is said to do."""
    names = ("alphabet", "length", "repeats", "leading_zero")
    described = {name: getattr(rules, name) for name in names}
    return {"rules": described, "fitting": fitting, "total": total, "tree": tree}


def savable(file: object) -> Path:
    """Raises BadInput now, and not after long work, if a tree cannot go there. Changes no file."""
    name = os.fspath(file) if isinstance(file, os.PathLike) else file
    if not isinstance(name, str) or not name or "\0" in name:
        raise BadInput("bad_file", 'Give the name of a file for the tree, such as "tree.json".')
    path = Path(os.path.expanduser(name))  # noqa: PTH111
    try:
        os.fsencode(path)
        if path.is_dir() or name.endswith(("/", os.sep)):
            fault = "that is a folder"
        elif path.exists():
            fault = "" if os.access(path, os.W_OK) else "that file is read-only"
        else:
            usable = path.parent.is_dir() and os.access(path.parent, os.W_OK)
            fault = "" if usable else "its folder is missing or read-only"
    except OSError as error:
        fault = str(error.strerror).lower()
    except UnicodeError:
        fault = "no file can have that name"
    if fault:
        raise BadInput("bad_file", _unsaved(name, fault))
    return path


def save(file: Path, claimed: dict[str, Any]) -> None:
    """Raises Unavailable if it cannot be written."""
    # A pipe or a device cannot be replaced, and nor can a file in a read-only folder.
    in_place = file.exists() and not (file.is_file() and os.access(file.resolve().parent, os.W_OK))
    try:
        with nullcontext(file) if in_place else draft_of(file) as draft:
            draft.write_text(json.dumps(claimed, indent=1) + "\n", encoding="utf-8")
    except OSError as error:
        raise Unavailable("bad_file", _unsaved(str(file), str(error.strerror).lower())) from error


def _unsaved(name: str, reason: str) -> str:
    return f"The tree cannot be saved as {printable(name)}: {reason}. Choose another place."
