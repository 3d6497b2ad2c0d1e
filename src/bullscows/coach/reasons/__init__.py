"""One solver that reasons as people do. It explains games, grades puzzles and works them out.

- `knowledge` holds what is known, and `tallies` what the rows and the rules say.
- `one_row` and `two_rows` have a small function for each way of reasoning. `reasoning` tries them
  simplest first, then supposes, and keeps the `deductions` that the answer needs.
- `wording` makes `steps` of those, from `causes` and `phrases`, with symbols as `pegs`.
- `nudges` finds the next step that a player's notes lack.
- `trials` goes on where short steps stop, `explanation` draws a few conclusions from the steps, and
  `guidance` holds a game's notes and hint up to them. Those three count codes, through
  `fact_sets`. The rest never do, and need no NumPy.
"""

from collections.abc import Sequence

from bullscows.coach.reasons.reasoning import Trial, reason
from bullscows.coach.reasons.steps import Count, Fact, Step, Supposition, SymbolFact, outline
from bullscows.coach.reasons.wording import LEGEND, worded
from bullscows.game.rules import Rules
from bullscows.game.scoring import Row

__all__ = ["LEGEND", "Count", "Fact", "Step", "Supposition", "SymbolFact", "outline", "steps_for"]


def steps_for(
    rules: Rules, rows: Sequence[Row], trial: Trial | None = None, every_peg: bool = False
) -> tuple[Step, ...]:
    """The steps to the code, or as far as `reason` goes. Some code must fit the rows."""
    return worded(reason(rules, rows, trial=trial, every_peg=every_peg).deductions) if rows else ()
