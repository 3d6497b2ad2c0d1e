import json
import signal
import subprocess
import sys

import pytest

from bullscows import Rules, evaluate
from bullscows.solver import checker


def test_evaluate_as_json(command_here):
    result = command_here("evaluate", "--strategy", "Minimax", "--mode", "colours", "--json")
    assert json.loads(result.stdout) | {"losses": []} == {
        "codes": 1296,
        "total": 5801,
        "average": 5801 / 1296,
        "worst": 5,
        "distribution": [1, 6, 62, 533, 694],
        "least_total": 5625,
        "losses": [],
        "losses_exact": True,
        "hardest": list(evaluate("minimax", Rules("colours")).hardest),
    }


def test_evaluate_in_words(command):
    rules = ("--mode", "colours", "--guesses", 7)
    result = command("evaluate", "--strategy", "first", "--opening", "1111", *rules)
    assert "opening with RRRR" in result.stdout
    assert "all 1,296 codes in 7,471 guesses" in result.stdout
    assert "The hardest codes are POPB, OBGP, OPPP, OPPO, OOPB and OOOP." in result.stdout
    assert "it would lose 55 games" in result.stdout
    assert "   6  ############################## 602" in result.stdout
    assert (result.returncode, result.stderr) == (0, "")


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        (["evaluate", "--strategy", "luck"], "unknown_strategy"),
        (["evaluate", "--opening", "1123"], "repeated_symbol"),
        (["evaluate", "--opening", ""], "empty_code"),
        (["evaluate", "--length", "7"], "too_large"),
        (["prove", "--level", "hard"], "too_large"),
        (["prove", "--tree", "missing/tree.json"], "bad_file"),
        (["prove", "--tree", "missing/"], "bad_file"),
        (["prove", "--tree", "."], "bad_usage"),
    ],
)
def test_refusals(command_here, arguments, code):
    result = command_here(*arguments, "--json")
    assert (result.returncode, json.loads(result.stdout)["error"]["code"]) == (2, code)


def test_a_proved_tree_passes_the_checker(command, tmp_path):
    result = command("prove", "--mode", "colours", "--tree", "tree.json", "--json")
    proof = json.loads(result.stdout)
    assert proof.pop("seconds") > 0
    lengths = checker.check(json.loads((tmp_path / "tree.json").read_text()))
    assert proof == {
        "codes": 1296,
        "total": 5625,
        "average": 5625 / 1296,
        "worst": 6,
        "distribution": [lengths.count(length) for length in range(1, 7)],
    }
    check = [sys.executable, "-m", "bullscows.solver.checker", tmp_path / "tree.json"]
    said = subprocess.run(check, capture_output=True, text=True, check=True).stdout
    assert said == "The tree finds all 1,296 codes in 5,625 guesses, 6 at most.\n"


def test_a_proof_keeps_to_the_limit_and_its_tree_records_it(command_here, tmp_path):
    result = command_here("prove", "--mode", "colours", "--guesses", 5, "--tree", "tree.json")
    assert "all 1,296 codes, each within 5, in fewer than 5,626 guesses" in result.stdout
    claim = json.loads((tmp_path / "tree.json").read_text())
    assert claim["rules"]["guesses"] == max(checker.check(claim)) == 5


def test_too_few_guesses_are_a_negative_answer(command_here, tmp_path):
    result = command_here(
        "prove", "--mode", "colours", "--guesses", 4, "--tree", "tree.json", "--json"
    )
    assert (result.returncode, json.loads(result.stdout)["error"]["code"]) == (1, "no_strategy")
    assert "No strategy finds every code within 4 guesses" in result.stderr
    assert not (tmp_path / "tree.json").exists()


def test_the_worst_case_as_json_and_as_a_tree(command_here, tmp_path):
    result = command_here("prove", "--worst", "--mode", "colours", "--tree", "tree.json", "--json")
    proof = json.loads(result.stdout)
    assert proof.pop("seconds") > 0
    assert proof == {"codes": 1296, "worst": 5}
    claim = json.loads((tmp_path / "tree.json").read_text())
    assert claim["rules"]["guesses"] == max(checker.check(claim)) == 5


def test_the_worst_case_may_be_more_than_the_rules_allow(command_here):
    result = command_here("prove", "--worst", "--mode", "colours", "--guesses", 3)
    assert result.stdout.splitlines()[1:] == [
        "No strategy finds every code within 4 guesses.",
        "The best finds each of the 1,296 codes within 5.",
        "These rules allow only 3, so even the best strategy can lose.",
    ]


def test_a_worst_case_of_fitting_guesses_says_nothing_of_other_play(command_here):
    result = command_here("prove", "--worst", "--fitting", "--mode", "colours", "--guesses", 5)
    assert "even the best strategy whose guesses all fit can lose" in result.stdout


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no limit on a file's size")
def test_a_disk_that_fills_leaves_the_earlier_tree(tmp_path):
    tree = tmp_path / "tree.json"
    tree.write_text("an earlier tree")
    line = (
        f"ulimit -f 8; '{sys.executable}' -B -m bullscows evaluate --mode colours --tree '{tree}'"
    )
    result = subprocess.run(line, shell=True, capture_output=True, text=True)
    assert (result.returncode, "cannot be saved" in result.stderr) == (1, True)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["an earlier tree"]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no /dev/stdout")
def test_a_tree_can_go_to_a_pipe(command):
    result = command("prove", "--level", "easy", "--tree", "/dev/stdout")
    assert '"total": 3575' in result.stdout


def test_a_tree_can_go_to_the_home_folder(command, tmp_path):
    home = dict.fromkeys(("HOME", "USERPROFILE"), str(tmp_path))
    command("evaluate", "--level", "easy", "--tree", "~/tree.json", env=home)
    assert len(checker.check(json.loads((tmp_path / "tree.json").read_text()))) == 720


def test_ctrl_c_stops_a_long_proof(tmp_path):
    tree = tmp_path / "tree.json"
    tree.write_text("an earlier tree")
    # The signal is raised from inside, which works on every system, once the test says so.
    program = (
        "import os, signal, threading; from bullscows.terminal.main import main;"
        "signal.signal(signal.SIGINT, signal.default_int_handler);"
        f"ctrl_c = lambda: (os.read(0, 1), signal.raise_signal({signal.SIGINT:d}));"
        "threading.Thread(target=ctrl_c, daemon=True).start(); main()"
    )
    arguments = ["prove", "--repeats", "--tree", tree]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-c", program, *arguments], text=True, **pipes) as proof:
        try:
            assert "positions searched" in proof.stderr.readline()
            output, errors = proof.communicate("\n", timeout=60)
        finally:
            proof.kill()
    assert (proof.returncode, output, errors.strip()) == (130, "", "")
    assert tree.read_text() == "an earlier tree"
