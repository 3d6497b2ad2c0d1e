"""Reading codes as people type them, and writing a score in short."""

import re
import unicodedata

from bullscows.game.errors import BadInput
from bullscows.game.rules import COLOURS, Rules, describe, symbol_name, symbol_word
from bullscows.game.scoring import Score
from bullscows.text.messages import listed
from bullscows.text.quoting import quoted
from bullscows.text.words import counted, spelled

LONGEST_CODE_TEXT = 200

SEPARATORS = re.compile(r"""[\s,;./|_·、，،'"‘’“”()\[\]\-‐‑–—−\u200b-\u200f\ufeff]+""")
COLOUR_OF = {name.upper(): letter for letter, name in COLOURS.items()}
COLOUR_OF |= dict(zip("1234567890", COLOURS, strict=True))
COLOUR_OF |= {letter: letter for letter in COLOURS}
_COLOUR_PIECE = re.compile("|".join(name.upper() for name in COLOURS.values()) + "|.")


def read_code(rules: Rules, text: str) -> str:
    """The code that the text spells. Raises BadInput, naming the cause, if it is not legal."""
    code = read_symbols(rules, text)
    word, length = symbol_word(rules), spelled(rules.length)
    if not code:
        example = (rules.alphabet * rules.length)[rules.mode != "colours" :][: rules.length]
        raise BadInput("empty_code", f"That was empty. Type {length} {word}s, such as {example}.")
    if len(code) != rules.length:
        raise BadInput("wrong_length", f"{code} has {counted(len(code), word)}. Use {length}.")
    most = max(code, key=code.count)
    if not rules.repeats and code.count(most) > 1:
        repeat = f"{spelled(code.count(most))} {symbol_name(most)}s"
        raise BadInput("repeated_symbol", f"{code} has {repeat}. Use {length} different {word}s.")
    if not rules.leading_zero and code[0] == "0":
        message = f"A Classic code may not start with 0. Start {code} with another digit."
        raise BadInput("leading_zero", message)
    return code


def read_secret(rules: Rules, text: str) -> str:
    """Like `read_code`, for a code typed unseen: a refusal shows nothing of what was typed."""
    try:
        return read_code(rules, text)
    except BadInput as error:
        word = symbol_word(rules)
        faults = {
            "empty_code": "is empty",
            "repeated_symbol": f"repeats a {word}",
            "leading_zero": "starts with 0",
            "unknown_symbol": f"has something that is not a {word} in this game",
        }
        fault = faults.get(error.code, "is the wrong length")
        message = f"That code {fault}. The rule is: {describe(rules)}"
        raise BadInput(error.code, message) from None


def read_symbols(rules: Rules, text: str) -> str:
    """The symbols in the text, however many. Raises BadInput for one that is not in the game."""
    symbols = ""
    for word in _words(text):
        spelt = _colours(word) if rules.mode == "colours" else word
        if spelt is None:
            raise _unknown(rules, word)
        for symbol in spelt:
            if symbol not in rules.alphabet:
                raise _unknown(rules, symbol_name(symbol) if rules.mode == "colours" else symbol)
        symbols += spelt
    return symbols


def read_pair(secret: str, guess: str) -> tuple[str, str]:
    """Two codes under no rules at all. Raises BadInput unless they are equally long."""
    first, second = "".join(_words(secret)), "".join(_words(guess))
    words = _words(secret) + _words(guess)
    if len(words) > 2 and any(len(word) > 1 and word in COLOUR_OF for word in words):
        for word in words:
            read_symbols(Rules("colours", symbols=len(COLOURS)), word)
    colours = _colours(first), _colours(second)
    if colours[0] and colours[1] and not (first + second).isdecimal():
        first, second = colours[0], colours[1]
    if not first or not second:
        raise BadInput("empty_code", "One code is empty. Give two codes, such as 4561 and 4610.")
    if len(first) != len(second):
        raise BadInput(
            "wrong_length",
            f"{quoted(first)} has {counted(len(first), 'symbol')} and {quoted(second)} has "
            f"{len(second)}. Give two codes of the same length.",
        )
    return first, second


def short(score: Score) -> str:
    """As in "1b2c"."""
    return f"{score.bulls}b{score.cows}c"


def plain(text: str) -> str:
    """The text in capitals, with the digits of every script as 0 to 9."""
    return (text if text.isascii() else "".join(map(_plain_character, text))).upper()


def _plain_character(char: str) -> str:
    if char.isdecimal():
        return str(unicodedata.decimal(char))
    # Only letters are folded: folding everything would turn "²" into a 2.
    return unicodedata.normalize("NFKC", char) if char.isalpha() else char


def _words(text: str) -> list[str]:
    if not isinstance(text, str):
        raise BadInput("not_text", 'A code is text, so that it can start with 0: write "0123".')
    if len(text) > LONGEST_CODE_TEXT:
        message = f"That is too long for a code. The limit is {LONGEST_CODE_TEXT} characters."
        raise BadInput("too_long", message)
    return [word for word in SEPARATORS.split(plain(text)) if word]


def _colours(word: str) -> str | None:
    pieces = _COLOUR_PIECE.findall(word)
    if all(piece in COLOUR_OF for piece in pieces):
        return "".join(COLOUR_OF[piece] for piece in pieces)
    return None


def _unknown(rules: Rules, typed: str) -> BadInput:
    if rules.mode == "colours":
        choice = listed((f"{COLOURS[letter]} ({letter})" for letter in rules.alphabet), "or")
    else:
        choice = f"0 to {rules.alphabet[-1]}"
    message = f"{quoted(typed.lower())} is not a {symbol_word(rules)} in this game. Use {choice}."
    return BadInput("unknown_symbol", message)
