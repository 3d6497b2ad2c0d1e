"""Python for the sandbox, and the editor: which files they are, and where they are kept."""

import os
from functools import lru_cache
from hashlib import sha256
from pathlib import Path, PurePosixPath
from typing import NamedTuple

import platformdirs


class Package(NamedTuple):
    """A release. `name` is its name in npm, and `url` is where its makers publish its files."""

    name: str
    version: str
    url: str
    licence: str


class Pinned(NamedTuple):
    """One file of a release. `path` is the same in npm's package and below the package's `url`."""

    package: Package
    path: str
    size: int
    sha256: str

    @property
    def name(self) -> str:
        return PurePosixPath(self.path).name

    @property
    def place(self) -> str:
        """Where it is kept and served. The version is in it, so a browser may keep it for good."""
        return f"{self.package.name}-{self.package.version}/{self.name}"


_PYODIDE = Package(
    "pyodide",
    "314.0.8",
    "https://cdn.jsdelivr.net/pyodide/v314.0.8/full/",
    "MPL-2.0. Its source and licence are at https://github.com/pyodide/pyodide",
)
_ACE = Package(
    "ace-builds",
    "1.45.2",
    "https://github.com/ajaxorg/ace-builds/raw/v1.45.2/",
    "BSD-3-Clause. Its source and licence are at https://github.com/ajaxorg/ace",
)

FILES = (
    Pinned(
        _PYODIDE,
        "pyodide.mjs",
        17_758,
        "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
    ),
    Pinned(
        _PYODIDE,
        "pyodide.asm.mjs",
        1_250_259,
        "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    ),
    Pinned(
        _PYODIDE,
        "pyodide.asm.wasm",
        9_597_892,
        "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    ),
    Pinned(
        _PYODIDE,
        "python_stdlib.zip",
        2_545_550,
        "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
    ),
    Pinned(
        _ACE,
        "src-min-noconflict/ace.js",
        479_380,
        "6430923a29a3d30f94eb321700a56ec12cb8060270831632087d166bbac7aca9",
    ),
    Pinned(
        _ACE,
        "src-min-noconflict/mode-python.js",
        8_303,
        "88eba07c61f5168ebef54323f6e2d31f7e129c05954ea6aa5a3b0a04a2b03aad",
    ),
    Pinned(
        _ACE,
        "css/ace.css",
        31_691,
        "2272e3f6e5efac0fed1e2d4815fe2c3223fd6cda22aab6cd397fe6881f49ec13",
    ),
)
PYTHON_FILES = tuple(file for file in FILES if file.package == _PYODIDE)


def folder() -> Path:
    home = os.environ.get("BULLSCOWS_HOME") or platformdirs.user_cache_dir("bullscows", False)
    # Path.expanduser would raise for an unknown user.
    return Path(os.path.expanduser(home), "workshop")  # noqa: PTH111


def missing() -> list[Pinned]:
    """The files that are not in the folder, or are damaged."""
    return [file for file in FILES if not is_copy(folder() / file.place, file)]


def is_copy(path: Path, file: Pinned) -> bool:
    try:
        found = path.stat()
        return found.st_size == file.size and _hash(path, found.st_mtime_ns) == file.sha256
    except OSError:
        return False


@lru_cache(32)
def _hash(path: Path, _changed: int) -> str:
    return sha256(path.read_bytes()).hexdigest()
