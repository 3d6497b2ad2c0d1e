"""Programs in many styles, right and wrong, through the real checker.

They are kept as .py.txt so that no tool takes them for the project's code.
"""

from pathlib import Path

import pytest

from bullscows.teach.checker.process import check_files
from bullscows.teach.checker.report import FUNCTIONS
from bullscows.teach.lesson import lesson_file

PROGRAMS = Path(__file__).parent / "programs"

RIGHT = (
    "all_globals",
    "board",
    "counters",
    "digit_lists",
    "french",
    "integers",
    "left_over_tests",
    "menu",
    "own_input",
    "play_again",
    "secret_global",
    "sentences",
)

# For each program, the functions that do not pass, with their status and a part of the message.
NOT_PASSED = {
    "digit_by_digit": {"guess": "unknown: more than one question", "main": "unknown: of guess"},
    "one_big_main": {"bulls_and_cows": "unknown: left margin"},
    "no_functions": dict.fromkeys(FUNCTIONS, "missing: Not written yet"),
    "needs_a_window": dict.fromkeys(("guess", "welcome", "main"), "unknown: import turtle"),
    "repeats_counter": dict.fromkeys(
        ("actual", "validate_actual", "validate_guess"), "fail: repeats a digit"
    ),
    "first_week": {
        "actual": "fail: repeats a digit",
        "validate_actual": "fail: line 7 returns on its first time round",
        "guess": 'fail: ask again, because "123" is too short',
        "validate_guess": "fail: line 17:  if guess > 999",
        "bulls_and_cows": "fail: Text and integers are different",
        "welcome": "fail: put str() round it",
        "main": "missing: Not written yet",
    },
    "prints_everything": {
        **dict.fromkeys(
            ("actual", "validate_actual", "guess", "bulls_and_cows"), "fail: in place of print"
        ),
        "validate_guess": "fail: no quotation marks",
        "welcome": "fail: does not show them",
        "main": "unknown: because of",
    },
    "runaways": {
        "actual": "fail: never stops printing",
        "validate_actual": "fail: keeps calling itself",
        "guess": "fail: asked again",
        "validate_guess": "fail: ended the whole program",
        "bulls_and_cows": "fail: line 24:  for digit in digits:",
        "welcome": "fail: never stops printing",
        "main": "unknown: because of welcome",
    },
    "wrong_names": {
        "actual": "missing: called Actual",
        "validate_actual": "missing: called validateActual",
        "guess": "unknown: uses validate_guess",
        "validate_guess": "missing: called validate_geuss",
        "bulls_and_cows": "missing: Not written yet",
        "main": "missing: Not written yet",
    },
}

TENTH = "fail: A win on the tenth guess is reported as a loss"

# One change to a right program: the program, the text before and after, and the verdicts.
CHANGES = {
    "bulls are cows too": (
        ("solution", "elif guess[place]", "if guess[place]"),
        {"bulls_and_cows": "fail: A bull is being counted as a cow too"},
    ),
    "bulls are cows too, in integers": (
        ("integers", "else: c+=1", "c+=1"),
        {"bulls_and_cows": "fail: bulls_and_cows(1234, 1678) returned (1, 1)"},
    ),
    "bulls are cows too, in globals": (
        ("all_globals", "elif entry[i]", "if entry[i]"),
        {"bulls_and_cows": "fail: counted as a cow too"},
    ),
    "the last place is left out": (
        ("solution", "range(len(number))", "range(3)"),
        {"bulls_and_cows": "fail: all four places", "main": "unknown: bulls_and_cows"},
    ),
    "counts are not cleared": (
        ("counters", "        bulls = cows = 0\n", ""),
        {"main": "fail: Expected"},
    ),
    "a leading zero": (
        ("play_again", '"123456789"', '"0123456789"'),
        {"actual": "fail: starts with 0"},
    ),
    "a lost leading zero": (
        ("left_over_tests", 'int(g) if g[0] != "0" else g', "int(g)"),
        {"guess": "fail: An integer drops a leading zero"},
    ),
    "a seed left in": (
        ("solution", "ATTEMPTS = 10", "ATTEMPTS = 10\nrandom.seed(1)"),
        {"actual": "fail: every time", "main": "unknown: because of actual"},
    ),
    "a forced number left in": (
        ("solution", "number = actual()", 'number = "4561"'),
        {"main": "fail: 4561 in every game"},
    ),
    "a new number for each guess": (
        ("solution", "        print()\n", "        number = actual()\n"),
        {"main": "fail: Call actual() once"},
    ),
    "a loop that never ends": (
        ("solution", "number):\n        number = str", "number) or 1:\n        number = str"),
        {"actual": "fail: line 12:  while not", "main": "unknown: because of actual"},
    ),
    "one pair of places is not compared": (
        ("integers", " or b==d", ""),
        {"validate_actual": "fail: validate_actual(1232) returned True"},
    ),
    "a fifth digit hides behind a repeat": (
        ("needs_a_window", "len(g) == len(set(g))", "len(set(g))"),
        {
            **NOT_PASSED["needs_a_window"],
            "validate_guess": 'fail: validate_guess("11234") returned True',
        },
    ),
    "a global validator lets letters in": (
        ("all_globals", 'x not in "1234567890" or ', ""),
        {"validate_guess": 'fail: With entry = "12a4"', "guess": "unknown: until validate_guess"},
    ),
    "if in place of while": (
        ("solution", "while not validate_guess", "if not validate_guess"),
        {"guess": "fail: Expected it to ask again"},
    ),
    "recursion without return": (
        ("play_again", "return guess()", "guess()"),
        {"guess": "fail: write return guess()"},
    ),
    "int() meets a letter": (
        ("integers", "except:", "except KeyError:"),
        {"guess": 'fail: line 24:  n=int(input("number: "))'},
    ),
    "an integer number with a text guess": (
        ("sentences", "return number\n", "return int(number)\n"),
        {"main": "fail: actual() returns an integer but guess() returns text"},
    ),
    "a list never equals text": (
        ("digit_lists", "[int(x) for x in text]", "list(text)"),
        {"bulls_and_cows": "fail: a list of integers and a list of text", "main": "unknown"},
    ),
    "a variable hides a function": (
        ("solution", "    for attempt", "    guess = guess()\n    for attempt"),
        {"main": "fail: same name as a function"},
    ),
    "nine attempts, after a name": (
        ("play_again", "goes < 10", "goes < 9"),
        {"main": "fail: nine attempts"},
    ),
    "eleven attempts": (("integers", "lives>0", "lives>=0"), {"main": "fail: eleven attempts"}),
    "endless attempts": (
        ("integers", "lives=lives-1", "lives-1"),
        {"main": "fail: still wanted more"},
    ),
    "no level has ten attempts": (("menu", '"n": 10', '"n": 9'), {"main": "unknown: by hand"}),
    "four cows win": (
        ("solution", "if bulls ==", "if bulls + cows =="),
        {"main": "fail: scores 0 bulls, 4 cows"},
    ),
    "a win does not stop the game": (
        ("all_globals", "quit()", "quit"),
        {"main": "fail: asked for another"},
    ),
    "the tenth guess loses": (("play_again", "if won:", "if goes < 10:"), {"main": TENTH}),
    "the tenth guess wins and loses, in French": (
        ("french", "if t != 4:", "if tour == 9:"),
        {"main": TENTH},
    ),
    "every winner is told of bad luck": (
        ("solution", "return  #", "break  #"),
        {"main": "fail: Only a player who has lost"},
    ),
    "every winner is told something in French": (
        ("french", "if t != 4:", "if True:"),
        {"main": "unknown: Perdu"},
    ),
    "a loss hides the number": (
        ("menu", '" ".join(number)', '"number"'),
        {"main": "fail: without showing the number"},
    ),
    "bulls and cows change places": (
        ("counters", 'bulls, "cows:", cows', 'cows, "cows:", bulls'),
        {"main": "fail: wrong way round"},
    ),
    "the cows are never shown": (
        ("all_globals", ' + "C" * c', ""),
        {"main": "fail: did not show the cows"},
    ),
    "a slip of the finger costs an attempt": (
        ("own_input", "\t\t\tcontinue", "\t\t\tt += 1\n\t\t\tcontinue"),
        {"main": "fail: should cost nothing"},
    ),
    "only a win crashes": (
        ("solution", 'attempt", attempt)', 'attempt" + attempt)'),
        {"main": "fail: which was right"},
    ),
    "a syntax error": (
        ("solution", "if len(guess) != 4:", "if len(guess) != 4"),
        {**dict.fromkeys(FUNCTIONS, "unknown: line 36"), "validate_guess": "fail: line 36:  if"},
    ),
    "a method shares a function's name": (
        ("solution", "def welcome", "class Player:\n    def guess(self): ...\ndef welcome"),
        {},
    ),
    "a timer runs in the background": (
        ("solution", "    welcome()", "    import threading; threading.Timer(99, print).start()"),
        {},
    ),
    "any guess above the number wins": (
        ("integers", "if x==y:", "if y>=x:"),
        {"main": "fail: Expected ten"},
    ),
    "a loop ends further left than it starts": (
        ("integers", """print("NO")""", '''print("""NO\n""")'''),
        {},
    ),
    "a loser is asked whether to see the number": (
        ("integers", 'print("dead.",x)', 'print("dead.", x if input("See it?") == "y" else "")'),
        {},
    ),
    "a left-over test draws a second number": (
        ("secret_global", "\nmain()", "\nactual()\nmain()"),
        {},
    ),
    "main is never called": (("digit_lists", "\nmain()", ""), {}),
    "Windows sounds and keys": (
        (
            "integers",
            "    welcome()",
            "    import msvcrt, winsound\n    winsound.Beep(*msvcrt.getch())",
        ),
        {},
    ),
}


def program(name):
    if name == "solution":
        return lesson_file("solution.py")
    return (PROGRAMS / f"{name}.py.txt").read_text(encoding="utf-8")


@pytest.fixture
def expect(tmp_path):
    def check(text, verdicts, **options):
        path = tmp_path / "pupil.py"
        path.write_bytes(text.encode() if isinstance(text, str) else text)
        (report,) = check_files([path], **options)
        assert [each.name for each in report.checks] == list(FUNCTIONS)
        for name, status, message in report.checks:
            wanted, _, words = verdicts.get(name, "pass").partition(": ")
            assert (status, words in message) == (wanted, True), f"{name}: {message}"

    return check


@pytest.mark.parametrize("name", RIGHT)
def test_a_right_program_passes_whatever_its_style(expect, name):
    expect(program(name), {})


@pytest.mark.parametrize("name", NOT_PASSED)
def test_each_function_gets_its_own_verdict(expect, name):
    expect(program(name), NOT_PASSED[name])


@pytest.mark.parametrize("name", CHANGES)
def test_a_change_is_traced_to_its_function(expect, name):
    (original, before, after), verdicts = CHANGES[name]
    assert before in program(original)
    expect(program(original).replace(before, after), verdicts)


def test_the_repeats_extension_passes_in_another_style(expect):
    expect(program("repeats_counter"), {}, repeats=True)


def test_the_plain_game_fails_the_repeats_extension(expect):
    verdicts = {
        "actual": "fail: never chose a number with a repeated digit",
        "validate_actual": "fail: digits may repeat",
        "validate_guess": "fail: digits may repeat",
        "bulls_and_cows": "fail: matched only once",
    }
    expect(program("needs_a_window"), NOT_PASSED["needs_a_window"] | verdicts, repeats=True)


def test_one_bad_number_in_nine_thousand_is_found(expect):
    text = lesson_file("extensions/repeats.py").replace("9999", "10000")
    text = text.replace("len(number) == 4", "True")
    expect(text, {"actual": 'fail: returned "10000"'}, repeats=True)


def test_the_starter_has_everything_still_to_do(expect):
    expect(lesson_file("starter.py"), dict.fromkeys(FUNCTIONS, "missing: Not written yet"))


def test_an_empty_function_below_a_written_one_is_pointed_out(expect):
    text = "def welcome():\n    print('Rules')\n" + lesson_file("starter.py")
    verdicts = dict.fromkeys(FUNCTIONS, "missing") | {"welcome": "fail: Delete the empty one"}
    expect(text, verdicts)


def test_notepads_utf8_and_line_ends_change_nothing(expect):
    expect(program("french").replace("\n", "\r\n").encode("utf-8-sig"), {})


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_an_encoding_that_python_refuses_is_named(expect, encoding):
    text = program("french").encode(encoding, errors="replace")
    expect(text, dict.fromkeys(FUNCTIONS, "unknown: set Encoding to UTF-8"))


def test_a_hang_inside_one_calculation_spares_the_other_functions(expect):
    written = program("solution").split("def welcome")[0]
    text = written + "def welcome():\n    sum(range(10**15))\nwelcome()"
    expect(text, {"welcome": "fail: at line 59", "main": "missing"}, seconds=2)
