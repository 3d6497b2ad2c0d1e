"""A class whose people read and type other languages."""

from random import Random
from unicodedata import normalize

import pytest

from bullscows import BadInput
from bullscows.play.classroom import markbook, pupils, register, rooms
from bullscows.play.classroom.desk import without_name
from bullscows.play.classroom.nickname import friendly_nickname, nickname_key, read_title
from bullscows.play.classroom.pasted_names import read_names
from bullscows.play.classroom.room_codes import new_return_code, read_room_code
from bullscows.text.messages import speaking
from tests.play.classroom.school import open_class, report


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("3학년 2반 명단\n번호\t이름\n1\t김민수\n2\t솔", "김민수|솔"),
        ("3학년 2반\n1번 김민수\n2번 남궁 솔", "김민수|남궁 솔"),
        ("성 명\n김민수, 솔", "김민수|솔"),
        ("三年二班学生名单\n1、张三\n２．明", "张三|明"),
        ("姓名：张三、李四，明。", "张三|李四|明"),
        ("張三、李四\n王五、明", "張三|李四|王五|明"),
        ("1年A組\n氏\u3000名\n・山田\u3000太郎\n②さくら\u3000", "山田 太郎|さくら"),
        ("Список класса\nФамилия, имя\n1) Семёнов Ян\n«Йося»", "Семёнов Ян|Йося"),
        ("Nombre\nIñaki\nMaría José", "Iñaki|María José"),
    ],
)
@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_a_list_is_read_as_each_community_writes_it(text, names, form):
    assert read_names(normalize(form, text)) == names.split("|")


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("张三\u3000李四\u3000王五", "one name or more"),
        ("김민수 이지은", "one name or more"),
        ("张三，李四\n王五", "one name or more"),
        ("山田\u3000太郎\n山田太郎", "twice"),
        ("ｻｸﾗ\nサクラ", "twice"),
    ],
)
def test_a_doubtful_list_says_why(text, why):
    with pytest.raises(BadInput, match=why):
        read_names(text)


def test_hangul_is_the_same_composed_or_not(backend):
    room = open_class(backend, "김민수")
    assert register.add_names(backend, "teacher", room, normalize("NFD", "김민수")) == 0
    assert read_title(normalize("NFD", "컴퓨팅" * 10)) == "컴퓨팅" * 10


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("ｃｄｆｇ－ｈｊｋｍ\u3000３４７９", "CDFGHJKM3479"),
        ("ｃｄｆｇーっｋｍｐー３４７９", "CDFGKKMP3479"),
        ("свап-роль-тзйк", "CDFGHJKMNPQR"),
        ("емцч34", "TVWX34"),
        ("СНКМРХ", "CHKMPX"),  # By their looks, since Н and Х are on keys that no code has.
        ("ㅊㅇㄹ호ㅓ", "CDFGHJ"),
        ("과궤", "RHKRNP"),
        ("찱ㅌㅍ", "CKFRXV"),
        ("ㅀㅄㅌㅍ", "FGQTXV"),
        ("ㅃㅉㄲㅆㅖㅊ", "QWRTPC"),
        ("ㄲㅊㅇㅌㅍ", "RRCDXV"),
    ],
)
def test_a_code_is_read_under_another_keyboard(typed, code):
    assert read_room_code(typed) == code


@pytest.mark.parametrize("typed", ["КМРТСС", "ученик", "안녕하세요", "ｃｄんｆｇ", "吃的放过"])
def test_a_code_that_may_be_two_or_none_asks_for_english_letters(typed):
    with pytest.raises(BadInput, match="Switch your keyboard"):
        read_room_code(typed)


@pytest.mark.parametrize("keys", ["свапрольтзйкемцч", "ㅊㅇㄹㅎㅗㅓㅏㅡㅜㅔㅂㄱㅅㅍㅈㅌ"])
def test_a_return_code_is_read_from_the_keys_that_were_pressed(keys):
    random, layout = Random(1), str.maketrans("CDFGHJKMNPQRTVWX", keys)
    for code in (new_return_code(random) for _ in range(200)):
        assert read_room_code(code.translate(layout)) == code


@pytest.mark.parametrize(
    ("nickname", "program", "shown"),
    [
        ("솔", "# Name / 이름: 김민수\n# 김민수가 만듦", "# Name / 이름:\n# …가 만듦"),
        ("明", "#姓名：王小明\nprint('明的游戏')", "#姓名：\nprint('…的游戏')"),
        ("Ян", "# Игра Яна про баян", "# Игра …а про баян"),
        ("민수", normalize("NFD", "# 민수"), "# …"),
    ],
)
def test_a_name_in_any_script_stays_off_the_projector(nickname, program, shown):
    assert without_name(program, nickname) == shown


def test_a_given_nickname_is_in_the_pupils_language_and_never_runs_out(backend, made_up_language):
    room = open_class(backend)
    rooms.set_options(backend, "teacher", room, gives_nicknames=True)
    random, taken = Random(1), set()
    with speaking(made_up_language):
        given = pupils.join(backend, "Ada", room, "").pupil.nickname
        for _ in range(2 * pupils.MOST_PUPILS):
            taken.add(nickname_key(friendly_nickname(random, taken)))
    assert not given.isascii()
    assert register.everyone(backend, "teacher", room)[1][0].name == given
    assert len(taken) == 2 * pupils.MOST_PUPILS


def test_the_markbooks_csv_is_the_same_in_every_language(backend, made_up_language):
    room = open_class(backend, "Ada")
    markbook.record(backend, "teacher", room, 1, "lesson", "program", report(7))
    _, book = markbook.lines(backend, "teacher", room)
    with speaking(made_up_language):
        table = markbook.marks_csv(book)
    assert table == markbook.marks_csv(book)
