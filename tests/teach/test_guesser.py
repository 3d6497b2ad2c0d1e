import csv
import json
import re
from pathlib import Path
from random import Random

import pytest

from bullscows import evaluate
from bullscows.game.scoring import score
from bullscows.teach.judge.judging import Judging
from bullscows.teach.judge.league import codes_for, gap, league
from bullscows.teach.judge.rivals import RIVALS, RULES, all_codes, lengths_of
from bullscows.teach.lesson import lesson_file
from bullscows.teach.rival_games import played
from bullscows.teach.runner.requests import answer

ANSWER = lesson_file("extensions/guesser.py")
FIRST_FIT = """\
codes = []
for number in range(1000, 10000):
    if len(set(str(number))) == 4:
        codes.append(str(number))

def scored(a, b):
    bulls = (a[0] == b[0]) + (a[1] == b[1]) + (a[2] == b[2]) + (a[3] == b[3])
    return bulls, len(set(a) & set(b)) - bulls

def next_guess(history):
    for code in codes:
        for tried, bulls, cows in history:
            if scored(code, tried) != (bulls, cows):
                break
        else:
            return code

print(next_guess([]), input("Play? "))
"""


def contest(program, seed=1, secret=None, runner=answer):
    judging = Judging(program.encode(), "guesser", seed, secret)
    step = judging.step(None)
    while "ask" in step:
        reply = runner(json.loads(step["ask"]))
        step = judging.step("" if reply is None else json.dumps(reply))
    return step["report"]


def returning(line):
    return f"def next_guess(history):\n    {line}\n"


@pytest.mark.wide
def test_a_pupil_who_plays_as_a_rival_does_has_its_very_games():
    guesser = contest(FIRST_FIT)["guesser"]
    lengths = lengths_of(RIVALS[0], codes_for(1))
    assert (guesser["status"], guesser["games"], guesser["lengths"]) == ("pass", 200, lengths)
    assert (guesser["average"], guesser["worst"]) == (sum(lengths) / 200, max(lengths))
    code, turns = guesser["worst_game"].values()
    assert (len(turns), turns[-1]["guess"], turns[-1]["left"]) == (max(lengths), code, 1)
    assert all(score(code, turn["guess"]) == (turn["bulls"], turn["cows"]) for turn in turns)
    twin = next(row for row in guesser["table"] if row["name"] == "First Fit")
    assert twin["to_leader"] == {"guesses": 0, "could_be_luck": True}


@pytest.mark.parametrize("program", [ANSWER, FIRST_FIT])
def test_one_code_is_cracked_and_the_runner_sees_it_only_as_the_last_guess(program):
    asked = []
    report = contest(program, 987654321, "9527", lambda each: asked.append(each) or answer(each))
    assert report["passed"]
    assert report["guesser"]["worst_game"]["turns"][-1]["guess"] == "9527"
    assert "9527" not in json.dumps(asked)
    assert "987654321" not in json.dumps(asked)


@pytest.mark.parametrize(
    ("program", "status", "words"),
    [
        (returning("pass"), "missing", "Write next_guess(history)."),
        (returning("return 1234"), "fail", "1234, an integer"),
        (returning("return ['1234']"), "fail", "one guess as text"),
        (returning("return '1123'"), "fail", "four different digits"),
        (returning("return '0123'"), "fail", "not start with 0"),
        (returning("print('1234')"), "fail", "returned None"),
        (returning("return input()"), "fail", "needs no input()"),
        (returning("return history[0]"), "fail", "next_guess([]) stopped with an error"),
        (returning("return '1234'"), "fail", "guessed 1234 twice"),
        (returning("while True: x = 1"), "fail", "make this loop stop"),
        (returning("return ("), "fail", "syntax error"),
        (ANSWER.replace("in history:", "in history[:1]:"), "fail", "had already ruled out"),
        (ANSWER.replace("return bulls, cows", "return cows, bulls"), "fail", "Fix bulls_and_cows"),
    ],
    ids=lambda value: value[-30:],
)
def test_a_slip_is_named(program, status, words):
    report = contest(program, secret="9527")
    assert (report["passed"], report["guesser"]["status"]) == (False, status)
    assert words in report["next"]["message"] == report["guesser"]["message"]


def test_lost_games_are_counted_and_give_no_average():
    guesser = contest(returning(f"return {codes_for(1)[:3]}[len(history) % 3]"))["guesser"]
    assert (guesser["games"], guesser["found"], guesser["average"]) == (200, 3, None)
    assert len(guesser["worst_game"]["turns"]) == 10


@pytest.mark.parametrize("first", ["'1234'", "codes[0]"])
def test_an_error_can_be_replayed(first):
    program = returning(f"return history[0][3] if {first} and history else {first}")
    program += "def text(n): return str(n)\ncodes = []\nfor n in [1234]: codes.append(text(n))\n"
    check = contest(program)["next"]
    (outcome,) = answer(check["replay"] | {"program": program})["outcomes"]
    assert outcome["error"]["line"] == check["line"] == 2
    assert "tuple index" in outcome["error"]["said"]


@pytest.mark.parametrize("reply", [None, {}, {"outcomes": []}, {"outcomes": [3]}])
def test_a_runner_that_dies_or_talks_nonsense_earns_no_pass(reply):
    report = contest(ANSWER, runner=lambda each: answer(each) if each["do"] == "read" else reply)
    assert report["guesser"]["status"] in ("fail", "unknown")


def test_the_manual_names_the_guessers_fields():
    manual = (Path(__file__).parents[2] / "docs/reference.md").read_text("utf-8")
    listed = re.search(r"(?s)`guesser` has (.*?)\.", manual)[1]
    assert re.findall(r"`(\w+)`", listed) == list(contest(returning("pass"))["guesser"])


def test_the_codes_are_classics():
    assert len(all_codes()) == RULES.size
    assert len(set(codes_for(1))) == 200
    assert codes_for(1) != codes_for(2)


@pytest.mark.wide
@pytest.mark.parametrize("rival", RIVALS, ids=lambda rival: rival.strategy)
def test_the_rivals_games_are_the_solvers(rival):
    lengths = lengths_of(rival, all_codes())
    assert dict(played(rival.strategy, all_codes())) == dict(zip(all_codes(), lengths, strict=True))
    if rival is RIVALS[-1]:
        assert sum(lengths) == evaluate("first", RULES).least_total


def test_equal_guessers_are_told_apart_one_time_in_twenty():
    random, lengths = Random(1), lengths_of(RIVALS[0], all_codes())
    gaps = [gap(random.sample(lengths, 200), random.sample(lengths, 200)) for _ in range(400)]
    assert 10 <= sum(not each["could_be_luck"] for each in gaps) <= 30


def test_the_table_is_best_first_with_gaps_to_the_best_pupil_and_to_the_row_above():
    pupils = [("slow", [9] * 200), ("good", [7, 8] * 100), ("near", [8, 7] * 99 + [8, 8])]
    *_, good, near, slow = league(1, pupils)
    assert (good["name"], good["to_leader"], good["spread"][6:8]) == ("good", None, [100, 100])
    assert near["to_leader"] == near["to_above"] == {"guesses": 0.005, "could_be_luck": True}
    assert slow["to_leader"] == {"guesses": 1.5, "could_be_luck": False}


@pytest.mark.wide
@pytest.mark.usefixtures("sandbox")
def test_the_command_plays_a_class_on_the_same_codes(command, tmp_path):
    (tmp_path / "8b").mkdir()
    for name, text in {"first": FIRST_FIT, "same": returning("return '1234'"), "no": "("}.items():
        (tmp_path / "8b" / f"{name}.py").write_text(text)
    done = command("check", "8b", "--guesser", "--json", "--csv", "marks.csv")
    said = json.loads(done.stdout)
    first, *rest = (file["guesser"] for file in said["files"])
    assert (done.returncode, [each["status"] for each in rest]) == (1, ["fail", "fail"])
    assert first["lengths"] == lengths_of(RIVALS[0], codes_for(said["seed"]))
    rows = list(csv.DictReader((tmp_path / "marks.csv").read_text("utf-8-sig").splitlines()))
    assert float(rows[0]["average"]) == first["average"]
    again = command("check", "8b/first.py", "--guesser", "--seed", str(said["seed"]))
    assert again.returncode == 0
    assert f"{first['average']:.2f} guesses on average" in again.stdout
    assert "Proved Best (rival)" in again.stdout
