"""Hints before the kernel is ready. `test_loading.py` asks for them in fresh processes."""

from random import Random

import pytest

from bullscows import Contradiction, Row, Rules, solver
from bullscows.game.rules import code_at, title
from bullscows.game.scoring import score
from bullscows.solver import exact, strategies
from tests.solver.plain import BruteForce, random_rows


@pytest.fixture
def cold(monkeypatch):
    monkeypatch.setattr(strategies, "is_warm", lambda: False)


@pytest.mark.parametrize(
    "rules",
    [
        Rules(),
        Rules("classic", length=2, symbols=2),
        Rules("colours", "hard"),
        Rules(length=8),
        Rules("classic", length=7, symbols=8, repeats=True),
    ],
    ids=title,
)
def test_following_them_wins_with_guesses_that_fit_and_no_search(rules, cold):
    secret, rows, searches = code_at(rules, rules.size * 2 // 3), [], exact.searched.cache_info()
    while not rows or rows[-1].guess != secret:
        hint = solver.suggest_at_once(rules, rows)
        assert all(score(hint.guess, row.guess) == row.score for row in rows)
        assert hint.remaining == solver.remaining(rules, rows)
        rows.append(Row(hint.guess, *score(secret, hint.guess)))
        assert len(rows) <= rules.guesses
    assert exact.searched.cache_info() == searches


def test_one_that_is_called_exact_is_the_best(cold):
    rules, seen = Rules("colours", symbols=5), set()
    for seed in range(60):
        rows = random_rows(rules, Random(seed), until=16)
        hint = solver.suggest_at_once(rules, rows)
        if hint.exact:
            brute = BruteForce(rules, rows, fitting=True)
            assert hint.total == brute.least(brute.all) == brute.after(brute.all, hint.guess)
        if hint.remaining > 2:
            seen.add(hint.total and hint.total - 2 * hint.remaining)
    assert seen == {-1, 0, None}


def test_the_books_still_answer(cold):
    for rows in [], [Row("9470", 0, 1)]:
        assert solver.suggest_at_once(Rules(), rows) == solver.suggest(Rules(), rows)


def test_rows_that_nothing_fits(cold):
    with pytest.raises(Contradiction):
        solver.suggest_at_once(Rules(), [Row("0123", 0, 0), Row("0124", 2, 0)])


def test_once_the_kernel_is_ready_it_is_the_usual_hint():
    rows = [Row("0123", 0, 1), Row("1456", 0, 1)]
    solver.prove(Rules(length=2))
    hint = solver.suggest_at_once(Rules(), rows)
    assert hint.exact
    assert hint == solver.suggest(Rules(), rows)
