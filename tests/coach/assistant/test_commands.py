import json

import pytest


def test_solve_reads_a_file_and_further_rows(command, tmp_path):
    (tmp_path / "game.csv").write_bytes("\ufeffMonday\r\nguess;bulls;cows\r\n1234;0;2\r\n".encode())
    rows = ("7518", "1A1B", "4610=1b2c")
    result = command("solve", "--mode", "classic", "--file", "game.csv", *rows, "--json")
    advice = json.loads(result.stdout)
    assert (advice["remaining"], advice["exact"]) == (10, True)
    assert advice["passed_over"] == [1]
    assert advice["rows"][1] == {"guess": "7518", "bulls": 1, "cows": 1}
    assert advice["guess"] in advice["codes"]


def test_solve_echoes_what_it_understood(command):
    result = command("solve", "--file", "-", "--why", typed="Guess: 4089\n0A0B\nThe end\n")
    assert result.stdout.startswith(
        " 1  4089  0 bulls, 0 cows\nPassed over line 3, which holds no row.\n360 codes fit"
    )
    assert result.stdout.endswith(" 1. Row 1 scored nothing. So 4, 0, 8 and 9 are out.\n")


def test_solve_says_that_a_file_has_no_rows(command):
    result = command("solve", "--file", "-", typed="guess,bulls,cows\n")
    assert result.stdout.startswith("Found no rows in the file.\nAll 5,040 codes")


@pytest.mark.parametrize(
    ("arguments", "options"),
    [(["571", "=", "1b0c"], "--length 3"), (["--file", "-"], "--mode colours")],
)
def test_solve_names_the_rules_that_the_rows_need(command, arguments, options):
    result = command("solve", *arguments, typed="RRYB 1 0")
    assert result.returncode == 2
    assert result.stderr.endswith(f"they need {options}.\n")


@pytest.mark.parametrize(
    ("arguments", "status", "code", "rows"),
    [
        (["1234=0b0c", "1256=3b0c"], 1, "contradiction", [1, 2]),
        (["1234=0b2c", "7518=0b2c", "--secret", "4561"], 1, "misscored", [2]),
        (["1234=0b0c", "5678=2B"], 2, "ambiguous_score", [2]),
        (["1234=0b0c"] * 101, 2, "too_many_rows", None),
        (["--file", "missing.txt"], 2, "bad_usage", None),
        (["--file", "large.txt"], 2, "too_long", None),
        (["--file", "wide.txt"], 2, "not_text", None),
    ],
)
def test_solve_refusals(command, tmp_path, arguments, status, code, rows):
    (tmp_path / "large.txt").write_text("\n" * 65537, newline="")
    (tmp_path / "wide.txt").write_text("1234=0b0c", encoding="utf-16")
    result = command("solve", *arguments, "--json")
    error = json.loads(result.stdout)["error"]
    assert (result.returncode, error["code"], error.get("rows")) == (status, code, rows)
    assert error["message"] in result.stderr


def test_a_conversation_with_slips_that_are_mended(command):
    conversation = [
        ("secret 7856", "There are no rows yet."),
        ("1234", "Score for 1234: "),
        ("2B", "could mean 2 bulls or 2 cows"),
        ("0 0", " 1  1234  0 bulls, 0 cows"),
        ("1234=0b0c", "That is row 1 already."),
        ("1256=3b0c", "Rows 1 and 2 contradict each other"),
        ("1 1", "Mend a row first"),
        ("secret 7856", "Row 2, 1256, scores 2 bulls, 0 cows, not 3 bulls, 0 cows."),
        ("edit 9 0 0", "from 1 to 2"),
        ("1256=1b0c", "Type replace to make it 1 bull, 0 cows."),
        ("replace", " 2  1256  1 bull, 0 cows"),
        ("undo", "Rows 1 and 2 contradict each other"),
        ("Edit 2 2b0c", "12 codes fit"),
        ("why", "and 6 in place 4."),
        ("remove 1", "180 codes fit"),
        ("1123", "repeats the digit 1"),
        ("123", "123 has 3 digits"),
        ("what", 'cannot read "what"'),
        ("help", "Take back the last row"),
        ("undo", "12 codes fit"),
        ("remove 2", "360 codes fit"),
        ("remove 1", "All 5,040 codes"),
        ("7856 win", "Solved in 1 guess: the code is 7856."),
    ]
    result = command("solve", typed="".join(f"{line}\n" for line, _ in conversation))
    rest = result.stdout
    for _, answer in conversation:
        assert answer in rest
        rest = rest.split(answer, 1)[1]
    assert (result.returncode, rest) == (0, "\n")


def test_a_conversation_that_ends_in_a_contradiction_fails(command):
    result = command("solve", "--mode", "colours", typed="RRRR=0b1c\n")
    assert (result.returncode, result.stderr) == (1, "The scores still contradict each other.\n")
