import subprocess
import sys
from hashlib import sha256
from itertools import islice, product

import pytest

from bullscows import BadInput, Rules
from bullscows.coach.puzzles import PUZZLE_GRADES, Puzzle, puzzle, puzzle_count
from bullscows.coach.puzzles.catalogue import SHIPPED
from bullscows.coach.puzzles.making import ROWS, STEPS, Maker
from bullscows.coach.puzzles.seeded_random import SeededRandom
from bullscows.coach.reasons import outline
from bullscows.codes import sets
from bullscows.game.rules import MODES
from bullscows.game.scoring import score
from tests.coach.step_checks import assert_has_its_grade, assert_steps_suit_the_grade

# The first so many puzzles of every file. When more are shipped, add a line and keep the old ones.
DIGESTS = {500: "85b2467afcb4545f25ac2c0d7ea4800d0cc64007f6f67f68623a6529d673dd33"}
EACH_FILE = pytest.mark.parametrize(("mode", "grade"), list(product(MODES, PUZZLE_GRADES)))


def shipped(mode, grade):
    rules = Rules(mode)
    return [puzzle(rules, grade, number + 1) for number in range(puzzle_count(rules, grade))]


def test_a_number_is_the_same_puzzle_for_good():
    files = [shipped(mode, grade) for mode, grade in product(MODES, PUZZLE_GRADES)]
    assert {len(file) for file in files} == {max(DIGESTS)}
    for count, digest in DIGESTS.items():
        puzzles = [(each.secret, *map(tuple, each.rows)) for s in files for each in s[:count]]
        assert sha256(repr(puzzles).encode()).hexdigest() == digest
    assert len({(each.rules, frozenset(each.rows)) for s in files for each in s}) == len(puzzles)


@EACH_FILE
@pytest.mark.parametrize("every", [25, pytest.param(1, marks=pytest.mark.wide)])
def test_one_code_no_spare_row_and_a_short_answer_of_the_grade(mode, grade, every):
    rules = Rules(mode)
    for each in shipped(mode, grade)[::every]:
        fits = [sets.fitting(rules, row) for row in each.rows]
        assert sets.narrowing(sets.every_code(rules), fits)[-1].bit_count() == 1
        assert min(map(int.bit_count, sets.without_each(sets.every_code(rules), fits))) > 1
        assert len(each.rows) in ROWS
        assert len(list(outline(each.steps()))) <= max(STEPS[grade])
        assert_steps_suit_the_grade(each)


@EACH_FILE
@pytest.mark.parametrize("every", [500, pytest.param(50, marks=pytest.mark.wide)])
def test_the_steps_are_sound_and_no_lesser_reasoning_would_do(mode, grade, every):
    for each in shipped(mode, grade)[::every]:
        assert_has_its_grade(each)


def test_a_wrong_answer_names_a_row_that_it_breaks():
    first = puzzle(Rules("colours"), "medium", 1)
    for code in first.rules.codes():
        if broken := first.check(code):
            row = first.rows[broken.row - 1]
            assert score(code, row.guess) != row.score
            assert f"row {broken.row} would score {score(code, row.guess)}." in broken.text
        assert (broken is None) == (code == first.secret)
    assert first.check(" ".join(first.secret.lower())) is None
    with pytest.raises(BadInput):
        first.check("RRY")


@pytest.mark.parametrize(
    ("rules", "grade", "number", "message"),
    [
        (Rules(), "easy", 0, "Choose a number from 1 to 500"),
        (Rules(), "easy", 501, "There is no puzzle 501"),
        (Rules(), "tricky", 1, "Choose easy, medium or hard"),
        (Rules(level="hard"), "easy", 1, "no puzzles for Numbers, hard"),
    ],
)
def test_a_puzzle_that_there_is_not(rules, grade, number, message):
    with pytest.raises(BadInput, match=message):
        puzzle(rules, grade, number)


@pytest.mark.parametrize("grade", PUZZLE_GRADES)
def test_the_maker_makes_puzzles_like_the_numbered_ones(grade):
    rules, used = Rules("colours"), {"RRRR"}
    for secret, rows in islice(Maker(rules).make(grade, SeededRandom("1"), used), 3):
        made = Puzzle(rules, grade, 1, rows, secret)
        assert_has_its_grade(made)
        assert len(rows) in ROWS
        assert len(list(outline(made.steps()))) in STEPS[grade]
    assert len(used) == 4


def test_the_command_only_adds(tmp_path):
    for file in SHIPPED.iterdir():
        (tmp_path / file.name).write_bytes(file.read_bytes())
    (tmp_path / "colours-easy.txt").write_text("RRRR YYYY\n")
    command = [sys.executable, "-m", "bullscows.coach.puzzles", "3", "--folder", tmp_path]
    subprocess.run(command, check=True)
    kept, *added = (tmp_path / "colours-easy.txt").read_text().splitlines()
    assert (kept, len(added)) == ("RRRR YYYY", 2)
    assert (tmp_path / "numbers-hard.txt").read_bytes() == (
        SHIPPED / "numbers-hard.txt"
    ).read_bytes()


def test_a_puzzle_and_its_steps_need_no_numpy():
    program = (
        "import sys; from bullscows import Rules; from bullscows.coach.puzzles import puzzle;"
        "puzzle(Rules(), 'hard', 1).steps(); sys.exit('numpy' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0
