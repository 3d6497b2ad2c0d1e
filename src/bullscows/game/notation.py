"""Reading codes as people type them, and writing a score in short."""

import re
import unicodedata
from functools import cache

from bullscows.game.errors import BadInput
from bullscows.game.rules import COLOURS, Rules, describe, symbol_name
from bullscows.game.scoring import Score
from bullscows.game.wording import BAD_SECRETS, OTHER_COLOUR_NAMES, THE_RULE_IS
from bullscows.text.messages import listed, sentences, t, tc, tn
from bullscows.text.quoting import quoted
from bullscows.text.words import counted

LONGEST_CODE_TEXT = 200

SEPARATORS = re.compile(r"""[\s,;./|_·、，،'"‘’“”()\[\]\-‐‑–—−\u200b-\u200f\ufeff]+""")


def read_code(rules: Rules, text: str) -> str:
    """The code that the text spells. Raises BadInput, naming the cause, if it is not legal."""
    code = read_symbols(rules, text)
    if not code:
        first = int(rules.alphabet[0] == "0")
        example = (rules.alphabet * rules.length)[first:][: rules.length]
        message = t("That was empty. Type a code, such as {example}.", example=example)
        raise BadInput("empty_code", message)
    if len(code) != rules.length:
        raise BadInput("wrong_length", _wrong_length(rules, code))
    most = max(code, key=code.count)
    if not rules.repeats and code.count(most) > 1:
        raise BadInput("repeated_symbol", _repeated(rules, code, most))
    if not rules.leading_zero and code[0] == "0":
        message = t(
            "A Classic code may not start with 0. Start {code} with another digit.", code=code
        )
        raise BadInput("leading_zero", message)
    return code


def read_secret(rules: Rules, text: str) -> str:
    """Like `read_code`, for a code typed unseen: a refusal shows nothing of what was typed."""
    try:
        return read_code(rules, text)
    except BadInput as error:
        fault = BAD_SECRETS.get(error.code, BAD_SECRETS["wrong_length"])
        raise BadInput(error.code, sentences(fault(), THE_RULE_IS(rule=describe(rules)))) from None


def read_symbols(rules: Rules, text: str) -> str:
    """The symbols in the text, however many. Raises BadInput for one that is not in the game."""
    symbols, words = "", _words(text)
    if rules.mode == "colours":
        # A name may be of several words.
        words = re.findall(rf"(?:{_any_colour()}|\S)+", " ".join(words))
    for word in words:
        spelt = _colours(word) if rules.mode == "colours" else word
        if spelt is None:
            raise _unknown(rules, word)
        for symbol in spelt:
            if symbol not in rules.alphabet:
                raise _unknown(rules, symbol_name(symbol) if rules.mode == "colours" else symbol)
        symbols += spelt
    return symbols


def colour_of() -> dict[str, str]:
    """The letter for all that may be typed for a colour, in capitals and with the longest first.

    That is its letter, its key, and its names in English and in the reader's language.
    """
    return _colour_of(tuple(map(symbol_name, COLOURS)), OTHER_COLOUR_NAMES())


def read_pair(secret: str, guess: str) -> tuple[str, str]:
    """Two codes under no rules at all. Raises BadInput unless they are equally long."""
    first, second = "".join(_words(secret)), "".join(_words(guess))
    words = _words(secret) + _words(guess)
    if len(words) > 2 and any(len(word) > 1 and word in colour_of() for word in words):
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
    return tc("a short score", "{bulls}b{cows}c", bulls=score.bulls, cows=score.cows)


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
        message = tn(
            "That is too long for a code. The limit is {count} character.",
            "That is too long for a code. The limit is {count} characters.",
            LONGEST_CODE_TEXT,
        )
        raise BadInput("too_long", message)
    return [word for word in SEPARATORS.split(plain(text)) if word]


@cache
def _colour_of(shown: tuple[str, ...], others: str) -> dict[str, str]:
    named = [
        (" ".join(_words(name)), letter)
        for names in (re.split("[;；]", others), shown, COLOURS.values(), "1234567890", COLOURS)
        for letter, some in zip(COLOURS, names, strict=False)
        for name in re.split("[,，、]", some)
    ]
    # People leave accents out.
    bare = [(re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", n)), c) for n, c in named]
    letters = {unicodedata.normalize("NFC", name): letter for name, letter in bare + named if name}
    return dict(sorted(letters.items(), key=lambda each: -len(each[0])))


def _any_colour() -> str:
    return "|".join(map(re.escape, colour_of()))


def _colours(word: str) -> str | None:
    letters, pieces = colour_of(), re.findall(f"{_any_colour()}|.", word)
    if all(piece in letters for piece in pieces):
        return "".join(letters[piece] for piece in pieces)
    return None


def _wrong_length(rules: Rules, code: str) -> str:
    blanks = {"code": code, "length": rules.length}
    if rules.mode == "colours":
        return tn(
            "{code} has {count} colour. Use {length}.",
            "{code} has {count} colours. Use {length}.",
            len(code),
            **blanks,
        )
    return tn(
        "{code} has {count} digit. Use {length}.",
        "{code} has {count} digits. Use {length}.",
        len(code),
        **blanks,
    )


def _repeated(rules: Rules, code: str, symbol: str) -> str:
    if rules.mode == "colours":
        return t(
            "{code} repeats a colour: {colour}. Use each colour only once.",
            code=code,
            colour=symbol_name(symbol),
        )
    return t("{code} repeats the digit {digit}. Use each digit only once.", code=code, digit=symbol)


def _unknown(rules: Rules, typed: str) -> BadInput:
    typed = quoted(typed.lower())
    if rules.mode == "colours":
        names = (f"{symbol_name(letter)} ({letter})" for letter in rules.alphabet)
        message = t(
            "{typed} is not a colour in this game. Use one of these: {colours}.",
            typed=typed,
            colours=listed(names, "or"),
        )
    else:
        message = t(
            "{typed} is not a digit in this game. Use {first} to {last}.",
            typed=typed,
            first=rules.alphabet[0],
            last=rules.alphabet[-1],
        )
    return BadInput("unknown_symbol", message)
