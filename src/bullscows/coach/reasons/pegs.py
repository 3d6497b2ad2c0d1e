"""How a reason shows a symbol: by its name, or marked for a page to draw as a peg."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from bullscows.game.rules import symbol_name

MARKED = re.compile(r"\[([0-9A-Z])\]")
_IS_MARKING = ContextVar("is_marking", default=False)


@contextmanager
def marking_pegs() -> Iterator[None]:
    """Reasons made within this have "[R]" for Red. `reasons/step.js` draws those."""
    token = _IS_MARKING.set(True)
    try:
        yield
    finally:
        _IS_MARKING.reset(token)


def peg(symbol: str) -> str:
    return f"[{symbol}]" if _IS_MARKING.get() else symbol_name(symbol)
