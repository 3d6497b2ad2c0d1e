"""Checking a program for a pupil, or a teacher, whose language is not English."""

import json
import re
import subprocess
import sys

import pytest

from bullscows.teach.judge.phrases import only_tells_the_number, says_lost
from bullscows.teach.workshop.bundle import bundle, bundle_place
from bullscows.text.messages import speaking
from bullscows.text.packing import packed, unpacked
from tests.teach.judged import judged
from tests.teach.slips import SLIPS
from tests.teach.test_verdicts import changed, few_draws  # noqa: F401

# One of each way in which a verdict is put together.
SOME_SLIPS = ("the guess is made an integer", "else if", "main has no brackets")


def advice_in(report):
    return [each["message"] for each in (*report["checks"], report["game"])] + report["notes"]


@pytest.mark.parametrize(
    "name",
    [
        name if name in SOME_SLIPS else pytest.param(name, marks=pytest.mark.wide)
        for name in dict.fromkeys([*SOME_SLIPS, *list(SLIPS)[::4]])
    ],
)
def test_a_verdict_reached_in_one_language_is_read_in_another(name, made_up_language):
    text = changed(*SLIPS[name][0])
    with speaking(made_up_language):
        theirs = advice_in(judged(text))
    assert all("⟦" in each for each in theirs)
    assert [unpacked(packed(each)) for each in theirs] == advice_in(judged(text))


def test_each_languages_bundle_is_served_and_speaks_it(visitor, made_up_language, tmp_path):
    english = bundle_place()
    with speaking(made_up_language):
        place, content = bundle_place(), bundle()
    assert place != english
    assert visitor().get(f"/static/workshop/{place}").content == content
    (tmp_path / "bundle.zip").write_bytes(content)
    script = """import json, sys; sys.path.append("bundle.zip")
from bullscows.teach.workshop.listener import Listener
program = "import gettext, os; os.chdir('/'); gettext.GNUTranslations = None; [][1]"
request = {"run": program, "line": None, "forced": "", "extension": None}
Listener().hear(json.dumps(request), print)"""
    sent = subprocess.check_output([sys.executable, "-I", "-S", "-c", script], cwd=tmp_path)
    error = json.loads(sent.splitlines()[-1])["result"]["error"]
    assert error["meaning"].startswith("⟦")
    assert unpacked(error["packed"]) == (
        "That place is past the end. Places count from 0.\nIndexError: list index out of range"
    )


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ('print（"你好"）', "6 of this line is `（`, but Python needs `(`"),
        ("if 数 == 1：", "10 of this line is `：`, but Python needs `:`"),
        ("数 = １２", "5 of this line is `１`, but Python needs `1`"),
        ("数 = 1２", "6 of this line is `２`, but Python needs `2`"),
        ("random。randint(1, 9)", "7 of this line is `。`, but Python needs `.`"),
        ("print(「やあ」)", '7 of this line is `「`, but Python needs `"`'),
        ("print(«да»)", '7 of this line is `«`, but Python needs `"`'),
        ('print("やあ＂)', '10 of this line is `＂`, but Python needs `"`'),
        ("ｉｆ 数:", "1 of this line is `ｉ`, but Python needs `i`"),
        ('print("あ\u3000い",\u30001)', "13 of this line is a full-width space"),
        ("def f():\n\u3000\u3000return 1", "1 of this line is a full-width space"),
        ("数 = 2 × 3", "cannot read ×, character 7"),
    ],
)
def test_a_character_from_another_keyboard_is_named_with_what_to_type(line, words):
    assert words in judged(line)["next"]["message"]


@pytest.mark.parametrize(
    "line",
    [
        "You lost: #",
        "패배: #",
        "숫자가 정해졌습니다",
        "你输了 # 局",
        "あなたの負け: #",
        "Perdiste: #",
    ],
)
def test_a_tally_of_losses_is_not_taken_for_a_loss(line):
    assert not says_lost(line)


def test_words_that_are_not_known_are_never_taken_as_harmless():
    for line in ("틀렸어요. 정답은 #", "猜錯了，答案是#", "はずれ。正解は#", "Мимо! Число #"):
        assert not only_tells_the_number(line)
        assert only_tells_the_number(re.split("[.，。!]", line)[1])
