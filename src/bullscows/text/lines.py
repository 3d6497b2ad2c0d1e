"""Setting words out on lines, in such a way that they can still be said in another language."""

from functools import reduce

from bullscows.text.messages import Message

# These are the same in every language, and are so written that no catalogue collects them.
_TWO_LINES, _INDENTED = map(Message, ("{first}\n{next}", "    {words}"))


def on_lines(*said: str | None) -> str:
    """Those that are empty are left out."""
    first, *others = [each for each in said if each] or [""]
    return reduce(lambda above, line: _TWO_LINES(first=above, next=line), others, first)


def indented(words: str) -> str:
    return _INDENTED(words=words)
