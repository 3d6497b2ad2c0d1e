"""Thinking, away from the event loop and from the threads that save guesses."""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextvars import copy_context
from typing import TypeVar

from fastapi import Request

from bullscows.game.errors import Unavailable
from bullscows.text.messages import t
from bullscows.web.limits import AtOnce, InProgress, Turns

_Answer = TypeVar("_Answer")


class Queue:
    """One job at a time, with a bounded line in which addresses and players take turns.

    A job is dropped as soon as its page has gone or the server stops. One that has begun runs on,
    in a thread that holds up nothing, until it ends or finds that it has been dropped.
    """

    def __init__(self, most: AtOnce, stopping: asyncio.Event) -> None:
        self._line = InProgress(most)
        self._order = Turns(AtOnce(1, 1, 1))
        self._thread = asyncio.Lock()
        self._stopping = stopping

    async def run(self, request: Request, job: Callable[[], _Answer]) -> _Answer:
        await request.state.end_turn()  # It needs none of the common threads while it waits here.
        with self._line.take(request.state.player):
            answer = asyncio.create_task(self._in_turn(request.state.player, job))
            ends = [asyncio.create_task(end) for end in (_gone(request), self._stopping.wait())]
            try:
                await asyncio.wait([answer, *ends], return_when=asyncio.FIRST_COMPLETED)
                if answer.done():
                    return answer.result()
                raise stopped()
            finally:
                for task in (answer, *ends):
                    task.cancel()

    async def _in_turn(self, player: str, job: Callable[[], _Answer]) -> _Answer:
        answer = Future[_Answer]()

        def work() -> None:
            try:
                answer.set_result(job())
            except Exception as error:
                answer.set_exception(error)

        # The turn ends with the thread, and not with the request, so that reloading a slow page
        # cannot set many going at once. A pool's threads would be waited for at exit.
        async with self._order.take(player):
            await self._thread.acquire()
            done = asyncio.wrap_future(answer)
            done.add_done_callback(self._end_turn)
            threading.Thread(target=copy_context().run, args=[work], daemon=True).start()
            return await asyncio.shield(done)

    def _end_turn(self, done: asyncio.Future[_Answer]) -> None:
        done.exception()  # Marks it as heard, in case its request has gone.
        self._thread.release()


def stopped() -> Unavailable:
    """The pages take this as the server being away, and ask again."""
    return Unavailable("stopped", t("Bullscows stopped before it had the answer. Try again."))


async def _gone(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass
