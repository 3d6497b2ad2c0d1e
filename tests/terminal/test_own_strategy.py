"""`bullscows evaluate --strategy FILE.py:NAME`."""

import json

import pytest

EASY = ("--mode", "colours", "--level", "easy")


def test_a_function_in_a_file_is_played_and_what_it_prints_stays_apart(command, tmp_path):
    (tmp_path / "my things").mkdir()
    (tmp_path / "my things/neighbour.py").write_text("FIRST = 0")
    program = """from neighbour import FIRST
def guess(codes, rows):
    print("Thinking…")
    return codes[FIRST]
if __name__ == "__main__":
    raise SystemExit
"""
    (tmp_path / "my things/mine.py").write_text(program, "utf-8-sig", newline="\r\n")
    mine = command("evaluate", "--strategy", "my things/mine.py:guess", "--json", *EASY)
    assert mine.stdout == command("evaluate", "--strategy", "first", "--json", *EASY).stdout
    assert json.loads(mine.stdout)["losses"][0]["saving"] > 0


@pytest.mark.parametrize(
    ("program", "name", "words"),
    [
        ("def guess(codes, rows)\n    pass", ":guess", "mine.py, line 1: SyntaxError"),
        ("\nimport nothing_at_all", ":guess", "mine.py, line 2: ModuleNotFoundError"),
        ("def guess(codes, rows):\n    return codes[1]", ":guess", "line 2: IndexError"),
        ("def guess(codes, rows):\n    return codes[1]", ":guess", "is: return codes[1]"),
        (
            "import random\ndef f(c, r):\n    return random.choice(r)",
            ":f",
            "mine.py, line 3: Index",
        ),
        ("def guess(codes, rows):\n    raise SystemExit", ":guess", "line 2: SystemExit"),
        ("def guess(codes, rows):\n    pass", ":guess", "line 1: For its first guess"),
        ("\ndef guess(codes):\n    pass", ":guess", "line 2: A strategy takes the codes"),
        ("def guess(codes, rows):\n    pass", ":gues", 'called "gues". It has guess.'),
        ("def guess(codes, rows):\n    pass", "", "as in mine.py:guess."),
        ("", ":guess", "has no function"),
        ("", "c:guess", "There is no file"),
    ],
)
def test_a_mistake_is_shown_at_its_line(command_here, tmp_path, monkeypatch, program, name, words):
    monkeypatch.syspath_prepend(tmp_path)  # So that the path is put back.
    (tmp_path / "mine.py").write_text(program)
    result = command_here("evaluate", "--strategy", f"mine.py{name}", "--json", *EASY)
    assert result.returncode == 2
    assert words in json.loads(result.stdout)["error"]["message"]
