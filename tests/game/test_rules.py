from collections import Counter
from datetime import date
from random import Random

import numpy
import pytest

from bullscows import BadInput, BullscowsError, Game, Rules
from bullscows.game.daily import daily_code
from bullscows.game.game import draw_secret
from bullscows.game.rules import MODES, code_at


@pytest.mark.parametrize(
    ("rules", "size", "first", "last"),
    [
        (Rules(), 5040, "0123", "9876"),
        (Rules("COLORS"), 1296, "RRRR", "OOOO"),
        (Rules("classic"), 4536, "1023", "9876"),
        (Rules("numbers", "easy"), 720, "012", "987"),
        (Rules("colours", " Hard "), 32768, "RRRRR", "TTTTT"),
        (Rules("classic", length=3, symbols=4, repeats=True), 48, "100", "333"),
        (Rules("colours", length=2, symbols=10, repeats=False), 90, "RY", "MK"),
        (Rules(length=3, zero=False), 504, "123", "987"),
        (Rules("classic", length=2, symbols=6, repeats=True, zero=False), 36, "11", "66"),
    ],
)
def test_codes_are_counted_listed_and_indexed_alike(rules, size, first, last):
    codes = list(rules.codes())
    assert (rules.size, len(set(codes)), codes[0], codes[-1]) == (size, size, first, last)
    assert [code_at(rules, index) for index in range(size)] == codes


def test_rules_with_a_levels_sizes_are_that_level():
    assert Rules(length=5) == Rules(level="hard")
    assert [Rules(length=5).level, Rules(guesses=12).level] == ["hard", "custom"]


@pytest.mark.parametrize(
    ("choices", "reason"),
    [
        ({"mode": "words"}, "numbers, colours or classic"),
        ({"level": "brutal"}, "easy, medium or hard"),
        ({"length": 9}, "from 2 to 8"),
        ({"symbols": 1}, "from 2 to 10"),
        ({"guesses": 0}, "from 1 to 30"),
        ({"symbols": 10, "zero": False}, "only 9 digits"),
        ({"mode": "colours", "zero": False}, "Colours have no 0"),
        ({"zero": "no"}, "True or False"),
        ({"length": 4.0}, "whole number"),
        ({"length": 5, "symbols": 4}, "without repeating"),
        ({"length": 7, "repeats": True}, "10,000,000 codes"),
    ],
)
def test_impossible_rules_are_refused_with_the_reason(choices, reason):
    with pytest.raises(BadInput, match=reason):
        Rules(**choices)


def test_secrets_are_even_over_the_legal_codes():
    rules, random = Rules("classic", length=2, symbols=4), Random(0)
    drawn = Counter(draw_secret(rules, random) for _ in range(9000))
    assert set(drawn) == set(rules.codes())
    assert all(900 < count < 1100 for count in drawn.values())


def test_the_tenth_guess_wins_or_loses():
    misses = ["1234"] * 9
    assert Game(secret="0123", guesses=misses).status == "playing"
    assert Game(secret="0123", guesses=[*misses, "0123"]).status == "won"
    lost = Game(secret="0123", guesses=[*misses, "1234"])
    assert (lost.status, lost.guesses_left) == ("lost", 0)
    with pytest.raises(BullscowsError, match="over"):
        lost.guess("0123")


def test_the_daily_code_follows_its_recipe():
    day = date(2026, 12, 25)
    assert [daily_code(mode, day) for mode in MODES] == ["1045", "YOOR", "6849"]
    assert daily_code("numbers", day, "our school") != "1045"


def test_slips_in_a_notebook():
    assert Rules(length=numpy.int64(5)) == Rules(level="hard")
    for slip in ({"rules": "colours"}, {"guesses": 12}):
        with pytest.raises(BadInput, match="Rules"):
            Game(**slip)
