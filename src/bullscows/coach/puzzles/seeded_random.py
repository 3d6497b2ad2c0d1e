"""Chance that a name fixes for good, which `random` does not promise between Python versions."""

from hashlib import sha256
from itertools import count


class SeededRandom:
    def __init__(self, name: str) -> None:
        self._name = name
        self._rolls = count()

    def below(self, limit: int) -> int:
        """A whole number from 0 to limit - 1."""
        digest = sha256(f"bullscows {self._name}|{next(self._rolls)}".encode()).digest()
        return int.from_bytes(digest, "big") % limit
