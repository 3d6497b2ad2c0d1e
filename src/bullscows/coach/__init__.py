"""The coach: it explains positions, reviews games and helps with games played elsewhere.

Results hold their own sentences, so that the browser and the terminal say the same.
"""

from bullscows.coach.aids import codes_left, ruled_out
from bullscows.coach.assistant import Advice, solve
from bullscows.coach.contradictions import Correction, corrections, misscored
from bullscows.coach.explanation import Explanation, Fact, explain
from bullscows.coach.reviewing import Move, Part, Review, review

__all__ = [
    "Advice",
    "Correction",
    "Explanation",
    "Fact",
    "Move",
    "Part",
    "Review",
    "codes_left",
    "corrections",
    "explain",
    "misscored",
    "review",
    "ruled_out",
    "solve",
]
