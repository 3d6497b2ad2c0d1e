"""Sentences in the reader's language. English is written in the code, and is each message's key.

A message is a whole sentence or label, with named blanks in braces. `languages/finding.py` collects
them, so they must be written out in the call. `js/lib/messages.js` does the same for scripts.
"""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from gettext import NullTranslations
from typing import Any

BLANK = re.compile(r"{([a-z_][a-z0-9_]*)}")


@dataclass(frozen=True)
class Language:
    tag: str = "en"
    catalogue: NullTranslations = field(default_factory=NullTranslations)
    # For each of the language's plural forms, a count that takes it.
    counts: tuple[int, ...] = (1, 2)


ENGLISH = Language()
LANGUAGE = ContextVar("language", default=ENGLISH)


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    token = LANGUAGE.set(language)
    try:
        yield
    finally:
        LANGUAGE.reset(token)


class Said(str):
    """Words in one language. Their `data` is plain JSON, which `say_again` puts into any other."""

    data: dict[str, Any]


@dataclass(frozen=True)
class Message:
    """For a table or a constant, made before anyone's language is known. Call it to say it.

    With a `plural`, the blank named `count` chooses the form. A `context` tells a translator what a
    short label means, and keeps it apart from others that are spelt the same.
    """

    text: str
    plural: str = ""
    context: str = ""

    @classmethod
    def of(cls, data: dict[str, Any]) -> "Message":
        return cls(data["text"], data.get("plural", ""), data.get("context", ""))

    def __call__(self, /, **blanks: object) -> Said:
        count = blanks.get("count")
        form = self.form(count if isinstance(count, int) else 1)
        said = Said(BLANK.sub(lambda blank: _shown(blanks.get(blank[1], blank[0])), form))
        filled = {name: as_data(value) for name, value in blanks.items()}
        said.data = {name: part for name, part in (vars(self) | {"blanks": filled}).items() if part}
        return said

    def __str__(self) -> str:
        return self()

    def form(self, count: int = 1) -> str:
        """In the reader's language, with its blanks still in it."""
        catalogue = LANGUAGE.get().catalogue
        if self.plural:
            return catalogue.ngettext(self.text, self.plural, count)
        if self.context:
            return catalogue.pgettext(self.context, self.text)
        return catalogue.gettext(self.text) if self.text else ""

    @property
    def forms(self) -> str | list[str]:
        """What a script needs in order to say it."""
        return list(map(self.form, LANGUAGE.get().counts)) if self.plural else self.form()

    @property
    def key(self) -> str:
        return f"{self.context}|{self.text}" if self.context else self.text


def t(text: str, /, **blanks: object) -> Said:
    """A whole number in a blank gets the language's separators. To avoid them, give it as text."""
    return Message(text)(**blanks)


def tn(one: str, many: str, count: int, /, **blanks: object) -> Said:
    """The form that suits the count, which also fills the blank named `count`."""
    return Message(one, many)(count=int(count), **blanks)


def tc(context: str, text: str, /, **blanks: object) -> Said:
    return Message(text, context=context)(**blanks)


def sentences(*said: str | None) -> str:
    """Whole sentences, one after another. Those that are empty are left out."""
    return _joined(" ", [each for each in said if each])


def listed(things: Iterable[object], last: str = "and") -> str:
    """As in "1, 2 and 3". The `last` joint is "and", "or", "nor" or ","."""
    *others, final = (each if isinstance(each, str) else str(each) for each in things)
    return _joined(last, [_joined(",", others), final]) if others else final


def figures(number: float, places: int = 0) -> str:
    """As in "5,040" and "5.21"."""
    whole, _, fraction = f"{number:,.{places}f}".partition(".")
    point = Message(".", context="decimal point").form()
    return _grouped(whole) + (fraction and point + fraction)


def as_data(value: object) -> Any:
    """What to store or send of some words, if another person will read them."""
    if type(value) is int:
        return value
    words = value if isinstance(value, str) else str(value)
    return words.data if isinstance(words, Said) else str(words)


def say_again(data: Any) -> Any:
    """The words that `as_data` was given, in the reader's language."""
    if not isinstance(data, dict):
        return data
    blanks = {name: say_again(value) for name, value in data.get("blanks", {}).items()}
    return Message.of(data)(**blanks)


def _shown(value: object) -> str:
    return _grouped(f"{value:,}") if type(value) is int else str(value)


def _grouped(whole: str) -> str:
    return whole.replace(",", Message(",", context="between thousands").form())


def _joined(joint: str, parts: list[str]) -> str:
    """By halves, so that a long list's data is not deeply nested."""
    if len(parts) < 2:
        return parts[0] if parts else ""
    half = len(parts) // 2
    return _JOINTS[joint](first=_joined(joint, parts[:half]), next=_joined(joint, parts[half:]))


_JOINTS = {
    " ": Message("{first} {next}", context="two sentences"),
    ",": Message("{first}, {next}", context="within a list"),
    "and": Message("{first} and {next}", context="end of a list"),
    "or": Message("{first} or {next}", context="end of a list"),
    "nor": Message("{first} or {next}", context="end of a list after a not: it is neither"),
}
