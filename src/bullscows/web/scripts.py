"""What a page's scripts need: the scripts that they import, and their messages."""

import posixpath
import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from bullscows.languages.finding import messages_in
from bullscows.text.messages import ENGLISH, LANGUAGE, Message

STATIC = Path(__file__).parent / "static"
_TYPES = re.compile(r"/\*\*.*?\*/", re.DOTALL)


def reached_from(paths: Iterable[str]) -> set[str]:
    """These files under `STATIC`, and those that they name, and so on."""
    reached, waiting = set(), list(paths)
    while waiting:
        if (path := waiting.pop()) not in reached:
            reached.add(path)
            waiting += _named_by(path)
    return reached


def words_for(scripts: Iterable[str]) -> dict[str, object]:
    """What `lib/messages.js` is told, so that a page carries only what it can say."""
    language = LANGUAGE.get()
    paths = [] if language is ENGLISH else sorted(reached_from(scripts))
    forms = {message.key: message.forms for path in paths for message in _messages(path)}
    return {"counts": language.counts, "forms": forms}


@cache
def _named_by(path: str) -> list[str]:
    code = _TYPES.sub("", (STATIC / path).read_text("utf-8"))
    names = re.findall(r'"(\.\.?/[\w/.-]+\.(?:js|html))"', code)
    return [posixpath.normpath(f"{path}/../{name}") for name in names]


@cache
def _messages(path: str) -> list[Message]:
    return list(messages_in(STATIC / path))
