"""Showing somebody's own text back to them, safely."""


def printable(text: str) -> str:
    """The text with anything that could steer a terminal written out as an escape."""
    shown = text.replace("\u3000", " ")  # The ordinary space of Chinese and Japanese.
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in shown)


def quoted(text: str, longest: int = 30) -> str:
    """What somebody typed, made safe and short enough to show back to them."""
    return f'"{printable(text[:longest])}{"..." if len(text) > longest else ""}"'
