"""Bulls and Cows. The names in `__all__` are the whole public API; all else is internal."""

from importlib import import_module
from typing import TYPE_CHECKING

from bullscows.game.errors import BadInput, BullscowsError, Contradiction
from bullscows.game.game import Game
from bullscows.game.rules import Rules
from bullscows.game.scoring import Row, Score

__version__ = "1.0.0"

__all__ = ["BadInput", "BullscowsError", "Contradiction", "Game", "Row", "Rules", "Score"]
