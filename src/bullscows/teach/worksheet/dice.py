"""Chance that a seed fixes for good, which `random` does not promise between Python versions."""

from hashlib import sha256
from itertools import count


class Dice:
    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._rolls = count()

    def below(self, limit: int) -> int:
        """A whole number from 0 to limit - 1."""
        digest = sha256(f"bullscows worksheet|{self._seed}|{next(self._rolls)}".encode()).digest()
        return int.from_bytes(digest, "big") % limit
