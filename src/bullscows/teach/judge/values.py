"""Reading numbers and scores in the forms that pupils give them."""

import re
import reprlib
from collections.abc import Callable, Iterable

from bullscows.teach.runner.values import Other, digits_of, is_code, type_of
from bullscows.text.messages import Message, tc
from bullscows.text.quoting import printable

_SHORT = reprlib.Repr()
_SHORT.maxstring = _SHORT.maxother = 50


def shown(value: object) -> str:
    """A value as Python writes it, short and safe."""
    if isinstance(value, str) and len(value) < 50 and '"' not in value:
        return f'"{printable(value)}"'
    try:
        return printable(_SHORT.repr(value))
    except ValueError:
        return "..."  # An enormous integer.


def with_type(value: object) -> str:
    """True, False and None say what they are, and so does how an object is written."""
    is_plain = value is None or isinstance(value, bool | Other)
    if is_plain:
        return shown(value)
    return tc("a value and its type", "{value} ({type})", value=shown(value), type=type_of(value)())


def digits_in(value: object) -> str | None:
    """As `digits_of`, but the number may come with other things, as in `return guess, tries`."""
    parts = value if isinstance(value, tuple) else ()
    return digits_of(value) or next((digits_of(part) for part in parts if is_code(part)), None)


def showing(number: Iterable[str]) -> re.Pattern[str]:
    """Finds the number as 1234, as 1 2 3 4 or as ['1', '2', '3', '4']."""
    return re.compile(r"(?<!\d)" + r"\W{0,4}".join(number) + r"(?!\d)")


def without(codes: Iterable[str], text: str) -> str:
    for code in codes:
        text = showing(code).sub("", text)
    return text


def says_yes(value: object) -> bool:
    """A validator may give its reason too, as in `return False, "Too short"`."""
    parts = value if isinstance(value, tuple | list) else ()
    return bool(next((part for part in parts if isinstance(part, bool)), value))


def in_form_of(example: object) -> Callable[[str], object]:
    """Turns text into the example's form. That raises ValueError if the form cannot hold it."""
    if isinstance(example, list | tuple):
        kind, part = type(example), in_form_of(example[0])
        return lambda text: kind(map(part, text))
    return str if isinstance(example, str) else _integer


def form_of(value: object) -> Message:
    """The type in which a number is kept."""
    if isinstance(value, list | tuple) and value:
        return type_of(type(value)(["1" if isinstance(value[0], str) else 1]))
    return type_of(value if isinstance(value, str) else 1)


def score_in(value: object) -> tuple[int, int] | None:
    """The two counts in a pair, a dictionary, an object or a sentence that does not name them."""
    if isinstance(value, str):
        value = re.findall("[0-9]+", value)
    elif isinstance(value, Other):
        value = value.fields
    if isinstance(value, dict):
        by_letter = {str(key)[:1].lower(): count for key, count in reversed(value.items())}
        named = "b" in by_letter and "c" in by_letter
        value = [by_letter["b"], by_letter["c"]] if named else list(value.values())
    if not isinstance(value, list | tuple):
        return None
    counts = [int(digits) for part in value if (digits := digits_of(part)) and len(digits) < 3]
    return (counts[0], counts[1]) if len(counts) == 2 else None


def _integer(text: str) -> int:
    if not text.isdecimal() or str(int(text)) != text:
        raise ValueError(text)
    return int(text)
