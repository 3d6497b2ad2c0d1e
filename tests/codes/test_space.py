from random import Random

import numpy as np
import pytest

from bullscows import Row, Rules, solver
from bullscows.codes.space import space_of
from bullscows.game.rules import code_at, title
from bullscows.game.scoring import score
from bullscows.solver.loading import kernel
from tests.solver.plain import fitting_codes, random_rows

SHAPES = [
    Rules(),
    Rules("classic"),
    Rules("colours", "hard"),
    Rules("classic", length=2, symbols=2),
    Rules(length=8, symbols=8),
    Rules("classic", length=8, symbols=3, repeats=True),
    Rules("colours", length=6, symbols=10),
]


@pytest.mark.parametrize("rules", SHAPES, ids=title)
def test_both_bulk_scorers_agree_with_the_scorer(rules):
    space = space_of(rules)
    chosen = [0, rules.size - 1, *Random(1).choices(range(rules.size), k=70)]
    codes = np.array(chosen, np.int32)
    texts = [code_at(rules, code) for code in chosen]
    assert space.texts(codes) == [space.text(code) for code in codes] == texts
    assert [space.index(text) for text in texts] == chosen

    compiled = np.empty((len(codes), len(codes)), np.uint8)
    kernel().fill_table(space.words(codes), space.words(codes), 0, rules.length, compiled)
    expected = [[score(code, guess) for code in texts] for guess in texts]
    for table in (space.marks(codes[:, None], codes), compiled):
        assert [[space.score_of[mark] for mark in row] for row in table] == expected


@pytest.mark.parametrize("mode", ["numbers", "colours", "classic"])
def test_the_codes_that_fit(mode):
    rules = Rules(mode, "easy")
    for seed in range(5):
        rows = random_rows(rules, Random(seed), until=30)
        expected = fitting_codes(rules, rows)
        assert space_of(rules).texts(space_of(rules).fitting(rows)) == expected
        assert solver.remaining(rules, rows) == len(expected)


@pytest.mark.parametrize("impossible", [(3, 1), (0, 5), (9, 0), (3, -1), (-1, 3), (400, 0)])
def test_an_impossible_score_fits_nothing(impossible):
    assert solver.remaining(Rules(), [Row("0123", *impossible)]) == 0
