"""How long reviews, explained hints and contradictions take, and how near estimates come."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import product
from math import isclose
from random import Random
from statistics import median, quantiles
from time import perf_counter

from bullscows import BadInput, Contradiction, Game, Row, Rules, coach, solver
from bullscows.coach.review import review as review_of
from bullscows.codes.space import space_of
from bullscows.game.game import draw_secret
from bullscows.game.notation import read_code
from bullscows.game.rules import RANGES, title
from bullscows.game.scoring import score
from bullscows.solver.position import Position
from bullscows.solver.search import Search

GAMES = 100
REVIEW_TARGETS = {"numbers": 2.0, "colours": 2.0, "classic": 5.0}
HINT_TARGET = 0.1
LARGEST = Rules(length=8)
PAR_TARGET = 0.3
MOST_SWEPT = 5_100
PROOF_BUDGET = 4_000_000_000


def run() -> None:
    solver.suggest(Rules(length=3), [Row("012", 0, 1)])  # Compiling is not part of a review.
    for mode, target in REVIEW_TARGETS.items():
        rules = Rules(mode)
        for style in STYLES:
            games = list(_games(rules, style, GAMES))
            # Hints go first, as in a game, so that they do not gain from the review's searches.
            hints = [
                _seconds(partial(_explained_hint, game, played))
                for game in games
                for played in range(len(game.rows))
            ]
            reviews = [_seconds(partial(_review, game, exact=True)) for game in games]
            _report(f"{title(rules)}, {style} play: explained hint", hints, HINT_TARGET)
            _report(f"{title(rules)}, {style} play: review", reviews, target)
    (game,) = _games(LARGEST, "careless", 1)
    for name, job in (
        ("explained hint after 5 rows", partial(_explained_hint, game, 5)),
        (f"review of {len(game.rows)} rows", partial(_review, game, exact=False)),
        ("one slip in 100 rows", partial(_find_slip, LARGEST)),
    ):
        print(f"{LARGEST.size:,} codes: {name}: {_seconds(job):.2f} s")
    sweep_pars()


def sweep_pars() -> None:
    """Set each estimated par beside its proof, for all small rules that are proved in a budget."""
    errors, exact, unproved = {}, 0, 0
    for rules in _small_rules():
        game = Game(rules)
        game.give_up()
        review = review_of(game)
        if review.exact:
            exact += 1
        elif proof := Search(Position.of(rules), fitting=False, budget=PROOF_BUDGET).solve():
            errors[title(rules)] = abs(review.par - proof.total / rules.size)
        else:
            unproved += 1
    worst = max(errors, key=errors.__getitem__)
    print(
        f"Par, up to {MOST_SWEPT:,} codes: {exact} rules exact, {unproved} not proved in the "
        f"budget, {len(errors)} estimated: median error {median(errors.values()):.2f}, "
        f"most {errors[worst]:.2f} in {worst} "
        f"(target {PAR_TARGET}: {'met' if errors[worst] <= PAR_TARGET else 'MISSED'})"
    )


def _small_rules() -> Iterator[Rules]:
    """Colours is left out, as its codes are those of Numbers under other names."""
    shapes = product(("numbers", "classic"), RANGES["length"], RANGES["symbols"], (False, True))
    for mode, length, symbols, repeats in shapes:
        with suppress(BadInput):
            rules = Rules(mode, length=length, symbols=symbols, repeats=repeats)
            if rules.size <= MOST_SWEPT:
                yield rules


def _random(game: Game, random: Random) -> str:
    """Any code that fits."""
    space = space_of(game.rules)
    codes = space.fitting(game.rows)
    return space.text(codes[random.randrange(len(codes))])


def _careless(game: Game, random: Random) -> str:
    """Half the time, any code at all."""
    return _random(game, random) if random.random() < 0.5 else draw_secret(game.rules, random)


def _timid(game: Game, random: Random) -> str:
    """The last guess with a small change. It learns little, so the searches stay large."""
    if not game.rows:
        return _random(game, random)
    guess = list(game.rows[-1].guess)
    here, there = random.sample(range(len(guess)), 2)
    if random.random() < 0.5:
        guess[here], guess[there] = guess[there], guess[here]
    else:
        guess[here] = random.choice(game.rules.alphabet)
    try:
        return read_code(game.rules, "".join(guess))
    except BadInput:
        return _timid(game, random)


STYLES = {"random": _random, "careless": _careless, "timid": _timid}


def _games(rules: Rules, style: str, count: int) -> Iterator[Game]:
    random = Random(f"{rules.mode} {style}")
    for _ in range(count):
        game = Game(rules, draw_secret(rules, random))
        while game.status == "playing":
            game.guess(STYLES[style](game, random))
        yield game


def _explained_hint(game: Game, played: int) -> None:
    rows = game.rows[:played]
    hint = solver.suggest(game.rules, rows)
    if coach.explain(game.rules, rows).remaining != hint.remaining:
        raise AssertionError(f"The hint and its explanation disagree in {game}")
    if coach.ruled_out(rows, hint.guess):
        raise AssertionError(f"The hint does not fit in {game}")


def _review(game: Game, exact: bool) -> None:
    review = review_of(game)
    taken = review.par + sum(move.cost - move.luck for move in review.moves)
    if review.exact != exact or (game.status == "won" and not isclose(taken, len(game.rows))):
        raise AssertionError(f"The review of {game} is wrong")


def _find_slip(rules: Rules) -> None:
    random = Random(0)
    secret, *guesses = (draw_secret(rules, random) for _ in range(101))
    rows = [Row(guess, *score(secret, guess)) for guess in guesses]
    rows[50] = Row(guesses[50], rows[50].bulls + 1, rows[50].cows - 1)
    try:
        coach.solve(rules, rows)
    except Contradiction as error:
        if 51 in error.rows:
            return
    raise AssertionError("The slip in row 51 was not found")


def _seconds(job: Callable[[], None]) -> float:
    start = perf_counter()
    job()
    return perf_counter() - start


def _report(name: str, seconds: list[float], target: float) -> None:
    p95 = quantiles(seconds, n=20, method="inclusive")[-1]
    print(
        f"{name}: median {median(seconds) * 1000:,.0f} ms, p95 {p95 * 1000:,.0f} ms, "
        f"most {max(seconds) * 1000:,.0f} ms over {len(seconds)} "
        f"(target p95 {target * 1000:,.0f} ms: {'met' if p95 <= target else 'MISSED'})"
    )


if __name__ == "__main__":
    run()
