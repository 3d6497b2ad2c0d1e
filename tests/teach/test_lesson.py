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
from bullscows.languages.catalogues import language, tags
from bullscows.teach.lesson import FILES, lesson_file, model_answers, workshop_starter
from bullscows.teach.lesson.guides import EXTENSION_GUIDES, GUIDES, TYPE_TRIALS
from bullscows.teach.steps import EXTENSIONS, STEP_OF, STEPS
from bullscows.text.messages import speaking
from tests.teach.gaps import filled_in
from tests.teach.judged import judged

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
    plan = [row[:3] for row in table_rows("handout.html") if "<code" in row[1]]
    words = [[re.sub("<.*?>", "", cell) for cell in row] for row in plan]
    assert words == [[str(g.number), g.step.signature, g.job] for g in GUIDES]
    for guide in GUIDES:
        assert f"Step {guide.number}. {guide.job}" in lesson_file("starter.py")
        plan = "\n".join("    " * depth + line().replace("`", "") for depth, line in guide.plan)
        assert plan in html.unescape(re.sub("<.*?>", "", lesson_file("extra_help.html")))


def test_the_model_answer_with_the_handouts_stub_is_right_on_the_tenth_guess():
    game = solution_with(from_handout("stub"))
    misses = ["12²4", "0123", *["1234"] * 9]
    assert play(game, *misses, "4561").endswith("Well done! You found it on attempt 10\n")
    assert play(game, *misses, "1234").endswith("The number was 4561\n")


def test_the_handouts_forced_values_give_what_the_teacher_is_told():
    for game in (solution_with(from_handout("forced")), above_the_game(from_handout("forced"))):
        printed = play(game, *["1234"] * 10)
        assert printed.startswith("4561\n")
        assert "Bulls:" in printed


def above_the_game(addition):
    return filled_in().removesuffix("main()\n") + addition + "\nmain()\n"


def test_the_handouts_stub_works_in_a_pupils_own_file():
    assert play(above_the_game(from_handout("stub")), "4561").endswith("Well done!\n")


def test_the_code_with_gaps_can_be_filled_in_to_pass_and_never_needs_a_later_step():
    for done, step in enumerate(STEPS, 1):
        report = judged(filled_in(done))
        assert {each["name"] for each in report["checks"] if each["status"] == "pass"} == {
            each.function for each in STEPS[:done]
        }
        following = STEPS[done].function if step != STEPS[-1] else None
        assert (report["next"] or {}).get("name") == following


@pytest.mark.parametrize("guide", GUIDES, ids=lambda guide: guide.step.function)
def test_each_steps_trial_runs_and_its_examples_are_true(guide):
    functions = filled_in().removesuffix("main()\n")
    assert play(f"{functions}print({guide.trial})", *["1234"] * 10)
    examples = " ".join(map(str, guide.examples))
    for call, value in re.findall("`([^`]+)` returns `([^`]+)`", examples):
        assert play(f"{functions}print({call} == {value})", "12", "12a4", "1234").endswith("True\n")


def test_the_trial_of_validate_actual_shows_a_return_inside_the_loop():
    slip = filled_in().replace("False\n    return True", "False\n        return True", 1)
    assert play(slip.removesuffix("main()\n") + f"print({GUIDES[1].trial})") == "True\n"


def test_a_gap_that_is_left_in_is_called_a_gap():
    step = judged(filled_in(2).replace("in number:", "in ___:"))["next"]
    assert (step["name"], "is a gap" in step["message"]) == ("validate_actual", True)


def test_a_pupil_who_began_in_another_order_is_not_sent_back():
    half = lesson_file("solution.py").split("def bulls_and_cows")[0]
    assert judged(half)["next"]["name"] == "bulls_and_cows"


@pytest.mark.parametrize("trial", TYPE_TRIALS)
def test_each_line_about_types_prints_what_its_step_waits_for(trial):
    assert trial.printed in play(trial.line, "4561")
    assert all(word in trial.line for word in trial.needs)


@pytest.mark.parametrize("page", NOTES)
def test_the_papers_mark_their_code_and_use_a_childs_words(page):
    text = lesson_file(page)
    tags = re.findall("<(?:code|pre)[^>]*>", text)
    assert {tag for tag in tags if 'translate="no"' not in tag} <= {'<pre class="plan">'}
    assert not re.findall(r"(?i)\bmend|stand-in|legal", text + lesson_file("starter.py"))


@pytest.mark.parametrize("page", ["handout.html", "teacher.html"])
def test_the_shell_examples_are_true(page):
    text = "\n\n".join(re.findall("(?s)<pre[^>]*>(&gt;.*?)</pre>", lesson_file(page)))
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


def test_only_the_pupils_papers_follow_the_readers_language(made_up_language):
    def everything():
        return {name: lesson_file(name, "s.js") for name in FILES} | {"": model_answers("s.js")}

    with speaking(made_up_language):
        theirs = everything()
    changed = {name for name, english in everything().items() if theirs[name] != english}
    assert changed == {"handout.html", "extra_help.html"}
    for name in changed:
        words = re.sub(r'(?s)<(style|pre|tbody)( translate="no".*?)?>.*?</\1>', "", theirs[name])
        words = re.sub('<(code|span) translate="no">.*?</\\1>|<[^>]*>|45a1', "", words)
        assert re.findall("[A-Za-z]{2,}", html.unescape(words)) == []


@pytest.mark.parametrize("tag", tags())
def test_in_every_language_the_starter_has_its_name_line_and_the_gaps_make_a_game(tag):
    with speaking(language(tag)):
        starter, program, lines = (
            workshop_starter(),
            filled_in(),
            [each.line for each in TYPE_TRIALS],
        )
    assert re.match("# .+\n# Name( / [^:\uff1a]+)?:\n\nimport", starter)
    assert judged(program)["passed"]
    assert all(map(ast.parse, lines))


@pytest.mark.parametrize("page", NOTES)
def test_the_notes_read_well_on_a_phone(phone, page):
    phone.set_content(lesson_file(page))
    assert phone.evaluate("document.documentElement.scrollWidth") == 320
    assert Axe().run(phone).response["violations"] == []
