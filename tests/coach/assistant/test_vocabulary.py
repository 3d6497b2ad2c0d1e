"""Every community's notation is read, whatever the reader's own language."""

import unicodedata

import pytest

from bullscows import BadInput, Rules
from bullscows.coach.assistant import tokens
from bullscows.coach.assistant.reader import read_guess, read_row, read_text
from bullscows.coach.assistant.scores import read_score
from bullscows.coach.assistant.vocabulary import LANGUAGES, Kind
from bullscows.game.notation import short
from bullscows.game.rules import COLOURS, symbol_name
from bullscows.game.scoring import scores
from bullscows.languages import catalogues
from bullscows.teach.judge.printed_scores import named_score
from bullscows.text.messages import Language, speaking

THREE = Rules(length=3)
SAID = {
    (1, 2): """2볼 1스트라이크|1스트라이크2볼|1스 2볼|스트라이크: 1개, 볼: 2개|1S 2B|2B 1S|S1 B2
        |1A2B|１Ａ，２Ｂ。|【1A2B】|1个公牛2个母牛|1H2B|1ヒット 2ブロー|2ブロー・1ヒットです
        |1ﾋｯﾄ2ﾌﾞﾛｰ
        |ヒット１、ブロー２|1EAT 2BITE|1イート2バイト|1ｲｰﾄ ２ﾊﾞｲﾄ|1 fija, 2 picas|2picas1fija|1F 2P
        |¡Una fija y dos picas!|Picas: 2 y fijas: 1|1 toro, 2 vacas|1 бык, 2 коровы|1Б2К|2к 1б
        |один бык и две коровы|Быков: 1, коров: 2|«1бык2коровы»""",
    (2, 0): "2스트라이크|2S|2A|2H|2ヒット|2EAT|2 fijas|2F|2 toros, sin vacas|2 быка, коров нет|2Б",
    (0, 1): "1볼|볼 1|1ブロー|1BITE|una pica|1P|0 быков, 1 корова|ни одного быка, одна корова|1К",
    (0, 0): "낫싱|아웃!|OUT|0S 0B 아웃|0A0B|0H0B|nada|ni fijas ni picas|0 быков, 0 коров",
}


@pytest.mark.parametrize("score", SAID)
def test_scores_as_people_type_them(score):
    for said in map(str.strip, SAID[score].split("|")):
        for text in (said, said.upper(), unicodedata.normalize("NFD", said)):
            assert read_score(4, text) == score, text
        for gap in (" ", "：", "＝", "\u3000", "→", "ー", "\n"):
            reading = read_text(Rules(), f"1987{gap}{said}")
            assert (reading.rows, reading.remarks) == ([("1987", *score)], []), (gap, said)


@pytest.mark.parametrize("tag", catalogues.tags())
def test_what_our_boards_say_is_read_back(tag):
    every_colour = Rules("colours", symbols=len(COLOURS))
    with speaking(catalogues.language(tag)):
        for score in scores(8):
            for said in (str(score), short(score)):
                assert read_score(8, said) == named_score(said) == score, said
        for code in ("RYGB", "POWT", "KMRR"):
            text = f"{' '.join(map(symbol_name, code))} = {short(scores(4)[1])}"
            assert read_text(every_colour, text).rows == [(code, 0, 1)], text


@pytest.mark.parametrize(
    "text",
    [
        "숫자 야구 게임을 시작합니다.\n숫자를 입력해주세요 : 123\n1볼 1스트라이크\n"
        "숫자를 입력해주세요 : 671\n2볼\n다시 해볼까요? 489\n낫싱\n게임 종료",
        "1회 123 1S 1B\n2회 671 2B\n3회 489 OUT",
        "회차,숫자,볼,스트라이크\n1,123,1,1\n2,671,2,0\n3,489,0,0",
        "볼,회차,스트라이크,숫자\n1,1,1,123\n2.0,2.0,0.0,671.0\n0,3,0,489",
        "Número,Intento,Fijas,Picas\n1,123,1,1\n2,671,0,2\n3,489,0,0",
        "숫자 B S\n123 1 1\n671 2 0\n489 0 0",
        "猜数字\n第1次：123，1A1B\n第2次：671，2B\n第3次：489，0A0B",
        "次數，猜測，B，A\n1，123，1，1\n2，671，2，0\n3，489，0，0",
        "ヒットアンドブロー\n１回目　１２３　１Ｈ１Ｂ\n"
        "２回目　６・７・１　２Ｂ\n３回目　４ー８ー９　０Ｈ０Ｂ",
        "予想、ブロー、ヒット\n123、1、1\n671、2、0\n489、0、0",
        "Picas y fijas\nIntento 1: 123, una pica y una fija\nIntento 2: 671, 2 picas\n489 nada",
        "Intento;Número;Picas;Fijas\n1;123;1;1\n2;671;2;0\n3;489;0;0",
        "Vacas Toros\n123 1 1\n671 2 0\n489 0 0",
        "Быки и коровы\nХод 1: 123 — 1 бык, 1 корова\nХод 2: 671 — 2К\n489 0Б0К\nЗагадано: 716",
        "Число\tК\tБ\n123\t1\t1\n671\t2\t0\n489\t0\t0\nИтого\t3\t1",
    ],
)
def test_lists_and_tables(text):
    assert read_text(THREE, text).rows == [("123", 1, 1), ("671", 0, 2), ("489", 0, 0)]


@pytest.mark.parametrize("tag", ["en", "ko"])
@pytest.mark.parametrize(
    "others", ["", "123 1B", "123 1b1c", "123 1S\n145 2b0c", "123 1스트라이크"]
)
def test_a_pasted_b_is_refused_unless_the_other_rows_make_it_a_cow(tag, others):
    with (
        speaking(Language(tag)),
        pytest.raises(BadInput, match=r'^Line 1, "671 2B": .* could mean'),
    ):
        read_text(THREE, f"671 2B\n{others}")


def test_a_typed_b_is_a_cow_only_where_it_is_never_a_bull():
    for tag in ("ko", "ja", "zh-Hans", "zh-Hant"):
        with speaking(Language(tag)):
            assert read_row(THREE, "671 = 2B").score == read_score(3, "b2") == (0, 2)
            assert read_score(3, "2b0c") == (2, 0)
    for tag in ("en", "es", "ru"):
        with speaking(Language(tag)), pytest.raises(BadInput, match="could mean"):
            read_row(THREE, "671 = 2B")


@pytest.mark.parametrize(
    "said",
    [
        *(
            "1스트라이크 1볼 1아웃",
            "3아웃",
            "1볼 또는 2볼",
            "1스트라이크 아님",
            "1S 2H",
            "1ヒット 2ホゲ",
        ),
        *("1 fija o 2 picas", "y 1 fija", "1 бык или 2 коровы", "1~2", "1〜2ブロー"),
    ],
)
def test_what_is_unclear_is_refused(said):
    with pytest.raises(BadInput, match=r"^Line 1"):
        read_text(THREE, f"123 {said}")


@pytest.mark.parametrize(
    "guess",
    [
        *(
            "빨강 노랑 파랑 초록",
            "빨노파초",
            "빨간색, 노란색, 파란색, 초록색",
            "赤黄青緑",
            "赤・黄・青・緑",
        ),
        *("ﾚｯﾄﾞ ｲｴﾛｰ ﾌﾞﾙｰ ｸﾞﾘｰﾝ", "红黄蓝绿", "紅色、黃色、藍色、綠色", "Rojo amarillo AZUL verde"),
        "красный, жёлтый, синий, зеленый",
    ],
)
def test_colours_by_name(guess):
    rules = Rules("colours", symbols=8)
    assert read_guess(rules, guess) == "RYBG"
    assert read_text(rules, f"{guess} 1A2B").rows == [("RYBG", 1, 2)]


def test_a_colour_that_two_languages_name_alike():
    eight = Rules("colours", symbols=8)
    assert read_text(Rules("colours"), "青青黄紫1H").rows == [("BBYP", 1, 0)]
    assert [read_guess(eight, each) for each in ("红青黄紫", "赤 青緑 青 緑")] == ["RTYP", "RTBG"]
    with pytest.raises(BadInput, match=r"^Line 1, .* could mean BBYP or TTYP"):
        read_text(eight, "青青黄紫 1A2B")
    with speaking(Language("zh-Hant")):
        assert read_guess(eight, "青青黄紫") == "TTYP"


def test_a_shade_is_not_taken_for_its_plain_colour():
    with pytest.raises(BadInput, match=r"^Line 1, .*: .*桃"):
        read_text(Rules("colours"), "桃紅色 紅色 藍色 綠色 1A0B")
    assert read_text(Rules("colours"), "小明：紅紅藍綠 1A0B").rows == [("RRBG", 1, 0)]


def test_unknown_words_are_named_whole():
    assert read_text(THREE, "今天 철수 123 1A2B").left_out == ["今天", "철수"]


def test_no_spelling_has_two_meanings():
    meanings = {each for words in LANGUAGES.values() for each in words} - {Kind.ARTICLE}
    spellings = [spelling for meaning in meanings for spelling in tokens._spellings(meaning)]
    assert len(spellings) == len(set(spellings))
