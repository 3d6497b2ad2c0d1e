"""The eight strategies and a user's own, behind one interface."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from inspect import isbuiltin, isclass, signature

from bullscows.game.errors import BadInput
from bullscows.game.notation import read_code
from bullscows.game.rules import Rules
from bullscows.game.scoring import Row
from bullscows.solver import exact, hard_book, in_time, numpy_hint, rules_of_thumb
from bullscows.solver.loading import is_warm, warm_up
from bullscows.solver.position import Position
from bullscows.text.messages import listed
from bullscows.text.quoting import quoted

Strategy = Callable[[list[str], list[Row]], str]
"""A function of the codes that still fit, in order, and the rows played. It returns a guess."""

Chooser = Callable[[Position], tuple[int, int | None]]
"""Gives a guess, with the least total if the guess is proved to reach it."""


@dataclass(frozen=True)
class Suggestion:
    """A next guess, and how many codes still fit.

    `exact` says that the guess is proved best: of all guesses for "perfect", and of those that fit
    for "hint". Then `total` is the further guesses summed over the remaining codes, unless the
    guess was chosen for its chance of winning in time. Otherwise it is None.
    """

    guess: str
    remaining: int
    exact: bool
    total: int | None


def solved(position: Position, *, fitting: bool) -> tuple[int, int | None] | None:
    """A book's answer or the search's, if either has one. A book's may have no proved total."""
    return hard_book.look_up(position, fitting=fitting) or exact.solve(position, fitting=fitting)


def best_known(position: Position, *, fitting: bool) -> tuple[int, int | None]:
    """What `hint` and `perfect` play, with the least total if the guess is proved to reach it."""
    known = solved(position, fitting=fitting)
    return known or _by(rules_of_thumb.ENTROPY, position, fitting=fitting)


def _by(
    measure: rules_of_thumb.Measure, position: Position, *, fitting: bool
) -> tuple[int, int | None]:
    return rules_of_thumb.pick(position, measure, fitting=fitting), None


# Each with its measure, and whether it plays only guesses that fit.
RULES_OF_THUMB = {
    "greedy": (rules_of_thumb.SQUARES, True),
    "expected": (rules_of_thumb.SQUARES, False),
    "entropy": (rules_of_thumb.ENTROPY, False),
    "parts": (rules_of_thumb.PARTS, False),
    "minimax": (rules_of_thumb.LARGEST, False),
}
_CHOOSERS: dict[str, Chooser] = {
    "perfect": partial(best_known, fitting=False),
    "hint": partial(best_known, fitting=True),
    **{name: partial(_by, by, fitting=fits) for name, (by, fits) in RULES_OF_THUMB.items()},
    "first": lambda position: (int(position.codes[0]), None),
}
STRATEGIES = tuple(_CHOOSERS)


def chooser(strategy: str | Strategy) -> Chooser:
    """Raises BadInput for anything that is no strategy."""
    if callable(strategy):
        if not _takes_codes_and_rows(strategy):
            message = "A strategy takes the codes that fit and the rows: def mine(codes, rows)."
            raise BadInput("bad_strategy", message)
        return partial(_ask, strategy)
    name = name_of(strategy)
    if name not in _CHOOSERS:
        choices = listed(STRATEGIES, "or")
        message = f"There is no strategy called {quoted(str(strategy))}. Choose {choices}."
        raise BadInput("unknown_strategy", message)
    return _CHOOSERS[name]


def name_of(strategy: str | Strategy) -> str:
    if callable(strategy):
        return getattr(strategy, "__name__", "of your own")
    return str(strategy).strip().lower()


def suggest(rules: Rules, rows: Sequence[Row], strategy: str | Strategy = "hint") -> Suggestion:
    """The strategy's next guess after these rows. Raises Contradiction if no code fits them.

    Only "hint" heeds the rules' limit on guesses.
    """
    choose, position = chooser(strategy), Position.of(rules, rows)
    (guess, total), left = choose(position), rules.guesses - len(rows)
    if choose is not _CHOOSERS["hint"] or in_time.is_surely_enough(position, left):
        return _suggestion(position, guess, total)
    safest, is_proved = in_time.safest(position, left, guess)
    if safest == guess:
        return _suggestion(position, guess, total if is_proved else None)
    return Suggestion(position.space.text(safest), len(position.codes), is_proved, None)


def suggest_at_once(rules: Rules, rows: Sequence[Row]) -> Suggestion:
    """A hint that never waits for the compiler, and never fails for want of it.

    Once the kernel is ready, this is `suggest`. Until then it is a guess that fits, from a book
    or plain NumPy, so the same rows may get another answer later. Raises Contradiction.
    """
    if is_warm():
        return suggest(rules, rows)
    position = Position.of(rules, rows)
    guess, total = (
        hard_book.look_up(position, fitting=True)
        or exact.look_up(position, fitting=True)
        or numpy_hint.hint(position)
    )
    warm_up()  # Last, so that the loader does not slow this answer.
    is_enough = in_time.is_surely_enough(position, rules.guesses - len(rows))
    return _suggestion(position, guess, total if is_enough else None)


def _suggestion(position: Position, guess: int, total: int | None) -> Suggestion:
    return Suggestion(position.space.text(guess), len(position.codes), total is not None, total)


def _takes_codes_and_rows(function: Strategy) -> bool:
    try:
        signature(function).bind([], [])
    except (TypeError, ValueError):  # ValueError: it has no signature, like `min`.
        return False
    return not (isbuiltin(function) or isclass(function))


def _ask(strategy: Strategy, position: Position) -> tuple[int, int | None]:
    space = position.space
    guess: object = strategy(space.texts(position.codes), list(position.rows))
    if isinstance(guess, str):
        try:
            return space.index(read_code(space.rules, guess)), None
        except BadInput as error:
            fault = f"chose a guess that the rules do not allow. {error.message}"
    else:
        example = space.text(position.codes[0])
        fault = f'returned {guess!r:.40}. It must return one guess as text, such as "{example}".'
    played = [f"{row.guess} ({row.score})" for row in position.rows]
    when = f"After {listed(played)}" if played else "For its first guess"
    raise BadInput("bad_strategy", f"{when}, your strategy {fault}")
