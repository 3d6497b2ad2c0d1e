"""How the kernel's functions are compiled and cached."""

from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.extending import intrinsic

from bullscows.solver import work

Function = TypeVar("Function", bound=Callable[..., Any])

# The cores that this process may use, unless NUMBA_NUM_THREADS says otherwise.
CORES: int = cast(Any, numba.config).NUMBA_NUM_THREADS

# Nothing here allocates, so arrays need no reference counts, which threads would fight over.
_OPTIONS: dict[str, Any] = {"nogil": True, "error_model": "numpy", "_nrt": False}
_SOURCES = [Path(work.__file__), *sorted(Path(__file__).parent.glob("*.py"))]
_DIGEST = sha256(b"".join(source.read_bytes() for source in _SOURCES)).hexdigest()[:12]
_entries: list[tuple[Any, Any]] = []
_cached: list[Any] = []


def helper(function: Function) -> Function:
    """Compile a function that only compiled code calls."""
    unwrapped: dict[str, Any] = {"no_cpython_wrapper": True, "no_cfunc_wrapper": True}
    return cast(Function, numba.njit(**unwrapped, **_OPTIONS)(function))


def entry(signature: Any) -> Callable[[Function], Function]:
    """Compile a function that Python calls, for this one signature, and cache it if possible."""

    def register(function: Function) -> Function:
        # Numba names the cache after the function, and would miss a change in another file.
        function.__qualname__ += f"_{_DIGEST}"
        dispatcher: Any = numba.njit(**_OPTIONS)(function)
        with suppress(RuntimeError):  # No folder is writable.
            dispatcher.enable_caching()
            _cached.append(dispatcher)
        _entries.append((dispatcher, signature))
        return cast(Function, dispatcher)

    return register


def can_cache() -> bool:
    """Whether what one process compiles, another can load."""
    return bool(_cached)


def compile_all() -> None:
    """Load every entry from the cache, compiling any that is missing."""
    for dispatcher, signature in _entries:
        if not dispatcher.signatures:
            dispatcher.compile(signature)
            dispatcher.disable_compile()


def _popcount(typing_context: Any, bits: Any) -> Any:
    return bits(bits), lambda context, builder, signature, values: builder.ctpop(values[0])


popcount: Callable[[Any], Any] = cast(Any, intrinsic)(_popcount)
