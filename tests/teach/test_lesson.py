import ast
import doctest
import html
import re
import subprocess
import sys
from itertools import product

import pytest
from axe_playwright_python.sync_playwright import Axe

from bullscows.game.scoring import score
from bullscows.teach.lesson import FILES, lesson_file
from bullscows.teach.lesson.guides import EXTENSION_GUIDES, GUIDES
from bullscows.teach.steps import EXTENSIONS, STEP_OF, STEPS

NOTES = [name for name in FILES if name.endswith(".html")]


def load(name):
    names = {"__name__": "pupil"}
    exec(lesson_file(name), names)
    return names


def play(text, *typed):
    # -I -S: with the standard library alone.
    command = [sys.executable, "-I", "-S", "-c", text]
    return subprocess.check_output(command, input="\n".join(typed) + "\n", text=True)


def from_handout(kind):
    return html.unescape(re.search(f'(?s)"{kind}">(.*?)</pre>', lesson_file("handout.html"))[1])


def solution_with(addition):
    return lesson_file("solution.py").replace("if __name__", f"{addition}\nif __name__")


def table_rows(page):
    rows = re.findall("<tr>(<td>.*)</tr>", lesson_file(page))
    return [[html.unescape(cell) for cell in re.findall("<td>(.*?)</td>", row)] for row in rows]


def test_the_command_writes_every_file_and_overwrites_none(command, tmp_path):
    folder = tmp_path / "year 8"
    folder.mkdir()
    (folder / "starter.py").write_text("mine")
    done = command("lesson", folder)
    assert done.returncode == 0
    assert re.search(r"starter\.py +Already there", done.stdout)
    written = {name: (folder / name).read_text(encoding="utf-8") for name in FILES}
    assert written == {name: lesson_file(name) for name in FILES} | {"starter.py": "mine"}


def test_the_starter_runs_and_explains_each_function_with_an_example():
    starter = lesson_file("starter.py")
    functions = [node for node in ast.parse(starter).body if isinstance(node, ast.FunctionDef)]
    assert tuple(function.name for function in functions) == tuple(STEP_OF)
    assert all("Example" in ast.get_docstring(function) for function in functions)
    assert play(starter) == ""


def test_the_starter_and_the_papers_give_the_steps_in_the_lessons_order():
    assert tuple(guide.step for guide in GUIDES) == STEPS
    assert tuple(guide.name for guide in EXTENSION_GUIDES) == EXTENSIONS
    plan = [row[:3] for row in table_rows("handout.html") if "<code>" in row[1]]
    assert plan == [[str(g.number), f"<code>{g.step.signature}</code>", g.job] for g in GUIDES]
    for guide in GUIDES:
        assert f"Step {guide.number}. {guide.job}." in lesson_file("starter.py")
        assert guide.plan in html.unescape(re.sub("<.*?>", "", lesson_file("extra_help.html")))


def test_the_model_answer_with_the_handouts_stub_is_right_on_the_tenth_guess():
    game = solution_with(from_handout("stub"))
    misses = ["12²4", "0123", *["1234"] * 9]
    assert play(game, *misses, "4561").endswith("Well done! You found it on attempt 10\n")
    assert play(game, *misses, "1234").endswith("The number was 4561\n")


def test_the_handouts_forced_values_give_what_the_teacher_is_told():
    assert play(solution_with(from_handout("forced") + "\nraise SystemExit")) == "4561\n"


@pytest.mark.parametrize("page", ["handout.html", "teacher.html"])
def test_the_shell_examples_are_true(page):
    text = "\n\n".join(re.findall("(?s)<pre>(&gt;.*?)</pre>", lesson_file(page)))
    examples = doctest.DocTestParser().get_doctest(
        html.unescape(text), load("solution.py"), page, None, 0
    )
    failed, tried = doctest.DocTestRunner().run(examples)
    assert tried > failed == 0


def test_the_teachers_answers_are_true():
    rows = table_rows("teacher.html")
    scores = [row for row in rows if len(row) == 4]
    first = [row[0] for row in rows].index('"12" + "34"')
    values = rows[first : first + 5]
    assert len(scores) == 3
    for number, guess, bulls, cows in scores:
        assert score(number, guess) == (int(bulls), int(cows))
    for expression, answer in values:
        assert repr(eval(expression)) == answer
    assert not any(values[2][1] in row for row in table_rows("handout.html"))


def test_the_repeats_answer_agrees_with_the_scorer_on_every_pattern():
    bulls_and_cows = load("extensions/repeats.py")["bulls_and_cows"]
    codes = ["".join(code) for code in product("1234", repeat=4)]
    assert all(bulls_and_cows(*pair) == score(*pair) for pair in product(codes, codes))


@pytest.mark.parametrize(("level", "number"), [("easy", "102"), (" Hard ", "10234")])
def test_each_level_has_its_length(level, number):
    levels = load("extensions/levels.py")
    assert {len(levels["actual"](len(number))) for _ in range(50)} == {len(number)}
    stub = "def actual(length): return '102345'[:length]\nif __name__"
    game = lesson_file("extensions/levels.py").replace("if __name__", stub)
    assert play(game, "?", level, "1234", number).endswith("found it on attempt 1\n")


@pytest.mark.parametrize(
    ("guesses", "ending"),
    [
        (["5678"], "Player 1 wins. Well done!"),
        (["1234"] + ["5678", "1234"] * 9 + ["1234"], "Player 2 wins. Well done!"),
        (["1234", "5678"] * 10, "It is a draw. The numbers were 1234 and 5678"),
    ],
)
def test_two_players_guess_each_others_numbers(guesses, ending):
    game = lesson_file("extensions/two_players.py")
    assert play(game, "1123", "1234", "5678", *guesses).splitlines()[-1] == ending


@pytest.mark.parametrize("page", NOTES)
def test_the_notes_read_well_on_a_phone(phone, page):
    phone.set_content(lesson_file(page))
    assert phone.evaluate("document.documentElement.scrollWidth") == 320
    assert Axe().run(phone).response["violations"] == []
