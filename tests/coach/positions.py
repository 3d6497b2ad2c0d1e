"""Positions for property tests, and the codes that fit them by the plain scorer."""

from functools import cache

from hypothesis import strategies as st

from bullscows import Row, Rules
from bullscows.game.rules import code_at
from bullscows.game.scoring import score, scores

SMALL_RULES = [
    Rules(level="easy"),
    Rules("classic", "easy"),
    Rules("colours"),
    Rules("colours", length=5, symbols=3),
    Rules("colours", repeats=False),
    Rules("classic", length=2, symbols=2, repeats=True),
    Rules(length=5, symbols=5),
]


def rows_for(secret, *guesses):
    return [Row(guess, *score(secret, guess)) for guess in guesses]


def codes_of(rules):
    return st.integers(0, rules.size - 1).map(lambda index: code_at(rules, index))


@st.composite
def honest_rows(draw, choices=None):
    rules = draw(st.sampled_from(choices or [*SMALL_RULES, Rules()]))
    guesses = draw(st.lists(codes_of(rules), min_size=1, max_size=6))
    return rules, rows_for(draw(codes_of(rules)), *guesses)


@st.composite
def rows_with_slips(draw):
    rules, rows = draw(honest_rows(SMALL_RULES))
    for number in draw(st.lists(st.integers(0, len(rows) - 1), min_size=1, max_size=2)):
        rows[number] = Row(rows[number].guess, *draw(st.sampled_from(scores(rules.length))))
    return rules, rows


def fitting(rules, rows):
    return frozenset(rules.codes()).intersection(*(_fitting_one(rules, row) for row in rows))


def _fitting_one(rules, row):
    return _parts(rules, row.guess).get(row.score, ())


@cache
def _parts(rules, guess):
    parts = {}
    for code in rules.codes():
        parts.setdefault(score(code, guess), set()).add(code)
    return parts
