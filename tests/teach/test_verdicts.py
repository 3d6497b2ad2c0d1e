"""Programs in many styles, right and wrong, through the real checker.

They are kept as .py.txt so that no tool takes them for the project's code.
"""

import builtins
import os
import random
import sys
import time
from pathlib import Path

import pytest

from bullscows.teach.lesson import lesson_file
from bullscows.teach.runner.requests import answer
from bullscows.teach.steps import EXTENSIONS, FUNCTIONS
from tests.teach.judged import judged
from tests.teach.slips import HARMLESS, SLIPS

PROGRAMS = Path(__file__).parent / "programs"

RIGHT = (
    "solution",
    "all_globals",
    "board",
    "chinese",
    "counters",
    "digit_lists",
    "french",
    "integers",
    "japanese",
    "korean",
    "left_over_tests",
    "menu",
    "own_input",
    "play_again",
    "russian",
    "secret_global",
    "sentences",
    "spanish",
)

# For each program, the functions that do not pass, with their status and a part of the message.
NOT_PASSED = {
    "digit_by_digit": {"guess": "unknown: more than one question", "main": "unknown: of guess"},
    "one_big_main": {"bulls_and_cows": "unknown: left margin"},
    "no_functions": {
        **dict.fromkeys(FUNCTIONS, "missing: Not written yet"),
        "game": "fail: still wanted more",
    },
    "flat_game": {
        **dict.fromkeys(FUNCTIONS, "missing: The game itself works, and now needs splitting up"),
        "game": "pass",
    },
    "other_names": {
        "actual": "missing: called make_secret",
        "validate_actual": "missing: called has_twins",
        "guess": "missing: called read_try",
        "validate_guess": "missing: called allowed",
        "bulls_and_cows": 'missing: compare("1234", "1678") returned [1, 1]',
        "welcome": "missing: called banner",
        "main": "missing: called play",
        "game": "fail: counted as a cow too",
    },
    "needs_a_window": {
        **dict.fromkeys(("guess", "main"), "unknown: import turtle"),
        "welcome": "unknown: import Fore",
    },
    "repeats_counter": dict.fromkeys(
        ("actual", "validate_actual", "validate_guess"), "fail: repeats a digit"
    ),
    "first_week": {
        "actual": "fail: repeats a digit",
        "validate_actual": "fail: line 7 returns on its first time round",
        "guess": "fail: an integer, which is made here:\n    line 14:",
        "validate_guess": "fail: line 17:  if guess > 999",
        "bulls_and_cows": "fail: Expected 1 bull, 0 cows.",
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
        "main": "unknown: guess and welcome",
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


def program(name):
    if name == "solution":
        return lesson_file("solution.py")
    if name in EXTENSIONS:
        return lesson_file(f"extensions/{name}.py")
    return (PROGRAMS / f"{name}.py.txt").read_text(encoding="utf-8")


def changed(name, *texts):
    text = program(name)
    for before, after in zip(texts[::2], texts[1::2], strict=True):
        assert before in text
        text = text.replace(before, after)
    return text


@pytest.fixture(autouse=True)
def few_draws(request, monkeypatch):
    """Drawing numbers takes most of a check's time, and only a rare fault needs them all."""
    if "rare" not in request.node.name:
        monkeypatch.setattr("bullscows.teach.judge.functions._MOST_GAMES", 60)
        monkeypatch.setattr("bullscows.teach.runner.draws.MOST_WAYS", 100)


def expect(text, verdicts, extension=None):
    """Functions that are not named must pass. The game is compared only if it is named."""
    report = judged(text, extension)
    assert [each["name"] for each in report["checks"]] == list(FUNCTIONS)
    for check in report["checks"] + [report["game"]] * ("game" in verdicts):
        wanted, _, words = verdicts.get(check["name"], "pass").partition(": ")
        assert (check["status"], words in check["message"]) == (wanted, True), check
    return report


@pytest.mark.parametrize("name", RIGHT)
def test_a_right_program_passes_whatever_its_style(name):
    assert expect(program(name), {})["passed"]


@pytest.mark.parametrize("name", NOT_PASSED)
def test_each_function_gets_its_own_verdict(name):
    expect(program(name), NOT_PASSED[name])


@pytest.mark.parametrize("name", SLIPS)
@pytest.mark.wide
def test_a_slip_never_passes_and_is_traced_to_its_line_or_cause(name):
    change, verdicts = SLIPS[name]
    report = expect(changed(*change), verdicts)
    assert not report["passed"]
    assert report["game"]["status"] != "pass"


@pytest.mark.parametrize("line", ["from bullscows import score", "import bullscows.game.scoring"])
def test_a_program_cannot_import_our_own_scorer(line):
    report = judged(f"{line}\n{program('solution')}")
    assert not report["passed"]
    assert "bullscows is not among them" in report["next"]["message"]


def test_there_are_enough_slips_in_enough_styles():
    assert len(SLIPS) >= 60
    assert {change[0] for change, _ in SLIPS.values()} >= set(RIGHT) - {"board"}


@pytest.mark.parametrize("name", HARMLESS)
def test_a_harmless_change_still_passes(name):
    assert expect(changed(*HARMLESS[name]), {})["passed"]


@pytest.mark.parametrize(
    ("change", "false_advice"),
    [
        (("solution", "bulls = bulls + 1", "bulls = bulls + 2"), "places"),
        (("solution", "elif guess[place] in", "elif guess[place] not in"), "wrong way round"),
        (("solution", "count(digit) > 1", 'count(digit) > "1"'), "as text"),
        (
            ("solution", 'typed = input("Your guess: ").strip()\n    return', "pass\n    return"),
            "more than one",
        ),
        (("solution", "import random", "import random, colorama_for_schools"), "spelling"),
    ],
)
def test_advice_that_would_be_untrue_is_not_given(change, false_advice):
    report = judged(changed(*change))
    assert not report["passed"]
    assert false_advice not in " ".join(each["message"] for each in report["checks"])


@pytest.mark.parametrize(
    ("name", "shows"),
    [
        ("bulls are cows too", lambda reply: reply["outcomes"][0]["value"] == {"tuple": [1, 1]}),
        ("int() meets a letter", lambda reply: reply["outcomes"][0]["error"]["line"] == 24),
        ("a leading zero", lambda reply: reply["outcomes"][0]["value"][0] == "0"),
        ("the tenth guess loses", lambda reply: "You lose" in str(reply["questions"][10:])),
    ],
)
def test_a_verdict_holds_the_request_that_goes_wrong_again(name, shows):
    text = changed(*SLIPS[name][0])
    assert shows(answer({**judged(text)["next"]["replay"], "program": text}))


@pytest.mark.parametrize(
    ("change", "status", "words"),
    [
        (("flat_game",), "pass", "Ten attempts"),
        (("other_names",), "fail", "counted as a cow too"),
        (
            (
                "flat_game",
                'input(name + ", guess: ")',
                '"".join(input("Digit: ")[0] for _ in "1234")',
                "    while len(t",
                "    while False and len(t",
                " or not typed.isdigit() or len(set(typed)) < 4",
                "",
            ),
            "unknown",
            "takes a whole guess",
        ),
    ],
)
def test_a_game_in_its_own_shape_gets_its_verdict_or_a_reason_first(change, status, words):
    report = judged(changed(*change))
    assert (report["game_first"], report["game"]["status"]) == (True, status)
    assert words in report["game"]["message"]
    assert (report["next"] == report["game"]) == (status != "pass")


def test_an_integer_at_the_first_step_is_shown_where_it_is_made():
    step = judged("import random\ndef actual():\n    n = random.randint(1000, 9999)\n    return n")[
        "next"
    ]
    assert (step["name"], step["status"], step["line"]) == ("actual", "fail", 3)


def test_one_rare_number_among_all_that_can_be_drawn_is_found():
    rare = "    if number == '5237':\n        return '5233'\n    return number\n"
    text = changed("solution", "    return number\n", rare)
    replay = expect(text, {"actual": 'fail: returned "5233"'})["next"]["replay"]
    assert answer({**replay, "program": text})["outcomes"][0]["value"] == "5233"
    assert "9,000 ways" in judged(program("solution"))["checks"][0]["message"]
    assert "each of 500 tries" in judged(program("digit_lists"))["checks"][0]["message"]


def test_the_repeats_extension_passes_in_another_style():
    expect(program("repeats_counter"), {}, "repeats")


def test_the_plain_game_fails_the_repeats_extension():
    verdicts = {
        "actual": "fail: never chose a number with a repeated digit",
        "validate_actual": "fail: digits may repeat",
        "validate_guess": "fail: digits may repeat",
        "bulls_and_cows": "fail: matched only once",
    }
    expect(program("needs_a_window"), NOT_PASSED["needs_a_window"] | verdicts, "repeats")


def test_a_rare_number_at_the_end_of_a_range_is_found():
    text = lesson_file("extensions/repeats.py").replace("9999", "10000")
    text = text.replace("len(number) == 4", "True")
    expect(text, {"actual": 'fail: returned "10000"'}, "repeats")


def test_the_starter_has_everything_still_to_do():
    expect(lesson_file("starter.py"), dict.fromkeys(FUNCTIONS, "missing: Not written yet"))


def test_an_empty_function_below_a_written_one_is_pointed_out():
    text = "def welcome():\n    print('Rules')\n" + lesson_file("starter.py")
    verdicts = dict.fromkeys(FUNCTIONS, "missing") | {"welcome": "fail: Delete the empty one"}
    expect(text, verdicts)


def test_notepads_utf8_and_line_ends_change_nothing():
    expect(program("french").replace("\n", "\r\n").encode("utf-8-sig"), {})


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_an_encoding_that_python_refuses_is_named(encoding):
    text = program("french").encode(encoding, errors="replace")
    assert not expect(text, dict.fromkeys(FUNCTIONS, "unknown: set Encoding to UTF-8"))["checked"]


@pytest.mark.parametrize(
    ("before", "after", "words"),
    [
        ("range(10)", "range(6)", "6 attempts"),
        ("elif typed[i]", "if typed[i]", "counted as a cow too"),
        ("randint(1, 9)", "randint(0, 9)", "starts with 0"),
        (" or not typed.isdigit()", "", '"12a4" by mistake'),
        ("secret + d\n", "secret + d\nsecret = [int(d) for d in secret]\n", "said 0 bulls, 0 cows"),
        ("secret[i]:", "secret(i):", "line 18:"),
    ],
)
def test_a_game_without_functions_is_judged(before, after, words):
    verdicts = dict.fromkeys(FUNCTIONS, "missing") | {"game": f"fail: {words}"}
    expect(changed("flat_game", before, after), verdicts)


def test_a_whole_game_in_one_function_is_called_that():
    body = program("flat_game").replace("\n", "\n    ")
    text = f"rule = '-----'\ndef bulls_and_cows():\n    print(rule)\n    {body}\nbulls_and_cows()"
    verdicts = dict.fromkeys(FUNCTIONS, "missing") | {"bulls_and_cows": "fail: is the whole game"}
    expect(text, verdicts)


def test_a_function_that_is_begun_before_its_validator_is_a_good_start():
    begun = "import random\ndef actual():\n    return str(random.randint(1000, 9999))\n"
    report = judged(begun)
    assert (report["checks"][0]["started"], report["next"]["name"]) == (True, "validate_actual")
    step = judged(begun + "def validate_actual(n):\n    return len(set(n)) == 4")["next"]
    assert (step["name"], step["line"]) == ("actual", 2)
    assert "Now use validate_actual" in step["message"]


@pytest.mark.parametrize(
    ("text", "name", "line"),
    [
        ("def actual():\nreturn 1\ndef main():\n    pass", "actual", 2),
        ("def actual():\n\ndef main():\n    pass", "actual", 3),
        ('def actual():\n    """Step 1."""\nn = 1\nreturn n', "actual", 4),
        ('def actual():\n    """Step 1."""\nprint(1)', "actual", 3),
        ("def pick():\nreturn 1", "file", 2),
    ],
)
def test_lost_indentation_is_named_with_its_line(text, name, line):
    step = judged(text)["next"]
    assert (step["name"], step["line"], "indentation" in step["message"]) == (name, line, True)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (("solution", "number = actual()", "print(number := actual())"), "prints the secret"),
        (("solution", "        print()", "        print(number)"), "prints the secret"),
        (
            ("solution", "randint(1000, 9999)", "sample('23456789', 4)", "str(", "''.join("),
            "0 and 1",
        ),
        (
            (
                "play_again",
                "    number = actual()\n",
                "",
                "again = ",
                "number = actual(); again = ",
                "    number = actual(); ",
                "    ",
            ),
            "A second game keeps",
        ),
    ],
)
def test_a_note_says_what_is_worth_knowing_and_fails_nothing(change, words):
    assert words in " ".join(expect(changed(*change), {})["notes"])


@pytest.mark.parametrize("extension", [name for name in EXTENSIONS if name != "guesser"])
def test_the_lessons_answer_to_an_extension_passes_and_the_plain_game_does_not(extension):
    assert expect(program(extension), {"game": "pass"}, extension)["notes"] == []
    assert not judged(program("solution"), extension)["passed"]


@pytest.mark.parametrize(
    ("change", "verdicts"),
    [
        (("two_players", '2", first_number', '2", second_number'), {"main": "fail: take turns"}),
        (
            ("two_players", '2", first_number', '2", second_number', '1", second_n', '1", first_n'),
            {"main": "fail: must guess the other's number"},
        ),
        (("two_players", "Player 2 wins", "Player 1 wins"), {"main": "fail: which player"}),
        (("two_players", "bulls == len(number)", "False"), {"main": "fail: should win"}),
        (
            ("two_players", "while not validate_guess(n", "if not validate_guess(n"),
            {"actual": "fail"},
        ),
        (
            ("levels", "len(guess) != length", "len(guess) != 4"),
            {"validate_guess": "fail: with 3 digits", "main": "unknown: of validate_guess"},
        ),
        (("levels", "bulls == len(number)", "bulls == 4"), {"main": "fail: with 3 digits"}),
        (
            ("levels", '"hard": 5', '"hard": 4'),
            {
                "actual": "unknown",
                "guess": "unknown",
                "validate_guess": "unknown",
                "main": "fail: with 5 digits. No reply",
            },
        ),
    ],
)
def test_a_slip_in_an_extension_is_found(change, verdicts):
    expect(changed(*change), verdicts, change[0])


@pytest.mark.parametrize(
    "chance",
    [
        "__import__('secrets').randbelow(9000)",
        "random.Random().randrange(9000)",
        "int.from_bytes(__import__('os').urandom(4)) % 9000",
        "__import__('datetime').datetime.now().microsecond % 9000",
    ],
)
def test_every_source_of_chance_gives_the_same_report_each_time(chance):
    text = f"import random\ndef actual():\n    return 1000 + {chance}\ndef main():\n    actual()"
    assert "repeats a digit" in judged(text)["next"]["message"]
    assert judged(text) == judged(text)


def test_a_rare_fault_in_a_slow_function_is_found():
    rare = "    for _ in range(1000): pass\n    if random.random() < 0.005: return '1123'\n"
    expect(
        changed("solution", "    return number\n", f"{rare}    return number\n"),
        {"actual": "fail: 1123"},
    )


def test_a_check_leaves_python_as_it_was():
    def state():
        modules = [dict(vars(module)) for module in (builtins, random, time, os)]
        return (
            modules,
            random.getstate(),
            sys.stdout,
            sys.getrecursionlimit(),
            sorted(Path().iterdir()),
        )

    before = state()
    judged(
        "import builtins, random, sys\nbuiltins.print = builtins.extra = random.choice = None\n"
        "sys.setrecursionlimit(5000)\nsys.stdout = None\nopen('left behind', 'w').close()"
    )
    assert state() == before


@pytest.mark.parametrize(
    "reply",
    [
        {},
        {"passed": True, "status": "pass"},
        {"filled": [], "outcomes": []},
        {"filled": [], "outcomes": [{"end": "returned", "questions": [], "printed": ""}] * 999},
        {"end": "error", "questions": [], "printed": "", "error": {"lines": "x", "line": []}},
    ],
)
def test_no_reply_but_right_answers_earns_a_pass(reply):
    report = judged(program("solution"), runner=lambda r: answer(r) if r["do"] == "read" else reply)
    assert "pass" not in [each["status"] for each in (*report["checks"], report["game"])]


def test_a_runner_that_has_to_be_ended_costs_only_the_function_at_fault():
    def runner(request):
        return None if request.get("function") == "welcome" else answer(request)

    report = judged(program("solution"), runner=runner)
    assert [check["status"] for check in report["checks"]] == [*["pass"] * 5, "fail", "pass"]
