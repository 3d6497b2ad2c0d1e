"""What a run of wrong scores means. Advice must explain every one of them, and the right ones."""

from collections.abc import Callable, Sequence
from itertools import accumulate

from bullscows.game.scoring import Score, score
from bullscows.text.messages import Message, t

_Rule = Callable[[str, str], tuple[int, int]]


def _swapped(number: str, guess: str) -> tuple[int, int]:
    bulls, cows = score(number, guess)
    return cows, bulls


def _bulls_are_cows_too(number: str, guess: str) -> tuple[int, int]:
    bulls, cows = score(number, guess)
    return bulls, bulls + cows


def _matched_again(number: str, guess: str) -> tuple[int, int]:
    bulls = score(number, guess).bulls
    return bulls, sum(digit in number for digit in guess) - bulls


def _every_pair_matched(number: str, guess: str) -> tuple[int, int]:
    bulls = score(number, guess).bulls
    return bulls, sum(map(number.count, guess)) - bulls


_ONCE = Message("That is too many cows. When digits repeat, each can be matched only once.")
_WRONG_RULES: dict[_Rule, Message] = {
    _swapped: Message(
        "They are the wrong way round. A bull is in the right place, and a cow is not."
    ),
    _bulls_are_cows_too: Message("A bull is being counted as a cow too."),
    _matched_again: _ONCE,
    _every_pair_matched: _ONCE,
    lambda number, guess: (score(number, guess).bulls, 0): Message("It never finds a cow."),
    lambda number, guess: (0, score(number, guess).cows): Message("It never finds a bull."),
}


def miscount(seen: Sequence[tuple[Sequence[str], Score]]) -> str:
    """`seen` has each number and guess, in order, with the score that the program gave."""
    told = [got for _, got in seen]
    for rule, advice in _WRONG_RULES.items():
        if told == [rule(*pair) for pair, _ in seen]:
            return advice()
    bulls, cows = zip(*(score(*pair) for pair, _ in seen), strict=True)
    if told == list(zip(accumulate(bulls), accumulate(cows), strict=True)):
        return t("The counts carry on from one guess to the next. Start them at 0 for each guess.")
    return ""
