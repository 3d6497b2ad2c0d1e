"""Taking the chance out of a game: a list of numbers for `actual` to come up with, in turn."""

import random
import re
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from functools import wraps
from typing import Any

from bullscows.game.errors import BadInput
from bullscows.game.notation import read_code
from bullscows.game.rules import Rules
from bullscows.teach.runner.values import digits_of
from bullscows.teach.steps import Extension
from bullscows.text.messages import t


class Forcing:
    """Where `actual` asks randint for a whole number, it is given the next of the list, so that
    "4565, 4561" tests whether it tries again. Otherwise its result is replaced by the next that is
    allowed. The last is used for ever. Raises BadInput for a list that cannot be used.
    """

    def __init__(
        self, typed: str, extension: Extension | None, note: Callable[[str], object]
    ) -> None:
        self._extension, self._note = extension, note
        pieces = _pieces(typed)
        self._left = [self._read(piece, repeats=True) for piece in pieces[:-1]]
        self._left += [self._read(piece, extension == "repeats") for piece in pieces[-1:]]
        self.is_on = bool(pieces)
        self._last = "".join(self._left[-1:])
        # What randint has handed out in this call of `actual`, or None outside one.
        self._given: list[str] | None = None
        if self.is_on:
            vars(random)["randint"] = self._forced_randint(random.randint)

    def _read(self, typed: str, repeats: bool) -> str:
        lengths = (3, 4, 5) if self._extension == "levels" else (4,)
        length = min(lengths, key=lambda each: abs(each - sum(map(str.isdecimal, typed))))
        number = read_code(Rules(length=length, repeats=repeats), typed)
        if number[0] == "0":
            raise BadInput("leading_zero", t("The hidden number never starts with 0."))
        return number

    def _forced_randint(self, real: Callable[[int, int], int]) -> Callable[[int, int], int]:
        def randint(a: int, b: int) -> int:
            drawn = real(a, b)
            if self._given is None or not self._left or not a <= int(self._left[0]) <= b:
                return drawn
            self._given.append(self._left.pop(0))
            return int(self._given[-1])

        return randint

    def _next_allowed(self) -> str:
        while self._left:
            with suppress(BadInput):
                return self._read(self._left.pop(0), self._extension == "repeats")
        return self._last

    def wrap(self, actual: Callable[..., Any]) -> Callable[..., Any]:
        """The pupil's `actual` still runs, to show in which form the program keeps its number."""

        @wraps(actual)
        def forced(*arguments: object, **named: object) -> object:
            if self._given is not None:  # It has called itself, to try again.
                return actual(*arguments, **named)
            given = self._given = []
            try:
                chosen = actual(*arguments, **named)
            finally:
                self._given = None
            if not (digits := digits_of(chosen)):
                self._note(t("The number cannot be forced, as your actual() does not return one."))
                return chosen
            number = digits if digits in given else self._next_allowed()
            for refused in given[: given.index(number)] if number in given else given:
                self._note(t("actual() was given {number}, and did not keep it.", number=refused))
            self._note(t("The hidden number is forced to be {number}.", number=number))
            if isinstance(chosen, list | tuple):
                return type(chosen)(map(type(chosen[0]), number))
            return int(number) if isinstance(chosen, int) else number

        return forced


def _pieces(typed: str) -> list[str]:
    """Commas part numbers. So do spaces, unless they are inside one, as in "45 61"."""
    pieces: list[str] = []
    for piece in re.split(r"[,;\u3001\u060c]", unicodedata.normalize("NFKC", typed)):
        words = [word for each in piece.split() if (word := each.strip("[]\"'"))]
        pieces += words if all(len(word) >= 3 for word in words) else [" ".join(words)]
    return pieces
