"""Python's values as JSON, and the forms in which pupils keep a number."""

import reprlib
from dataclasses import dataclass
from itertools import islice
from typing import Any

from bullscows.text.messages import Message

Json = dict[str, Any]

_MOST_PARTS = 50
_MOST_CHARACTERS = 500
_DEEPEST = 4
_TYPES: dict[type, Message] = {
    str: Message("text", context="type of a value"),
    int: Message("an integer", context="type of a value"),
    float: Message("a decimal number", context="type of a value"),
    bool: Message("a true-or-false value", context="type of a value"),
    type(None): Message("nothing", context="type of a value"),
    list: Message("a list", context="type of a value"),
    tuple: Message("a tuple", context="type of a value"),
    dict: Message("a dictionary", context="type of a value"),
    set: Message("a set", context="type of a value"),
    range: Message("a range of integers", context="type of a value"),
}
_COLLECTIONS: dict[tuple[type, type], Message] = {
    (list, str): Message("a list of text", context="type of a value"),
    (list, int): Message("a list of integers", context="type of a value"),
    (tuple, str): Message("a tuple of text", context="type of a value"),
    (tuple, int): Message("a tuple of integers", context="type of a value"),
    (set, str): Message("a set of text", context="type of a value"),
    (set, int): Message("a set of integers", context="type of a value"),
}
_A_TYPE = Message("a type", context="type of a value")
_A_FUNCTION = Message("a function", context="type of a value")
_AN_OBJECT = Message("an object", context="type of a value")
_SHORT = reprlib.Repr()
_SHORT.maxlist = _SHORT.maxtuple = _SHORT.maxset = _SHORT.maxdict = 12
_SHORT.maxstring = _SHORT.maxother = 80
_SHORT.maxlevel = 3


@dataclass
class Other:
    """Stands for a value that JSON cannot hold."""

    written: str
    is_true: bool
    fields: dict[str, object]

    def __repr__(self) -> str:
        return self.written

    def __bool__(self) -> bool:
        return self.is_true


def encode(value: Any, depth: int = 0) -> object:
    """A tuple is {"tuple": [...]}, a dictionary {"dict": [[key, value], ...]}, and whatever else
    JSON lacks {"other": [its repr, its truth, its fields]}. Long values are cut short."""
    kind = type(value)
    if kind is str:
        return value[:_MOST_CHARACTERS]
    if value is None or kind is bool or (kind is int and abs(value) < 10**15):
        return value
    if depth < _DEEPEST and kind in (list, tuple):
        parts = [encode(part, depth + 1) for part in value[:_MOST_PARTS]]
        return parts if kind is list else {"tuple": parts}
    if depth < _DEEPEST and isinstance(value, dict):
        items = islice(value.items(), _MOST_PARTS)
        return {"dict": [[str(key)[:50], encode(part, depth + 1)] for key, part in items]}
    try:
        fields = value._asdict() if hasattr(value, "_asdict") else getattr(value, "__dict__", {})
        written = f"<function {value.__name__}>" if callable(value) else reprlib.repr(value)
        return {"other": [written, bool(value), None if depth else encode(dict(fields), 1)]}
    except Exception:  # All of that can run the pupil's own methods.
        return {"other": [f"<{kind.__name__}>", True, None]}


def decode(data: Any) -> Any:
    if isinstance(data, list):
        return [decode(part) for part in data]
    if not isinstance(data, dict):
        return data
    if "tuple" in data:
        return tuple(map(decode, data["tuple"]))
    if "dict" in data:
        return {str(key): decode(part) for key, part in data["dict"]}
    written, is_true, fields = data["other"]
    return Other(str(written), bool(is_true), dict(decode(fields) or {}))


def type_of(value: Any) -> Message:
    """In a pupil's words."""
    kind = type(value)
    if kind in (list, tuple, set) and len(parts := set(map(type, islice(value, 1000)))) == 1:
        return _COLLECTIONS.get((kind, parts.pop()), _TYPES[kind])
    if isinstance(value, type):
        return _A_TYPE
    return _TYPES.get(kind) or (_A_FUNCTION if callable(value) else _AN_OBJECT)


def shown(value: object) -> dict[str, str]:
    """How Python writes it, cut short, and its type."""
    try:
        written = _SHORT.repr(value)[:200]
    except Exception:  # An enormous integer, or the pupil's own method.
        written = "..."
    return {"written": written, "type": type_of(value)()}


def digits_of(value: object) -> str | None:
    """The digits of "1234", 1234, [1, 2, 3, 4] or ["1", "2", "3", "4"]."""
    if type(value) is int and abs(value) < 10**20:
        value = str(value)
    if isinstance(value, str):
        return value if value.isdecimal() and value.isascii() else None
    if isinstance(value, (list, tuple)) and 0 < len(value) < 20:
        digits = [digits_of(part) or "" for part in value if isinstance(part, (str, int))]
        return "".join(digits) if list(map(len, digits)) == [1] * len(value) else None
    return None


def is_code(value: object) -> bool:
    return 3 <= len(digits_of(value) or "") <= 5
