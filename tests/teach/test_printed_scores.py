"""A pupil may print a score as their own community says it. It is judged all the same."""

import pytest

from bullscows.teach.judge.printed_scores import named_score, readings
from tests.teach.judged import judged

GAME = """
import random

def bulls_and_cows(number, typed):
    b = sum(x == y for x, y in zip(number, typed))
    c = sum(x in number for x in typed) - b
    {slip}
    return {said}

def main():
    number = "".join(random.sample("123456789", 4))
    for turn in range(10):
        typed = input("{prompt}")
        while not (typed.isdecimal() and len(set(typed)) == len(typed) == 4):
            typed = input("{prompt}")
        print(bulls_and_cows(number, typed))
        if typed == number:
            print("You win!")
            return
    print("You lose. It was", number)

main()
"""
KOREAN = '(f"{c}볼 " * (c > 0) + f"{b}스트라이크" * (b > 0)).strip() or "낫싱"'
LETTERS = '(f"{b}S " * (b > 0) + f"{c}B" * (c > 0)).strip() or "OUT"'


def verdicts(said, slip="", prompt="숫자를 입력해주세요 : "):
    report = judged(GAME.format(said=said, slip=slip, prompt=prompt))
    function = next(each for each in report["checks"] if each["name"] == "bulls_and_cows")
    return function, report["game"]


@pytest.mark.parametrize(
    ("said", "prompt"),
    [(KOREAN, "스트라이크와 볼을 세어 볼까요? "), (LETTERS, "> "), ('f"{c}P {b}F"', "Del 1 a 9: ")],
)
def test_a_right_game_passes_in_its_own_notation(said, prompt):
    assert [each["status"] for each in verdicts(said, prompt=prompt)] == ["pass", "pass"]


@pytest.mark.parametrize(
    ("said", "slip", "advice"),
    [
        (KOREAN, "b, c = c, b", "wrong way round"),
        (LETTERS, "b, c = c, b", "wrong way round"),
        (KOREAN, "c += b", "counted as a cow too"),
        (KOREAN, "c = 0 if b else c", "Expected 1 bull"),
    ],
)
def test_a_wrong_score_is_caught_in_any_notation(said, slip, advice):
    for verdict in verdicts(said, slip):
        assert verdict["status"] == "fail"
        assert advice in verdict["message"]


@pytest.mark.parametrize(
    "text",
    [
        *("2볼 1스트라이크", "1 스트라이크 2 볼입니다", "스트라이크: 1개, 볼: 2개", "1S 2B 1O"),
        *(
            "S: 1, B: 2",
            "1A2B",
            "１ａ２ｂ",
            "2B1H",
            "結果は1ヒット2ブローです",
            "1ﾋｯﾄ 2ﾌﾞﾛｰ",
            "1b2c",
        ),
        *("1EAT-2BITE", "1 fija, 2 picas", "Un toro y dos vacas", "1F 2P", "Быков: 1, коров: 2"),
        *("1 бык, 2 коровы", "1Б2К", "\x1b[32m1\x1b[0m bull and two cows", "1234 → 1公牛2母牛"),
    ],
)
def test_one_bull_and_two_cows(text):
    assert named_score(text) == (1, 2)


def test_half_a_score_is_read_only_where_it_is_clear():
    assert [named_score(text) for text in ("2볼", "결과: 1S", "낫싱!")] == [(0, 2), (1, 0), (0, 0)]
    assert [named_score("2B", [other]) for other in ("1S", "1C")] == [(0, 2), (2, 0)]
    for text in ("2B", "Out of range", "That took 3s", "Del 1 a 9", "1 bull and 2 near misses"):
        assert named_score(text) is None, text


def test_other_words_are_not_taken_for_a_score():
    said = ["1 bull, 2 cows", "So close! 3 out of 10", "1 bull and some cows"]
    assert [len(ways) for ways in readings(said)] == [1, 0, 0]
    rules = [f"{score}\nGet 4 bulls to win: " for score in ("2 cows", "1 bull, 1 cow")]
    (first,), (second,) = readings(rules)
    assert first.allows((0, 2)) and second.allows((1, 1)) and not second.allows((0, 1))
