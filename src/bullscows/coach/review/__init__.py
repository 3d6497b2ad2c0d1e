"""The review of a finished game: what each choice cost, and what luck gave.

- `moves` goes through the rows, and makes the review.
- `pricing` gives a guess its cost and luck, by the length of the game and by its `win_chances`.
- `grades` has a word and a sentence for each guess, and `summary` a few for the whole game.
"""

from bullscows.coach.review.moves import Move, Part, Review, last_move, review

__all__ = ["Move", "Part", "Review", "last_move", "review"]
