"""Python's values as JSON, and the forms in which pupils keep a number."""

import reprlib
from dataclasses import dataclass
from itertools import islice
from typing import Any

Json = dict[str, Any]

_MOST_PARTS = 50
_MOST_CHARACTERS = 500
_DEEPEST = 4
_TYPES: dict[type, str] = {
    str: "text",
    int: "an integer",
    float: "a decimal number",
    bool: "a true-or-false value",
    type(None): "nothing",
    list: "a list",
    tuple: "a tuple",
    dict: "a dictionary",
    set: "a set",
    range: "a range of integers",
}
_COLLECTIONS: dict[tuple[type, type], str] = {
    (list, str): "a list of text",
    (list, int): "a list of integers",
    (tuple, str): "a tuple of text",
    (tuple, int): "a tuple of integers",
    (set, str): "a set of text",
    (set, int): "a set of integers",
}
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
        written = f"the function {value.__name__}" if callable(value) else reprlib.repr(value)
        return {"other": [written, bool(value), None if depth else encode(dict(fields), 1)]}
    except Exception:  # All of that can run the pupil's own methods.
        return {"other": [f"a {kind.__name__}", True, None]}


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


def type_of(value: Any) -> str:
    """In a pupil's words."""
    kind = type(value)
    if kind in (list, tuple, set) and len(parts := set(map(type, islice(value, 1000)))) == 1:
        return _COLLECTIONS.get((kind, parts.pop()), _TYPES[kind])
    if isinstance(value, type):
        return "a type"
    return _TYPES.get(kind) or ("a function" if callable(value) else "an object")


def shown(value: object) -> dict[str, str]:
    """How Python writes it, cut short, and its type."""
    try:
        written = _SHORT.repr(value)[:200]
    except Exception:  # An enormous integer, or the pupil's own method.
        written = "..."
    return {"written": written, "type": type_of(value)}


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
