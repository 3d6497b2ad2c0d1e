"""The rules that some rows need, when they were played under others than those chosen."""

from bullscows.coach.assistant.reader import IllegalGuess, read_text
from bullscows.game.errors import BadInput
from bullscows.game.notation import read_symbols
from bullscows.game.rules import COLOURS, DIGITS, LEVELS, Rules


def rules_that_read(rules: Rules, text: str) -> Rules | None:
    """Other rules that allow every guess in the text, if these rules do not."""
    tried = [rules]
    while tried.count(tried[-1]) == 1:
        try:
            found = read_text(tried[-1], text).rows
        except IllegalGuess as error:
            tried.append(_allowing(tried[-1], error.guess))
        except BadInput:
            return None
        else:
            return tried[-1] if found and len(tried) > 1 else None
    return None


def _allowing(rules: Rules, guess: str) -> Rules:
    """The nearest rules that allow the guess, or these rules if there are none."""
    colours = not any(map(str.isdecimal, guess))
    mode = "colours" if colours else "numbers" if rules.mode == "colours" else rules.mode
    try:
        widest = Rules("colours" if colours else "numbers", symbols=len(COLOURS))
        code = read_symbols(widest, guess)
        if mode == "classic" and code.startswith("0"):
            mode = "numbers"
        levels = [Rules(mode, level) for level in LEVELS]
        usual = rules if mode == rules.mode else Rules(mode)
        if usual.level != "custom":
            usual = next((each for each in levels if each.length == len(code)), usual)
        zero = usual.zero or "0" in code
        alphabet = widest.alphabet if zero else DIGITS[1:]
        return Rules(
            mode,
            length=len(code),
            symbols=max(alphabet.index(each) + 1 for each in code + usual.alphabet[-1]),
            repeats=usual.repeats or len(set(code)) < len(code),
            guesses=rules.guesses,
            zero=zero,
        )
    except BadInput:
        return rules
