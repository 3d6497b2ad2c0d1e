"""Proofs under a limit on guesses, and of the fewest guesses that always suffice."""

from math import inf
from random import Random

import pytest

from bullscows import BadInput, BullscowsError, Row, Rules, prove
from bullscows.game.rules import title
from bullscows.solver.checker import check
from bullscows.solver.position import Position
from bullscows.solver.proof import Prover
from bullscows.solver.search import Search
from bullscows.solver.work import UNLIMITED
from tests.solver.plain import BruteForce, random_rows

either_way = pytest.mark.parametrize("fitting", [False, True], ids=["any", "fitting"])


def allowing(guesses, rules):
    return Rules(**{**vars(rules), "guesses": guesses})


def least_total(rules, fitting):
    try:
        return prove(rules, fitting=fitting).total
    except BullscowsError as error:
        assert error.code == "no_strategy" and not isinstance(error, BadInput)
        return inf


@either_way
@pytest.mark.parametrize(
    "rules",
    [
        Rules("classic", length=2, symbols=2),
        Rules(length=2, symbols=2),
        Rules(length=2, symbols=6),
        Rules(length=4, symbols=4),
        Rules("classic", length=3, symbols=4),
        Rules("colours", length=2, symbols=5),
        Rules("colours", length=3, symbols=3),
        Rules("colours", length=5, symbols=2),
    ],
    ids=title,
)
def test_every_limit_on_small_rules_equals_brute_force(rules, fitting):
    brute = BruteForce(rules, [], fitting=fitting)
    expected = [brute.least(brute.all, turns) for turns in range(1, 8)]
    assert [least_total(allowing(turns, rules), fitting) for turns in range(1, 8)] == expected
    assert Prover(rules, fitting=fitting).worst_case().worst == expected.count(inf) + 1


def assert_equals_brute_force(rules, rows, fitting):
    """Under each limit of up to five guesses. Returns the total for each."""
    brute, position = BruteForce(rules, rows, fitting=fitting), Position.of(rules, rows)
    search, totals = Search(position, fitting=fitting), {}
    for turns in range(1, 6):
        totals[turns] = brute.least(brute.all, turns)
        assert search.solve(work=search.work(turns=turns)).total == min(totals[turns], UNLIMITED)
        some = search.solve(work=search.work(turns=turns, any_total=True))
        assert (some.total < UNLIMITED) == (totals[turns] < inf)
    return totals


@either_way
@pytest.mark.parametrize(
    "rules", [Rules("colours", "easy"), Rules("classic", symbols=6)], ids=title
)
def test_random_positions_equal_brute_force(rules, fitting):
    for seed in range(4):
        rows = random_rows(rules, Random(seed), until=50 if fitting else 10)
        assert_equals_brute_force(rules, rows, fitting)


@pytest.mark.parametrize(
    ("rules", "rows", "fitting"),
    [
        (Rules("colours"), [Row("RRBO", 0, 2), Row("PGOP", 1, 0)], True),
        (Rules("colours"), [Row("GBYP", 0, 2), Row("ORRB", 0, 1)], True),
        (Rules("classic", symbols=5), [Row("3142", 0, 4)], False),
        (Rules("colours", symbols=3), [Row("YYYY", 2, 0)], False),
        pytest.param(
            Rules("colours", length=3, symbols=5), [Row("RPB", 0, 1)], False, marks=pytest.mark.wide
        ),
    ],
)
def test_positions_where_the_limit_costs_equal_brute_force(rules, rows, fitting):
    totals = assert_equals_brute_force(rules, rows, fitting)
    assert totals[4] < totals[3] < inf


@pytest.mark.parametrize(("guesses", "total"), [(3, inf), (4, inf), (5, 5626), (6, 5625)])
def test_the_published_totals_of_colours(guesses, total):
    assert least_total(Rules("colours", guesses=guesses), False) == total


def test_the_usual_limit_costs_nothing_where_a_best_strategy_needs_all_of_it():
    rules = Rules(length=2, repeats=True)
    proof = prove(rules, fitting=True)
    assert (proof.total, proof.worst) == (prove(allowing(30, rules), fitting=True).total, 10)


@pytest.mark.parametrize(
    ("rules", "worst"),
    [
        (Rules("colours"), 5),
        (Rules("colours", symbols=7), 6),
        (Rules(), 7),
        pytest.param(Rules("classic"), 7, marks=pytest.mark.wide),
    ],
    ids=["colours", "4 of 7", "numbers", "classic"],
)
def test_known_worst_cases(rules, worst):
    prover = Prover(rules)
    assert prover.worst_case().worst == max(check(prover.tree())) == worst


@pytest.mark.parametrize("question", [Prover.run, Prover.worst_case])
def test_any_number_of_threads_gives_the_same_tree_under_a_limit(question):
    provers = [Prover(Rules("colours", guesses=5), threads=threads) for threads in (1, 2, 5)]
    for prover in provers:
        question(prover)
    assert provers[0].tree() == provers[1].tree() == provers[2].tree()
