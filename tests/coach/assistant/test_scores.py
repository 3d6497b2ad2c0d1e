import pytest
from hypothesis import given
from hypothesis import strategies as st

from bullscows.coach.assistant.scores import read_score
from bullscows.game.errors import BadInput
from bullscows.game.notation import short
from bullscows.game.scoring import scores

ONE_BULL_TWO_COWS = [
    *("1b2c", "2c1b", "1 bull, 2 cows", "1A2B", "1S2B", "1H2B", "1EAT-2BITE", "1b2w"),
    *(
        "+1 -2",
        "1 2",
        "1,2",
        "12",
        "●○○",
        "○ ● ○",
        "⬛⬜⚪",
        "2B1A",
        "-2 +1",
        "+1−2",
        "1-2",
        "(1, 2)",
    ),
    *("one bull and two cows.", "bulls: 1, cows: 2", "B1 C2", "1 black 2 white", "１Ａ２Ｂ", "۱ ۲"),
    *("⬛⬜⚪", "1 strike 2 balls", "●○○·  1 bull, 2 cows"),
]


@pytest.mark.parametrize("text", ONE_BULL_TWO_COWS)
def test_every_notation_in_any_case(text):
    assert {read_score(4, case(text)) for case in (str, str.lower, str.upper)} == {(1, 2)}


@pytest.mark.parametrize(
    ("text", "score"),
    [
        ("2 bulls", (2, 0)),
        ("2c", (0, 2)),
        ("2A", (2, 0)),
        ("-2", (0, 2)),
        ("no bulls, no cows", (0, 0)),
        ("none", (0, 0)),
        ("00", (0, 0)),
        ("win", (4, 0)),
    ],
)
def test_a_score_may_leave_out_what_is_clear(text, score):
    assert read_score(4, text) == score


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("2B", "could mean 2 bulls or 2 cows"),
        ("3b1c", "nowhere else to go"),
        ("3b2c", "only 4 places"),
        ("10b 0c", "only 4 places"),
        ("", "missing"),
        ("9" * 401, "too long"),
        *((text, "not a score") for text in ("2", "0", "1b2b", "1c2w", "1a2h", "1 2 3", "1.0")),
        *((text, "not a score") for text in ("-1 2", "●○ 2 bulls, 0 cows", "••○")),
        ("3 digits, 1 good", "not a score"),
        *((text, "not a score") for text in ("1b2c or 2b1c", "1b2c 7", "win, 1 bull", "1 <2 cows")),
        *((text, "cannot read") for text in ("1²", "1x2y", "🔴🔴⚪", "1b2c½", "1b2c banana")),
    ],
)
def test_a_refusal_gives_its_reason(text, reason):
    with pytest.raises(BadInput, match=reason):
        read_score(4, text)


@pytest.mark.parametrize("length", range(2, 9))
def test_what_the_game_writes_is_read_back(length):
    for score in scores(length):
        assert read_score(length, str(score)) == read_score(length, short(score)) == score


@given(st.text("0124bcaw+-●○ ,.²٣", max_size=7) | st.text(max_size=5))
def test_any_text_is_a_possible_score_or_a_refusal(text):
    try:
        assert read_score(4, text) in scores(4)
    except BadInput as error:
        assert error.message.isprintable()
