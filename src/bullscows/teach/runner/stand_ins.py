"""Stand-ins, which make a whole game of the functions that a pupil has written so far.

Each calls the pupil's own functions wherever there are any, so that those take over one by one.
"""

import random
import reprlib
from collections.abc import Callable
from typing import Any

from bullscows.game.errors import BadInput
from bullscows.game.notation import read_code
from bullscows.game.rules import Rules, code_at
from bullscows.game.scoring import Score, score
from bullscows.teach.runner.values import digits_of
from bullscows.teach.steps import ATTEMPTS
from bullscows.text.messages import sentences, t

_ANY_NUMBER = Rules("classic", repeats=True)
_GUESSES = Rules("numbers")
_MOST_TRIES = 500


class Unplayable(Exception):
    """A stand-in cannot go on. `function` is the pupil's function that is the cause, if any."""

    def __init__(self, message: str, function: str | None = None) -> None:
        self.message = message
        self.function = function


class StandIns:
    """`find` gives the function that now goes by a name: the pupil's, or one of these."""

    def __init__(self, find: Callable[[str], Callable[..., Any]]) -> None:
        self._find = find

    def actual(self) -> str:
        for _ in range(_MOST_TRIES):
            number = code_at(_ANY_NUMBER, random.randrange(_ANY_NUMBER.size))
            if self._find("validate_actual")(number):
                return number
        raise Unplayable(
            t(
                "Your {call} returned {value}, and it says no to every other number too. "
                "It should return True when no digit repeats.",
                **self._tried("validate_actual", "4561"),
            ),
            "validate_actual",
        )

    def validate_actual(self, number: object) -> bool:
        return not _refusal(number)

    def guess(self) -> str:
        while True:
            typed = input(t("Your guess:") + " ").strip()
            if self._find("validate_guess")(typed):
                return typed
            print(
                _refusal(typed)
                or t(
                    "Your {call} returned {value}, so I must ask again.",
                    **self._tried("validate_guess", typed),
                )
            )

    def validate_guess(self, guess: object) -> bool:
        return not _refusal(guess)

    def bulls_and_cows(self, number: object, guess: object) -> tuple[int, int]:
        hidden, tried = digits_of(number), digits_of(guess)
        if not hidden or not tried or len(hidden) != len(tried):
            raise Unplayable(
                t(
                    "bulls_and_cows was given {number} and {guess}. "
                    "It needs the hidden number and a guess, with four digits each.",
                    number=_shown(number),
                    guess=_shown(guess),
                )
            )
        bulls, cows = score(hidden, tried)
        return bulls, cows

    def welcome(self) -> None:
        print(t("Find my number in 10 attempts."))
        print(t("It has four different digits."))
        print(t("Bull: right digit, right place."))
        print(t("Cow: right digit, wrong place."))

    def main(self) -> None:
        self._find("welcome")()
        number = self._code_from("actual", t("Choose it from 1000 to 9999."))
        for attempt in range(1, ATTEMPTS + 1):
            guess = self._code_from(
                "guess", t("Use validate_guess to ask again until it is allowed.")
            )
            result = self._score(number, guess)
            print(t("Attempt {attempt}: {score}", attempt=attempt, score=result))
            if result.bulls == _GUESSES.length:
                print(t("You found it!"))
                return
        print(t("That was the last attempt. My number was {number}.", number=digits_of(number)))

    def _code_from(self, function: str, advice: str) -> object:
        code = self._find(function)()
        if len(digits_of(code) or "") != _GUESSES.length:
            said = t(
                "Your {name}() returned {value}, but the game needs four digits.",
                name=function,
                value=_shown(code),
            )
            raise Unplayable(sentences(said, _advice(code, advice)), function)
        return code

    def _score(self, number: object, guess: object) -> Score:
        match result := self._find("bulls_and_cows")(number, guess):
            case (int(bulls), int(cows)):
                return Score(bulls, cows)
        said = t(
            "Your bulls_and_cows returned {value}, but the game needs two integers.",
            value=_shown(result),
        )
        advice = _advice(result, t("End with: return bulls, cows"))
        raise Unplayable(sentences(said, advice), "bulls_and_cows")

    def _tried(self, validator: str, code: str) -> dict[str, str]:
        value = self._find(validator)(code)
        return {"call": f"{validator}({_shown(code)})", "value": _shown(value)}


def _refusal(code: object) -> str:
    """Why this is not four different digits and nothing else, or "" if it is."""
    typed = digits_of(code) or str(code)
    try:
        return "" if read_code(_GUESSES, typed) == typed else t("Type just the four digits.")
    except BadInput as error:
        return error.message


def _advice(value: object, otherwise: str) -> str:
    if value is None:
        return t("None means that it never reached a line that starts with return.")
    return t("To call a function, put ( and ) after its name.") if callable(value) else otherwise


def _shown(value: object) -> str:
    """Text has the quotation marks that the lesson uses."""
    if callable(value):
        return f"<function {getattr(value, '__name__', '')}>"
    return f'"{value[:30]}"' if isinstance(value, str) else reprlib.repr(value)
