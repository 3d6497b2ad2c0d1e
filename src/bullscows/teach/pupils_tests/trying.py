"""Running a pupil's tests of one function, on their own version and on the broken ones."""

from bullscows.game.errors import BadInput
from bullscows.teach.pupils_tests.broken import BROKEN, Broken, right_answer, texts_of
from bullscows.teach.pupils_tests.reading import NUMBER, PRINTERS, PupilsTest, read_test, written
from bullscows.teach.runner.requests import answer
from bullscows.teach.runner.source import Source, called_by, is_empty
from bullscows.teach.runner.values import Json, decode, digits_of
from bullscows.text.messages import Message, t

_LONGEST_GOT = 60
_WRONG_TEST = Message("This test expects the wrong answer. Work it out again by hand.")
_WANTS_TEXT = Message("Your function gave text. To expect text, put quotation marks round it.")
_NEVER_ENDED = Message("It never finished. Does a loop go round for ever?")
_NO_RANDINT = Message(
    "These tests choose what random.randint gives, but your actual() does not use it."
)


def try_tests(program: str, function: str, rows: list[Json]) -> Json:
    """Each row has what is `given` and `expected`, as typed.

    Its result has `got`, whether it `passed`, a `note`, and the runner's request to `replay`. One
    that cannot be read has only a `problem`. They have `caught` so many of the `broken` versions,
    and `hint` is about one that they missed.
    """
    results: list[Json] = []
    caught: set[Broken] = set()
    obstacle = _obstacle(program, function)
    for row in rows:
        try:
            test = read_test(function, row["given"], row["expected"])
        except BadInput as error:
            results.append({"problem": error.message})
            continue
        result, printed = _result(program, test, obstacle)
        if function in PRINTERS:
            spoilt = {each: each.gives(printed, test.typed) for each in BROKEN[function]}
            if result["passed"]:
                caught |= {each for each, said in spoilt.items() if not _says(said, test)}
        elif (right := right_answer(test)) is not None:
            if _agree(test.expected, right):
                caught |= {b for b in BROKEN[function] if b.gives(*texts_of(test)) != right}
            else:
                result |= {"passed": False, "note": _WRONG_TEST()}
        results.append(result)
    hints = [each.hint() for each in BROKEN[function] if each not in caught]
    counts = {"caught": len(caught), "broken": len(BROKEN[function])}
    return {"results": results, "hint": "".join(hints[:1]), **counts}


def _obstacle(program: str, function: str) -> str:
    """Why the pupil's own function cannot be tested, or ""."""
    try:
        source = Source(program)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return t("Python cannot read your program. Press Run to see why.")
    if function not in source.functions or is_empty(source.functions[function]):
        return t("You have not written {name}() yet.", name=function)
    return _NO_RANDINT() if function == "actual" and "randint" not in called_by(source.tree) else ""


def _result(program: str, test: PupilsTest, obstacle: str) -> tuple[Json, list[str]]:
    """With what was printed, in the pieces that the broken versions take."""
    if obstacle:
        return {"got": "", "passed": False, "note": obstacle}, [""]
    forced = [NUMBER] if test.function == "main" else list(test.forced)
    request = {"do": "line", "line": test.call, "typed": list(test.typed), "forced": forced}
    outcome = answer({**request, "program": program})
    printed = [*(each["printed"] for each in outcome["questions"]), outcome["printed"]]
    lines = [line for line in "\n".join(printed).splitlines() if line.strip()]
    got, passed, note = "", False, ""
    if error := outcome.get("error"):
        note = error.get("advice") or error.get("said") or _NEVER_ENDED()
    elif test.function in PRINTERS:
        passed = _says(printed, test)
        got = next((line for line in lines if _says([line], test)), "".join(lines[-1:]))
        note = "" if passed else t("Those words were never printed.")
    elif outcome["end"] == "returned":
        value = decode(outcome["value"])
        got, passed = written(value), value == test.expected
        if type(test.expected) is int and value == str(test.expected):
            note = _WANTS_TEXT()
    elif outcome["end"] == "waiting":
        note = t("It asked for more than the player types.")
    else:
        note = t("It ended the program, and returned nothing.")
    result = {"got": got[:_LONGEST_GOT], "passed": passed, "note": note, "replay": request}
    return result, lines if test.function == "welcome" else printed


def _says(printed: list[str], test: PupilsTest) -> bool:
    return _plain(test.expected) in _plain(" ".join(printed))


def _plain(text: str) -> str:
    return " ".join(text.lower().split())


def _agree(expected: object, right: object) -> bool:
    """A program may keep its numbers as integers or lists."""
    if isinstance(right, str):
        return digits_of(expected) == right
    return (tuple(expected) if isinstance(expected, list) else expected) == right
