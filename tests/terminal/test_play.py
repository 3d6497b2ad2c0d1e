import json
import re

import pytest

from bullscows import __version__
from bullscows.game.scoring import score
from bullscows.terminal.main import COMMANDS


def scores_in(output):
    return re.findall(r"\d bulls?, \d cows?", output)


def stats(command, *options):
    return json.loads(command("stats", "--json", *options).stdout)


def test_a_whole_game_from_a_pipe_is_plain_and_refusals_cost_nothing(command):
    typed = "1234\n0123\n1123\n\n12²4\n7518\n4 6 1 0\n4561\n"
    result = command("play", "--mode", "CLASSIC", "--secret", "4561", typed=typed)
    assert (result.returncode, result.stderr) == (0, "")
    assert scores_in(result.stdout) == [
        "0 bulls, 2 cows",
        "1 bull, 1 cow",
        "1 bull, 2 cows",
        "4 bulls, 0 cows",
    ]
    for words in (
        "never starts with 0",
        "may not start with 0",
        "repeats the digit 1",
        "empty",
        "you won",
    ):
        assert words in result.stdout
    assert result.stdout.count("Guess 2 of 10") == 5
    assert result.stdout.replace("²", "").isascii()
    assert "\x1b" not in result.stdout
    assert stats(command, "--mode", "classic")["played"] == 0


@pytest.mark.parametrize(
    ("last", "ending"), [("0123", "You won on the last"), ("9876", "Good try")]
)
def test_the_tenth_guess(command, last, ending):
    output = command("play", "--secret", "0123", typed="1234\n" * 9 + last + "\n").stdout
    assert ending in output
    assert "The code was 0123." in output
    assert "already played 1234, in row 1" in output


def test_a_game_resumes_with_its_mode_rows_and_notes(command, secret):
    first = command("play", "--mode", "colors", "--level", "hard", typed="rrygb\nout red, b\n")
    assert (first.returncode, "Saved" in first.stdout) == (0, True)
    output = command("play", typed=f"in 2\nclear b\nRRYGG\n{secret()}\n").stdout
    assert "Colours, hard" in output
    assert re.search(r"1  RRYGB.*Guess 2 of 10", output, re.DOTALL)
    assert "in the code: Y; ruled out: R\n" in output
    assert "Your notes had ruled out Red." in output
    assert stats(command, "--mode", "colours", "--level", "hard")["fewest_guesses"] == 3
    assert "Statistics: Colours, hard" in command("stats").stdout


def test_giving_up_is_a_loss_only_after_a_guess(command, secret):
    command("play", typed="give up\n")
    assert stats(command)["played"] == 0
    output = command("play", typed="help\n1234\nGive  Up\n").stdout
    assert f"The code was {secret()}." in output
    assert (stats(command)["played"], stats(command)["won"]) == (1, 0)


def test_why_gives_one_step_at_a_time_and_points_to_a_wrong_note(command):
    typed = "note it\n4089\nwhy\nnote it\nin 4\nwhy\nnote it\nwhy all\nquit\n"
    output = " ".join(command("play", "--secret", "1235", typed=typed).stdout.split())
    for words in (
        "There is no step to note yet",
        "are out. Type note it to add this",
        "Notes: ruled out: 0 4 8 9",
        "Your note that 4 is in does not fit the scores.",
        "Notes: ruled out: 0 8 9 ",
    ):
        assert words in output


def test_the_hint_fits_and_is_not_played(command):
    output = command("play", "--secret", "1235", typed="4089\nhint\nwhy\nquit\n").stdout
    hint = re.search(r"Hint: (\d{4})", output)[1]
    assert score(hint, "4089") == (0, 0)
    assert "360 codes" in output
    assert "1. Row 1 scored nothing. So 4, 0, 8 and 9 are out." in output
    assert f"The hint, {hint}, fits every score" in output
    assert "Guess 3" not in output


def test_training_aids(command):
    output = command("play", "--aids", "--secret", "1235", typed="4089\n4123\n").stdout
    assert "(360 codes left)" in output
    assert re.search(r"4123 cannot be the code.*row 1", output)


def test_the_daily_code_has_one_try_in_any_time_zone(command, secret):
    command("play", "--daily", typed="0123\ngive up\n", env={"TZ": "Pacific/Kiritimati"})
    again = command("play", "--daily", typed=f"{secret()}\n", env={"TZ": "Pacific/Pago_Pago"})
    assert "You have had your try" in again.stdout
    assert "The next code comes in" in again.stdout
    assert stats(command)["played"] == 1


def test_a_console_without_unicode(command):
    ascii_only = {"PYTHONIOENCODING": "ascii", "PYTHONUTF8": "0"}
    result = command("play", "--secret", "1234", typed="é234\n1234\n", env=ascii_only)
    assert (result.returncode, result.stderr) == (0, "")
    assert "you won" in result.stdout


def test_resetting_statistics_needs_a_yes(command):
    command("play", typed="0123\ngive up\n")
    assert command("stats", "--reset").returncode == 2
    assert stats(command)["played"] == 1
    assert stats(command, "--reset", "--yes")["played"] == 0


@pytest.mark.parametrize(
    "arguments",
    [
        ["score", "123", "1234"],
        ["score", "1234"],
        ["stats", "--mode", "words"],
        ["stats", "--length", "four"],
        ["stats", "--nonsense"],
    ],
)
def test_bad_input_is_status_2_and_one_json_error(command, arguments):
    result = command(*arguments, "--json")
    error = json.loads(result.stdout)["error"]
    assert (result.returncode, set(error)) == (2, {"code", "message"})
    assert result.stderr.strip() == error["message"]


@pytest.mark.parametrize(
    "arguments",
    [
        ["play", "--secret", "1123"],
        ["play", "--daily", "--secret", "1234"],
        ["play", "--daily", "--level", "hard"],
        ["serve", "--public-url", "example.org"],
    ],
)
def test_bad_options_are_refused_before_anything_starts(command, arguments):
    result = command(*arguments)
    assert (result.returncode, result.stdout) == (2, "")
    assert "Traceback" not in result.stderr


def test_help_and_version_work_everywhere(command):
    listed = command("--help").stdout
    for name in COMMANDS:
        assert f"  {name} " in listed
        assert __version__ in command(name, "--version").stdout


def test_a_game_begins_without_numpy_or_the_server(command):
    imported = command("play", typed="1234\n", env={"PYTHONPROFILEIMPORTTIME": "1"}).stderr
    assert "sqlite3" in imported
    assert not re.search("numpy|numba|fastapi|pydantic", imported)


def test_a_duel_from_a_pipe(command):
    result = command("duel", typed="1234\n1123\n5678\n9012\nhint\n12\n1234\n")
    assert "That code has a repeat." in result.stdout
    assert "Hints are off" in result.stdout
    assert result.stdout.endswith("Player 1 hid 1234.\nPlayer 2 hid 5678.\nPlayer 2 wins!\n")


def test_a_duel_against_the_computer(command):
    """With an answering turn, even a lucky first guess leaves the computer its move."""
    options = "--computer", "MEDIUM", "--answering-turn", "--guesses", 1
    output = command("duel", *options, typed="9753\n0123\n").stdout
    guess, scored = re.search(r"(\d{4})  (.*)  \(The computer\)", output).groups()
    assert scored == str(score("9753", guess))
    assert "The computer hid" in output


@pytest.mark.parametrize("ending", ["\r\n", "\r"])
def test_guesses_from_a_file_with_any_line_ending(command, ending):
    output = command("play", "--secret", "4561", typed=f"\ufeff4610{ending}4561{ending}").stdout
    assert scores_in(output) == ["1 bull, 2 cows", "4 bulls, 0 cows"]


def test_piped_text_is_utf_8_whatever_the_console(command):
    windows = {"PYTHONIOENCODING": "cp1252", "PYTHONUTF8": "0"}
    output = command(
        "play", "--secret", "4561", typed="\ufeffnotes\n４５６１\n", env=windows
    ).stdout
    assert "Notes: none" in output
    assert "you won" in output


def test_the_advice_for_carrying_on_leads_to_the_same_daily_game(command):
    paused = command("play", "--daily", "--mode", "classic", "--level", "medium", typed="quit\n")
    assert "Classic" in command(*paused.stdout.partition("run: bullscows")[2].split()).stdout


@pytest.mark.parametrize(
    "rows", ["1234 +1 -2", "1234 1 2", "1234 1 bull, 2 cows", "1234 = 1b2c", "1234= 12"]
)
def test_rows_that_the_shell_has_split(command_here, rows):
    answer = command_here("solve", *rows.split(), "5678", "1b0c", "--json")
    assert json.loads(answer.stdout)["remaining"] == 36


def test_a_worksheet_never_replaces_a_file_of_another_kind(command, tmp_path):
    (tmp_path / "game.py").write_text("mine")
    assert command("worksheet", "-o", "game.py").returncode == 2
    assert (tmp_path / "game.py").read_text() == "mine"
