"""Getting the compiled kernel ready, without holding up the game or the process's exit.

A background thread loads it from Numba's cache. If it is not there, a child process compiles it,
so that the compiler takes neither this process's memory nor its interpreter lock. Only where no
cache can be written does the thread compile it here.
"""

import atexit
import subprocess
import sys
import threading
from contextlib import suppress
from types import ModuleType
from typing import Any

from bullscows.game.errors import Unavailable

_KERNEL = "bullscows.solver.kernel"


class _Halt(BaseException):
    """Ends a compile. Numba would catch an ordinary exception and try something else."""


class _Loader(threading.Thread):
    def __init__(self) -> None:
        super().__init__(name="bullscows-solver", daemon=True)
        self.kernel: ModuleType | None = None
        self.failure: BaseException | None = None
        self.done = threading.Event()
        self.leaving = threading.Event()

    def run(self) -> None:
        try:
            from bullscows.solver import kernel

            if not self._load(kernel, compiling=False):
                if kernel.can_cache():
                    with suppress(OSError):  # If no child can start, compile here.
                        self._compile_in_child()
                if not self._load(kernel, compiling=True):
                    return
            self.kernel = kernel
        except Exception as error:
            self.failure = error
        finally:
            self.done.set()

    def leave(self) -> None:
        """Stop at the next safe point: a thread still inside LLVM at exit crashes the process."""
        self.leaving.set()
        self.done.wait()

    def _load(self, kernel: ModuleType, *, compiling: bool) -> bool:
        from numba.core import event

        loader = self

        class Brake(event.Listener):
            def on_start(self, event: Any) -> None:
                ours = threading.current_thread() is loader
                if ours and (loader.leaving.is_set() or not compiling):
                    raise _Halt

            def on_end(self, event: Any) -> None:
                pass

        if self.leaving.is_set():
            return False
        try:
            with event.install_listener("numba:run_pass", Brake()):
                kernel.compile_all()
        except _Halt:
            return False
        return True

    def _compile_in_child(self) -> None:
        # -P keeps the current folder, where a pupil may have a random.py, off the child's path.
        command, quiet = [sys.executable, "-P", "-m", _KERNEL], subprocess.DEVNULL
        with subprocess.Popen(command, stdin=quiet, stdout=quiet, stderr=quiet) as child:
            while child.poll() is None:
                if self.leaving.wait(0.05):
                    child.kill()
                    break


_loader = _Loader()
_starting = threading.Lock()


def warm_up() -> None:
    """Start getting the search ready, and return at once."""
    with _starting:
        if _loader.ident is None:
            _loader.start()
            atexit.register(_loader.leave)


def is_warm() -> bool:
    """Whether the search is ready, so that no answer will wait for the compiler."""
    return _loader.kernel is not None


def kernel() -> Any:
    """The `kernel` package, once it is ready."""
    warm_up()
    # A wait with no end cannot be interrupted on Windows.
    while not _loader.done.wait(0.2):
        pass
    if _loader.kernel is None:
        message = f"The solver could not start ({_loader.failure}). Try installing Bullscows again."
        raise Unavailable("solver_unavailable", message) from _loader.failure
    return _loader.kernel
