"""Digits from 1 play just as the same number of digits from 0 do, and are kept apart from them."""

import re

import pytest

import bullscows
from bullscows import BadInput, Game, Rules
from bullscows.play.solo import results
from tests.play.moving.lives import exported, imported, play

FROM_ONE, FROM_ZERO = Rules(length=3, zero=False), Rules(length=3, symbols=9)
ONE_UP = str.maketrans("012345678", "123456789")
GUESSES = ["012", "345", "168", "861"]


def both_games(guesses):
    higher = [guess.translate(ONE_UP) for guess in guesses]
    return Game(FROM_ZERO, "861", guesses), Game(FROM_ONE, "972", higher)


@pytest.mark.parametrize("played", range(4))
def test_hints_and_reasons_are_those_of_the_digits_one_lower(played):
    lower, game = both_games(GUESSES[:played])
    assert bullscows.hint(game) == bullscows.hint(lower).translate(ONE_UP)
    codes = bullscows.fitting(FROM_ONE, game.rows)
    assert codes == [code.translate(ONE_UP) for code in bullscows.fitting(FROM_ZERO, lower.rows)]
    told = [bullscows.explain(each.rules, each.rows) for each in (lower, game)]
    assert [step.rows for step in told[1].steps] == [step.rows for step in told[0].steps]
    assert not re.search(r"\b0\b", " ".join(fact.text for fact in told[1].facts))


def test_reviews_and_strategies_give_the_same_figures():
    lower, review = map(bullscows.review, both_games(GUESSES))
    assert [move.cost for move in review.moves] == [move.cost for move in lower.moves]
    for strategy in ("greedy", "hint"):
        totals = {bullscows.evaluate(strategy, rules).total for rules in (FROM_ZERO, FROM_ONE)}
        assert len(totals) == 1


def test_a_zero_is_refused():
    with pytest.raises(BadInput, match=re.escape("Use 1 to 9.")):
        Game(FROM_ONE).guess("120")


def test_statistics_and_files_keep_the_two_apart(backend):
    play(backend, "me", FROM_ZERO)
    assert exported(backend, "me")["version"] == 1
    for _ in range(2):
        play(backend, "me", FROM_ONE)
    file = exported(backend, "me")
    assert (file["version"], imported(backend, "you", file)) == (2, (3, 0))
    for player in ("me", "you"):
        played = [results.stats(backend, player, rules).played for rules in (FROM_ZERO, FROM_ONE)]
        assert played == [1, 2]
