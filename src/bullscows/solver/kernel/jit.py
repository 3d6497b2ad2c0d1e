"""How the kernel's functions are compiled, with nothing but Numba's public parts."""

from collections.abc import Callable
from typing import Any, TypeVar, cast, get_args

import numba
import numpy as np
from numba.extending import intrinsic

from bullscows.solver.work import Work

Function = TypeVar("Function", bound=Callable[..., Any])

# The cores that this process may use, unless NUMBA_NUM_THREADS says otherwise.
CORES: int = cast(Any, numba.config).NUMBA_NUM_THREADS

_OPTIONS: dict[str, Any] = {"nogil": True, "error_model": "numpy"}

# What Python calls, each with the types of its arguments.
ENTRIES: list[tuple[Any, tuple[Any, ...]]] = []
HELPERS: list[Any] = []


def helper(function: Function) -> Function:
    """Compile a function that only compiled code calls."""
    # A call would copy the whole of a `Work`, some 250 words, onto the stack.
    inline = Work in function.__annotations__.values()
    HELPERS.append(numba.njit(forceinline=inline, **_OPTIONS)(function))
    return cast(Function, HELPERS[-1])


def entry(function: Function) -> Function:
    """Compile a function that Python calls, for just the types in its annotations."""
    dispatcher = numba.njit(**_OPTIONS)(function)
    arguments = [kind for name, kind in function.__annotations__.items() if name != "return"]
    ENTRIES.append((dispatcher, tuple(map(_numba_type, arguments))))
    return cast(Function, dispatcher)


def compile_entries() -> None:
    """Compile each entry that has no machine code yet, so that no call ever has to."""
    for dispatcher, signature in ENTRIES:
        dispatcher.compile(signature)
        dispatcher.disable_compile()


def _numba_type(annotation: Any) -> Any:
    types: Any = numba.types
    if annotation is Work:
        return types.NamedTuple([*map(_numba_type, Work.__annotations__.values())], Work)
    if annotation in (bool, int, float):
        return {bool: types.boolean, int: types.int64, float: types.float64}[annotation]
    _, element, dimensions = get_args(annotation)
    return types.Array(getattr(types, np.dtype(element).name), dimensions, "C")


def _popcount(typing_context: Any, bits: Any) -> Any:
    return bits(bits), lambda context, builder, signature, values: builder.ctpop(values[0])


popcount: Callable[[Any], Any] = cast(Any, intrinsic)(_popcount)
