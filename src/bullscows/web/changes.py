"""Telling open event streams that something has changed."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from typing import TypeVar
from weakref import WeakValueDictionary

from fastapi.concurrency import run_in_threadpool

from bullscows.game.errors import BullscowsError
from bullscows.web.limits import AtOnce, Turns

_View = TypeVar("_View")


class Changes:
    """Every event is a whole fresh view, so a stream that missed some has lost nothing."""

    def __init__(self) -> None:
        self._next: WeakValueDictionary[str, asyncio.Event] = WeakValueDictionary()
        # One change can wake a thousand streams, and guesses must not queue behind them all.
        self._looks = Turns(AtOnce(8, 4, 3))
        self._closed = False

    def announce(self, *topics: str) -> None:
        for topic in topics:
            if change := self._next.pop(topic, None):
                change.set()

    def close(self) -> None:
        """End every stream, which would otherwise keep the server from stopping."""
        self._closed = True
        self.announce(*self._next)

    async def follow(
        self, topic: str, look: Callable[[], _View], seconds: float | None = None
    ) -> AsyncIterator[_View]:
        """The view now, and after each change or so many seconds, while it can be seen."""
        while True:
            async with self._looks.take(topic):
                if self._closed:
                    return
                # Taken before looking, so that a change during the look is not missed.
                change = self._next.setdefault(topic, asyncio.Event())
                try:
                    view = await run_in_threadpool(look)
                except BullscowsError:
                    return
            yield view
            # The changes of a busy room come as one event, not as hundreds.
            await asyncio.sleep(0.04)
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    await change.wait()
