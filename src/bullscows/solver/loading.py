"""Getting the compiled kernel ready, without holding up the game or the process's exit.

A background thread loads its machine code from the cache. If that is missing or damaged, a child
process compiles it and hands it over through a pipe, so that no disk is needed. The child spares
this process's memory and interpreter lock, and can be killed at any moment.

All that is only a short cut, which leans on private parts of Numba. However it fails, the thread
goes on to compile whatever is still missing in Numba's public way, which is enough by itself.
"""

import atexit
import os
import signal
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, wait
from contextlib import contextmanager, suppress
from typing import Any

from bullscows.game.errors import Unavailable
from bullscows.text.messages import t

_loaded: Future[Any] = Future()
_started = threading.Lock()  # Taken once, and never given back.
_stopped = threading.Event()
_brakes: list[Callable[[], None]] = []


def warm_up() -> None:
    """Start getting the search ready, and return at once."""
    if not _stopped.is_set() and _started.acquire(blocking=False):
        atexit.register(_leave)
        threading.Thread(target=_load, name="bullscows-solver", daemon=True).start()


def is_warm() -> bool:
    """Whether the search is ready, so that no answer will wait for the compiler."""
    return _loaded.done() and not _loaded.exception() and not _stopped.is_set()


def kernel() -> Any:
    """The `kernel` package, once it is ready. Raises Unavailable if it never will be."""
    if is_warm():
        return _loaded.result()
    warm_up()
    # Short waits, to notice `stop`, and because Windows cannot interrupt a long one.
    while not (_loaded.done() or _stopped.is_set()):
        wait([_loaded], timeout=0.1)
    _require_running()
    if failure := _loaded.exception():
        message = t(
            "The solver could not start ({error}). "
            "Install Bullscows again; on an Intel Mac, with Python 3.13.",
            error=failure,
        )
        raise Unavailable("solver_unavailable", message) from failure
    return _loaded.result()


def stop() -> None:
    """For a process that is ending: whoever waits or searches, now or later, gets Unavailable."""
    _stopped.set()
    for brake in _brakes.copy():
        brake()


@contextmanager
def stoppable(brake: Callable[[], None]) -> Iterator[None]:
    """Long work, which `stop` ends by calling the brake. It then raises, and so gives no result."""
    _brakes.append(brake)
    try:
        if _stopped.is_set():
            brake()
        yield
    finally:
        _brakes.remove(brake)
    _require_running()


def _require_running() -> None:
    if _stopped.is_set():
        raise Unavailable("solver_stopped", t("Bullscows is stopping. Try again once it is back."))


def _load() -> None:
    try:
        from bullscows.solver import kernel

        with suppress(Exception):
            _load_machine_code()
        _require_running()
        kernel.compile_entries()
        _loaded.set_result(kernel)
    except Exception as failure:
        _loaded.set_exception(failure)


def _load_machine_code() -> None:
    from bullscows.solver.kernel import machine_code

    if not machine_code.load(machine_code.cached()):
        machine_code.load(_from_child())


def _from_child() -> bytes:
    with (
        subprocess.Popen(
            # It finds modules just where this process does: -P adds no folder of its own.
            [sys.executable, "-P", "-m", "bullscows.solver.kernel.compiler_process"],
            env={**os.environ, "PYTHONPATH": os.pathsep.join(map(str, sys.path))},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            # It must not hear Ctrl-C, which may be meant for one call only.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        ) as child,
        stoppable(child.kill),
    ):
        assert child.stdout
        return child.stdout.read()


def _leave() -> None:
    """The process may end with the loader anywhere but inside LLVM, where it would crash."""
    if _loaded.done():
        return
    with suppress(ValueError):  # Only the main thread may, and only it hears Ctrl-C.
        signal.signal(signal.SIGINT, signal.SIG_IGN)
    stop()
    # Every call into LLVM takes this lock, and it is never given back. It is private, and is not
    # there at all until the loader has imported it.
    with suppress(KeyError, AttributeError):
        sys.modules["llvmlite.binding.ffi"].lib._lock.__enter__()
