"""Cutting a line into tokens. Every character lands in one, so nothing is dropped unread."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

from bullscows.coach.assistant.colours import colour_names, with_letters
from bullscows.coach.assistant.vocabulary import LANGUAGES, PICTURES, Kind
from bullscows.game.errors import BadInput
from bullscows.game.rules import COLOURS, Rules
from bullscows.text.messages import LANGUAGE, Language, t
from bullscows.text.quoting import quoted

# Chinese, Japanese and Korean need no space between words, so a word may start anywhere.
_UNSPACED = "\u2e80-\ud7af"
_LETTER = rf"[^\W\d_{_UNSPACED}]"
_ALPHANUMERIC = rf"[^\W_{_UNSPACED}]"
_START, _END = rf"(?<!{_ALPHANUMERIC})", rf"(?!{_ALPHANUMERIC})"
_WORD_END = rf"(?!(?<={_LETTER})'?{_LETTER})"
_BETWEEN_SYMBOLS = r"""[-\s,;./|_·、()\[\]"'ー]{1,4}"""
_PUNCTUATION = r"""[-\s,;:=/|&#_·、،()\[\]{}<>→"'`.…!?¡¿«»⇒ー\u3008-\u3011\u2500-\u257f]"""
_COLOUR_LETTER = f"[{''.join(COLOURS).lower()}]"
# Accents written apart, the frame of a keycap, marks of direction, and a terminal's colours.
_DECORATION = re.compile(
    r"[\u0300-\u036f\u20e3\u200b-\u200f\u202a-\u202e\u2060\ufe0e\ufe0f\ufeff]|\x1b\[[\d;]*m"
)
_LOOKALIKES = dict(zip("‐‑–—−‘’“”。・〜", "-----''\"\".·~", strict=True))
_HALF_WIDTH = re.compile("[\uff61-\uff9f]+")
_UNSPACED_WORD = re.compile(f"[{_UNSPACED}]+")
_JOINED = re.compile("(?<=[bcen])&(?=[bcenzi])")


class Line(NamedTuple):
    """A line as it was typed. A row that is given alone has no number."""

    number: int | None
    text: str

    def refusal(self, code: str, message: str) -> BadInput:
        """An error that names this line and quotes it."""
        if self.number is None:
            return BadInput(code, message)
        typed = quoted(" ".join(self.text.split()), 80)
        said = t(
            "Line {line}, {typed}: {problem}", line=str(self.number), typed=typed, problem=message
        )
        return BadInput(code, said)


class Token(NamedTuple):
    """A piece of a line. Only a count has a `number`."""

    kind: Kind
    typed: str
    number: int
    line: Line


def tokens(text: str, line: Line, rules: Rules | None = None) -> list[Token]:
    """The pieces of some text from the line. With no rules, none of them is a guess."""
    typed = _tidied(text)
    kinds, pattern = _scanner(rules, LANGUAGE.get())
    found: list[Token] = []
    for match in pattern.finditer("".join(map(_folded, typed))):
        kind, number = kinds[str(match.lastgroup)], 0
        if kind is None:
            meaning = _meanings().get(_key(match[0]), Kind.UNKNOWN_WORD)
            kind, number = (Kind.COUNT, meaning) if isinstance(meaning, int) else (meaning, 0)
        elif kind in (Kind.COUNT, Kind.TWO_FIGURES):
            number = int(match[0])
        elif kind is Kind.UNKNOWN_WORD and not match[0].replace("'", "").isalpha():
            kind = Kind.UNKNOWN_SIGN  # Such as ½, which Python takes for part of a word.
        piece = typed[match.start() : match.end()]
        in_a_word = found and found[-1].kind is kind is Kind.UNKNOWN_WORD
        if in_a_word and _UNSPACED_WORD.fullmatch(found[-1].typed[-1] + piece):
            piece = found.pop().typed + piece
        found.append(Token(kind, piece, number, line))
    return _with_joints_settled(found)


def shape(found: Iterable[Token]) -> str:
    """The kinds of the tokens, without the gaps."""
    return "".join(token.kind for token in found if token.kind is not Kind.GAP)


def symbols(rules: Rules, guess: str) -> str:
    """A guess as `read_code` takes it. Raises BadInput if its colours' names are ambiguous."""
    folded = "".join(map(_folded, _tidied(guess)))
    # An input method gives ー for a hyphen, but that is also a letter of some names.
    spelt = with_letters(rules, re.sub("(?<![ァ-ヺ])ー", "-", folded))
    return "".join(PICTURES.get(char, char) for char in spelt)


def _tidied(text: str) -> str:
    """With each letter as one character: half-width kana, and a Mac's Hangul, come in pieces."""
    whole = _HALF_WIDTH.sub(lambda kana: unicodedata.normalize("NFKC", kana[0]), text)
    return " ".join(_DECORATION.sub("", unicodedata.normalize("NFC", whole)).split())


def _with_joints_settled(found: list[Token]) -> list[Token]:
    places = [at for at, token in enumerate(found) if token.kind is not Kind.GAP]
    for joint in _JOINED.finditer(shape(found)):
        at = places[joint.start()]
        found[at] = found[at]._replace(kind=Kind.PLAIN)
    return [
        token._replace(kind=Kind.UNKNOWN_SIGN) if token.kind is Kind.JOINT else token
        for token in found
    ]


@lru_cache(maxsize=32)
def _scanner(rules: Rules | None, _: Language) -> tuple[dict[str, Kind | None], re.Pattern[str]]:
    """There is one for each language, whose catalogue may have more names for colours."""
    table = _table(rules)
    pattern = "|".join(f"(?P<_{at}>{form})" for at, (_, form) in enumerate(table))
    return {f"_{at}": kind for at, (kind, _) in enumerate(table)}, re.compile(pattern)


def _table(rules: Rules | None) -> list[tuple[Kind | None, str]]:
    """Each kind with its pattern, in small letters. The first to fit wins. None is a known word."""
    two_places = rules is not None and rules.length == 2
    is_colours = rules is not None and rules.mode == "colours"
    # With two places, 12 is the number of a row only if a guess and a score follow it.
    number = r"(?:\d|\d\d(?=\W+\w\w\W+\d))" if two_places else r"\d\d?"
    # The 1 of "Guess 1 2 3 4" is a digit of the guess. In "guess 1 cow 0 bulls" it is a count.
    name = _any_of(
        word for word in _spellings(Kind.BULL, Kind.COW) if not re.fullmatch("[a-z]", word)
    )
    numbered = rf"[ #]*{number}(?![-, ]\d\b| ?{name}\W{{0,2}}\d)"
    year, day, month = r"(?:19|20)\d\d", r"\d\d?(?:st|nd|rd|th)?", _any_word(Kind.MONTH)
    article = _any_word(Kind.ARTICLE)
    time = r"\d\d?:\d\d(?::\d\d(?:\.\d+)?)?(?: ?[ap]m|z)?"
    date = rf"{year}[-/.]\d\d?[-/.]\d\d?(?:t{time})?|\d\d?[-/.]\d\d?[-/.]{year}|\d\d/\d\d/\d\d"
    return [
        (Kind.GAP, " "),
        (Kind.ASIDE, rf"^[(\[*]*{number}[.):\]] |^[a-z]\d[.):] (?=(?:\d\W?){{3}})"),
        (Kind.ASIDE, rf"(?:{date}|{day} {month},? {year}|{month} {day},? {year}){_END}"),
        (Kind.ASIDE, rf"(?<=\[){time}" if two_places else rf"{time}{_END}"),
        (Kind.ASIDE, rf"{_any_word(Kind.GUESS_NAME, Kind.TURN)}{numbered}{_END}"),
        (Kind.ASIDE, rf"{_any_word(Kind.NUMBERED)}{numbered}[a-z]?{_END}"),
        (Kind.ASIDE, rf"\d{{1,7}}(?:,\d{{3}}){{0,2}} ?{_any_word(Kind.COUNTED)}(?! ?[:=])"),
        *(_guesses(rules) if rules else []),
        (Kind.DOUBT, r"\d\.\d|\d{3,}|(?<= )[<>](?=\d )"),
        (Kind.TWO_FIGURES, r"\d\d"),
        (Kind.COUNT, r"\d"),
        # Signs name bulls and cows in "+1 -2", but only join them in "1b+2c" and "1-2".
        (Kind.BULL, rf"(?<!{_LETTER})\+(?=\d|$)"),
        (Kind.COW, r"(?:(?<![\w-])|(?<=\+\d))-(?=\d)|^-$"),
        (Kind.COMMENT, r"(?<!\S)#+(?!\S)"),
        (Kind.GAP, rf"\(s\)|{_PUNCTUATION}|(?<={_LETTER})\+|~(?! ?\d)"),
        (Kind.BULLET, "[*•]"),
        (Kind.ARTICLE, rf"(?<!\d)(?<!\b\d ){article}(?= (?:\d[ -])?{_LETTER}{{2}})"),
        (None, _any_of(_meanings())),
        *([(Kind.GUESS_OR_WORD, _nearly_a_guess(rules))] if rules else []),
        # A letter alone may be a peg, or one symbol too many.
        (Kind.UNKNOWN_SIGN, rf"[a-z]{_WORD_END}"),
        # It may change the colour: 桃紅 is pink, and not red.
        *(
            [(Kind.UNKNOWN_SIGN, rf"[{_UNSPACED}](?={_colour_name(spaced=False)})")]
            if is_colours
            else []
        ),
        # Within a longer word, 볼 and バイト are no cows.
        (Kind.UNKNOWN_WORD, rf"{_LETTER}+(?:'{_LETTER}+)?|[가-힣]+|[ァ-ヺー]+|[{_UNSPACED}]"),
        (Kind.UNKNOWN_SIGN, "."),
    ]


def _guesses(rules: Rules) -> list[tuple[Kind, str]]:
    """What is meant as a guess, even if these rules refuse it."""
    more, gap = rules.length - 1, _BETWEEN_SYMBOLS
    colour = rf"(?:{_colour_name(spaced=True)}|{_COLOUR_LETTER}){_END}"
    unspaced = _colour_name(spaced=False)
    picture, stud = f"[{''.join(PICTURES)}]", _any_word(Kind.STUD, Kind.RING)
    figures = Kind.GUESS_OR_SCORE if rules.length == 2 else Kind.GUESS
    words = [
        (Kind.GUESS, r"\d{3,}"),
        # The gaps are alike, so that "5 7 2 - 1 bull" cannot borrow a digit from its score.
        (figures, rf"\d(?P<gap>{gap})\d(?:(?P=gap)\d){{{more - 1}}}"),
        (Kind.GUESS_OR_SCORE, rf"\d(?P<few>{gap})\d(?:(?P=few)\d)+"),
        *([(figures, r"\d\d")] if rules.length == 2 else []),
        # A slip such as 5O27.
        (Kind.GUESS_OR_SCORE, rf"(?={_ALPHANUMERIC}*?\d\d){_ALPHANUMERIC}{{3,}}"),
        (Kind.GUESS_OR_SCORE, rf"(?:black|white)(?:{gap}(?:black|white)){{2,}}+(?!{gap}{colour})"),
        # One other word may stand among the colours, so that the refusal can name it.
        (Kind.GUESS, rf"{colour}(?:{gap}(?:{_LETTER}+{gap})??{colour}){{{min(more, 2)},}}"),
    ]
    if rules.mode == "colours":
        words.append((Kind.GUESS, rf"[{rules.alphabet.lower()}]{{{rules.length}}}"))
    return [
        *((kind, rf"{_START}(?:{form}){_END}") for kind, form in words),
        (Kind.GUESS, rf"{unspaced}(?:(?:{gap})?{unspaced}){{{min(more, 2)},}}"),
        (Kind.GUESS_OR_SCORE, rf"{picture}(?: {picture}){{{more}}}(?!{picture})"),
        (Kind.GUESS_OR_SCORE, rf"{picture}{{{rules.length}}}(?={stud}|(?!{picture}))"),
        (Kind.GUESS_OR_SCORE, rf"(?!{stud}){picture}{{2,}}"),
    ]


def _nearly_a_guess(rules: Rules) -> str:
    """A colour's name or a word of colours' letters, which in Colours may have one stray."""
    forms = [_colour_name(spaced=True), rf"{_COLOUR_LETTER}{{{min(rules.length, 3)},}}"]
    if rules.mode == "colours":
        letters = f"[{rules.alphabet.lower()}]*+"
        forms.append(rf"(?={_LETTER}{{{max(rules.length - 1, 2)}}}){letters}{_LETTER}?{letters}")
    return rf"{_START}(?:{'|'.join(forms)}){_END}(?!')"


def _colour_name(spaced: bool) -> str:
    """Any name from the languages that put spaces between words, or any from the others."""
    return _any_of(name for name in colour_names() if spaced != bool(_UNSPACED_WORD.match(name)))


def _spellings(*kinds: Kind | int) -> dict[str, Kind | int]:
    """Every language's spellings of these kinds, or of all but articles, with their meanings."""
    return {
        _key(" ".join(words)): meaning
        for language in LANGUAGES.values()
        for meaning, listed in language.items()
        if (meaning in kinds if kinds else meaning is not Kind.ARTICLE)
        for phrase in listed.split(",")
        for words in product(*(word.split("/") for word in phrase.split()))
    }


_meanings = cache(_spellings)


def _any_word(*kinds: Kind) -> str:
    return _any_of(_spellings(*kinds))


def _any_of(spellings: Iterable[str]) -> str:
    longest_first = sorted(spellings, key=len, reverse=True)
    forms = ("[ -]".join(map(re.escape, each.split())) for each in longest_first)
    return f"(?:(?:{'|'.join(forms)}){_WORD_END})"


def _key(spelling: str) -> str:
    return spelling.lower().replace("-", " ")


@lru_cache(maxsize=1024)
def _folded(char: str) -> str:
    """The one character that stands for it in patterns: small, half-width, and 0 to 9."""
    if char.isdecimal():
        return str(unicodedata.decimal(char))
    # Folding everything would turn "²" into a 2.
    usual = unicodedata.normalize("NFKC", char).lower()
    if len(usual) == 1 and (char.isalpha() or unicodedata.east_asian_width(char) == "F"):
        return usual
    return _LOOKALIKES.get(char, char)
