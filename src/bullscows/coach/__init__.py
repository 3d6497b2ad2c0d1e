"""The coach: it explains positions, sets puzzles, reviews games and helps with others' games.

- `reasons/` works from the rows step by step, as people do, and `puzzles/` are graded by its steps.
- `review/` says what each guess of a finished game cost.
- `assistant/` advises on a game played elsewhere, reads its rows and finds the slips in them.
- `aids` are the training aids, and `strategy_tools` what a learner builds a strategy from.
- `evidence` finds the rows that show something, for all of those.

Results hold their own sentences, so that the browser and the terminal say the same.
"""

from importlib import import_module
from typing import TYPE_CHECKING

# These need NumPy and some of their neighbours do not, so each is imported when first used.
_HOMES = {
    "Advice": "assistant.advice",
    "Correction": "assistant.contradictions",
    "codes_left": "aids",
    "corrections": "assistant.contradictions",
    "explain": "reasons.explanation",
    "guide": "reasons.guidance",
    "misscored": "assistant.contradictions",
    "ruled_out": "aids",
    "solve": "assistant.advice",
}

__all__ = [
    "Advice",
    "Correction",
    "codes_left",
    "corrections",
    "explain",
    "guide",
    "misscored",
    "ruled_out",
    "solve",
]

if TYPE_CHECKING:
    from bullscows.coach.aids import codes_left, ruled_out
    from bullscows.coach.assistant.advice import Advice, solve
    from bullscows.coach.assistant.contradictions import Correction, corrections, misscored
    from bullscows.coach.reasons.explanation import explain
    from bullscows.coach.reasons.guidance import guide
else:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
