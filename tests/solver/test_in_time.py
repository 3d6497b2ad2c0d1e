"""The hint when the guesses left may not be enough."""

from functools import cache
from random import Random

import pytest

import bullscows
from bullscows import Game, Row, Rules, solver


def won_by_hints(rules, rows):
    """How many of the codes that fit are found in time by following the hints."""
    if len(rows) == rules.guesses:
        return 0
    guess = solver.suggest(rules, rows).guess
    scores = bullscows.partition(guess, bullscows.fitting(rules, rows))
    later = (won_by_hints(rules, [*rows, Row(guess, *each)]) for each in list(scores)[:-1])
    return 1 + sum(later)


@cache
def most_that_can_be_won(codes, left):
    if left == 1 or len(codes) == 1:
        return 1
    return 1 + max(
        sum(most_that_can_be_won(tuple(part), left - 1) for part in parts.values())
        for parts in (bullscows.partition(guess, set_apart(codes, guess)) for guess in codes)
    )


def set_apart(codes, guess):
    return [code for code in codes if code != guess]


def test_with_three_left_after_two_cows_hints_win_all_that_can_be_won():
    rules, rows = Rules("colours", guesses=4), [Row("RYGB", 0, 2)]
    assert won_by_hints(rules, rows) == 116
    hint = solver.suggest(rules, rows)
    assert hint.exact
    assert bullscows.hint(Game(rules, "YRPP", ["RYGB"])) == hint.guess


@pytest.mark.parametrize("seed", range(12))
def test_hints_win_as_many_as_any_guesses_that_fit(seed):
    random = Random(seed)
    mode, left = random.choice(["colours", "numbers", "classic"]), random.randint(2, 4)
    codes, rows = list(Rules(mode).codes()), []
    secret = random.choice(codes)
    while len(bullscows.fitting(Rules(mode), rows)) > 45:
        guess = random.choice(codes)
        rows.append(Row(guess, *bullscows.score(secret, guess)))
    rules = Rules(mode, guesses=len(rows) + left)
    fitting = tuple(bullscows.fitting(rules, rows))
    assert won_by_hints(rules, rows) == most_that_can_be_won(fitting, left)


def test_a_hint_says_when_its_chance_is_not_proved():
    assert solver.suggest(Rules(), []).exact
    assert not solver.suggest(Rules(guesses=5), []).exact
