from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from bullscows import BadInput, Row, Rules, solver
from bullscows.game.rules import title
from bullscows.solver import exact
from bullscows.solver.checker import check
from bullscows.solver.position import Position
from bullscows.solver.proof import Prover
from bullscows.solver.search import Search
from tests.solver.plain import BruteForce, random_rows

SMALL = [
    Rules("classic", length=2, symbols=2),
    Rules(length=2, symbols=2),
    Rules(length=2, symbols=7),
    pytest.param(Rules(length=3, symbols=5), marks=pytest.mark.wide),
    Rules(length=4, symbols=4),
    Rules("classic", length=3, symbols=5),
    Rules("classic", length=3, symbols=4, repeats=True),
    Rules("colours", length=2, symbols=6),
    pytest.param(Rules("colours", length=3, symbols=4), marks=pytest.mark.wide),
    Rules("colours", length=5, symbols=2),
    Rules("classic", length=6, symbols=2, repeats=True),
]
LARGER = [
    Rules("colours"),
    Rules("classic", "easy"),
    Rules("classic", length=4, symbols=6),
    pytest.param(Rules(length=5, symbols=6), marks=pytest.mark.wide),
    Rules("colours", length=8, symbols=2),
]
either_way = pytest.mark.parametrize("fitting", [False, True], ids=["any", "fitting"])


@either_way
@pytest.mark.parametrize("rules", SMALL, ids=title)
def test_small_rules_equal_brute_force(rules, fitting):
    brute = BruteForce(rules, [], fitting=fitting)
    assert solver.prove(rules, fitting=fitting).total == brute.least(brute.all)


@either_way
@pytest.mark.parametrize("rules", LARGER, ids=title)
def test_random_positions_equal_brute_force(rules, fitting):
    for seed in range(4):
        rows = random_rows(rules, Random(seed), until=50 if fitting else 11)
        brute = BruteForce(rules, rows, fitting=fitting)
        found = solver.suggest(rules, rows, "hint" if fitting else "perfect")
        assert found.exact
        assert found.total == brute.least(brute.all) == brute.after(brute.all, found.guess)


@pytest.mark.parametrize(
    "rules", [Rules("classic", "easy"), Rules("classic", symbols=7), Rules("colours")], ids=title
)
def test_place_symmetries_and_row_keys_change_no_total(rules):
    search = Search(Position.of(rules), fitting=False)
    work = search.work()
    without = search.solve(work=work._replace(keyed=0, orders=work.orders[:1]))
    assert without.total == solver.prove(rules).total


@pytest.mark.parametrize(
    ("rules", "fitting", "total"),
    [
        (Rules("colours", symbols=4), False, 905),
        (Rules("colours"), False, 5625),
        (Rules("colours"), True, 5660),
        (Rules(length=3), False, 3575),
        (Rules(symbols=8), False, 7817),
        pytest.param(Rules(), False, 26274, marks=pytest.mark.wide),
        (Rules(), True, 26688),
    ],
)
def test_known_totals(rules, fitting, total):
    proof = solver.prove(rules, fitting=fitting)
    assert (proof.codes, proof.total, proof.average) == (rules.size, total, total / rules.size)


@pytest.mark.parametrize(
    ("rules", "fitting", "total", "nodes"),
    [
        (Rules("colours"), False, 5625, 2032),
        (Rules("colours", symbols=7), False, 11228, 30_695),
        (Rules("classic"), True, 23620, 227_906),
        pytest.param(Rules(), False, 26274, 70_372, marks=pytest.mark.wide),
    ],
)
def test_one_thread_visits_the_same_number_of_nodes(rules, fitting, total, nodes):
    """A tidying of the kernel changes none of these. A new cut-off or order does."""
    prover = Prover(rules, fitting=fitting, threads=1)
    assert (prover.run().total, prover.progress().nodes) == (total, nodes)


@either_way
def test_any_number_of_threads_gives_the_same_tree(fitting):
    trees = []
    for threads in (1, 2, 5):
        prover = Prover(Rules("colours"), fitting=fitting, threads=threads)
        total = prover.run().total
        trees.append(prover.tree())
        assert sum(check(trees[-1])) == total
    assert trees[0] == trees[1] == trees[2]


def test_callers_on_many_threads_get_the_same_answers():
    rules = Rules("colours", symbols=7)
    games = [random_rows(rules, Random(seed), until=150) for seed in range(16)]
    answers = []
    for threads in (1, 8):
        exact.searched.cache_clear()
        with ThreadPoolExecutor(threads) as pool:
            answers.append(list(pool.map(lambda g: solver.suggest(rules, g, "perfect"), games)))
    assert answers[0] == answers[1]


def test_a_search_over_its_budget_gives_no_answer():
    start = Position.of(Rules("colours"))
    assert Search(start, fitting=False, budget=1_000_000).solve() is None


def test_rules_too_large_to_hold_are_refused():
    with pytest.raises(BadInput, match=r"30,240 codes.*914 MB.*limit is 16,384"):
        solver.prove(Rules(level="hard"))


@pytest.mark.parametrize(
    ("rules", "rows", "fitting"),
    [
        (Rules(level="hard"), [], True),
        (Rules(length=6), [Row("012345", 2, 2)], False),
        (Rules(length=8), [Row("01234567", 6, 2)], False),
    ],
    ids=["too many codes", "too large a table", "too many guesses"],
)
def test_a_search_refuses_what_it_cannot_hold(rules, rows, fitting):
    with pytest.raises(BadInput, match="limit"):
        Search(Position.of(rules, rows), fitting=fitting)
