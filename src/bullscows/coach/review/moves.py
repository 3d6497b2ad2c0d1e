"""Going through a finished game, a row at a time."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass

from bullscows.coach.aids import LightMove, light_review, ruled_out
from bullscows.coach.review.grades import ROUNDING, Decision, Grade, graded
from bullscows.coach.review.pricing import PricedPosition
from bullscows.coach.review.summary import Finish, Totals, sum_up
from bullscows.game.errors import Conflict
from bullscows.game.game import Game
from bullscows.game.rules import Rules
from bullscows.game.scoring import Row
from bullscows.text.messages import listed, sentences, t, tn


@dataclass(frozen=True)
class Part:
    """How many codes would have given a guess this score."""

    bulls: int
    cows: int
    codes: int


@dataclass(frozen=True)
class Move(LightMove):
    """One row of a review.

    `fits` is whether the guess could have been the code. `cost` is the guesses that it gave away
    on average, beside `best`; `luck` is the guesses that its score saved, beyond the average.
    """

    fits: bool
    best: str
    cost: float
    luck: float
    exact: bool
    grade: Grade
    comment: str
    split: tuple[Part, ...]
    best_split: tuple[Part, ...]


@dataclass(frozen=True)
class Review:
    """`par` is the guesses that perfect play averages. Unless `exact`, it holds estimates.

    `costliest` is the row, from 1, in which the player's own choice cost most, if any cost at all.
    """

    par: float
    exact: bool
    summary: str
    costliest: int | None
    moves: tuple[Move, ...]

    def __str__(self) -> str:
        lines = (
            f"{number}. {move.guess}, {move.grade}: {move.comment}"
            for number, move in enumerate(self.moves, 1)
        )
        return "\n".join([*lines, self.summary])


def review(
    game: Game,
    *,
    hinted: Collection[int] = (),
    aided: bool = False,
    progress: Callable[[int, int], None] | None = None,
    guesser: str | None = None,
    stopped: bool = False,
) -> Review:
    """Review a game that was won, lost or given up. Raises BullscowsError if it is still in play.

    `hinted` are the rows played from a hint, counted from 1, and `aided` says that there was other
    help. `progress` is called before each search with the rows done and the rows in all, and may
    raise to abandon the review. `guesser` is a name that can open a sentence, if the guesses are
    not the reader's own. `stopped` says that the game was ended from outside, as by the end of a
    duel, and not given up.
    """
    if game.status == "playing":
        message = "This game is still in play. Finish it or give up, and then review it."
        raise Conflict("still_playing", message)
    rules, rows = game.rules, game.rows
    moves: list[Move] = []

    def checkpoint() -> None:
        if progress:
            progress(len(moves), len(rows))

    start = before = PricedPosition(rules, (), checkpoint)
    for number, light in enumerate(light_review(rules, rows, hinted), 1):
        after = PricedPosition(rules, rows[:number], checkpoint)
        moves.append(_move(before, after, light))
        before = after
    checkpoint()
    exact = start.exact and all(move.exact for move in moves)
    totals = Totals(
        guesser=guesser,
        finish=_finish(game, stopped),
        played=len(moves),
        codes_left=len(before.codes),
        still_needed=before.expected,
        par=start.expected,
        exact_par=start.exact,
        cost=sum(move.cost for move in moves if not move.hinted),
        hints=sum(move.hinted for move in moves),
        hints_cost=sum(move.cost for move in moves if move.hinted),
        aided=aided,
        luck=sum(move.luck for move in moves),
    )
    costs = {n: move.cost for n, move in enumerate(moves, 1) if move.cost and not move.hinted}
    costliest = max(costs, key=costs.__getitem__, default=None)
    summary = sentences(sum_up(totals), _estimates(moves))
    return Review(start.expected, exact, summary, costliest, tuple(moves))


def last_move(rules: Rules, rows: Sequence[Row], hinted: Collection[int] = ()) -> Move:
    """The last of these rows, as a review would give it. The game may still be in play."""
    before, after = (PricedPosition(rules, some, lambda: None) for some in (rows[:-1], rows))
    return _move(before, after, light_review(rules, rows, hinted)[-1])


def _move(before: PricedPosition, after: PricedPosition, light: LightMove) -> Move:
    row = after.rows[-1]
    price = before.price(row.guess)
    luck = before.luck(price.cost, after)
    split, objection = _split(before, row.guess), ruled_out(before.rows, row.guess)
    grade, comment = graded(
        Decision(
            cost=price.cost,
            best=price.best,
            codes=len(before.codes),
            parts=len(split),
            objection=objection.text if objection else None,
            hinted=light.hinted,
            last_chance=before.is_last_chance,
            exact=price.exact,
            wins=price.wins,
            hint_cost=before.hint_cost,
        )
    )
    is_lucky_win = after.is_won and len(before.codes) > 1
    return Move(
        **vars(light),
        fits=objection is None,
        best=price.best,
        cost=price.cost,
        luck=luck if abs(luck) > ROUNDING else 0.0,
        exact=price.exact and after.exact,
        grade=grade,
        comment=sentences(comment, t("It was the code!")) if is_lucky_win else comment,
        split=split,
        best_split=_split(before, price.best) if price.cost else split,
    )


def _split(position: PricedPosition, guess: str) -> tuple[Part, ...]:
    parts = position.split(guess)
    return tuple(Part(*score, len(parts[score])) for score in sorted(parts))


def _finish(game: Game, stopped: bool) -> Finish:
    if game.status == "won":
        return "won"
    if not game.guesses_left:
        return "out_of_guesses"
    return "stopped" if stopped else "given_up"


def _estimates(moves: Sequence[Move]) -> str:
    """A further sentence for the summary, if any figures are not exact."""
    estimated = [number for number, move in enumerate(moves, 1) if not move.exact]
    if not estimated:
        return ""
    if len(estimated) == len(moves):
        return t("The best guess, cost and luck of every row are estimates.")
    return tn(
        "The best guess, cost and luck of row {rows} are estimates.",
        "The best guess, cost and luck of rows {rows} are estimates.",
        len(estimated),
        rows=listed(estimated),
    )
