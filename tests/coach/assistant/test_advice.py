from itertools import combinations
from random import Random

import pytest
from hypothesis import given

from bullscows import BadInput, Contradiction, Row, Rules, coach
from bullscows.game.game import draw_secret
from bullscows.game.scoring import score, scores
from tests.coach.positions import fitting, rows_for, rows_with_slips


def conflict(rules, rows):
    with pytest.raises(Contradiction) as caught:
        coach.solve(rules, rows)
    return caught.value


def test_the_next_guess_fits():
    advice = coach.solve(Rules(), "4089=0b0c")
    assert (advice.remaining, advice.total, advice.exact, advice.codes) == (360, 1453, True, ())
    assert not set(advice.guess) & set("4089")


def test_few_codes_are_listed():
    rules, rows = Rules("classic"), rows_for("4561", "1234", "7518", "4610")
    advice = coach.solve(rules, rows)
    assert advice.codes == tuple(sorted(fitting(rules, rows)))
    assert advice.summary == f"10 codes fit the scores. Try {advice.guess}."


def test_a_game_already_won():
    advice = coach.solve(Rules(), "1234=0b1c 4567=4b0c")
    assert (advice.solved, advice.guess, advice.total) == (True, "4567", 0)
    assert advice.summary == "Solved in 2 guesses: the code is 4567."


def test_a_guess_that_is_not_proved_best_says_so():
    advice = coach.solve(Rules("colours"), strategy="minimax")
    assert (advice.exact, advice.total) == (False, None)
    assert advice.summary.endswith("Start with RRYY. It is not proved to be the best guess.")


def test_an_unknown_strategy():
    with pytest.raises(BadInput, match="minimax"):
        coach.solve(Rules(), "4089=0b0c", "best")


def test_two_rows_that_conflict():
    error = conflict(Rules(), "5678=0b3c 1234=0b0c 1256=3b0c")
    assert error.rows == (2, 3)
    assert error.message.startswith("Rows 2 and 3 contradict each other")
    assert "; or row 3 (1256) to 2b0c, " in error.message


def test_one_row_that_no_code_gives():
    error = conflict(Rules("colours"), "GGBB=0b0c RRRR=0b1c")
    assert error.rows == (2,)
    assert error.message.startswith("Row 2 cannot be right")


def test_two_slips_have_no_single_correction():
    assert "at least two rows" in conflict(Rules("colours"), "GGGG=0b1c RRRR=0b1c").message


def test_no_row_before_the_last_is_mended_into_a_win():
    error = conflict(Rules(), "0123=0b1c 1456=0b3c 7561=3b0c 8561=3b0c 9561=3b0c")
    assert "row 5 (9561) to 4b0c" in error.message
    assert error.message.count("4b0c") == 1


@given(rows_with_slips())
def test_the_conflict_is_smallest_and_the_corrections_are_all_there(position):
    rules, rows = position
    found = {(c.row, c.bulls, c.cows): c.remaining for c in coach.corrections(rules, rows)}
    if fitting(rules, rows):
        assert not found
        return
    named = conflict(rules, rows).rows
    assert not fitting(rules, [rows[number - 1] for number in named])
    assert all(fitting(rules, fewer) for fewer in combinations(rows, len(named) - 1))
    expected = {}
    for number, row in enumerate(rows, 1):
        for other in scores(rules.length):
            mended = [*rows[: number - 1], Row(row.guess, *other), *rows[number:]]
            ends_early = other.bulls == rules.length and number < len(rows)
            if not ends_early and (left := fitting(rules, mended)):
                expected[number, *other] = len(left)
    assert found == expected


@pytest.mark.parametrize(("rules", "smallest"), [(Rules(), True), (Rules(length=8), False)])
def test_one_slip_among_a_hundred_rows(rules, smallest):
    random = Random(2)
    secret = draw_secret(rules, random)
    rows = rows_for(secret, *(draw_secret(rules, random) for _ in range(100)))
    slip = next(n for n, row in enumerate(rows) if n > 50 and row.bulls == 1 and row.cows)
    rows[slip] = Row(rows[slip].guess, 0, rows[slip].cows + 1)
    error = conflict(rules, rows)
    assert slip + 1 in error.rows
    assert coach.codes_left(rules, [rows[number - 1] for number in error.rows])[-1] == 0
    assert ("A smaller set" not in error.message) == smallest
    (only,) = coach.corrections(rules, rows)
    assert (only.row, only.bulls, only.cows) == (slip + 1, *score(secret, rows[slip].guess))


def test_the_real_code_shows_which_rows_were_scored_wrongly():
    rows = [Row("1234", 0, 2), Row("7518", 0, 2), Row("4610", 1, 2)]
    text = "Row 2, 7518, scores 1 bull, 1 cow, not 0 bulls, 2 cows."
    assert coach.misscored(rows, "4561") == [coach.Correction(2, 1, 1, None, text)]
