"""Lists are made from known rows and then spoilt. They must be read right, or refused."""

import re
import sys
from contextlib import suppress
from random import Random

import pytest

from bullscows import BadInput, Row, Rules
from bullscows.coach.assistant.other_rules import rules_that_read
from bullscows.coach.assistant.reader import read_text
from bullscows.game.game import draw_secret
from bullscows.game.scoring import score

RULES = [Rules(), Rules("colours"), Rules(length=3), Rules("colours", "hard")]
# Each is a header and a row. The row has a place for the guess and one for the score.
LAYOUTS = [
    ("", "{g}={s}", "{b}b{c}c"),
    ("", "{g} {s}", "{b} {c}"),
    ("", "{n}. {g}: {s}", "{b}A{c}B"),
    ("", "Guess {n}: {spaced} ({s})", "+{b} -{c}"),
    ("", "I tried {g}\n{s}", "Cows: {c}\nBulls: {b}"),
    ("", "> {g}\n{s}", "{b} bulls, {c} cows"),
    ("", "{g}\n{s}", "{b},{c}"),
    ("", "[10:3{n}] Ход {n}: {g} {s}", "{studs}"),
    ("", "Try #{n} was {g}, for {s}", "{c} misplaced and {b} well placed"),
    ("", "숫자를 입력해주세요 : {g}\n{s}", "{c}볼 {b}스트라이크"),
    ("", "{n}回目「{g}」→{s}", "{b}ﾋｯﾄ、{c}ﾌﾞﾛｰ。"),
    ("Ход;Число;Коровы;Быки", "{n};{g};{s}", "{c};{b}"),
    ("Guess Cows Bulls", "{g} {s}", "{c} {b}"),
    ("No.;Cows;Bulls;Guess;Note", "{n};{s};{g};hmm", "{c};{b}"),
    ("guess\tscore", "{g}\t{s}", "{b}b{c}c"),
]
TITLES = [
    *("Bulls and Cows", "Monday 3 May 2019", "The end", "Good luck!", "# a note", ""),
    *("Game 12", "My turn", "Thinking...", "-----", "You have 9 tries left", "Page 1 of 2"),
]
JUNK = ["7", "12", "2019", "no", "Purpel", "guess", "secret", "(", ":", "try", "red", "🔴", "бык"]
FOREIGN = ["{b} Bulle, {c} Kühe", "ein Bulle", "rien", "🟢🟡⚪⚪", "{c}볼 {b}스트라이크", "XXO"]


def spoilt_list(rules, random):
    """Some rows, their text, and whether anything in it was spoilt."""
    secret, *guesses = (draw_secret(rules, random) for _ in range(random.randint(2, 5)))
    rows = [Row(guess, *score(secret, guess)) for guess in dict.fromkeys(guesses)]
    header, layout, usual = random.choice(LAYOUTS)
    lines, spoilt = [], False
    for n, (g, b, c) in enumerate(rows, 1):
        said, slip = usual, random.randrange(24)
        if slip == 0:
            # If a guess vanished just after a score did, what is left would be a true row.
            g = random.choice([g[1:], f"{g}x", f"x{g[1:]}", f"{g[0]}{g}", g if spoilt else ""])
        elif slip == 1:
            said = random.choice(FOREIGN)
        elif slip == 2:
            said = random.choice(["{} {}", "{1} {0}"]).format(said, random.choice(JUNK))
        spoilt |= slip < 3
        s = said.format(b=b, c=c, studs="●" * b + "○" * c or "none")
        lines.append(layout.format(n=n, g=g, spaced=" ".join(g), s=s))
    for _ in range(random.choice([0, 0, 1, 3])):
        junk = " ".join(random.sample(JUNK, random.randint(1, 3)))
        junk = "" if "2019" in junk and "12" in junk else junk  # Those two can be a true row.
        # A title that names the bulls first would rightly overrule a header above it.
        title = random.choice([junk, *TITLES[bool(header) :]])
        lines.insert(random.randint(0, len(lines)), title)
        spoilt = True
    return rows, random.choice(["\n", "\r\n", "\n\n"]).join([header, *lines]), spoilt


@pytest.mark.parametrize("lists", [200, pytest.param(3_000, marks=pytest.mark.wide)])
@pytest.mark.parametrize("rules", RULES)
def test_the_result_is_every_row_or_a_refusal_that_quotes_a_line(rules, lists):
    random = Random(13)
    for _ in range(lists):
        rows, text, spoilt = spoilt_list(rules, random)
        try:
            assert read_text(rules, text).rows == rows, text
        except BadInput as error:
            assert spoilt, text
            number, typed = re.match(r'Line (\d+), "(.*?)": ', error.message).groups()
            assert typed == " ".join(text.splitlines()[int(number) - 1].split())


@pytest.mark.parametrize("said", ["1 cow 0 bulls", "1볼 0스트라이크"])
def test_a_count_is_not_taken_for_the_number_of_its_row(said):
    assert read_text(Rules(length=3), f"856\nguess {said}\nPage 1 of 2").rows == [("856", 0, 1)]


def calls_to_read(rules, text):
    calls = 0

    def count(*_):
        nonlocal calls
        calls += 1

    sys.setprofile(count)
    try:
        with suppress(BadInput):
            read_text(rules, text)
        rules_that_read(rules, text)
    finally:
        sys.setprofile(None)
    return calls


@pytest.mark.parametrize(
    "piece", ["1 ", "1,", "1b", "R ", "🔴", "the ", "1234 ", "RGBY\nsecret ", "guess,score\n"]
)
def test_four_times_the_text_is_at_most_four_times_the_work(piece):
    rules = Rules("colours")
    calls_to_read(rules, piece * 100)  # The patterns are made only once.
    assert calls_to_read(rules, piece * 400) <= 4.2 * calls_to_read(rules, piece * 100)
