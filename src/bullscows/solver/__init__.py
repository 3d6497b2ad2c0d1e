"""The solver: what to guess next, and how many guesses the best play needs.

- A `position` is the rows played and the codes that fit. `strategies` choose its next guess: from a
  `book`, by the `exact` search, or by `rules_of_thumb`. `perfect_play` counts the guesses needed,
  and `win_count` the codes that can be found before they run out, for a hint that is `in_time`.
- `search` sets out the `work` for the compiled `kernel/`. `loading` gets that ready, and until then
  `numpy_hint` stands in.
- `proof` finds the least total for a whole game, and `evaluation` measures a strategy, by
  `playing_out` and finding its `losses`. Each can save a `tree_file`, which `checker` replays.
- `rebuild` writes the books again, and those of hard Colours (`hard_book`) from `hard_lines`.

Other layers use only the names here. All are thread-safe, and all but `suggest_at_once` give the
same answer every time. Importing this loads NumPy; Numba is loaded in the background, when
`warm_up` or a search first asks for it.
"""

from collections.abc import Sequence

from bullscows.codes.space import space_of
from bullscows.game.rules import Rules
from bullscows.game.scoring import Row
from bullscows.solver.evaluation import Evaluation, Evaluator, evaluate
from bullscows.solver.loading import is_warm, stop, warm_up
from bullscows.solver.perfect_play import GuessesNeeded, guesses_needed, guesses_needed_after
from bullscows.solver.proof import Proof, ProofProgress, Prover, WorstCase, prove
from bullscows.solver.rules_of_thumb import is_sampled
from bullscows.solver.strategies import STRATEGIES, Strategy, Suggestion, suggest, suggest_at_once
from bullscows.solver.win_count import OutOfEffort, WinCount

__all__ = [
    "STRATEGIES",
    "Evaluation",
    "Evaluator",
    "GuessesNeeded",
    "OutOfEffort",
    "Proof",
    "ProofProgress",
    "Prover",
    "Strategy",
    "Suggestion",
    "WinCount",
    "WorstCase",
    "evaluate",
    "guesses_needed",
    "guesses_needed_after",
    "is_sampled",
    "is_warm",
    "prove",
    "remaining",
    "stop",
    "suggest",
    "suggest_at_once",
    "warm_up",
]


def remaining(rules: Rules, rows: Sequence[Row]) -> int:
    """How many codes fit the rows."""
    return len(space_of(rules).fitting(rows))
