"""Steps, as the pages, the terminal and `--json` get them. Rows and places count from 1."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class SymbolFact:
    """That a symbol is, or is not, at a place. With no place, anywhere in the code."""

    symbol: str
    place: int | None
    holds: bool


@dataclass(frozen=True)
class Count:
    """How many of the code's places hold one of these symbols."""

    symbols: tuple[str, ...]
    least: int
    most: int


Fact = SymbolFact | Count


@dataclass(frozen=True)
class PlainStep:
    """A few short sentences. Its facts follow from its rows and the facts of earlier steps."""

    text: str
    rows: tuple[int, ...]
    facts: tuple[Fact, ...]


@dataclass(frozen=True)
class Supposition:
    """A step that rules out what it supposes. The last of its own steps is the clash."""

    text: str
    rows: tuple[int, ...]
    facts: tuple[Fact, ...]
    suppose: Fact
    steps: tuple[PlainStep, ...]


# Neither is a subclass of the other: an answer is sent with only the fields that its type names.
Step = Supposition | PlainStep


def outline(steps: Sequence[Step], first: int = 1) -> Iterator[tuple[str, str]]:
    """Each step with what goes before it in plain text: "2." or, in a supposition, "   -"."""
    for number, step in enumerate(steps, first):
        yield f"{number:>2}.", step.text
        if isinstance(step, Supposition):
            yield from (("    -", inner.text) for inner in step.steps)
