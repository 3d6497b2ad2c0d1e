"""Every language has every message, and every message can be found and filled."""

import ast
import re
import shutil
import subprocess
import sys
from collections import Counter

import pytest
from jinja2 import Environment, nodes

from bullscows.languages import catalogues
from bullscows.languages.__main__ import update
from bullscows.languages.finding import CALLS, SOURCE, all_messages
from bullscows.text.messages import BLANK, Message
from tests.languages.entries import faults_in

TRANSLATED = catalogues.tags()[1:]


@pytest.fixture(scope="module")
def messages():
    return all_messages().keys()


def test_there_are_the_six_languages():
    assert set(TRANSLATED) >= {"ko", "zh-Hans", "zh-Hant", "ja", "es", "ru"}


@pytest.mark.parametrize("tag", TRANSLATED)
def test_no_entry_is_missing_or_stale_or_has_other_blanks(tag, messages):
    assert faults_in(catalogues.FOLDER / f"{tag}.po", messages) == {}


def test_each_of_those_faults_is_found(tmp_path):
    file = tmp_path / "ru.po"
    file.write_text(
        'msgid ""\nmsgstr "Language: ru\\nContent-Type: text/plain; charset=utf-8\\n"\n\n'
        'msgid "Old"\nmsgstr "Старый"\n\n'
        'msgid "Row {row}"\nmsgstr "Ряд {ряд}"\n\n'
        '#, fuzzy\nmsgid "Hint"\nmsgstr "Ход"\n\n'
        'msgid "<b>Go</b>"\nmsgstr "<i>Иди</i>"\n\n'
        'msgid "a cow"\nmsgid_plural "{count} cows"\n'
        'msgstr[0] "корова"\nmsgstr[1] "{count} коровы"\nmsgstr[2] "{count} коров"\n',
        encoding="utf-8",
    )
    said = {
        *map(Message, ["New", "Row {row}", "Hint", "<b>Go</b>"]),
        Message("a cow", "{count} cows"),
    }
    assert faults_in(file, said) == {
        "Old": "stale",
        "New": "missing",
        "Hint": "missing",
        "Row {row}": "its blanks differ",
        "a cow": "its blanks differ",
        "<b>Go</b>": "its tags differ",
    }


def test_no_two_messages_share_a_key(messages):
    assert [key for key, times in Counter(each.key for each in messages).items() if times > 1] == []


def calls_in_python():
    for file in SOURCE.rglob("*.py"):
        if file.parent.name not in ("languages", "text"):
            for node in ast.walk(ast.parse(file.read_text("utf-8"))):
                if isinstance(node, ast.Call) and getattr(node.func, "id", "") in CALLS:
                    given = [getattr(each, "value", None) for each in node.args]
                    yield file.name, node.func.id, given, {each.arg for each in node.keywords}


def calls_in_templates():
    for file in [*SOURCE.rglob("*.html"), *SOURCE.rglob("*.jinja")]:
        for node in Environment().parse(file.read_text("utf-8")).find_all(nodes.Call):
            if getattr(node.node, "name", "") in CALLS:
                given = [getattr(each, "value", None) for each in node.args]
                named = {None} if node.dyn_kwargs else {each.key for each in node.kwargs}
                yield file.name, node.node.name, given, named


def test_python_and_templates_write_each_message_out_and_fill_its_blanks():
    calls = [*calls_in_python(), *calls_in_templates()]
    assert len(calls) > 500
    for file, call, given, named in calls:
        texts = given[: len(CALLS[call])]
        assert all(isinstance(text, str) for text in texts), (file, given)
        if call != "Message" and None not in named:
            blanks = set(BLANK.findall(" ".join(texts)))
            assert blanks <= named | ({"count"} if call == "tn" else set()), (file, given)


def test_scripts_write_each_message_out_and_fill_its_blanks():
    string = r"""(?:"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')"""
    seen = 0
    for file in SOURCE.rglob("*.js"):
        code = file.read_text("utf-8")
        for call in re.finditer(r"(?<!\w)(?<![^.]\.)(t|tn|tc|tparts)\(", code):
            texts = r",\s*".join([string] * len(CALLS[call[1]]))
            written = re.compile(rf"\s*{texts}\s*(,?\s*\)|,)").match(code, call.end())
            assert written, (file.name, code[call.start() :][:60])
            is_filled = written[1] == "," or not BLANK.search(written[0])
            assert is_filled, (file.name, written[0])
            seen += 1
    assert seen > 500


def test_a_language_is_added_by_one_file(tmp_path, monkeypatch, capsys, messages):
    monkeypatch.setattr(catalogues, "FOLDER", tmp_path)
    update(["pl"])
    assert capsys.readouterr().out == f"pl.po: {len(messages)} to translate\n"
    assert [file.name for file in tmp_path.iterdir()] == ["pl.po"]
    assert set(faults_in(tmp_path / "pl.po", messages).values()) == {"missing"}


@pytest.mark.wide
def test_bringing_a_file_into_line_keeps_its_translations(tmp_path, monkeypatch, messages):
    shutil.copy(catalogues.FOLDER / "ru.po", tmp_path)
    monkeypatch.setattr(catalogues, "FOLDER", tmp_path)
    with (tmp_path / "ru.po").open("a", encoding="utf-8") as file:
        file.write('msgid "No longer said"\nmsgstr "Уже нет"\n')
    update(["ru"])
    assert faults_in(tmp_path / "ru.po", messages) == {}


def test_english_does_not_load_the_library_for_translations():
    code = "import sys, bullscows.web.server; print('babel' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"
