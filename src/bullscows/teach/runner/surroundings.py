"""What a program finds around it: chosen chance and time, an empty folder, and no windows."""

import builtins
import datetime
import getpass
import os
import random
import subprocess
import sys
import threading
import time
import warnings
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, chdir, contextmanager
from tempfile import TemporaryDirectory
from types import ModuleType
from typing import Any

_real_import = builtins.__import__
_real_seed = random.Random.seed
_real_below: Callable[[random.Random, int], int] = vars(random.Random)["_randbelow"]
# Pupils replace things in these, as the handout does when it forces random.randint.
_OFTEN_CHANGED = (builtins, random, time)
_MOST_DRAWS = 1000
_at_the_start: dict[ModuleType, dict[str, object]] = {}


class Chance:
    """Behind randint, choice, sample and shuffle. Each of their draws is a number below a size."""

    # Whether the two ends of every range are common.
    is_extreme = False

    def force(self, draws: Iterable[int], most_ways: int = 0) -> None:
        """These come next. So does 0, for as long as the draws have `most_ways` between them."""
        self._forced, self._room = list(draws), most_ways
        # Each draw since, with its size, and how many of them were within `most_ways`.
        self.drawn: list[tuple[int, int]] = []
        self.listed = 0

    def below(self, generator: random.Random, size: int) -> int:
        at = len(self.drawn)
        self._room //= size or 1
        if self._room and at < _MOST_DRAWS:
            self.listed += 1
        if at < len(self._forced):
            draw = self._forced[at] % size
        elif at < self.listed:
            draw = 0
        elif self.is_extreme:
            draw = (0, size - 1, _real_below(generator, size))[_real_below(generator, 3)]
        else:
            draw = _real_below(generator, size)
        if at < _MOST_DRAWS:
            self.drawn.append((draw, size))
        return draw


class Clock:
    """It moves only when it is read, or the program sleeps or asks."""

    now = 0.0
    wait: Callable[[float], object]

    def read(self) -> float:
        self.now += 0.001
        return self.now

    def sleep(self, seconds: float) -> None:
        if seconds < 0:
            raise ValueError("sleep length must be non-negative")
        self.now += seconds
        self.wait(seconds)


chance, clock = Chance(), Clock()


@contextmanager
def surroundings() -> Iterator[None]:
    """Everything is put back afterwards."""
    with ExitStack() as undo:
        folder = undo.enter_context(TemporaryDirectory(ignore_cleanup_errors=True))
        undo.enter_context(chdir(folder))
        undo.enter_context(warnings.catch_warnings(action="ignore"))
        undo.callback(sys.setrecursionlimit, sys.getrecursionlimit())
        undo.callback(random.setstate, random.getstate())
        undo.callback(_restore, {module: dict(vars(module)) for module in _OFTEN_CHANGED})
        for owner, changes in _CHANGES.items():
            for name, changed in changes.items():
                undo.callback(setattr, owner, name, getattr(owner, name, None))
                setattr(owner, name, changed)
        modules: dict[str, Any] = {n: _Silent(n) for n in ("winsound", "webbrowser", "msvcrt")}
        vars(modules["msvcrt"]).update(getch=lambda: b"\r", getwch=lambda: "\r")
        modules["tkinter"] = None
        undo.callback(sys.modules.update, {n: sys.modules[n] for n in modules if n in sys.modules})
        for name, module in modules.items():
            undo.callback(sys.modules.pop, name, None)
            sys.modules[name] = module
        _at_the_start.update({module: dict(vars(module)) for module in _OFTEN_CHANGED})
        yield


def begin(seed: int, extreme: bool, wait: Callable[[float], object]) -> None:
    """Start afresh, for a new life of the program."""
    _restore(_at_the_start)
    random.seed(seed)
    chance.force(())
    chance.is_extreme = extreme
    clock.now, clock.wait = 1_800_000_000 + seed * 1234.5678, wait


def _restore(modules: dict[ModuleType, dict[str, object]]) -> None:
    for module, names in modules.items():
        vars(module).update(names)
        if len(vars(module)) > len(names):
            for added in vars(module).keys() - names.keys():
                delattr(module, added)


class _Silent(ModuleType):
    """Stands in for a module that would play a sound, open a page or wait for any key."""

    def __getattr__(self, name: str) -> object:
        if name.startswith("_"):
            raise AttributeError(name)
        return 0 if name.isupper() else _nothing


class _Datetime(datetime.datetime):
    @classmethod
    def now(cls, tz: datetime.tzinfo | None = None) -> Any:
        return cls.fromtimestamp(clock.read(), tz)


def _nothing(*_: object, **__: object) -> int:
    return 0


def _input(*prompt: object, **named: object) -> str:
    """It complains as Python's own does."""
    if named:
        raise TypeError("input() takes no keyword arguments")
    if prompt[1:]:
        raise TypeError(f"input expected at most 1 argument, got {len(prompt)}")
    sys.stdout.write("".join(map(str, prompt)))
    return str(sys.stdin.readline()).removesuffix("\n")


def _import(name: str, globals: Any = None, *more: Any, **named: Any) -> ModuleType:
    """Our own package is here for the runner, and its scorer is the lesson's answer."""
    importer = str((globals or {}).get("__name__"))
    if name.partition(".")[0] == "bullscows" and not importer.startswith("bullscows."):
        raise ModuleNotFoundError("No module named 'bullscows'", name="bullscows")
    return _real_import(name, globals, *more, **named)


def _seed(generator: random.Random, a: Any = None, version: int = 2) -> None:
    _real_seed(generator, random.random() if a is None else a, version)


_input.__name__ = "input"
_CHANGES: dict[object, dict[str, object]] = {
    builtins: {"input": _input, "exit": sys.exit, "quit": sys.exit, "__import__": _import},
    getpass: {"getpass": lambda prompt="Password: ", stream=None: input(prompt)},
    # Pupils start other programs to clear the screen.
    os: {
        "system": _nothing,
        "_exit": sys.exit,
        "urandom": random.randbytes,
        "get_terminal_size": lambda *_: os.terminal_size((80, 24)),
    },
    subprocess: {
        "call": _nothing,
        "run": lambda *_, **__: subprocess.CompletedProcess("", 0, "", ""),
    },
    threading.Thread: {"start": _nothing, "join": _nothing},
    time: {"sleep": clock.sleep}
    | dict.fromkeys(("time", "monotonic", "perf_counter"), clock.read)
    | dict.fromkeys(
        ("time_ns", "monotonic_ns", "perf_counter_ns"), lambda: int(clock.read() * 1e9)
    ),
    datetime: {"datetime": _Datetime},
    random: {
        "seed": lambda a=None, version=2: _seed(vars(random)["_inst"], a, version),
        "_urandom": random.randbytes,  # Behind `secrets` and SystemRandom.
    },
    random.Random: {"seed": _seed, "_randbelow": lambda self, size: chance.below(self, size)},
}
