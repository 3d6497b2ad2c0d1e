import re
import subprocess
import sys
from itertools import combinations
from operator import eq, ge, le
from random import Random

import pytest
from hypothesis import given, settings

from bullscows import BadInput, Contradiction, Row, Rules, Score, coach
from bullscows.coach.evidence import Conclusion
from bullscows.game.game import draw_secret
from bullscows.game.rules import COLOURS
from bullscows.text.messages import listed
from tests.coach.positions import SMALL_RULES, fitting, honest_rows, rows_for
from tests.coach.step_checks import left_by

PLACES = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"]
COUNTS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight"]
NAME = rf"(?:\d|{'|'.join(COLOURS.values())})"
NAMES = rf"{NAME}(?:(?:, | and ){NAME})*"
PLACE = f"(?:{'|'.join(PLACES)})"


def symbols(names):
    letter = {name: letter for letter, name in COLOURS.items()}
    return [letter.get(name, name) for name in re.findall(NAME, names)]


def places(text):
    return [PLACES.index(place) for place in re.findall(PLACE, text)]


def within(bound, actual, count):
    compare = {"Exactly": eq, "At least": ge, "At most": le}[bound]
    return compare(actual, COUNTS.index(count))


BOUND = "(Exactly|At least|At most)"
EITHER = rf"{NAME}(?:(?:, | or ){NAME})*"
CLAUSES = {
    rf"{BOUND} (\w+) of ({NAMES}) (?:is|are) in the code": lambda code, bound, count, names: within(
        bound, sum(symbol in code for symbol in symbols(names)), count
    ),
    rf"{BOUND} (\w+) of the code's \w+ (?:is|are) ({EITHER})": lambda code, bound, n, names: within(
        bound, sum(symbol in symbols(names) for symbol in code), n
    ),
    rf"({NAMES}) (?:is|are) (not )?in the code": lambda code, names, absent: all(
        (symbol in code) != bool(absent) for symbol in symbols(names)
    ),
    rf"({NAME}) is (not )?({PLACE}(?:(?:, | or | and ){PLACE})*)": lambda code, name, no, at: all(
        ([code[place]] == symbols(name)) != bool(no) for place in places(at)
    ),
}


def meaning(fact):
    """Read the English back into a test of a code, so that the sentence itself is checked."""
    text, rows = fact.text.split(": ")
    assert rows == f"{'rows' if fact.rows[1:] else 'row'} {listed(fact.rows)}."
    tests = []
    while text:
        matches = ((re.match(f"{clause}(?:, | and |$)", text), clause) for clause in CLAUSES)
        found, clause = next((each for each in matches if each[0]), (None, None))
        assert found, fact.text
        tests.append((CLAUSES[clause], found.groups()))
        text = text[found.end() :]
    return lambda code: all(test(code, *words) for test, words in tests)


@given(honest_rows(SMALL_RULES))
@settings(max_examples=80)
def test_facts_follow_from_the_steps_and_their_rows_are_the_fewest_that_prove_them(position):
    rules, rows = position
    explanation = coach.explain(rules, rows)
    assert explanation.remaining == len(fitting(rules, rows))
    assert len(explanation.facts) <= 5
    order, shown = [], left_by(rules, rows, explanation.steps)
    for fact in explanation.facts:
        holds = meaning(fact)
        assert all(map(holds, shown)), fact
        assert all(map(holds, fitting(rules, [rows[number - 1] for number in fact.rows]))), fact
        for fewer in combinations(rows, len(fact.rows) - 1):
            assert not all(map(holds, fitting(rules, fewer))), fact
        known_before = all(map(holds, fitting(rules, rows[:-1])))
        of_a_group = " of " in fact.text and len(symbols(fact.text.split(": ")[0])) > 1
        order.append((known_before, of_a_group, len(fact.rows)))
    assert order == sorted(order)


@pytest.mark.parametrize(
    ("mode", "rows", "facts"),
    [
        ("numbers", "4089=0b0c", ["0, 4, 8 and 9 are not in the code: row 1."]),
        ("numbers", "1234=1b1c", ["Exactly two of 1, 2, 3 and 4 are in the code: row 1."]),
        (
            "numbers",
            "1234=1b2c 5678=1b0c",
            [
                "0 and 9 are not in the code: rows 1 and 2.",
                "Exactly one of 5, 6, 7 and 8 is in the code: row 2.",
            ],
        ),
        (
            "colours",
            "RRYG=1b1c",
            ["At least two of the code's pegs are Red, Yellow or Green: row 1."],
        ),
        ("colours", "RRRR=2b0c", ["At least two of the code's pegs are Red: row 1."]),
    ],
)
def test_sentences(mode, rows, facts):
    assert {fact.text for fact in coach.explain(Rules(mode), rows).facts} >= set(facts)


def test_a_new_fact_comes_before_a_simpler_old_one():
    facts = coach.explain(Rules(), "0123=0b0c 0124=1b0c").facts
    assert facts[0] == Conclusion("4 is fourth: rows 1 and 2.", (1, 2))
    assert Conclusion("0, 1, 2 and 3 are not in the code: row 1.", (1,)) in facts


def test_the_steps_may_stop_short_of_the_code():
    explanation = coach.explain(Rules(), "1234=1b0c 5678=0b1c")
    assert explanation.steps[0].text.startswith("Rows 1 and 2 have 2 matches between them")
    assert coach.explain(Rules("classic"), []).steps == ()


def test_before_any_row():
    assert (
        str(coach.explain(Rules(), []))
        == "All 5,040 codes are possible, as nothing has been played yet."
    )


def test_the_largest_rules():
    rules, random = Rules(length=8), Random(1)
    secret = draw_secret(rules, random)
    rows = rows_for(secret, *(draw_secret(rules, random) for _ in range(14)))
    facts = coach.explain(rules, rows).facts
    assert facts
    assert all(meaning(fact)(secret) for fact in facts)


@pytest.mark.parametrize(
    "rows",
    [
        "1234=1b2c",
        ["1234 1A2B"],
        [Row("1234", 1, 2)],
        [["1 2 3 4", 1, 2]],
        [("1234", Score(1, 2))],
        {"1234": "1b2c"}.items(),
        {"1234": (1, 2)},
    ],
)
def test_rows_are_easy_to_give(rows):
    assert coach.explain(Rules(), rows).remaining == 216


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        (["1234=0b0c", ("1123", 1, 0)], "Row 2: 1123 repeats the digit 1"),
        ([(1234, 1, 2)], "A code is text"),
        ([("1234", 1.5, 2)], "whole numbers"),
        ([("1234", -1, 2)], "less than 0"),
        ([("1234", 3, 1)], "cannot happen"),
        ([("1234",)], "not a guess with its score"),
        (("1234", 1, 2), "in a list"),
        (None, "in a list"),
        (iter(lambda: "1234=1b2c", None), "more than 100 rows"),
    ],
)
def test_bad_rows_are_refused(rows, message):
    with pytest.raises(BadInput, match=message):
        coach.explain(Rules(), rows)


def test_a_contradiction_is_not_explained():
    with pytest.raises(Contradiction):
        coach.explain(Rules(), "1234=0b0c 1256=3b0c")


def test_codes_left():
    rows = rows_for("4561", "1234", "7518", "4610")
    assert coach.codes_left(Rules("classic"), rows) == [1155, 168, 10]


@given(honest_rows([Rules("colours", "easy")]))
@settings(max_examples=20)
def test_a_guess_is_ruled_out_just_when_the_row_named_rules_it_out(position):
    rules, rows = position
    left = fitting(rules, rows)
    for guess in rules.codes():
        if fact := coach.ruled_out(rows, guess):
            assert guess not in fitting(rules, [rows[fact.rows[0] - 1]])
            assert f"row {fact.rows[0]}" in fact.text
        else:
            assert guess in left


def test_explanations_and_aids_do_not_load_the_compiled_search():
    program = (
        "import sys; from bullscows import coach, Row, Rules; rows = [Row('1234', 1, 1)];"
        "coach.explain(Rules(), rows); coach.codes_left(Rules(), rows);"
        "coach.ruled_out(rows, '5678'); sys.exit('numba' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0
