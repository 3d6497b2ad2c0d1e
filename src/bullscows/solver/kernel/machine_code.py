"""The whole compiled kernel as bytes, which can go through a pipe or into the cache.

Numba's own caching will not do: it misses a change in another file, trusts a damaged one, and
fails when the disk is full. This uses its folder and its way of pickling a compiled function.
Those are private, so anything here may raise under another Numba, and `loading` then does without.
"""

import pickle
import sys
import zlib
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any

import numba
from numba.core import caching, compiler, registry, serialize

from bullscows.solver import work
from bullscows.solver.kernel.jit import ENTRIES, HELPERS, compile_entries

# Numba's internals have no annotations.
_FunctionCache: Any = caching.FunctionCache
_CompileResult: Any = compiler.CompileResult
_dumps: Any = serialize.dumps
_TARGET: Any = registry.cpu_target.target_context

_SOURCES = [Path(work.__file__), *sorted(Path(__file__).parent.glob("*.py"))]
# Pythons and processors that share a folder each have their own file. An upgrade replaces it.
_MACHINE = repr((sys.implementation.cache_tag, _TARGET.codegen().magic_tuple())).encode()
_FILE_NAME = f"kernel-{sha256(_MACHINE).hexdigest()[:12]}.nbc"
_NUMBA = numba.__version__.encode()
_STAMP = sha256(b"".join([_MACHINE, _NUMBA, *map(Path.read_bytes, _SOURCES)])).digest()


def compile_all() -> bytes:
    """Compile every entry in this process, and cache the machine code if that can be done."""
    # Nothing allocates, so arrays need no reference counts, which threads would fight over.
    for dispatcher, _ in ENTRIES:
        dispatcher.targetoptions.update(_nrt=False)
    for dispatcher in HELPERS:
        dispatcher.targetoptions.update(_nrt=False, no_cpython_wrapper=True, no_cfunc_wrapper=True)
    compile_entries()
    results = [dispatcher.overloads[signature]._reduce() for dispatcher, signature in ENTRIES]
    code = _STAMP + zlib.compress(_dumps(results))
    with suppress(OSError, RuntimeError):
        # A new file, so that two writers cannot mix their bytes. Half of one fails its checksum.
        _file().unlink(missing_ok=True)
        _file().write_bytes(code)
    return code


def cached() -> bytes:
    """What the cache holds, if anything."""
    with suppress(OSError, RuntimeError):
        return _file().read_bytes()
    return b""


def load(code: bytes) -> bool:
    """Give every entry its machine code. False if the bytes are damaged or out of date."""
    if not code.startswith(_STAMP):
        return False
    try:
        results = pickle.loads(zlib.decompress(code.removeprefix(_STAMP)))
    except zlib.error:
        return False
    _TARGET.refresh()
    for (dispatcher, _), result in zip(ENTRIES, results, strict=True):
        dispatcher.add_overload(_CompileResult._rebuild(_TARGET, *result))
    return True


def _file() -> Path:
    """Raises RuntimeError if none of Numba's folders can be written."""
    return Path(_FunctionCache(load).cache_path, _FILE_NAME)
