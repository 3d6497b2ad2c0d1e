from math import log2
from random import Random

import pytest

import bullscows
from bullscows import BadInput, Contradiction, Row, Rules, solver
from bullscows.game.rules import code_at, title
from bullscows.game.scoring import score
from tests.solver.plain import fitting_codes, parts, random_rows

TOTALS = {
    "perfect": ((26274, 7), (5625, 6)),
    "hint": ((26688, 7), (5660, 6)),
    "greedy": ((26808, 8), (5722, 6)),
    "expected": ((26551, 7), (5696, 6)),
    "entropy": ((26424, 8), (5722, 6)),
    "parts": ((26751, 8), (5668, 6)),
    "minimax": ((27139, 7), (5801, 5)),
    "first": ((28024, 9), (7471, 9)),
}
OPENINGS = {
    "greedy": [5722, 5771, 5783, 5912],
    "hint": [5660, 5743, 5752, 5848],
    "perfect": [5625, 5673, 5702, 5791],
}
MEASURES = {
    "greedy": lambda sizes: sum(size**2 for size in sizes),
    "expected": lambda sizes: sum(size**2 for size in sizes),
    "entropy": lambda sizes: round(sum(size * log2(size) for size in sorted(sizes)), 9),
    "parts": lambda sizes: -len(sizes),
    "minimax": max,
}
COLOURS = Rules("colours")


@pytest.mark.parametrize("name", solver.STRATEGIES)
@pytest.mark.parametrize(
    ("rules", "column"), [pytest.param(Rules(), 0, marks=pytest.mark.wide), (COLOURS, 1)]
)
def test_totals_and_worst_games(name, rules, column):
    result = solver.evaluate(name, rules)
    assert (result.total, result.worst) == TOTALS[name][column]
    assert result.codes == sum(result.distribution) == rules.size


@pytest.mark.wide
@pytest.mark.parametrize(("name", "total"), [("perfect", 23283), ("hint", 23620)])
def test_classic_play_reaches_its_proved_total(name, total):
    result = solver.evaluate(name, Rules("classic"))
    assert (result.total, result.worst) == (total, 7)


@pytest.mark.wide
@pytest.mark.parametrize("name", OPENINGS)
def test_colours_openings(name):
    openings = ["RRYG", "r y g b", "RRYY", "1112"]
    assert [solver.evaluate(name, COLOURS, opening=o).total for o in openings] == OPENINGS[name]


def test_hints_asked_for_game_by_game_reach_the_total():
    lengths = []
    for secret in COLOURS.codes():
        rows = []
        while not rows or rows[-1].guess != secret:
            guess = solver.suggest(COLOURS, rows).guess
            assert all(score(guess, row.guess) == row.score for row in rows)
            rows.append(Row(guess, *score(secret, guess)))
        lengths.append(len(rows))
    assert (sum(lengths), max(lengths)) == (5660, 6)


@pytest.mark.parametrize(
    "rules", [Rules("classic", symbols=6), Rules("colours", length=6, symbols=3)], ids=title
)
def test_one_step_strategies_follow_their_definitions(rules):
    for seed, until in enumerate([100, 40, 20, 10]):
        rows = random_rows(rules, Random(seed), until=until)
        codes = fitting_codes(rules, rows)
        sizes = {guess: list(map(len, parts(codes, guess))) for guess in rules.codes()}
        for name, measure in MEASURES.items():
            pool = codes if name == "greedy" else sizes
            expected = min(pool, key=lambda guess: (measure(sizes[guess]), guess not in codes))
            found = solver.suggest(rules, rows, name)
            assert found == solver.Suggestion(expected, len(codes), exact=False, total=None)


@pytest.mark.parametrize(
    ("rules", "name"),
    [
        (Rules("colours", "hard"), "hint"),
        (Rules("colours", "hard"), "perfect"),
        (Rules("classic", "hard"), "perfect"),
        (Rules(length=8), "hint"),
        (Rules(length=6), "perfect"),
    ],
)
def test_large_games_start_with_estimates_and_end_exact(rules, name):
    secret, rows, answers = code_at(rules, rules.size * 2 // 3), [], []
    while not rows or rows[-1].guess != secret:
        answers.append(solver.suggest(rules, rows, name))
        guess = answers[-1].guess
        assert name == "perfect" or all(score(guess, row.guess) == row.score for row in rows)
        rows.append(Row(guess, *score(secret, guess)))
        assert len(rows) <= rules.guesses
    assert answers[0] == solver.Suggestion(rows[0].guess, rules.size, exact=False, total=None)
    assert answers[0] == solver.suggest(rules, [], name)
    assert answers[-1].exact


@pytest.mark.parametrize("name", solver.STRATEGIES)
def test_rules_with_one_code(name):
    result = solver.evaluate(name, Rules("classic", length=2, symbols=2))
    assert result.distribution == (1,)


def test_rows_that_nothing_fits():
    with pytest.raises(Contradiction):
        solver.suggest(Rules(), [Row("0123", 0, 0), Row("0124", 2, 0)])


def test_a_function_is_given_the_codes_that_fit_and_the_rows():
    rules = Rules("colours", length=2, symbols=4)

    def last(codes, rows):
        assert codes == fitting_codes(rules, rows)
        return codes[-1].lower()

    assert solver.suggest(rules, [Row("RB", 1, 0)], last).guess == "BB"
    assert bullscows.evaluate(last, rules).codes == 16
    assert bullscows.evaluate(lambda codes, rows: codes[0]) == bullscows.evaluate("first")


def test_a_wasted_guess_costs_one_for_each_code_left():
    def dawdle(codes, rows):
        return rows[0].guess if len(rows) == 1 else codes[0]

    assert solver.evaluate(dawdle, COLOURS).total == 7471 + 1295


@pytest.mark.parametrize(
    ("strategy", "message"),
    [
        (lambda codes, rows: "1123", "For its first guess, .* 1123 repeats the digit 1"),
        (lambda codes, rows: 1234, 'returned 1234. It must return one guess as text, such as "0'),
        (lambda codes, rows: None if rows else "0123", r"After 0123 \(0 bulls, 0 cows\).* None"),
        (lambda codes, rows: "0123", "had not found 4567 after 100 guesses"),
        (lambda codes: codes[0], r"def mine\(codes, rows\)"),
        ("best", 'no strategy called "best". Choose perfect, hint'),
    ],
)
def test_a_faulty_strategy_is_told_what_is_wrong(strategy, message):
    with pytest.raises(BadInput, match=message):
        bullscows.evaluate(strategy)


@pytest.mark.parametrize(
    "strategy", [min, sum, print, divmod, int, dict, Rules, Rules(), None, 7, ["hint"], b"hint"]
)
def test_what_is_no_strategy_is_refused(strategy):
    with pytest.raises(BadInput, match="strategy"):
        bullscows.evaluate(strategy)


@pytest.mark.parametrize("wrong", ["colours", "", 0, 1234, ["1", "2", "3", "4"], Rules, min])
def test_other_wrong_arguments_are_refused(wrong):
    with pytest.raises(BadInput, match="must be a Rules"):
        bullscows.evaluate("hint", wrong)
    with pytest.raises(BadInput, match="must be a Rules"):
        bullscows.prove(wrong)
    with pytest.raises(BadInput, match="True or False"):
        bullscows.prove(fitting=wrong)
    with pytest.raises(BadInput):
        bullscows.evaluate("hint", opening=wrong)


def test_an_error_inside_a_strategy_reaches_its_author():
    with pytest.raises(IndexError):
        bullscows.evaluate(lambda codes, rows: rows[0].guess)
