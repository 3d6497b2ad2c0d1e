import pytest
from hypothesis import given
from hypothesis import strategies as st

from bullscows import BadInput, Row, Rules
from bullscows.game.row_notation import MOST_BYTES, read_row, read_rows
from tests.coach.test_score_notation import ONE_BULL_TWO_COWS

NUMBERS, COLOURS = Rules(), Rules("colours")
ROWS = [Row("0123", 1, 2), Row("4567", 0, 1)]


@pytest.mark.parametrize("gap", ["=", ":", ",", ";", "\t", " ", "   ", " = ", ", ", " - ", " -> "])
@pytest.mark.parametrize(
    ("rules", "typed", "code"),
    [
        (NUMBERS, "0123", "0123"),
        (NUMBERS, " 1 2 3 4", "1234"),
        (NUMBERS, "1,2,3,4", "1234"),
        (NUMBERS, "1-2-3-4", "1234"),
        (NUMBERS, "۱۲۳۴", "1234"),
        (COLOURS, "rryb", "RRYB"),
        (COLOURS, "1123", "RRYG"),
        (COLOURS, "Red red YELLOW green", "RRYG"),
        (Rules(length=3), "1 2 3", "123"),
    ],
)
def test_every_guess_with_every_gap_and_score(rules, typed, code, gap):
    for score in ONE_BULL_TWO_COWS:
        assert read_rows(rules, f"{typed}{gap}{score}") == [(code, 1, 2)], score


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff0123=1b2c\r\n\r\n4567=0b1c\r\n",
        "0123=1b2c 4567=0b1c",
        "0123=1,2, 4567=0,1",
        "My game\nExported 2026-12-12 10:30\n\n0123 1 2\n4567 0 1",
        "Game 12\n0123 12\n4567 01",
        "Class 7B Bulls and Cows\n0123 12\n4567 01",
        "Cows and Bulls\n0123 12\n4567 01",
        "# 9876=0b0c was a slip\n0123 1b2c # lucky\n4567 0b1c",
        "1. 0123 1b2c\n2) 4 5 6 7 0b1c",
        "Guess 1: 0123 = 1b2c\nGuess 2: 4567 = 0b1c",
        "   1  0123  ●○○·  1 bull, 2 cows\n   2  4567  ○···  0 bulls, 1 cow",
        "guess,bulls,cows\n0123,1,2\n,,\n4567,0,1,\n",
        'sep=;\n"Guess";"Bulls";"Cows"\n"0123";"1";"2"\n"4567";"0";"1"',
        "guess,cows,bulls\n0123,2,1\n4567,1,0,",
        "Try Cows Bulls\n0123 2 1\n4567 0b1c",
        "cows\tnote\tguess\tbulls\n2.0\tfirst go\t0123\t1.0\n1\t\t4567\t0",
        "score,guess\n1b2c,0123\n0b1c,4567",
        "guess,score\n0123,1 bull, 2 cows\n4567,0,1",
        "| # | Guess | Score |\n|---|---|---|\n| 1 | 0123 | 1A2B |\n| 2 | 4567 | 0A1B |",
    ],
)
def test_lists_as_people_save_them(text):
    assert read_rows(NUMBERS, text) == ROWS


@pytest.mark.parametrize("title", ["Row Guess Score", "Copy of game 2", "Group 1", "My colours"])
def test_a_title_made_of_colour_letters_is_still_a_title(title):
    assert read_rows(Rules("colours", "hard"), f"{title}\nRRYYG 1 0") == [("RRYYG", 1, 0)]


@pytest.mark.parametrize("before", ["Title", "{code}=0b0c"])
@pytest.mark.parametrize(
    ("rules", "line", "reason"),
    [
        (NUMBERS, "1234", "score is missing"),
        (NUMBERS, "1123=1b0c", "two 1s"),
        (NUMBERS, "123,0,0", "3 digits"),
        (NUMBERS, "1 2 3 4 5 1b2c", "not a score"),
        (NUMBERS, "12345 1 2", "5 digits"),
        (NUMBERS, "l234 1 2", "not a digit"),
        (NUMBERS, "abcd=12", "not a digit"),
        (NUMBERS, "abcd 1 2", "not a digit"),
        (NUMBERS, "I tried 1234 and got 1 and 2", "not a digit"),
        (NUMBERS, "#REF!,1,1", "not a digit"),
        (NUMBERS, "RRYY 1b0c", "not a digit"),
        (NUMBERS, "1234 2B", "could mean"),
        (NUMBERS, "1234,0,", "not a score"),
        (NUMBERS, "1234=3b1c", "cannot happen"),
        (COLOURS, "RRYY", "score is missing"),
        (COLOURS, "RRY", "3 colours"),
        (COLOURS, "RRYYG none", "5 colours"),
        (COLOURS, "RRYX 12", "not a colour"),
        (COLOURS, "red red pink blue 1 2", "not a colour|2 colours"),
    ],
)
def test_a_line_that_looks_like_a_row_is_never_skipped(rules, before, line, reason):
    good = next(rules.codes())
    with pytest.raises(BadInput, match=f"^Line 3, .*({reason})"):
        read_rows(rules, f"{before.format(code=good)}\n\n{line}\n{good}=0b0c")


def test_colours_are_not_taken_for_a_header():
    assert read_rows(Rules("colours", "hard"), "R Y G W B none") == [("RYGWB", 0, 0)]


def test_no_rows():
    assert read_rows(NUMBERS, " \n") == read_rows(NUMBERS, "Monday\nguess,bulls,cows\n") == []
    with pytest.raises(BadInput, match='"hello" is not a row'):
        read_rows(NUMBERS, "hello")


def test_limits():
    assert len(read_rows(NUMBERS, "0123=1b2c\n" * 100)) == 100
    assert read_rows(NUMBERS, "0123=1b2c".ljust(MOST_BYTES, "\n")) == ROWS[:1]
    for text, limit in [
        ("0123=1b2c\n" * 101, "100 rows"),
        ("0123=1b2c " * 101, "100 rows"),
        ("words\n" * 501, "501 lines"),
        ("\n" * (MOST_BYTES + 1), "64 KB"),
        ("é" * (MOST_BYTES // 2 + 1), "64 KB"),
    ]:
        with pytest.raises(BadInput, match=limit):
            read_rows(NUMBERS, text)


def test_a_minus_belongs_to_the_score_unless_it_touches_the_guess():
    assert read_row(NUMBERS, "1234 -2") == ("1234", 0, 2)
    assert read_row(NUMBERS, "1234-1-2") == ("1234", 1, 2)


@given(st.lists(st.sampled_from([*'0123 ,=:#"\n\r\x1b●', "1234", "1b2c", "guess,score\n", "RY"])))
def test_any_text_gives_legal_rows_or_a_refusal(pieces):
    try:
        rows = read_rows(NUMBERS, "".join(pieces))
    except BadInput as error:
        assert error.message.isprintable()
    else:
        assert all(len(set(row.guess)) == 4 and row.bulls + row.cows <= 4 for row in rows)
