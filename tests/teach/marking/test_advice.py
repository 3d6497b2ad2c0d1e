"""What a slip says about a beginner's mistakes."""

import pytest

from bullscows.teach.lesson import lesson_file
from tests.teach.judged import judged
from tests.teach.marking.classes import SOLUTION, STARTER


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("Return 5", "in small letters"),
        ('print "hi"', "Put brackets round it"),
        ("1st = 4", "cannot start with a digit"),
        ("return random.random(1000, 9999)", "use random.randint"),
        ("return Welcome", "it needs quotation marks"),
    ],
)
def test_a_beginners_line_gets_advice(line, words):
    assert words in judged(f"import random\ndef actual():\n    {line}")["next"]["message"]


def test_notes_with_no_end_are_blamed_where_they_start():
    step = judged(STARTER.replace('    """\n', "", 1))["next"]
    assert (step["name"], step["line"]) == ("welcome", STARTER.split('"""')[0].count("\n") + 1)
    assert 'need """ at their end' in step["message"]


def test_code_inside_the_notes_is_pointed_out():
    typed = STARTER.replace('    """\n', '    return "4561"\n    """\n', 1)
    assert "Move the code below" in judged(typed)["next"]["message"]
    assert "Move the code below" not in str(judged(STARTER))


def test_a_game_with_no_repeats_is_not_the_repeats_extension():
    game = judged(SOLUTION, "repeats")["game"]
    assert game["status"] != "pass"
    assert judged(lesson_file("extensions/repeats.py"), "repeats")["passed"]
