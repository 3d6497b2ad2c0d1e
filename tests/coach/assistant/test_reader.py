import re
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bullscows import BadInput, Row, Rules
from bullscows.coach.assistant.other_rules import rules_that_read
from bullscows.coach.assistant.reader import MOST_BYTES, read_row, read_text
from tests.coach.assistant.test_scores import ONE_BULL_TWO_COWS

NUMBERS, COLOURS = Rules(), Rules("colours")
ROWS = [Row("0123", 1, 2), Row("4567", 0, 1)]
GAPS = ["=", ":", ",", ";", "\t", " ", "   ", " = ", ", ", " - ", " -> ", "\n", "\nScore: "]


def read_rows(rules, text):
    return read_text(rules, text).rows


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
        (COLOURS, "🔴🔴🟡🟢", "RRYG"),
        (Rules(length=3), "1 2 3", "123"),
    ],
)
def test_every_guess_with_every_gap_and_score(rules, typed, code):
    for gap, said in product(GAPS, ONE_BULL_TWO_COWS):
        assert read_rows(rules, f"{typed}{gap}{said}") == [(code, 1, 2)], (gap, said)


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff0123=1b2c\r\n\r\n4567=0b1c\r\n",
        "0123=1b2c 4567=0b1c",
        "0123 two cows\nand a bull\n4567 a cow",
        "\x1b[1m0123\x1b[0m \x1b[32mone bull, two cows\n4️⃣5️⃣6️⃣7️⃣ 0b1c",
        "0123=1,2, 4567=0,1",
        "My game\nExported 2026-12-12 10:30\n\n0123 1 2\n4567 0 1",
        "Game 12\n0123 12\n4567 01",
        "Class 7B Bulls and Cows\n0123 12\n4567 01",
        "Homework 2026\nPrinted 2027\nguess,bulls,cows\n0123,1,2\n4567,0,1",
        "Tipp # 1: 0123 ergibt 1A2B\n# Guess Cows Bulls\n2 4567 1 0",
        "# 9876=0b0c was a slip\n0123 1b2c # lucky\n4567 0b1c",
        "1. 0123 1b2c\n2) 4 5 6 7 0b1c",
        "Guess 1: 0123 = 1b2c\nGuess 2: 4567 = 0b1c",
        "   1  0123  ●○○·  1 bull, 2 cows\n   2  4567  ○···  0 bulls, 1 cow",
        "guess,bulls,cows\n0123,1,2\n,,\n4567,0,1,\nTotal,1,3",
        'sep=;\n"Guess";"Bulls";"Cows"\n"0123";"1";"2"\n"4567";"0";"1"',
        "guess,cows,bulls\n0123,2,1\n4567,1,0,",
        "Try Cows Bulls\n0123 2 1\n4567 0b1c",
        "cows\tnote\tguess\tbulls\n2.0\tfirst go\t0123\t1.0\n1\t\t4567\t0",
        "score,guess\n1b2c,0123\n0b1c,4567",
        "guess,score\n0123,1 bull, 2 cows\n4567,0,1",
        "| # | Guess | Score |\n|---|---|---|\n| 1 | 0123 | 1A2B |\n| 2 | 4567 | 0A1B |",
        "Guess,Misplaced,Exact\n0123,2,1\n4567,1,0",
        "Try;Wrong place;Right place;Left\n0123;2;1;72\n4567;1;0;24",
        'guess,bulls,cows\n="0123",1.0,2.0\n"4,567",0,1',
        "Guess,-,+\n0123,2,1\n4567,1,0",
        "0123 (of 5040 possible)\n1 bull, 2 cows\n4567\n1 cow\nSaved 3 May 2019",
        "0123 1b2c\n4567 One is right\nbut in the wrong place",
        "Guess | Cows/Bulls\n0123 | 2/1\n4567 | 1/0",
        "d1,d2,d3,d4,B,A\n0,1,2,3,2,1\n4,5,6,7,1,0",
        "Tipp,Ergebnis,Notiz\n0123,1A2B,gut\n4567,0A1B,",
        "Guess | Result\nFirst try 0123 | one bull, two cows\nThen 4567 | a cow",
        "Guess: (0 1 2 3) B: 1 C: 2\n4567 = 0b1c",
        "My guess is 0123\nOne bull and two cows\n4567 = 0b1c",
        "Guess: 0123\nAnswer: 1 bull, 2 cows\nGuess: 4567\nAnswer: 1 cow",
        "1st guess: 0123 (1B 2C)\n2nd guess: 4567 (0B 1C)\nSolved in 5 guesses",
        "My guess is 0123. Bulls and cows? 1,2\nMy guess is 4567. Cows and bulls?\n1,0",
        "Secret: 9132\nTurn 1. Answer:\n0123\nBulls: 1\nCows: 2\nTurn 2. Answer:\n4567\n1 cow(s).",
        "Type a 4-digit number: 0123\n0123 has 1 bull and 2 cows, 9 tries left\n> 4567\n0A1B",
        "Go: 0123\n1 bull, 2 cows. Try again: 4567\nNo bulls, 1 cow. Try again:",
        "│ 0123 │ 1 │ 2 │\n│ 4567 │ 0 │ 1 │\nThe code was 9132.",
        "Year 5 Bulls and Cows, 3 May 2019\n[10:30] Ann: 0123\n[10:31] Bo: 1b2c\n4567 0 1",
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
        (NUMBERS, "1123=1b0c", "repeats the digit 1"),
        (NUMBERS, "123,0,0", "3 digits"),
        (NUMBERS, "1 2 3 4 5 1b2c", "not a score"),
        (NUMBERS, "12345 1 2", "5 digits"),
        (NUMBERS, "l234 1 2", "not a digit"),
        (NUMBERS, "abcd=12", "no guess"),
        (NUMBERS, "abcd 1 2", "no guess"),
        (NUMBERS, "My guess is 5027", "score is missing"),
        (NUMBERS, "My guess is 502", "3 digits"),
        (NUMBERS, "My guess is 5O27: 1 bull", '"o" is not a digit'),
        (NUMBERS, "It got 1 bull and 1 cow", "no guess"),
        (NUMBERS, "5027: 2 near, 1 spot on", 'cannot read "near"'),
        (NUMBERS, "5027: 1 bull, too kows", 'cannot read "too"'),
        (NUMBERS, "5027: not 2 bulls", "not a score"),
        (NUMBERS, "5027: two digits are right", "right place"),
        (NUMBERS, "5027: 2 correct, 1 misplaced", "right place"),
        (NUMBERS, "5027: none is well placed", "not a score"),
        (COLOURS, "Purpel Red Green Blue 1 1", "3 colours"),
        (COLOURS, "Red Green Blue Red Blue 1b1c", "5 colours"),
        (NUMBERS, "#REF!,1,1", "no guess"),
        (NUMBERS, "RRYY 1b0c", "not a digit"),
        (NUMBERS, "1234 2B", "could mean"),
        (NUMBERS, "1234,0,", "not a score"),
        (NUMBERS, "1234=3b1c", "cannot happen"),
        (NUMBERS, "5027 🟢🟡⚪⚪", 'cannot read "🟢🟡"'),
        (NUMBERS, "5027 -- 1Τ2Λ", 'cannot read "Τ"'),
        (NUMBERS, "Zug 1: 1987 - 1 Bulle, 2 Kühe", 'cannot read "Bulle"'),
        (NUMBERS, "Zug 1: 1987 - ein Bulle", "may be a guess"),
        (NUMBERS, "Homework 2026", "may be a guess"),
        (NUMBERS, "[10:03] Jo: 1c", "no guess"),
        (NUMBERS, "1 bull, 2 cows: 5027", "no guess before it"),
        (NUMBERS, "5027 1b1c x", 'cannot read "x"'),
        (COLOURS, "RGBY 🔴🔴⚪", 'cannot read "🔴🔴"'),
        (COLOURS, "RGBY red 1b1c", 'cannot read "red"'),
        (COLOURS, "RGBY black white white", "no score that I can read"),
        (COLOURS, "🔴🟢🔵 ⚫⚪", "3 colours"),
        (COLOURS, "RRYY", "score is missing"),
        (COLOURS, "RRY", "3 colours"),
        (COLOURS, "RRYYG none", "5 colours"),
        (COLOURS, "RRYX 12", "not a colour"),
        (COLOURS, "red red pink blue 1 2", '"pink" is not a colour'),
    ],
)
def test_a_line_that_looks_like_a_row_is_never_skipped(rules, before, line, reason):
    good = next(rules.codes())
    with pytest.raises(BadInput, match=f'^Line 3, "{re.escape(line)}": .*{reason}'):
        read_rows(rules, f"{before.format(code=good)}\n\n{line}\n{good}=0b0c")


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Guess,Near,Spot on\n5027,2,0", '"Guess,Near,Spot on": These words do not say'),
        ("Guess Right Wrong\n5027 2 0", "do not say"),
        ("Guess,Colour score,Place score\n5027,2,1", "not a score"),
        (",Near,Far\n5027,2,1", "do not say"),
        ("1234 1b0c\nThen 2015\n5678 0b1c", "^Line 2, .* score is missing"),
        ("Guess,Bulls,Total\n5027,1,2", "do not say"),
        ("Versuch;Kühe;Bullen\n5027;2;0", "do not say"),
        ("essai vaches taureaux\n5027 2 0", "do not say"),
        ("guess,bulls,cows\n0123,,1", "The bulls are missing"),
        ("guess,bulls,cows\n0123,n/a,1", "not a number of bulls"),
        ("guess,turn,bulls,cows\n0123,12,,", "The bulls are missing"),
        ("Vacas y toros\n1234 2 1", '^Line 1, "Vacas y toros": These words do not say'),
        ("guess,score\n1234,rien\n,0b1c", "^Line 3, .* no guess"),
        ("Cows and Bulls\n1234 2 1", "do not say"),
        ("guess,bulls,cows\n1234,1,0\nGuess,Right,Wrong\n5678,2,1", "^Line 3, .* do not say"),
        ("Zug: 1987 - ein Bulle\nguess,bulls,cows\n5027,1,1", "^Line 1, .* may be a guess"),
        ("5027\n[10:03] Jo: 1c", '^Line 2, .* cannot read "Jo"'),
        ("0123 1 bull\nabcd 2 cows", '^Line 2, .* cannot read "abcd"'),
        ("Who,Guess,Score\nAnn,0123,1b0c\nBo,4567,0b1c\nAnn,0456,1b1c", "two games"),
        ("Mine: 1 bull", "no guess"),
        ("guess,cows,bulls\n0123,,1", "The cows are missing"),
        ("Guess: 5027\nGuess: 1234\n1 bull", "^Line 1, .* score is missing"),
        ("Guess: 5027\n123 1b0c", "^Line 1, .* score is missing"),
        ("Guess: 5027\nAnswer: 2B", "^Line 2, .* could mean"),
        ("You: 0123 1b0c\nRobot: 4567 0b1c\nYou: 0456 1b1c\nRobot: 1234 0b0c", "two games"),
    ],
)
def test_a_refusal_names_the_real_cause(text, reason):
    with pytest.raises(BadInput, match=reason):
        read_rows(NUMBERS, text)


@pytest.mark.parametrize(
    ("clue", "bulls", "cows"),
    [
        ("One number is correct and well placed", 1, 0),
        ("One digit is right and in its place.", 1, 0),
        ("1 digit is right, but in the wrong position", 0, 1),
        ("One is correct but not in the right place", 0, 1),
        ("Two numbers are correct but both are wrongly placed", 0, 2),
        ("Two are correct, but only one is in the right spot", 1, 1),
        ("Two are right: one well placed and one misplaced", 1, 1),
        ("All the digits are right but in the wrong places", 0, 3),
        ("Nothing is correct", 0, 0),
        ("All digits are wrong", 0, 0),
        ("None of the numbers are correct", 0, 0),
    ],
)
def test_the_clues_of_a_lock_riddle(clue, bulls, cows):
    for guess in ("571 - ", "**571:** ", "Clue #2: [5][7][1] ", "S1: 5 7 1\n"):
        text = f"This lock has a 3 digit key. Open it with 5 clues!\n{guess}{clue}\nAnswer: 042"
        assert read_rows(Rules(length=3), text) == [("571", bulls, cows)], guess


def test_a_last_guess_may_be_scored_by_a_win():
    for ending in ("You win!", "Correct! That took 2 guesses.", "Solved in 2 guesses"):
        assert read_rows(NUMBERS, f"0123\n1b2c\n0312\n{ending}")[-1] == ("0312", 4, 0)


def test_the_lines_that_were_passed_over():
    text = "Monday\n\nguess,bulls,cows\n0123,1,2\n# hmm\n4567\nThinking\n0b1c\nThe end"
    assert read_text(NUMBERS, text).passed_over == [1, 5, 7, 9]


def test_unknown_words_beside_a_row_are_named_and_a_row_alone_may_have_none():
    reading = read_text(NUMBERS, "Montag\nVersuch 1: 5027 ergibt 1A2B")
    assert reading.rows == [("5027", 1, 2)]
    assert reading.remarks == [
        "Passed over line 1, which holds no row.",
        'Left out what is no part of a guess or a score: "Versuch, ergibt".',
    ]
    with pytest.raises(BadInput, match='cannot read "ergibt"'):
        read_row(NUMBERS, "5027 ergibt 1A2B")


@pytest.mark.parametrize(
    ("rules", "text", "rows"),
    [
        (COLOURS, "RGBY ⬛⬛⚪", [("RGBY", 2, 1)]),
        (COLOURS, "🔴🟢🔵🟡 ⚫⚪\n🟥🟥🟦🟨⚫⚫⚪⚪", [("RGBY", 1, 1), ("RRBY", 2, 2)]),
        (
            Rules(length=2),
            "12 10\n10. 34 0 1\n56\nAnswer: 00\nThe code was 13",
            [("12", 1, 0), ("34", 0, 1), ("56", 0, 0)],
        ),
    ],
)
def test_what_could_be_a_guess_is_a_score_when_one_is_due(rules, text, rows):
    assert read_rows(rules, text) == rows


@pytest.mark.parametrize(
    ("rules", "text", "other"),
    [
        (NUMBERS, "571 = 1b0c\n902 - Nothing is correct", Rules(length=3)),
        (NUMBERS, "571 = 1b0c\n577 = 0b1c", Rules(length=3, repeats=True)),
        (NUMBERS, "RRYB 1 0", COLOURS),
        (COLOURS, "RRYWT 1 0", Rules("colours", "hard")),
        (COLOURS, "5027 1 0", NUMBERS),
        (Rules("classic"), "0123 1 0", NUMBERS),
        (Rules(length=3, zero=False), "120 1S", Rules(length=3)),
        (Rules(length=3, zero=False), "1239 1S", Rules(zero=False)),
        (Rules(length=3, symbols=6, zero=False), "127 1S", Rules(length=3, symbols=7, zero=False)),
        (Rules(zero=False), "RRYB 1 0", COLOURS),
        (NUMBERS, "123,0,0\n4567,1,0", None),
        (NUMBERS, "1234 2B", None),
        (NUMBERS, "1234 1b0c", None),
    ],
)
def test_other_rules_are_offered_only_if_they_read_every_row(rules, text, other):
    assert rules_that_read(rules, text) == other


def test_colours_are_not_taken_for_a_header():
    assert read_rows(Rules("colours", "hard"), "R Y G W B none") == [("RYGWB", 0, 0)]


def test_no_rows():
    assert read_rows(NUMBERS, " \n") == read_rows(NUMBERS, "Monday\nguess,bulls,cows\n") == []
    with pytest.raises(BadInput, match='"hello": That is not a row'):
        read_rows(NUMBERS, "hello")


def test_limits():
    assert len(read_rows(NUMBERS, "0123=1b2c\n" * 100)) == 100
    assert read_rows(NUMBERS, "0123=1b2c".ljust(MOST_BYTES, "\n")) == ROWS[:1]
    for text, limit in [
        ("0123=1b2c\n" * 101, "100 rows"),
        ("0123=1b2c " * 101, "100 rows"),
        ("0123\n" + "words\n" * 499, "400 characters"),
        ("words\n" * 501, "501 lines"),
        ("\n" * (MOST_BYTES + 1), "64 KB"),
        ("é" * (MOST_BYTES // 2 + 1), "64 KB"),
    ]:
        with pytest.raises(BadInput, match=limit):
            read_rows(NUMBERS, text)


def test_a_sign_ends_a_guess_however_it_is_spaced():
    assert read_row(NUMBERS, "12 34 = 1 2") == ("1234", 1, 2)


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
