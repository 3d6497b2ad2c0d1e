"""Broken versions of each function, for a pupil's tests to catch.

This goes to pupils' browsers, so none is a model answer with a slip put in. Each spoils a right
result, which comes from the game's own rules or, for printing, from the pupil's own function.
"""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from bullscows.game.scoring import score
from bullscows.teach.judge.cases import flaw
from bullscows.teach.pupils_tests.reading import NUMBER, RULES, PupilsTest
from bullscows.teach.runner.values import digits_of
from bullscows.teach.steps import ATTEMPTS
from bullscows.text.messages import Message


class Broken(NamedTuple):
    """`hint` is for a pupil whose tests miss it. `gives` takes what `texts_of` gives."""

    hint: Message
    gives: Callable[..., Any]


def texts_of(test: PupilsTest) -> list[str]:
    """What the function is given, in whichever way, as text."""
    return [digits_of(each) or str(each) for each in test.arguments + test.typed + test.forced]


def right_answer(test: PupilsTest) -> object:
    """None where the lesson leaves it to the pupil."""
    texts = texts_of(test)
    match test.function:
        case "validate_actual" if _is_four_digits(texts[0]) and texts[0][0] != "0":
            return _allowed(*texts)
        case "validate_guess" if not (_allowed(*texts) and texts[0][0] == "0"):
            return _allowed(*texts)
        case "bulls_and_cows" if all(map(_allowed, texts)):
            return tuple(score(*texts))
        case "actual" | "guess" if _first(texts)[0] != "0":
            return _first(texts)
    return None


def _allowed(text: str) -> bool:
    return not flaw(text, RULES)


def _is_four_digits(text: str) -> bool:
    return text.isdecimal() and len(text) == RULES.length


def _differ(text: str) -> bool:
    return len(set(text)) == len(text)


def _first(texts: Sequence[str], accepts: Callable[[str], bool] = _allowed) -> str:
    return next(filter(accepts, texts), "")


def _spoilt_score(spoil: Callable[[int, int], tuple[int, int]]) -> Callable[..., Any]:
    return lambda number, guess: spoil(*score(number, guess))


def _blind_at(place: int) -> Callable[..., Any]:
    return lambda number, guess: tuple(score(number, f"{guess[:place]}-{guess[place + 1 :]}"))


def _silent_ending(applies: Callable[[bool, int], bool]) -> Callable[..., Any]:
    """`applies` is told whether the game was won, and after how many attempts."""

    def gives(printed: list[str], typed: Sequence[str]) -> list[str]:
        attempts = list(filter(_allowed, typed[: len(printed) - 1]))
        return printed[:-1] if applies(NUMBER in attempts, len(attempts)) else printed

    return gives


_ASKING_AGAIN = (
    Broken(Message("One that never tries again gets past your tests."), lambda *texts: texts[0]),
    Broken(
        Message("One that returns an integer gets past your tests."),
        lambda *texts: int(_first(texts)),
    ),
    Broken(
        Message("One that tries again only once gets past your tests."),
        lambda *texts: _first(texts[:1]) or texts[1],
    ),
    Broken(
        Message("One that tries again after a good first go gets past your tests."),
        lambda *texts: _first(texts[1:]),
    ),
)
_ALWAYS_FALSE = Broken(
    Message("One that always returns False gets past your tests."), lambda _: False
)

BROKEN: dict[str, tuple[Broken, ...]] = {
    "validate_actual": (
        Broken(Message("One that always returns True gets past your tests."), lambda _: True),
        _ALWAYS_FALSE,
        Broken(
            Message("One that spots only a repeat of the first digit gets past your tests."),
            lambda number: number[0] not in number[1:],
        ),
        Broken(
            Message("One that spots only repeats that are side by side gets past your tests."),
            lambda number: all(_differ(number[at : at + 2]) for at in range(3)),
        ),
        Broken(
            Message("One that never looks at the last digit gets past your tests."),
            lambda number: _differ(number[:-1]),
        ),
    ),
    "actual": (
        *_ASKING_AGAIN,
        Broken(Message("One that always returns 4561 gets past your tests."), lambda *_: NUMBER),
    ),
    "validate_guess": (
        _ALWAYS_FALSE,
        Broken(Message("One that allows a repeat gets past your tests."), _is_four_digits),
        Broken(
            Message("One that allows a letter gets past your tests."),
            lambda guess: len(guess) == RULES.length and _differ(guess),
        ),
        Broken(
            Message("One that allows a short guess gets past your tests."),
            lambda guess: guess.isdecimal() and len(guess) <= RULES.length and _differ(guess),
        ),
        Broken(
            Message("One that allows a long guess gets past your tests."),
            lambda guess: guess.isdecimal() and len(guess) >= RULES.length and _differ(guess),
        ),
    ),
    "guess": (
        *_ASKING_AGAIN,
        Broken(
            Message("One that allows a repeat gets past your tests."),
            lambda *typed: _first(typed, _is_four_digits),
        ),
    ),
    "bulls_and_cows": (
        Broken(
            Message("One that counts each bull as a cow too gets past your tests."),
            _spoilt_score(lambda bulls, cows: (bulls, bulls + cows)),
        ),
        Broken(
            Message("One that swaps the bulls and the cows gets past your tests."),
            _spoilt_score(lambda bulls, cows: (cows, bulls)),
        ),
        Broken(
            Message("One that never finds more than one bull gets past your tests."),
            _spoilt_score(lambda bulls, cows: (min(bulls, 1), cows)),
        ),
        Broken(
            Message("One that skips the first digit of the guess gets past your tests."),
            _blind_at(0),
        ),
        Broken(
            Message("One that skips the last digit of the guess gets past your tests."),
            _blind_at(3),
        ),
    ),
    # These take each line that was printed, and what was typed.
    "welcome": (
        Broken(Message("One that prints nothing gets past your tests."), lambda *_: []),
        Broken(
            Message("One that skips your first line gets past your tests."),
            lambda said, _: said[1:],
        ),
        Broken(
            Message("One that skips your last line gets past your tests."),
            lambda said, _: said[:-1],
        ),
    ),
    # These take what was printed before each question and after the last, and what was typed.
    "main": (
        Broken(Message("One that prints no rules gets past your tests."), lambda said, _: said[1:]),
        Broken(
            Message("One that prints no scores gets past your tests."),
            lambda said, _: [said[0], said[-1]],
        ),
        Broken(
            Message("One that says nothing after an early win gets past your tests."),
            _silent_ending(lambda won, attempts: won and attempts < ATTEMPTS),
        ),
        Broken(
            Message("One that says nothing after a win on the tenth guess gets past your tests."),
            _silent_ending(lambda won, attempts: won and attempts == ATTEMPTS),
        ),
        Broken(
            Message("One that says nothing after a lost game gets past your tests."),
            _silent_ending(lambda won, attempts: not won and attempts == ATTEMPTS),
        ),
    ),
}
