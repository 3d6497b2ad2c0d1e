import csv
import io

import pytest

from bullscows.files.spreadsheet import csv_bytes


def read(rows, delimiter=","):
    text = csv_bytes(rows).decode("utf-8-sig")
    return list(csv.reader(io.StringIO(text, newline=""), delimiter=delimiter))


def test_the_file_is_marked_as_utf8_and_keeps_every_script():
    assert csv_bytes([["Zoë", "李", "سارة"]]) == "\ufeffZoë,李,سارة\r\n".encode()


def test_numbers_stay_numbers_and_none_is_empty():
    assert read([[3, -2, 4.5, None, ""]]) == [["3", "-2", "4.5", "", ""]]


def test_commas_quotes_and_line_breaks_stay_in_their_cell():
    assert read([['a, "b"\nc', "d"]]) == [['a, "b"\nc', "d"]]


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1", "@SUM(A1)", " =1", "＝1", "0123", "1-2"])
def test_text_is_never_a_formula_or_a_number(text):
    assert read([[text]]) == [["'" + text]]


def test_no_formula_appears_where_semicolons_separate_cells():
    rows = read([[1, "a;=1+1\n@b"]], delimiter=";")
    assert rows == [['1,"a', "'=1+1"], ["'@b\""]]


def test_an_undecodable_file_name_is_still_written():
    assert read([["a\udcff.py"]]) == [["a?.py"]]
