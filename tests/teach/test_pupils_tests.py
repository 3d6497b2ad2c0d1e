import subprocess
import sys

import pytest

from bullscows.game.errors import BadInput
from bullscows.teach.lesson import lesson_file, workshop_starter
from bullscows.teach.pupils_tests import writing
from bullscows.teach.pupils_tests.reading import read_test
from bullscows.teach.pupils_tests.trying import try_tests
from bullscows.teach.runner.requests import answer
from bullscows.teach.steps import STEP_OF

SOLUTION = lesson_file("solution.py")
THOROUGH = {
    "welcome": [("", "Welcome"), ("", "WRONG  place")],
    "validate_actual": [('"4561"', "True"), ('"4565"', "False")],
    "actual": [("4565, 1000, 4561", '"4561"'), ("9270", '"9270"')],
    "validate_guess": [('"1234"', "True")]
    + [(f'"{guess}"', "False") for guess in ("123", "12345", "12a4", "1123")],
    "guess": [("12, 1123, 1234", '"1234"'), ("5678", '"5678"')],
    "bulls_and_cows": [('"4561", "4561"', "(4, 0)")],
    "main": [
        ("", "Welcome"),
        ("4610", "Bulls: 1 Cows: 2"),
        ("4561", "Well done"),
        ("1234 x 9, 4561", "Well done"),
        ("1234 x 10", "4561"),
    ],
}


def rows(pairs):
    return [{"given": given, "expected": expected} for given, expected in pairs]


def tried(function, *pairs, program=SOLUTION):
    return try_tests(program, function, rows(pairs))


@pytest.mark.parametrize("function", STEP_OF)
def test_thorough_tests_catch_every_broken_version_and_none_catch_none(function):
    found = tried(function, *THOROUGH[function])
    assert [each["passed"] for each in found["results"]] == [True] * len(THOROUGH[function])
    assert (found["caught"], found["hint"]) == (found["broken"], "")
    assert tried(function)["caught"] == 0


def test_a_weak_test_is_told_what_gets_past_it():
    found = tried("validate_actual", ('"4561"', "True"), ('"4564"', "False"))
    assert (found["caught"], found["broken"]) == (4, 5)
    assert "first digit" in found["hint"]


def test_a_test_that_expects_the_wrong_answer_fails_and_catches_nothing():
    agreeing = "def validate_actual(number):\n    return True"
    found = tried("validate_actual", ('"4565"', "True"), program=agreeing)
    assert (found["results"][0]["passed"], found["caught"]) == (False, 0)
    assert "wrong answer" in found["results"][0]["note"]
    assert tried("main", ("4561", "never printed"))["caught"] == 0


def test_a_leading_zero_is_the_pupils_own_choice():
    assert tried("validate_guess", ('"0123"', "False"))["results"][0]["passed"]
    allowing = "def validate_guess(guess):\n    return True"
    assert tried("validate_guess", ('"0123"', "True"), program=allowing)["results"][0]["passed"]


def test_a_failing_test_shows_what_it_got_and_can_be_replayed():
    program = SOLUTION.replace("elif", "if")
    (result,) = tried("bulls_and_cows", ('"4561", "4610"', "1, 2"), program=program)["results"]
    assert (result["got"], result["passed"]) == ("(1, 3)", False)
    assert answer({**result["replay"], "program": program})["value"] == {"tuple": [1, 3]}


@pytest.mark.parametrize(
    ("program", "expected", "note"),
    [
        (workshop_starter(), '"4561"', "not written"),
        ("def actual(:", '"4561"', "cannot read"),
        ("import random\ndef actual():\n    return random.sample('1234', 4)", '"4561"', "randint"),
        (SOLUTION, "4561", "quotation marks"),
        (SOLUTION.replace("while not validate_actual(number)", "while 1"), '"4561"', "loop"),
    ],
)
def test_a_test_that_cannot_pass_says_why(program, expected, note):
    (result,) = tried("actual", ("4565, 4561", expected), program=program)["results"]
    assert not result["passed"]
    assert note in result["note"]


@pytest.mark.parametrize(
    "given", ["'4561'", "\u201c4561\u201d", ' validate_actual("4561") ', '("4561")', '"４５６１"']
)
def test_a_call_is_read_as_pupils_type_it(given):
    assert read_test("validate_actual", given, " true") == read_test(
        "validate_actual", '"4561"', "True"
    )


@pytest.mark.parametrize(
    ("function", "given", "expected"),
    [
        ("validate_guess", "12a4", "False"),
        ("validate_guess", "", "False"),
        ("validate_guess", "{1: 2}", "False"),
        ("validate_guess", "1], [2", "False"),
        ("validate_guess", '"1234"', "yes"),
        ("bulls_and_cows", '"4561"', "(1, 2)"),
        ("guess", "12", '"12"'),
        ("actual", "4561, 4565", '"4561"'),
        ("actual", "12", '"12"'),
        ("welcome", "", " "),
    ],
)
def test_a_row_that_cannot_be_read_is_refused(function, given, expected):
    with pytest.raises(BadInput):
        read_test(function, given, expected)


@pytest.mark.parametrize(("program", "ending"), [("elif", "OK"), ("if", "FAILED (failures=2)")])
def test_the_download_runs_in_plain_python_and_agrees_with_the_table(program, ending, tmp_path):
    text = SOLUTION.replace("elif guess", f"{program} guess")
    file = tmp_path / "tests.py"
    file.write_text(writing.tests_file(text, {k: rows(v) for k, v in THOROUGH.items()}), "utf-8")
    command = [sys.executable, "-I", "-S", file]
    done = subprocess.run(command, input="", capture_output=True, text=True, check=False)
    assert f"Ran {sum(map(len, THOROUGH.values()))} tests" in done.stderr
    assert done.stderr.splitlines()[-1] == ending
