"""Watching a run, the types in an error, and forcing: through the JSON that the page sends."""

import json

import pytest

from bullscows.teach.lesson.guides import GUIDES
from bullscows.teach.runner.requests import answer
from bullscows.teach.runner.trace import MOST_KEPT
from tests.teach.judged import judged
from tests.teach.workshop.test_running import SOLUTION, STARTER, Screen, line_of, run, starter_with

TOO_SOON = """for digit in number:
    if number.count(digit) > 1:
        return False
    return True"""


def watched(program, request):
    reply = json.loads(json.dumps(answer({**request, "program": program, "trace": True})))
    outcome = reply["outcomes"][-1] if "outcomes" in reply else reply
    trace = outcome["trace"]
    for step in trace["steps"]:
        step["held"] = {trace["values"][at][0]: trace["values"][at][1:] for at in step["variables"]}
    return outcome, trace["steps"], trace["steps"][trace["opens"]]


def replay_of(screen):
    return [news["replay"] for news in screen.news if "replay" in news][-1]


def test_each_step_is_a_line_with_what_it_did():
    program = """def count(text):
    '''Notes are
    no step.'''
    n = 0
    while n < len(text):
        n = (n +
             1)
    print("Got", n)
    return n
"""
    outcome, steps, opens = watched(program, {"do": "line", "line": 'count("45")'})
    assert outcome["trace"]["left_out"] == [[2, 3]]
    assert [step["line"] for step in steps] == [1, 4, 5, 6, 5, 6, 5, 8, 9]
    assert [step["test"] for step in steps if "test" in step] == [True, True, False]
    assert [step["changed"] for step in steps[:4]] == [["text"], ["n"], [], ["n"]]
    assert steps[3]["held"] == {"text": ["'45'", "text"], "n": ["1", "an integer"]}
    assert steps[-2]["printed"] == "Got 2\n"
    assert opens["returned"] == {"written": "2", "type": "an integer"}


def test_a_failing_check_opens_at_the_wrong_return():
    program = starter_with(validate_actual=TOO_SOON)
    check = next(each for each in judged(program)["checks"] if each["name"] == "validate_actual")
    *_, opens = watched(program, check["replay"])
    assert opens["line"] == line_of("return True\n", program)
    assert opens["returned"]["written"] == "True"


def test_step_two_is_tried_on_a_number_that_shows_a_return_inside_the_loop():
    trial = next(guide.trial for guide in GUIDES if guide.step.function == "validate_actual")
    assert run(starter_with(validate_actual=TOO_SOON), line=trial).value == "True"
    assert run(SOLUTION, line=trial).value == "False"


def test_a_wrong_score_in_a_game_opens_at_that_guess():
    program = SOLUTION.replace('"Bulls:", bulls, " Cows:", cows', '"Bulls:", cows, " Cows:", bulls')
    *_, opens = watched(program, judged(program)["next"]["replay"])
    assert opens["line"] == line_of('print("Bulls:"', program)
    assert opens["held"]["attempt"][0] == "1"


@pytest.mark.parametrize("turns", [1, MOST_KEPT])
def test_it_opens_at_an_error_however_long_the_run(turns):
    program = f"def f(x):\n  for n in range({turns}):\n    x += 1\n  return len(x)\nf(0)"
    _, steps, opens = watched(program, replay_of(run(program)))
    assert (opens["line"], opens["raised"], opens["held"]["x"][0]) == (4, "TypeError", str(turns))
    assert len(steps) <= MOST_KEPT + 1


@pytest.mark.parametrize(
    ("program", "kind"),
    [
        ("n = 0\nwhile n < 4:\n  m = n + 1", "endless loop"),
        ("while True: pass", "endless loop"),
        ("while True:\n  try: print('x' * 99)\n  except: pass", "endless printing"),
        ("def f(): f()\nf()", "RecursionError"),
    ],
)
def test_what_never_ends_is_cut_short(program, kind):
    outcome, steps, _ = watched(program, {"do": "line", "line": None})
    assert outcome["error"]["kind"] == kind
    assert 0 < len(steps) <= MOST_KEPT + 1


def test_a_run_is_watched_with_its_own_chance_typing_and_variables():
    screen = run(SOLUTION, "12", "1234")
    _, steps, _ = watched(SOLUTION, replay_of(screen))
    seen = (
        step.get("printed", "") + ("typed" in step) * f"{step.get('typed')}\n" for step in steps
    )
    assert "".join(seen) == screen.output + screen.prompt
    screen = Screen().run(SOLUTION, line="n = '4565'").run(SOLUTION, line="validate_actual(n)")
    *_, opens = watched(SOLUTION, replay_of(screen))
    assert opens["held"] == {"number": ["'4565'", "text"], "digit": ["'5'", "text"]}


@pytest.mark.parametrize(
    ("line", "kind"),
    [
        ("'1'", "text"),
        ("1", "an integer"),
        ("1 / 2", "a decimal number"),
        ("1 > 2", "a true-or-false value"),
        ("list('12')", "a list of text"),
        ("[1, '2']", "a list"),
        ("bulls_and_cows('4561', '4610')", "a tuple of integers"),
        ("type(1)", "a type"),
    ],
)
def test_a_result_says_its_type(line, kind):
    assert [news["type"] for news in run(SOLUTION, line=line).news if "type" in news] == [kind]
    assert answer({"do": "line", "program": SOLUTION, "line": line})["shown"]["type"] == kind


@pytest.mark.parametrize(
    ("program", "meaning"),
    [
        (
            "def a():\n  n = 7311\n  return n\ndef b(number):\n  return number[0]\nx = a()\nb(x)",
            "`number` is 7311, an integer, from line 2.",
        ),
        ("n = 1\nn = 2\nname = 'x'\nprint(name, 'No. ' + n)", "`n` is 2, an integer, from line 2."),
        ("for d in '45':\n  print(d + 1)", "`d` is '4', text, from line 1."),
        ("n = '1'\nfor _ in 1, 2:\n  len(n)\n  n = int(n)", "`n` is 1, an integer, from line 4."),
        ("n = 1\nif n:\n  n = 2\nlen(n)", "`n` is 2, an integer, from line 1 or line 3."),
        ("def f(): print()\nx = f()\nx[0]", "`x` is None, nothing, from line 2."),
        ("N = 3\ndef f(): return 'a' + N\nf()", "`N` is 3, an integer, from line 1."),
        ("n = 5\nn.count('1')", "`n` is 5, an integer, from line 1."),
    ],
)
def test_an_error_about_types_names_the_value_and_its_line(program, meaning):
    assert run(program).error["meaning"].startswith(meaning)


def test_an_integer_in_a_tried_line_is_not_blamed_on_the_program():
    error = run(SOLUTION, line="validate_actual(4561)").error
    assert error["meaning"].startswith("`number` is 4561, an integer. This line needs text")


@pytest.mark.parametrize("forced", ["4565, 4561, 9270", "4565 4561 9270", '["4565"，"4561";9270]'])
@pytest.mark.parametrize("program", [SOLUTION, STARTER])
def test_forced_numbers_come_in_turn(program, forced):
    screen = run(program, line="actual(), actual(), actual()", forced=forced)
    assert screen.value == "('4561', '9270', '9270')"


def test_forcing_shows_an_actual_that_never_tries_again():
    program = starter_with(actual="return str(random.randint(1000, 9999))")
    request = {"do": "call", "program": program, "function": "actual", "calls": [{}]}
    assert answer(request | {"forced": ["4565", "4561"]})["outcomes"][0]["value"] == "4565"
    assert (
        "repeats the digit 5"
        in answer(request | {"forced": ["4565"]})["outcomes"][0]["error"]["advice"]
    )
