"""Which language a request is answered in."""

import json
import re

import pytest

from bullscows.game.scoring import Score
from bullscows.languages.catalogues import language
from bullscows.text.messages import as_data, figures, listed, say_again, speaking, t

PAGE = {"Accept": "text/html"}


def language_of(response):
    return re.search(r'<html lang="(.*?)"', response.text)[1]


def test_the_browsers_own_language_is_used(visitor):
    player = visitor()
    for wanted, tag in {
        "": "en",
        "de-DE,de;q=0.9": "en",
        "de, es-CO;q=0.8, en;q=0.5": "es",
        "en-US,ko;q=0.9": "en",
        "ko-KR": "ko",
        "zh": "zh-Hans",
        "zh-CN": "zh-Hans",
        "zh-TW,zh;q=0.9": "zh-Hant",
        "zh-Hans-HK": "zh-Hans",
        "ZH_hk": "zh-Hant",
        "*, ../ru, ;;,": "en",
    }.items():
        assert language_of(player.get("/", headers=PAGE | {"Accept-Language": wanted})) == tag


def test_a_choice_is_remembered_and_an_open_page_keeps_its_own(visitor):
    player = visitor()
    player.headers["Accept-Language"] = "ja"
    assert language_of(player.get("/rules?lang=ru", headers=PAGE)) == "ru"
    assert language_of(player.get("/?lang=klingon", headers=PAGE)) == "ru"
    error = player.get("/api/games/none", headers={"Page-Language": "en"}).json()["error"]
    assert error["message"].isascii()
    in_russian = player.get("/api/games/none").json()["error"]
    assert in_russian["code"] == error["code"]
    assert re.search("[а-я]", in_russian["message"])
    assert language_of(visitor().get("/", headers=PAGE)) == "en"


@pytest.mark.parametrize(
    ("tag", "scores"),
    [
        ("en", ["1 bull, 2 cows", "2 bulls, 0 cows", "0 bulls, 5 cows", "0 bulls, 0 cows"]),
        ("ko", ["2볼 1스트라이크", "2스트라이크", "5볼", "낫싱"]),
        ("zh-Hans", ["1A2B", "2A0B", "0A5B", "0A0B"]),
        ("zh-Hant", ["1A2B", "2A0B", "0A5B", "0A0B"]),
        ("ja", ["1ヒット 2ブロー", "2ヒット 0ブロー", "0ヒット 5ブロー", "0ヒット 0ブロー"]),
        ("es", ["1 fija, 2 picas", "2 fijas, 0 picas", "0 fijas, 5 picas", "0 fijas, 0 picas"]),
        ("ru", ["1 бык, 2 коровы", "2 быка, 0 коров", "0 быков, 5 коров", "0 быков, 0 коров"]),
    ],
)
def test_each_community_has_its_own_way_of_saying_a_score(tag, scores):
    with speaking(language(tag)):
        assert [str(Score(*each)) for each in ((1, 2), (2, 0), (0, 5), (0, 0))] == scores


def test_numbers_and_lists_follow_the_language():
    def said(tag):
        with speaking(language(tag)):
            return figures(12345.678, 2), listed([1, 2, 3])

    assert said("en") == ("12,345.68", "1, 2 and 3")
    assert said("es") == ("12.345,68", "1, 2 y 3")
    assert said("ru") == ("12\u00a0345,68", "1, 2 и 3")
    assert said("zh-Hans") == ("12,345.68", "1、2和3")


def test_words_travel_as_data_and_what_fills_a_blank_stays_as_it_is():
    data = json.dumps(as_data(listed([Score(1, 2), "{next} Play"], "or")))
    with speaking(language("ru")):
        assert say_again(json.loads(data)) == "1 бык, 2 коровы или {next} Play"
    assert t("{one} {two}", one="{two}", two="{one}") == "{two} {one}"
