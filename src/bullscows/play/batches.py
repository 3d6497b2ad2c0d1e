"""Long work on the store, done so that nobody's guess waits for it."""

from collections.abc import Callable, Iterable
from itertools import chain
from time import monotonic
from typing import TypeVar

from bullscows.game.errors import Unavailable
from bullscows.play.backend import Backend
from bullscows.store import failures
from bullscows.store.database import Transaction
from bullscows.text.messages import Message

# Each step is a commit, so much shorter ones would crawl on a slow disk.
SECONDS_A_BATCH = 0.01
# In the place of the store's own words, which say that nothing was changed.
_CUT_SHORT = {
    failures.FULL.code: Message(
        "The disk is full or failing, so this was not finished. "
        "No game was lost. Free some space, then do it again to finish it."
    ),
    failures.BUSY.code: Message(
        "Another program has locked the saved games, so this was not finished. "
        "No game was lost. Do it again in a moment to finish it."
    ),
}

_Item = TypeVar("_Item")


def in_batches(
    backend: Backend, items: Iterable[_Item], work: Callable[[Transaction, _Item], object]
) -> None:
    """Work on each item, in short writes. If one fails, those before it stand."""
    remaining = iter(items)
    try:
        for first in remaining:
            with backend.store.write() as db:
                until = monotonic() + SECONDS_A_BATCH
                for item in chain([first], remaining):
                    work(db, item)
                    if monotonic() > until:
                        break
    except Unavailable as error:
        if error.code in _CUT_SHORT:
            raise Unavailable(error.code, _CUT_SHORT[error.code]()) from error
        raise
