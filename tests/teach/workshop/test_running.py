"""The Python that runs in the browser, run here through the same JSON that the page sends."""

import builtins
import json
import random
import re
import sys
import time

import pytest

from bullscows.teach.lesson import lesson_file
from bullscows.teach.lesson.guides import GUIDES
from bullscows.teach.steps import FUNCTIONS
from bullscows.teach.workshop.listener import Listener
from tests.teach.judged import judged

STARTER = lesson_file("starter.py")
SOLUTION = lesson_file("solution.py")


class Screen:
    """What the page would show."""

    def __init__(self):
        self.listener = Listener()

    def ask(self, **request):
        sent = []
        self.listener.hear(json.dumps(request), lambda text: sent.append(json.loads(text)))
        self.news += [each["news"] for each in sent[:-1]]
        return sent[-1]["result"]

    def run(self, program, *typed, line=None, forced="", extension=None):
        self.news = []
        end = self.ask(run=program, line=line, forced=forced, extension=extension)
        for answer in typed:
            self.news.append({"output": f"{end['prompt']}{answer}\n"})
            end = self.ask(typed=answer)
        self.prompt, self.error = end.get("prompt"), end.get("error")
        self.output, self.notes, self.value = map(self._all, ("output", "note", "value"))
        return self

    def _all(self, kind):
        return "".join(each.get(kind, "") for each in self.news)


def run(*arguments, **choices):
    return Screen().run(*arguments, **choices)


def starter_with(**bodies):
    program = STARTER
    for name, body in bodies.items():
        indented = body.replace("\n", "\n    ")
        program = re.sub(rf"(?s)(def {name}\(.*?)pass\n", rf"\g<1>{indented}\n", program, count=1)
    return program


def line_of(text, program):
    return program[: program.index(text)].count("\n") + 1


def test_the_starter_is_a_whole_game_with_stand_ins():
    screen = run(STARTER, "4610", "1123", "12 34", " 4561", forced="4561")
    assert screen.output.splitlines()[4:] == [
        "Your guess: 4610",
        "Attempt 1: 1 bull, 2 cows",
        "Your guess: 1123",
        "1123 repeats the digit 1. Use each digit only once.",
        "Your guess: 12 34",
        "Type just the four digits.",
        "Your guess:  4561",
        "Attempt 2: 4 bulls, 0 cows",
        "You found it!",
    ]
    assert screen.prompt is screen.error is None


def test_the_stand_ins_choose_legal_numbers_and_end_after_ten_attempts():
    numbers = {run(STARTER, *["0123"] * 10).output[-6:-2] for _ in range(4)}
    assert len(numbers) > 1
    assert all(len(set(number)) == 4 and int(number) > 1000 for number in numbers)


@pytest.mark.parametrize("name", FUNCTIONS)
def test_each_function_takes_over_from_its_stand_in(name):
    returns = {"actual": '"4561"', "guess": '"1234"', "bulls_and_cows": "4, 0"}
    program = starter_with(**{name: f'print("mine")\nreturn {returns.get(name, True)}'})
    screen = run(program, *([] if name in ("guess", "main") else ["0123"]))
    assert "mine" in screen.output
    assert screen.error is None
    assert re.findall(r"\w+", screen.notes).count(name) == 0
    assert screen.ask(survey=program) == [name]
    assert screen.ask(survey="def (") is None


@pytest.mark.parametrize(
    ("name", "body", "typed", "meaning"),
    [
        ("actual", "print(4561)", [], "Your actual() returned None"),
        ("actual", "return random.randint(1, 9)", [], "from 1000 to 9999"),
        ("validate_actual", "print(True)", [], 'Your validate_actual("4561") returned None'),
        ("guess", "return input()", ["12"], 'Your guess() returned "12"'),
        ("guess", "return input", [], "returned <function input>"),
        ("bulls_and_cows", "return 1", ["1234"], "return bulls, cows"),
    ],
)
def test_a_stand_in_that_cannot_go_on_names_the_function_at_fault(name, body, typed, meaning):
    program = starter_with(**{name: body})
    error = run(program, *typed).error
    assert meaning in error["meaning"]
    assert error["line"] == line_of(f"def {name}(", program)


def test_a_legal_guess_that_the_pupils_validator_refuses_is_explained():
    screen = run(starter_with(validate_guess="len(guess) == 4"), "1234")
    assert 'Your validate_guess("1234") returned None' in screen.output


@pytest.mark.parametrize(
    "value",
    [
        "random.random()",
        "random.seed() or random.random()",
        "random.Random().random()",
        "random.SystemRandom().random()",
        "secrets.token_hex()",
        "time.time_ns()",
        "datetime.datetime.now()",
        "open('scores', 'a').write('x') and open('scores').read()",
    ],
)
@pytest.mark.filterwarnings("ignore::pytest.PytestUnraisableExceptionWarning")
def test_a_program_keeps_its_values_from_one_question_to_the_next(value):
    program = f"import datetime, random, secrets, time\nx = {value}\nwhile 1: print(x); input()"
    lines = run(program, "", "", "").output.split("\n\n")
    assert len(lines) == 4
    assert len({line.strip() for line in lines}) == 1


def test_each_run_has_new_chance_unless_the_program_seeds_it():
    program = "import random\n{}\nprint(random.random())"
    assert run(program.format("")).output != run(program.format("")).output
    seeded = run(program.format("random.seed(1)")).output
    assert seeded == f"{random.Random(1).random()}\n"


def test_a_pause_is_not_repeated(monkeypatch):
    pauses = []
    monkeypatch.setattr("bullscows.teach.runner.console.sleep", pauses.append)
    run("import time\nfor n in 1, 2, 3: time.sleep(n); input()", "", "", "")
    assert pauses == [1, 2, 3]


@pytest.mark.parametrize(
    "asking",
    ["input('? ')", "getpass.getpass('? ')", "print(end='? ') or sys.stdin.readline()"],
)
def test_a_bare_except_round_a_question_catches_only_real_errors(asking):
    program = f"""import getpass, sys
while True:
    try:
        print(int({asking}) + 1)
        break
    except:
        print("No")
    finally:
        print("Tried")
"""
    assert run(program, "x", "1").output == "? x\nNo\nTried\n? 1\n2\nTried\n"


def test_a_run_leaves_python_as_it_found_it():
    before = random.randint, random.Random.seed, builtins.input, sys.stdout, time.time
    screen = run("import random\nrandom.randint = None\nprint('Bye')\nexit('Gone')")
    assert (screen.output, screen.error) == ("Bye\nGone\n", None)
    assert before == (random.randint, random.Random.seed, builtins.input, sys.stdout, time.time)


@pytest.mark.parametrize("printing", ["print()", "print(end='x')", "print('x' * 10**6)"])
def test_endless_printing_is_stopped_at_its_loop(printing):
    screen = run(f"x = 1\nwhile x:\n  try: {printing}\n  except: pass")
    assert screen.error["line"] == 2
    assert len(screen.output) <= 20_000


def test_a_long_loop_is_pointed_out_but_not_a_short_one_inside_it():
    program = "n = 0\nwhile n < 100_001:\n  n += 1; m = 2\n  while m: m -= 1"
    assert [news for news in run(program).news if "loop" in news] == [{"loop": 2}]


@pytest.mark.parametrize(
    ("body", "said", "meaning"),
    [
        ("if 1 > 0\n    return 1", "SyntaxError", "colon"),
        ("return randint(1000, 9999)", "NameError", "random"),
        ('return "No. " + 1', "TypeError", "str("),
        ('return "4561"[4]', "IndexError", "count from 0"),
        ("return random.randint(9999, 1000)", "ValueError", ""),
    ],
)
def test_an_error_gives_the_pupils_own_line_and_what_it_means(body, said, meaning):
    program = starter_with(actual=body)
    error = run(program).error
    assert error["line"] == line_of(body.split("\n")[0], program)
    assert error["said"].startswith(said)
    assert error["meaning"]
    assert meaning in error["meaning"]


@pytest.mark.parametrize("step", range(len(FUNCTIONS)))
def test_notes_that_have_lost_their_closing_quotes_are_marked_where_they_start(step):
    parts = STARTER.split('    """\n')
    program = '    """\n'.join([*parts[:step], "".join(parts[step : step + 2]), *parts[step + 2 :]])
    assert run(program).error["line"] == line_of(f'"""Step {step + 1}', program)


def test_code_written_inside_the_notes_is_noticed():
    program = STARTER.replace('    """\n', '    return "4561"\n    """\n', 1)
    assert "Your code for welcome is inside" in run(program).notes
    assert "inside" not in run(STARTER, "1234").notes


@pytest.mark.parametrize(
    "line",
    [
        "import os; os.get_terminal_size()",
        "import subprocess; subprocess.run('cls', shell=True)",
        "import winsound; winsound.Beep(440, 100)",
        "print(end='\\033c\\033[2J')",
        "import io, sys; sys.stdout = io.TextIOWrapper(sys.stdout.buffer)",
    ],
)
def test_what_suits_a_real_terminal_does_no_harm(line):
    screen = run(f"{line}\nprint('Hello')\ninput('Name? ')")
    assert (screen.output, screen.prompt, screen.error) == ("Hello\n", "Name? ", None)


@pytest.mark.parametrize(
    ("line", "meaning"),
    [
        ("import colorama_for_schools", "Only Python's own modules are here"),
        ("input(prompt='Name? ')", "Give it just the question"),
    ],
)
def test_run_and_check_explain_an_error_in_the_same_words(line, meaning):
    program = f"def welcome():\n    {line}\ndef actual():\n    return 1\nwelcome()"
    error = run(program).error
    assert meaning in error["meaning"]
    assert error["meaning"] in judged(program)["checks"][5]["message"]
    assert not re.search(r"\b_input|Replay", error["said"])


def test_a_crash_over_an_integer_is_marked_where_that_was_made():
    program = starter_with(actual="return random.randint(1234, 1239)", bulls_and_cows="number[0]")
    assert run(program, "5678").error["line"] == line_of("return random", program)


def test_a_stand_in_is_called_as_the_pupils_function_would_be():
    assert run(STARTER, line="validate_actual()").error["said"].startswith("TypeError: validate_")
    assert "4561" in run(STARTER, line="validate_actual(number)").error["meaning"]


def test_a_program_that_never_calls_main_is_told_so():
    assert "main()" in run(STARTER.removesuffix("main()\n")).notes
    assert "main()" not in run("input()", "").notes


@pytest.mark.parametrize("guide", GUIDES, ids=lambda guide: guide.step.function)
def test_each_steps_trial_works_and_its_examples_are_true(guide):
    for program in (STARTER, SOLUTION):
        screen = run(program, line=guide.trial)
        assert screen.error is None
        assert screen.value or screen.output or screen.prompt
        assert ("the computer did" in screen.notes) == (program == STARTER)
        for example in map(str, guide.examples):
            if found := re.match(r"(\w+\(.+\)) returns (\w+|\(.*\))", example):
                assert run(program, line=found[1]).value == found[2]


def test_trying_a_line_does_not_start_the_game():
    program = "def f(): return LIMIT\nLIMIT = 10\nprint('Hi')\nx = input()\nwhile True: pass"
    screen = run(program, line=">>> f()")
    assert (screen.value, screen.output, screen.prompt) == ("10", "", None)


def test_tried_lines_share_variables_until_the_next_run():
    screen = Screen()
    screen.run(SOLUTION, "12", "1234", line="typed = guess()")
    assert screen.run(SOLUTION, line="print(typed, type(typed))").output == "1234 <class 'str'>\n"
    screen.run(SOLUTION)
    error = screen.run(SOLUTION, line="typed").error
    assert (error["line"], error["said"][:9]) == (None, "NameError")


def test_trying_explains_none_and_missing_brackets():
    program = starter_with(actual="print(4561)")
    assert "never reached a return" in run(program, line="actual()").notes
    assert "brackets" in run(program, line="actual").notes


@pytest.mark.parametrize(
    ("own", "forced"),
    [("'1234'", "'4561'"), ("1234", "4561"), ("[1, 2, 3, 4]", "[4, 5, 6, 1]"), ("None", "None")],
)
def test_a_forced_number_has_the_form_of_the_pupils_own(own, forced):
    screen = run(f"def actual(): return {own}\nprint(repr(actual()))", forced=" ４５ 61")
    assert screen.output == f"{forced}\n"
    assert ("cannot be forced" in screen.notes) == (own == "None")


@pytest.mark.parametrize(
    ("forced", "extension", "refusal"),
    [
        ("456", None, "456 has 3 digits"),
        ("0123", None, "never starts with 0"),
        ("1123", None, "repeats the digit 1"),
        ("1123", "repeats", ""),
        ("45612", "levels", ""),
    ],
)
def test_only_a_legal_number_can_be_forced(forced, extension, refusal):
    screen = run(SOLUTION, line="actual()", forced=forced, extension=extension)
    assert refusal in screen.error["meaning"] if refusal else screen.value == repr(forced)
