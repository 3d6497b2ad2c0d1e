import pytest

from bullscows import Rules
from bullscows.coach.assistant import tokens
from bullscows.coach.assistant.reader import read_text
from bullscows.coach.assistant.vocabulary import LANGUAGES, Kind

OTHERS = {
    "ko": {Kind.BULL: "스트라이크", Kind.COW: "볼", Kind.NOTHING: "낫싱, 아웃"},
    "ja": {Kind.BULL: "ヒット, イート", Kind.COW: "ブロー, バイト"},
    "es": {Kind.BULL: "fija/fijas, toro/toros", Kind.COW: "pica/picas, vaca/vacas", 1: "un/una"},
    "ru": {Kind.BULL: "Б, бык/быка/быков", Kind.COW: "К, корова/коровы/коров", Kind.TURN: "ход"},
}


def forget_the_words():
    tokens._meanings.cache_clear()
    tokens._scanner.cache_clear()


@pytest.fixture
def other_languages(monkeypatch):
    for name, words in OTHERS.items():
        monkeypatch.setitem(LANGUAGES, name, words)
    forget_the_words()
    yield
    forget_the_words()


def test_a_language_is_only_data(other_languages):
    for said in (
        *(
            "2볼 1스트라이크",
            "1ヒット2ブロー",
            "1イート 2バイト",
            "1 fija, 2 picas",
            "un toro, 2 vacas",
        ),
        *("un toro, 2 vacas", "1 бык, 2 коровы", "1Б2К"),
    ):
        reading = read_text(Rules(), f"Ход 1: 1987 - {said}\n5027 낫싱\n1234 1볼")
        assert reading.rows == [("1987", 1, 2), ("5027", 0, 0), ("1234", 0, 1)], said
        assert not reading.remarks
    assert read_text(Rules(), "Vacas Toros\n1234 2 1").rows == [("1234", 1, 2)]


def test_no_spelling_has_two_meanings():
    meanings = {each for words in LANGUAGES.values() for each in words} - {Kind.ARTICLE}
    spellings = [spelling for meaning in meanings for spelling in tokens._spellings(meaning)]
    assert len(spellings) == len(set(spellings))
