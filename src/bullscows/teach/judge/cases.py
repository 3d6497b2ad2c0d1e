"""What a program is tried on. The simplest come first, so that a failure is easy to see."""

from collections.abc import Iterable
from functools import cache
from itertools import combinations, product

from bullscows.game.rules import DIGITS, Rules
from bullscows.game.scoring import Score, score
from bullscows.text.messages import Message

REPEATS = Message("That repeats a digit.")


def flaw(text: str, rules: Rules) -> Message | None:
    """Why a pupil's program must refuse the text. A leading zero is the pupil's choice."""
    if not text.isdecimal():
        return Message("That is not all digits.") if text else Message("That is empty.")
    if len(text) != rules.length:
        return (
            Message("That is too short.")
            if len(text) < rules.length
            else Message("That is too long.")
        )
    return REPEATS if len(set(text)) < len(text) and not rules.repeats else None


def number_flaw(number: str, rules: Rules) -> Message | None:
    return flaw(number, rules) or (
        Message("That starts with 0.") if number.startswith("0") else None
    )


def legal(length: int) -> list[str]:
    """From 1234 on: every digit in every place, but for a leading zero."""
    runs = [text[at:] for text in (DIGITS * 2, "09876543210987") for at in range(1, 10)]
    return [text[:length] for text in (*runs, "10234")]


def slips(rules: Rules) -> list[str]:
    """One illegal guess of each kind."""
    first = legal(rules.length)[0]
    return [text for text in (first[:-1], f"12a{first[3:]}", f"1{first[:-1]}") if flaw(text, rules)]


def numbers(length: int) -> list[str]:
    first, *others = legal(length)
    places = combinations(range(length), 2)
    in_each_pair = (first[:b] + first[a] + first[b + 1 :] for a, b in places)
    of_each_digit = (text[:-1] + text[1] for text in others)
    many = (text[:length] for text in ("11223", "12111", "11111", "10000", "99999"))
    return [first, *in_each_pair, *of_each_digit, *many, *others]


def guesses(length: int) -> list[str]:
    first, *others = numbers(length)
    lengths = [first[:-1], "123456"[: length + 1], "1" + first, first + "1", "1"]
    letters = [first[:at] + "a" + first[at + 1 :] for at in (2, *range(length))]
    # The last few get past int() or float().
    signs = ["abcde", "12?45", "-1234", "1.234", " 1234"]
    return [first, *lengths, *letters, *(text[:length] for text in signs), first + "a", "", *others]


def conversations(rules: Rules) -> list[list[str]]:
    """What a player might type into one call of guess(). The last line is always legal."""
    last, wrong = "56789"[: rules.length], slips(rules)
    return [
        *([text, last] if flaw(text, rules) else [text] for text in guesses(rules.length)),
        *([*two, last] for two in product(wrong, repeat=2)),
        [*wrong, *wrong, last],
        [DIGITS[: rules.length], last],
    ]


def pairs(rules: Rules) -> list[tuple[str, str]]:
    """Numbers with guesses: every way that a guess can line up with a number."""
    first, *others = legal(rules.length)
    groups = _line_ups(first)
    simplest = sorted(groups, key=lambda each: (sum(each), each.cows))
    found = [(first, guess) for each in simplest for guess in groups[each]]
    found += product(others[:7], others)
    if rules.repeats:
        found += [("1234", "1156"), ("1123", "4516"), ("1234", "5611"), ("1123", "4111")]
        codes = ["".join(code) for code in product("123", repeat=4)]
        found += product(("1111", "1112", "1122", "1212", "1123", "1232", "1230", "2100"), codes)
        found += [(guess, number) for number, guess in found[-3 * len(codes) :]]
    return found


def misses(number: str, scores: Iterable[tuple[int, int]]) -> tuple[str, ...]:
    """Different wrong guesses, with these scores as far as the number allows."""
    found: list[str] = []
    groups = _line_ups(number)
    others = [guess for each in sorted(groups) for guess in groups[each] if guess != number]
    for wanted in scores:
        # Guesses both above and below the number catch a test such as `guess >= number`.
        best = sorted(groups.get(Score(*wanted), ()), reverse=len(found) % 2 == 1)
        found.append(next(g for g in (*best, *others) if g not in found and g[0] != "0"))
    return tuple(found)


def losing(number: str) -> tuple[str, ...]:
    """Near misses catch a game that is won too easily. The tenth repeats an earlier score, so
    whatever is new after it belongs to the ending."""
    n = len(number)
    near = [(0, 1), (1, 2), (0, 0), (n - 2, 0), (0, n), (n - 1, 0), (1, 1), (n - 2, 2), (0, n - 1)]
    return misses(number, [*near, (1, 2), *[(0, 2)] * 10])


@cache
def _line_ups(number: str) -> dict[Score, list[str]]:
    """By score, the guesses that have at each place a digit of the number or one spare digit."""
    spare = [digit for digit in "1234567890" if digit not in number]
    groups: dict[Score, list[str]] = {}
    for guess in map("".join, product(*(number + digit for digit in spare[: len(number)]))):
        if len(set(guess)) == len(guess):
            groups.setdefault(score(number, guess), []).append(guess)
    return groups
