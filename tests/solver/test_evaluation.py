"""The hardest codes, what a strategy gives away, and saving its tree."""

import json
import subprocess
import sys
from random import Random

import pytest

import bullscows
from bullscows import BadInput, BullscowsError, Row, Rules, score, solver
from bullscows.solver import checker

EASY = Rules("colours", "easy")


def length_of(strategy, rules, secret):
    rows = []
    while not rows or rows[-1].guess != secret:
        guess = solver.suggest(rules, rows, strategy).guess
        rows.append(Row(guess, *score(secret, guess)))
    return len(rows)


@pytest.mark.parametrize("strategy", ["first", "minimax"])
def test_the_hardest_codes_are_the_first_ten_that_take_longest(strategy):
    result = bullscows.evaluate(strategy, EASY)
    longest = [code for code in EASY.codes() if length_of(strategy, EASY, code) == result.worst]
    assert result.hardest == tuple(longest[:10])


@pytest.mark.parametrize(
    ("strategy", "fits"),
    [
        ("hint", True),
        ("minimax", False),
        (lambda codes, rows: Random(len(codes)).choice(codes), True),
        (lambda codes, rows: "RRR" if len(rows) < 12 else codes[0], False),
    ],
)
def test_the_checker_replays_any_saved_strategy(strategy, fits, tmp_path):
    result = bullscows.evaluate(strategy, EASY, tree=tmp_path / "tree.json")
    claim = json.loads((tmp_path / "tree.json").read_text())
    lengths = checker.check(claim)
    assert tuple(map(lengths.count, range(1, max(lengths) + 1))) == result.distribution
    assert (claim["total"], claim["fitting"]) == (result.total, fits)


@pytest.mark.parametrize("name", ["greedy", "expected", "entropy", "parts", "minimax"])
@pytest.mark.parametrize("rules", [Rules("classic", "easy"), Rules("colours", length=6, symbols=3)])
def test_a_rule_of_thumb_plays_all_codes_at_once_as_it_plays_each(name, rules):
    one_by_one = bullscows.evaluate(lambda _, rows: solver.suggest(rules, rows, name).guess, rules)
    assert vars(bullscows.evaluate(name, rules)) == vars(one_by_one) | {"strategy": name}


def test_the_losses_are_the_largest_and_all_of_them_add_up_to_the_distance():
    def losses_after(rows):
        codes = bullscows.fitting(EASY, rows)
        played = solver.guesses_needed_after(EASY, rows, codes[0]).total
        yield played - solver.guesses_needed(EASY, rows).total
        for each in bullscows.partition(codes[0], codes[1:]):
            yield from losses_after([*rows, Row(codes[0], *each)])

    result, every = bullscows.evaluate("first", EASY), sorted(losses_after([]), reverse=True)
    assert result.least_total == bullscows.prove(EASY).total == result.total - sum(every)
    assert [loss.saving for loss in result.losses] == every[:3]
    for loss in result.losses:
        played, better = (
            solver.guesses_needed_after(EASY, loss.rows, guess).total
            for guess in (loss.played, loss.better)
        )
        assert played - better == loss.saving
    assert bullscows.evaluate("perfect", EASY).losses == ()


def test_rules_too_large_to_search_say_what_is_known():
    proved = bullscows.evaluate("parts", Rules("colours", symbols=7))
    assert (proved.least_total, proved.losses_exact) == (11_228, False)
    assert "The proved best is 11,228" in str(proved)
    unproved = bullscows.evaluate("parts", Rules("classic", length=4, symbols=9))
    assert unproved.least_total is None
    assert "has not been proved" in str(unproved)
    assert all(loss.saving > 0 for loss in unproved.losses)


def test_python_prints_what_the_command_does(command_here):
    said = command_here("evaluate", "--strategy", "first", "--mode", "colours", "--level", "easy")
    assert said.stdout.split() == str(bullscows.evaluate("first", EASY)).split()


def test_the_command_saves_a_tree_with_its_opening(command, tmp_path):
    rules = ("--mode", "classic", "--level", "easy", "--guesses", 3)
    result = command("evaluate", "--strategy", "first", "--opening", 987, "--tree", "t", *rules)
    total = bullscows.evaluate("first", Rules("classic", "easy"), opening="987").total
    assert result.stdout.endswith("The strategy is saved in t.\n")
    assert json.loads((tmp_path / "t").read_text())["tree"]["guess"] == "987"
    check = [sys.executable, "-m", "bullscows.solver.checker", tmp_path / "t"]
    said = subprocess.run(check, capture_output=True, text=True, check=True).stdout
    assert f"all 648 codes in {total:,} guesses" in said


@pytest.mark.parametrize(
    "tree", ["", ".", "missing/tree.json", "a\0b", "\ud800", True, 3, b"t", []]
)
def test_a_bad_place_for_the_tree_is_refused_before_any_game(tree, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(BadInput) as refusal:
        bullscows.evaluate(lambda codes, rows: pytest.fail("It was asked."), EASY, tree=tree)
    assert refusal.value.code == "bad_file"


def test_a_tree_that_cannot_be_written_says_so(tmp_path):
    def remove_the_folder(codes, rows):
        if not rows:
            (tmp_path / "trees").rmdir()
        return codes[0]

    (tmp_path / "trees").mkdir()
    with pytest.raises(BullscowsError, match="cannot be saved"):
        bullscows.evaluate(remove_the_folder, EASY, tree=tmp_path / "trees" / "tree.json")


def test_a_faulty_strategy_leaves_an_earlier_tree_alone(tmp_path):
    file = tmp_path / "tree.json"
    file.write_text("an earlier tree")
    with pytest.raises(BadInput):
        bullscows.evaluate(lambda codes, rows: None if rows else "RGB", EASY, tree=str(file))
    assert file.read_text() == "an earlier tree"


def test_one_code_is_spoken_of_as_one(command):
    said = command("evaluate", "--mode", "classic", "--length", 2, "--symbols", 2).stdout
    assert "It finds the one code in 1 guess." in said
    assert "The hardest code is 10." in said
