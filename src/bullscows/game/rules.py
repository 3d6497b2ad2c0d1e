"""The rules of a game: which codes there are, and how many guesses may find one."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import permutations, product
from math import perm
from numbers import Integral
from typing import Any, Literal, TypeVar, get_args

from bullscows.game.errors import BadInput
from bullscows.game.wording import (
    BAD_RULES,
    COLOUR_NAMES,
    CUSTOM_TITLES,
    DESCRIPTIONS,
    LEVEL_NAMES,
    MODE_NAMES,
    TITLES,
)
from bullscows.text.messages import listed, sentences
from bullscows.text.quoting import quoted

Mode = Literal["numbers", "colours", "classic"]
Level = Literal["easy", "medium", "hard"]
MODES: tuple[Mode, ...] = get_args(Mode)
LEVELS: tuple[Level, ...] = get_args(Level)
NAMES = {"mode": MODE_NAMES, "level": LEVEL_NAMES}  # All that a form offers.

DIGITS = "0123456789"
COLOURS = {letter: name.text for letter, name in COLOUR_NAMES.items()}  # In English.
RANGES = {"length": range(2, 9), "symbols": range(2, 11), "guesses": range(1, 31)}
MOST_CODES = 2_000_000

_Name = TypeVar("_Name", bound=str)


@dataclass(frozen=True, init=False)
class Rules:
    """A mode at a level, with any sizes changed: `Rules("colours", "hard", guesses=12)`.

    With `zero=False` the digits run from 1, and there are nine unless `symbols` says fewer.
    Raises BadInput, with the reason, for rules that are impossible or too large.
    """

    mode: Mode
    length: int
    symbols: int
    repeats: bool
    guesses: int
    zero: bool

    def __init__(
        self,
        mode: str = "numbers",
        level: str = "medium",
        *,
        length: int | None = None,
        symbols: int | None = None,
        repeats: bool | None = None,
        guesses: int | None = None,
        zero: bool | None = None,
    ) -> None:
        known_mode = _choose("mode", str(mode).lower().replace("colors", "colours"), MODES)
        usual = _sizes(known_mode, _choose("level", level, LEVELS))
        chosen = {"length": length, "symbols": symbols, "repeats": repeats, "guesses": guesses}
        if zero is False and known_mode != "colours":
            # Classic differs from Numbers only in where a 0 may be.
            known_mode, usual["symbols"] = "numbers", len(DIGITS) - 1
        object.__setattr__(self, "mode", known_mode)
        for name, value in (chosen | {"zero": zero}).items():
            # A notebook's sizes may be NumPy's integers.
            value = int(value) if name in RANGES and isinstance(value, Integral) else value
            object.__setattr__(self, name, usual[name] if value is None else value)
        _check(self)

    @property
    def level(self) -> Level | Literal["custom"]:
        """The level that has these sizes, or "custom"."""
        for level in LEVELS:
            if _sizes(self.mode, level).items() <= vars(self).items():
                return level
        return "custom"

    @property
    def alphabet(self) -> str:
        """The symbols in order, one character each."""
        digits = DIGITS if self.zero else DIGITS[1:]
        return ("".join(COLOURS) if self.mode == "colours" else digits)[: self.symbols]

    @property
    def leading_zero(self) -> bool:
        """Whether a code may start with the first symbol. Only Classic forbids it."""
        return self.mode != "classic"

    @property
    def size(self) -> int:
        """How many codes there are."""
        return (self.symbols - (not self.leading_zero)) * _endings(self, 1)

    def codes(self) -> Iterator[str]:
        """Every code, in dictionary order by the order of the symbols."""
        arranged = (
            product(self.alphabet, repeat=self.length)
            if self.repeats
            else permutations(self.alphabet, self.length)
        )
        return ("".join(code) for code in arranged if self.leading_zero or code[0] != "0")


def given_rules(rules: object) -> Rules:
    """A Python caller's rules, or those of Numbers if there are none."""
    if rules is None or isinstance(rules, Rules):
        return rules or Rules()
    raise BadInput("bad_rules", 'The rules must be a Rules, such as Rules("colours", "easy").')


def with_choices(rules: Rules, choices: dict[str, Any]) -> Rules:
    """These rules if nothing is chosen; else the choices, on top of their mode and level."""
    level = "medium" if rules.level == "custom" else rules.level
    return Rules(**{"mode": rules.mode, "level": level, **choices}) if choices else rules


def code_at(rules: Rules, index: int) -> str:
    """The code at this place in `rules.codes()`, without listing them."""
    if not rules.leading_zero:
        index += _endings(rules, 1)
    free = list(rules.alphabet)
    code = ""
    for placed in range(1, rules.length + 1):
        choice, index = divmod(index, _endings(rules, placed))
        code += free[choice] if rules.repeats else free.pop(choice)
    return code


def symbol_word(rules: Rules) -> str:
    """What players of this mode call a symbol, for the terminal."""
    return "colour" if rules.mode == "colours" else "digit"


def symbol_name(symbol: str) -> str:
    """A colour's name in the reader's language; a digit is its own."""
    return COLOUR_NAMES[symbol]() if symbol in COLOUR_NAMES else symbol


def title(rules: Rules) -> str:
    """As in "Numbers", "Colours, hard" and "Numbers, 6 of 8 digits, no repeats, 12 guesses"."""
    if rules == BASEBALL:
        return TITLES["baseball"]()
    mode = MODE_NAMES[rules.mode]()
    if rules.level != "custom":
        return mode if rules.level == "medium" else TITLES[rules.level](mode=mode)
    size = TITLES["colours" if rules.mode == "colours" else "digits"]
    parts = [
        mode,
        size(length=rules.length, count=rules.symbols),
        *([] if rules.zero else [TITLES["no_zero"]()]),
        TITLES["repeats" if rules.repeats else "no_repeats"](),
        TITLES["guesses"](count=rules.guesses),
    ]
    return listed(parts, ",")


def short_title(rules: Rules) -> str:
    """For a board, which spells out custom sizes beside it."""
    is_long = rules.level == "custom" and rules != BASEBALL
    return CUSTOM_TITLES[rules.mode]() if is_long else title(rules)


def describe(rules: Rules) -> str:
    """The rule of the mode, in a line."""
    repeat = "_repeat" if rules.repeats else ""
    if rules.mode == "colours":
        colours = DESCRIPTIONS[f"colours{repeat}"](count=rules.symbols)
        return sentences(DESCRIPTIONS["pegs"](count=rules.length), colours)
    digits = DESCRIPTIONS[("digits" if rules.alphabet == DIGITS else "span") + repeat]
    start = DESCRIPTIONS["may_start" if rules.leading_zero else "never_starts"]
    return sentences(
        digits(count=rules.length, first=rules.alphabet[0], last=rules.alphabet[-1]),
        start() if rules.zero else None,
    )


def size_rule(name: str) -> str:
    """What one of the `RANGES` must be, in a sentence."""
    return BAD_RULES[name](least=RANGES[name][0], most=RANGES[name][-1])


def _endings(rules: Rules, placed: int) -> int:
    """How many ways there are to finish a code once its first places are filled."""
    left = rules.length - placed
    return int(rules.symbols**left) if rules.repeats else perm(rules.symbols - placed, left)


def _sizes(mode: Mode, level: Level) -> dict[str, int]:
    colours = mode == "colours"
    return {
        "length": 3 + LEVELS.index(level),
        "symbols": (8 if level == "hard" else 6) if colours else 10,
        "repeats": colours,
        "guesses": 10,
        "zero": True,
    }


def _choose(what: str, typed: str, names: tuple[_Name, ...]) -> _Name:
    for name in names:
        if name == str(typed).strip().lower():
            return name
    message = BAD_RULES[what](typed=quoted(str(typed)), names=listed(names, "or"))
    raise BadInput("bad_rules", message)


def _check(rules: Rules) -> None:
    for name, allowed in RANGES.items():
        value = getattr(rules, name)
        if type(value) is not int or value not in allowed:
            raise BadInput("bad_rules", size_rule(name))
    if not isinstance(rules.repeats, bool):
        raise BadInput("bad_rules", "Repeats must be True or False.")
    if not isinstance(rules.zero, bool):
        raise BadInput("bad_rules", "Zero must be True or False.")
    if not rules.zero and rules.mode == "colours":
        raise BadInput("bad_rules", BAD_RULES["colours_no_zero"]())
    if len(rules.alphabet) < rules.symbols:
        raise BadInput("bad_rules", BAD_RULES["ten_no_zero"]())
    if not rules.repeats and rules.length > rules.symbols:
        raise BadInput("bad_rules", BAD_RULES["too_few"](count=rules.length))
    if rules.size > MOST_CODES:
        raise BadInput("bad_rules", BAD_RULES["too_many"](count=rules.size, most=MOST_CODES))


# As it is played in Korea.
BASEBALL = Rules(length=3, zero=False)
