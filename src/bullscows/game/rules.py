"""The rules of a game: which codes there are, and how many guesses may find one."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import permutations, product
from math import perm
from numbers import Integral
from typing import Any, Literal, TypeVar, get_args

from bullscows.game.errors import BadInput
from bullscows.text.messages import listed
from bullscows.text.quoting import quoted
from bullscows.text.words import counted, spelled

Mode = Literal["numbers", "colours", "classic"]
Level = Literal["easy", "medium", "hard"]
MODES: tuple[Mode, ...] = get_args(Mode)
LEVELS: tuple[Level, ...] = get_args(Level)

DIGITS = "0123456789"
COLOURS = {
    "R": "Red",
    "Y": "Yellow",
    "G": "Green",
    "B": "Blue",
    "P": "Purple",
    "O": "Orange",
    "W": "White",
    "T": "Teal",
    "K": "Black",
    "M": "Magenta",
}
RANGES = {"length": range(2, 9), "symbols": range(2, 11), "guesses": range(1, 31)}
MOST_CODES = 2_000_000

_Name = TypeVar("_Name", bound=str)


@dataclass(frozen=True, init=False)
class Rules:
    """A mode at a level, with any sizes changed: `Rules("colours", "hard", guesses=12)`.

    Raises BadInput, with the reason, for rules that are impossible or too large.
    """

    mode: Mode
    length: int
    symbols: int
    repeats: bool
    guesses: int

    def __init__(
        self,
        mode: str = "numbers",
        level: str = "medium",
        *,
        length: int | None = None,
        symbols: int | None = None,
        repeats: bool | None = None,
        guesses: int | None = None,
    ) -> None:
        known_mode = _choose("mode", str(mode).lower().replace("colors", "colours"), MODES)
        usual = _sizes(known_mode, _choose("level", level, LEVELS))
        chosen = {"length": length, "symbols": symbols, "repeats": repeats, "guesses": guesses}
        object.__setattr__(self, "mode", known_mode)
        for name, value in chosen.items():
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
        return ("".join(COLOURS) if self.mode == "colours" else DIGITS)[: self.symbols]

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
    """What players of this mode call a symbol."""
    return "colour" if rules.mode == "colours" else "digit"


def symbol_name(symbol: str) -> str:
    """A colour's name; a digit is its own."""
    return COLOURS.get(symbol, symbol)


def title(rules: Rules) -> str:
    """As in "Numbers", "Colours, hard" and "Numbers, 6 of 8 digits, no repeats, 12 guesses"."""
    mode = rules.mode.capitalize()
    if rules.level != "custom":
        return mode if rules.level == "medium" else f"{mode}, {rules.level}"
    repeats = "repeats" if rules.repeats else "no repeats"
    size = f"{rules.length} of {rules.symbols} {symbol_word(rules)}s"
    return f"{mode}, {size}, {repeats}, {counted(rules.guesses, 'guess')}"


def short_title(rules: Rules) -> str:
    """For a board, which spells out custom sizes beside it."""
    return f"Custom {rules.mode.capitalize()}" if rules.level == "custom" else title(rules)


def describe(rules: Rules) -> str:
    """The rule of the mode, in a line."""
    length = spelled(rules.length).capitalize()
    if rules.mode == "colours":
        repeats = "Colours may repeat." if rules.repeats else "No colour repeats."
        return f"{length} pegs from {spelled(rules.symbols)} colours. {repeats}"
    span = "" if rules.alphabet == DIGITS else f" from 0 to {rules.alphabet[-1]}"
    digits = f"digits{span}, which may repeat" if rules.repeats else f"different digits{span}"
    return f"{length} {digits}. It {'may start' if rules.leading_zero else 'never starts'} with 0."


def size_rule(name: str) -> str:
    """What one of the `RANGES` must be, in a sentence."""
    what = name if name == "length" else f"number of {name}"
    return f"The {what} must be a whole number from {RANGES[name][0]} to {RANGES[name][-1]}."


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
    }


def _choose(what: str, typed: str, names: tuple[_Name, ...]) -> _Name:
    for name in names:
        if name == str(typed).strip().lower():
            return name
    message = f"There is no {what} called {quoted(str(typed))}. Choose {listed(names, 'or')}."
    raise BadInput("bad_rules", message)


def _check(rules: Rules) -> None:
    for name, allowed in RANGES.items():
        value = getattr(rules, name)
        if type(value) is not int or value not in allowed:
            raise BadInput("bad_rules", size_rule(name))
    if not isinstance(rules.repeats, bool):
        raise BadInput("bad_rules", "Repeats must be True or False.")
    word = symbol_word(rules)
    if not rules.repeats and rules.length > rules.symbols:
        raise BadInput(
            "bad_rules",
            f"{rules.symbols} {word}s cannot fill {rules.length} places without repeating. "
            f"Use more {word}s or a shorter code, or allow repeats.",
        )
    if rules.size > MOST_CODES:
        raise BadInput(
            "bad_rules",
            f"These rules make {rules.size:,} codes, and the limit is {MOST_CODES:,}. "
            f"Use fewer {word}s or a shorter code.",
        )
