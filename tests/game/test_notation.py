from contextlib import suppress
from gettext import NullTranslations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bullscows import BadInput, Game, Rules
from bullscows.game.notation import read_code, read_pair
from bullscows.game.rules import MODES
from bullscows.game.wording import OTHER_COLOUR_NAMES
from bullscows.play.classroom.nickname import nickname_key, read_nickname
from bullscows.text.messages import Language, speaking


@pytest.mark.parametrize(
    "typed",
    [
        " 1 2 3 4 ",
        "1,2,3,4",
        "1-2-3-4",
        "１２３４",
        "۱۲۳۴",
        "[1, 2, 3, 4]",
        "\ufeff1234\r",
        "1\t234",
    ],
)
def test_digits_as_people_type_them(typed):
    assert read_code(Rules(), typed) == "1234"


@pytest.mark.parametrize(
    "typed", ["rryg", "R R Y G", "1123", "Red red YELLOW green", "redredyellowgreen", "ｒｒｙｇ"]
)
def test_colours_as_people_type_them(typed):
    assert read_code(Rules("colours"), typed) == "RRYG"


def test_black_is_k_and_blue_is_b():
    assert read_code(Rules("colours", symbols=10), "black blue k 0") == "KBKM"


@pytest.mark.parametrize(
    ("mode", "typed", "cause"),
    [
        ("numbers", "1123", "1123 repeats the digit 1. Use each digit only once."),
        ("classic", "0123", "may not start with 0"),
        ("numbers", "123", "3 digits. Use 4"),
        ("numbers", "12345", "5 digits. Use 4"),
        ("numbers", "12a4", '"a" is not a digit'),
        ("numbers", "12²4", '"²" is not a digit'),
        ("numbers", "", "empty"),
        ("numbers", "12\x1b4", r'"\x1b" is not a digit'),
        ("numbers", "1" * 201, "too long"),
        ("colours", "red pink red red", '"pink" is not a colour'),
        ("colours", "RRRW", '"white" is not a colour in this game'),
    ],
)
def test_a_refusal_names_its_cause_and_costs_nothing(mode, typed, cause):
    game = Game(Rules(mode))
    with pytest.raises(BadInput) as refusal:
        game.guess(typed)
    assert cause in refusal.value.message
    assert game.guesses_left == 10


@given(st.sampled_from(MODES), st.text() | st.text("0123456789RYGBrgb ,-²۱ßİ", max_size=8))
def test_any_text_is_a_legal_code_or_a_printable_refusal(mode, typed):
    rules = Rules(mode)
    try:
        assert read_code(rules, typed) in rules.codes()
    except BadInput as error:
        assert error.message.isprintable()
    with suppress(BadInput):
        assert len(set(map(len, read_pair(typed, "1234")))) == 1


@pytest.mark.parametrize("nickname", ["小龙", "نجمة", "Тигр", "👩\u200d🚀", "<b>=1+1</b>"])
def test_nicknames_may_be_in_any_script(nickname):
    assert read_nickname(f"  {nickname}\t") == nickname


@pytest.mark.parametrize("nickname", ["", " ", "\u3164", "x" * 21, "a\x00", "\u202eabc"])
def test_nicknames_that_cannot_be_shown_are_refused(nickname):
    with pytest.raises(BadInput):
        read_nickname(nickname)


def test_nicknames_that_look_alike_are_the_same():
    assert nickname_key("ＯＴＴＥＲ") == nickname_key("ot\u200dter")


class Names(NullTranslations):
    def __init__(self, others):
        super().__init__()
        self.others = others

    def gettext(self, text):
        names = {"Red": "Rojo", "Green": "Verde", "Purple": "Púrpura", "Teal": "Verde azulado"}
        return names.get(text, text)

    def pgettext(self, _context, text):
        return self.others if text == OTHER_COLOUR_NAMES.text else text


@pytest.mark.parametrize(
    "typed",
    [
        "rojo, verde azulado, verde, PÚRPURA",
        "red verde-azulado g purpura",
        "红青绿色绿紫",
        "빨강、청록、초록、보라",
        "rtgp",
    ],
)
def test_colours_may_be_named_in_the_readers_language(typed):
    rules, others = (
        Rules("colours", symbols=10),
        "红，빨강；；绿，초록；；紫，보라；；；青绿色，청록",
    )
    with speaking(Language("es", Names(others))):
        assert read_code(rules, typed) == "RTGP"
    with pytest.raises(BadInput, match="not a colour"):
        read_code(rules, "rojo rojo rojo rojo")
