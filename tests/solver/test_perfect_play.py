from random import Random

import pytest

from bullscows import Row, Rules, solver
from bullscows.game.rules import title
from bullscows.solver import perfect_play, rules_of_thumb
from bullscows.solver.position import Position
from tests.solver.plain import BruteForce, random_rows


def test_the_guesses_needed_equal_brute_force():
    rules, random = Rules("classic", length=3, symbols=6), Random(3)
    for _ in range(5):
        rows = random_rows(rules, random, until=20)
        brute = BruteForce(rules, rows, fitting=False)
        least = brute.least(brute.all)
        best = solver.guesses_needed(rules, rows)
        assert (best.total, best.exact) == (least, True)
        for guess in [best.best, *random.sample(list(rules.codes()), 8)]:
            # A guess that tells nothing costs each code one more.
            total = min(brute.after(brute.all, guess), brute.all.bit_count() + least)
            assert solver.guesses_needed_after(rules, rows, guess) == solver.GuessesNeeded(
                guess, total, True
            )


def test_repeated_and_reordered_rows_change_nothing():
    rules = Rules("classic")
    first, second = Row("9018", 0, 1), Row("8902", 0, 1)
    best = solver.guesses_needed(rules, [first, second])
    again = solver.guesses_needed(rules, [second, second, first, second])
    assert (again.total, again.exact) == (best.total, True)
    wasted = solver.guesses_needed_after(rules, [first, second], "9018")
    assert wasted.total == best.total + solver.remaining(rules, [first, second])


def test_the_number_of_guesses_allowed_changes_nothing():
    assert solver.guesses_needed(Rules(guesses=3), []) == solver.GuessesNeeded("0123", 26274, True)


def test_estimates_say_so_and_rank_guesses_sensibly():
    rules = Rules("colours", "hard")
    best = solver.guesses_needed(rules, [])
    poor = solver.guesses_needed_after(rules, [], "RRRRR")
    assert not best.exact
    assert not poor.exact
    assert solver.guesses_needed_after(rules, [], best.best) == best
    assert best.total == pytest.approx(179_274, rel=0.03)
    assert poor.total > 1.05 * best.total


@pytest.mark.parametrize("rules", [Rules(), Rules("colours"), Rules("classic")], ids=title)
def test_estimates_come_close_to_known_totals(rules):
    for rows in [[], *(random_rows(rules, Random(seed), until=1500) for seed in range(8))]:
        position, best = Position.of(rules, rows), solver.guesses_needed(rules, rows)
        estimate = perfect_play._estimate(position, position.space.index(best.best))
        assert abs(estimate - best.total) / len(position.codes) < 0.3


# Each total is from `bullscows prove`, and is too much work for a review to find.
@pytest.mark.parametrize(
    ("mode", "length", "symbols", "repeats", "total"),
    [
        ("numbers", 8, 2, True, 1104),
        ("classic", 6, 6, False, 3162),
        ("numbers", 6, 6, False, 3924),
        ("classic", 3, 10, True, 4623),
        ("classic", 7, 3, True, 5530),
        ("numbers", 4, 8, False, 7817),
        ("numbers", 5, 7, False, 12305),
        ("numbers", 5, 5, True, 13496),
    ],
)
def test_an_estimated_par_is_close_under_any_shape_of_rules(mode, length, symbols, repeats, total):
    rules = Rules(mode, length=length, symbols=symbols, repeats=repeats)
    start = Position.of(rules)
    estimate = perfect_play._estimate(
        start, rules_of_thumb.pick(start, rules_of_thumb.ENTROPY, fitting=False)
    )
    assert abs(estimate - total) / rules.size < 0.3
