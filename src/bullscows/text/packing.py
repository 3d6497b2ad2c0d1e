"""Words as one string, which can be sent and stored, and then said in another person's language."""

import json
from contextlib import suppress
from typing import cast

from bullscows.text.messages import BLANK, Message, as_data

LONGEST = 4000
_LONGEST_PLAIN = 1000
_DEEPEST = 30


def packed(words: str) -> str:
    """Those that are too long to pack are cut short, and stay in the language that they are in."""
    data = as_data(words)
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    fits = isinstance(data, dict) and len(text) <= LONGEST
    return _whole(text if fits else words[:_LONGEST_PLAIN])


def unpacked(text: str) -> str:
    """In the reader's language. It may be from anybody: what `packed` cannot have made is text."""
    if text.startswith("{") and len(text) <= LONGEST:
        with suppress(ValueError, RecursionError):
            return cast(str, _said(json.loads(text), 0))
    return _whole(text[:LONGEST])


def _said(data: object, depth: int) -> str | int:
    match data:
        case str():
            return _whole(data)
        case int() if abs(data) < 10**15:
            return data
        case dict() if depth < _DEEPEST:
            match {"plural": "", "context": "", "blanks": {}} | data:
                case {
                    "text": str(text),
                    "plural": str(plural),
                    "context": str(context),
                    "blanks": dict(blanks),
                }:
                    message = Message(_whole(text), _whole(plural), _whole(context))
                    return _filled(message, {k: _said(v, depth + 1) for k, v in blanks.items()})
    raise ValueError("Not a message")


def _filled(message: Message, blanks: dict[str, str | int]) -> str:
    """Its length is reckoned first, as a blank that is repeated at each depth would multiply."""
    count = blanks.get("count")
    form = message.form(count if isinstance(count, int) else 1)
    if len(form) + sum(len(str(blanks.get(name, ""))) for name in BLANK.findall(form)) > LONGEST:
        raise ValueError("Too long")
    return message(**blanks)


def _whole(text: str) -> str:
    """Without any half of a surrogate pair, which could be neither stored nor sent."""
    return text.encode(errors="replace").decode()
