"""A row of the table, as a pupil types it."""

import ast
import re
import unicodedata
from typing import Any, NamedTuple

from bullscows.game.errors import BadInput
from bullscows.game.rules import Rules
from bullscows.teach.judge.cases import flaw, number_flaw
from bullscows.teach.steps import STEP_OF
from bullscows.text.messages import t

RULES = Rules("classic")
# These are tested by some words that they print, and the rest by what they return.
PRINTERS = ("welcome", "main")
# The hidden number in every test of main.
NUMBER = "4561"

_PLAIN_QUOTES = str.maketrans("“”‘’「」«»", '""\'\'""""')
_TIMES = re.compile(r"\b(\d{4}) *[x\u0445\u00d7*] *(\d{1,2})\b")


class PupilsTest(NamedTuple):
    function: str
    expected: Any
    arguments: tuple[Any, ...] = ()
    typed: tuple[str, ...] = ()
    forced: tuple[str, ...] = ()

    @property
    def call(self) -> str:
        return f"{self.function}({', '.join(map(written, self.arguments))})"


def written(value: object) -> str:
    """As Python, with the quotation marks that the lesson uses."""
    text = repr(value)
    return text if '"' in text or "\\" in text else text.replace("'", '"')


def read_test(function: str, given: str, expected: str) -> PupilsTest:
    """Raises BadInput, which says what to change."""
    given, expected = _tidied(given), expected.strip()
    if not expected:
        raise BadInput("no_expected", t("Say what you expect, before you run the test."))
    if function in PRINTERS:
        words = re.sub("^([\"'])(.+)\\1$", r"\2", expected.translate(_PLAIN_QUOTES))
        return PupilsTest(function, words, typed=_items(given) if function == "main" else ())
    value = _expected_value(_tidied(expected))
    if function == "guess":
        return PupilsTest(function, value, typed=_guesses(given))
    if function == "actual":
        return PupilsTest(function, value, forced=_numbers(given))
    return PupilsTest(function, value, _arguments(function, given))


def _tidied(text: str) -> str:
    return unicodedata.normalize("NFKC", text).translate(_PLAIN_QUOTES).replace("、", ",").strip()


def _value(text: str, advice: str) -> Any:
    try:
        value = ast.literal_eval(text)
    except (SyntaxError, ValueError, TypeError, RecursionError, MemoryError):
        raise BadInput("not_a_value", advice) from None
    if not _is_plain(value):
        raise BadInput("not_a_value", advice)
    return value


def _is_plain(value: object) -> bool:
    if isinstance(value, list | tuple):
        return all(map(_is_plain, value))
    return value is None or isinstance(value, str | int)


def _expected_value(text: str) -> Any:
    advice = t('Write what you expect as Python does, such as True, "4561" or (1, 2).')
    return _value(text.capitalize() if text.lower() in ("true", "false") else text, advice)


def _arguments(function: str, given: str) -> tuple[Any, ...]:
    """The whole call will do, or only what is between its brackets."""
    inside = re.sub(rf"^(?:{function} *)?\((.*)\)$", r"\1", given)
    count = len(STEP_OF[function].parameters)
    advice = (
        t('Give it one value. Text needs quotation marks, like this: "4561"')
        if count == 1
        else t('Give it a number and a guess, with quotation marks, like this: "4561", "4610"')
    )
    arguments = tuple(_value(f"[{inside}]", advice))
    if len(arguments) != count:
        raise BadInput("not_a_value", advice)
    return arguments


def _items(given: str) -> tuple[str, ...]:
    """Commas part them, or else spaces. "1234 x 9" is 1234, nine times."""
    comma = "," if "," in given else " "
    listed = _TIMES.sub(lambda found: comma.join([found[1]] * int(found[2])), given)
    return tuple(item for part in listed.split(comma) if (item := part.strip(" []\"'")))


def _guesses(given: str) -> tuple[str, ...]:
    typed = _items(given)
    if all(flaw(each, RULES) for each in typed):
        advice = t("End with a guess that is allowed, like this: 12, 1234")
        raise BadInput("no_allowed_guess", advice)
    return typed


def _numbers(given: str) -> tuple[str, ...]:
    forced = _items(given)
    if not forced or not all(re.fullmatch("[1-9][0-9]{3}", each) for each in forced):
        raise BadInput("not_numbers", t("List numbers from 1000 to 9999, like this: 4565, 4561"))
    if number_flaw(forced[-1], RULES):
        raise BadInput("last_repeats", t("End with a number that has no repeat, such as 4561."))
    return forced
