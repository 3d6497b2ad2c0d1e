from random import Random

import numpy as np
import pytest

import bullscows
from bullscows import BadInput, Row, Rules, Score, fitting, partition, score, score_table
from bullscows.game.rules import title

SMALL = [
    Rules("colours", "easy"),
    Rules("classic", length=3, symbols=6),
    Rules(length=7, symbols=2, repeats=True),
    Rules("classic", length=2, symbols=2),
]


@pytest.mark.parametrize("rules", SMALL, ids=title)
def test_all_three_agree_with_the_scorer(rules):
    codes = list(rules.codes())
    bulls, cows = score_table(rules)
    assert bulls.shape == cows.shape == (len(codes), len(codes))
    assert fitting(rules, []) == codes
    for column in Random(1).choices(range(len(codes)), k=5):
        guess = codes[column]
        scores = [score(code, guess) for code in codes]
        assert list(zip(bulls[:, column], cows[:, column], strict=True)) == scores
        parts = partition(guess, rules.codes())
        assert list(parts) == sorted(set(scores))
        for each, part in parts.items():
            assert isinstance(each, Score)
            assert part == [code for code in codes if score(code, guess) == each]
            assert part == fitting(rules, [Row(guess, *each)])


def test_fitting_takes_rows_in_any_form():
    rules = Rules("colours", "easy")
    forms = (["rry = 2b0c", "RGB=2b0c"], [("112", 2, 0), Row("RGB", 2, 0)], "RRY=2b0c RGB=2b0c")
    assert [fitting(rules, rows) for rows in forms] == [["RRB", "RGY"]] * 3


def test_no_code_fits_rows_that_conflict():
    assert fitting(Rules(), ["0123=0b0c", "0124=2b0c"]) == []


def test_an_illegal_row_is_named():
    with pytest.raises(BadInput, match="Row 2: 1123 repeats the digit 1"):
        fitting(Rules(), ["0123=0b0c", "1123=1b0c"])


def test_a_partition_keeps_the_codes_as_they_were_given():
    codes = ["yrg", "red yellow green", "GYR", "RGY", "YRG"]
    assert partition("1 2 3", codes) == {
        (1, 2): ["yrg", "GYR", "RGY", "YRG"],
        (3, 0): ["red yellow green"],
    }
    assert partition("123", ["RYG", "123"]) == {(3, 0): ["RYG", "123"]}
    assert partition("123", np.array(["321", "123"])) == {(1, 2): ["321"], (3, 0): ["123"]}
    assert partition("123", []) == {}


@pytest.mark.parametrize(
    ("guess", "codes", "message"),
    [
        ("1234", "1243", "a list of codes"),
        (["1243"], "1234", "Give a guess, then"),
        ("1234", None, "a list of codes"),
        ("1234", np.array("1243"), "a list of codes"),
        ("1234", ["12", "345678"], "same length"),
        ("1234", [1243], "A code is text"),
        (1234, [], "A code is text"),
        ("", [""], "empty"),
    ],
)
def test_a_partition_says_what_is_wrong(guess, codes, message):
    with pytest.raises(BadInput, match=message):
        partition(guess, codes)


def test_a_changed_table_spoils_no_other():
    rules = Rules("colours", "easy")
    bulls, cows = score_table(rules)
    bulls -= 5
    assert (bulls.min(), cows.min(), score_table(rules)[0].min()) == (-5, 0, 0)


def test_too_large_a_table_is_refused():
    with pytest.raises(BadInput, match=r"32,768 codes.* 2,147 MB.* limit is 16,384"):
        bullscows.score_table(Rules("colours", "hard"))


@pytest.mark.wide
def test_the_largest_table():
    bulls, cows = score_table(Rules("colours", length=7, symbols=4))
    assert bulls.shape == (16_384, 16_384)
    assert (bulls[-1, -2], cows[-1, -2]) == score("BBBBBBB", "BBBBBBG")
