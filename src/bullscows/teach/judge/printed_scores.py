"""Reading the scores that a program gives, in any notation, from among whatever else it says.

A notation is a pair of names, with the counts either before them or after them. It is believed
only if the program counts both names at some time. That tells what B means, and that a name which
is left out has a count of 0.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from bullscows.game.score_words import ARTICLES, COUNTS, NAMES, NOTHING
from bullscows.game.scoring import Score

_NUMBERS = {word: count for count, words in enumerate(COUNTS) for word in (str(count), *words)}
_NUMBERS |= dict.fromkeys(ARTICLES, 1)
# Chinese, Japanese and Korean need no space between words.
_LETTER = "[a-zà-ÿа-яё]"
_START, _END = f"(?<!{_LETTER})", f"(?!{_LETTER})"
_FIGURE = r"(?<![0-9])[0-8](?![0-9])"
_COUNT = f"{_FIGURE}|{_START}(?:{'|'.join(word for each in COUNTS for word in each)}){_END}"
_NOTHING = re.compile(f"{_START}(?:{'|'.join(NOTHING)}){_END}(?! +{_LETTER})", re.IGNORECASE)
_TERMINAL_COLOUR = re.compile(r"\x1b\[[\d;]*m")


class Reading(NamedTuple):
    """The counts that stand beside each name in a text. Its other numbers may be among them."""

    bulls: list[int]
    cows: list[int]

    @property
    def score(self) -> Score:
        return Score(self.bulls[-1], self.cows[-1])

    def allows(self, score: Score) -> bool:
        bulls, cows = score
        return bulls in self.bulls and cows in self.cows


def readings(texts: Sequence[str]) -> list[list[Reading]]:
    """For each of the things that one program said, the ways to read a score in it."""
    texts = [_plain(text) for text in texts]
    found: list[list[Reading]] = [[] for _ in texts]
    for bull, cow in _notations():
        bulls, cows = _counts(bull, texts), _counts(cow, texts)
        if not (any(bulls) and any(cows)):
            continue
        for ways, text, one, other in zip(found, texts, bulls, cows, strict=True):
            if one is not None and other is not None and (one or other or _NOTHING.search(text)):
                ways.append(Reading(one or [0], other or [0]))
    return found


def named_score(text: str, others: Iterable[str] = ()) -> Score | None:
    """The score that a text names, if it is clear. `others` come from the same program."""
    if ways := readings([text, *others])[0]:
        return ways[0].score
    # With nothing else to go by, half a score must have a line to itself, perhaps after a label.
    lines = [line.strip(" \t.!") for line in _plain(text).splitlines()]
    found = set()
    for said in (*lines, *(line.partition(":")[2].strip() for line in lines)):
        if _NOTHING.fullmatch(said):
            found.add(Score(0, 0))
        for bull, cow in _notations():
            if count := bull.counted.fullmatch(said):
                found.add(Score(_number(count[1]), 0))
            if count := cow.counted.fullmatch(said):
                found.add(Score(0, _number(count[1])))
    return found.pop() if len(found) == 1 else None


class _Name(NamedTuple):
    """Patterns for a name by itself, and with its count."""

    alone: re.Pattern[str]
    counted: re.Pattern[str]


def _counts(name: _Name, texts: list[str]) -> list[list[int] | None]:
    """The counts beside the name in each text, or None where it stands with no count."""
    counts = [[_number(each) for each in name.counted.findall(text)] for text in texts]
    # What is said every time, such as "4 bulls wins", may be all there is when a 0 is left out.
    always = min(counts, key=len) if len(counts) > 1 else []
    if always and all(set(always) <= set(each) for each in counts):
        counts = [[0, *each] if each == always else each for each in counts]
    return [
        None if not each and name.alone.search(text) else each
        for each, text in zip(counts, texts, strict=True)
    ]


@cache
def _notations() -> list[tuple[_Name, _Name]]:
    return [pair for bulls, cows in NAMES for pair in zip(_ways(bulls), _ways(cows), strict=True)]


def _ways(spellings: list[str]) -> Iterator[_Name]:
    """As in "2 cows", and then as in "Cows: 2"."""
    name = "|".join(sorted(spellings, key=len, reverse=True))
    if re.fullmatch(_LETTER, spellings[0]):
        # A small letter must touch its count, or "del 1 a 9" would be a score.
        letter, capital = f"(?:{name}){_END}", f"(?-i:{name.upper()}){_END}"
        alone = f"{_START}{capital}"
        before = f"({_FIGURE})(?:{letter}| {capital})"
        after = f"{_START}(?:{letter}(?: ?[:=] *)?|{capital} )({_FIGURE})"
    else:
        # Any ending will do, since pupils spell as they like.
        word = f"(?:{name}){_LETTER}*"
        alone = f"{_START}{word}"
        article = f"{_START}(?:{'|'.join(ARTICLES)})(?= )"
        before = rf"({_COUNT}|{article})[ \t]*(?:(?:개의?|[个個]|つの)[ \t]*)?{word}"
        after = rf"{alone}(?:\(s\))?[ \t:=은는がは-]*({_COUNT})"
    for counted in (before, after):
        yield _Name(re.compile(alone, re.IGNORECASE), re.compile(counted, re.IGNORECASE))


def _plain(text: str) -> str:
    """Without colours, and with wide figures and narrow kana as usual ones."""
    return unicodedata.normalize("NFKC", _TERMINAL_COLOUR.sub("", text))


def _number(count: str) -> int:
    """Patterns that ignore case also take a Turkish İ or ı for an i."""
    return _NUMBERS[re.sub("(?i)i", "i", count).casefold()]
