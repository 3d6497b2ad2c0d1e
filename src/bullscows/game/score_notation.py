"""Reading scores as people write them: 1b2c, 1A2B, "1 bull, 2 cows", +1 -2, 1 2, ●○○."""

import re

from bullscows.game.errors import BadInput
from bullscows.game.notation import plain
from bullscows.game.scoring import Score
from bullscows.game.words import counted, quoted, spelled

LONGEST_SCORE_TEXT = 200

# B is in neither set: it is a bull in 1b2c and a cow in 1A2B, so its partner decides.
BULL_WORDS = frozenset({"BULL", "BLACK", "STRIKE", "HIT", "EAT", "A", "S", "H", "+"})
COW_WORDS = frozenset({"COW", "WHITE", "BALL", "BLOW", "BITE", "C", "W", "-"})
BULL_MARKS, COW_MARKS = "●⚫", "○◯⚪"

_NUMBER_OF = {spelled(number).upper(): str(number) for number in range(9)} | {"ZERO": "0"}
_NUMBER_WORD = re.compile(rf"\b({'|'.join(_NUMBER_OF)})\b")
_FILLER = re.compile(r"""\bAND\b|[\s,;:=/|&_·、，،；：()\[\]"'‘’“”\u200b-\u200f\ufe0f\ufeff]""")
_SIGNS = str.maketrans("‐‑–—−＋", "-----+")
_MARKS = re.compile(f"[{BULL_MARKS}{COW_MARKS} ]+")
_BARE = re.compile(r"(\d)[ -]*(\d)|(\d\d?) +(\d\d?)")
# A figure with its label, in each of the three ways round that people write them.
_LABELLED = tuple(
    re.compile(f"{first}(?:{gap}{first.replace('1>', '2>')})?")
    for first, gap in (
        (r"(?P<count1>\d+) *(?P<label1>[A-Z]+)", "[ +-]*"),
        (r"(?P<label1>[A-Z]+) *(?P<count1>\d+)", "[ +-]*"),
        (r"(?P<label1>[+-])(?P<count1>\d+)", " *"),
    )
)


def read_score(length: int, text: str) -> Score:
    """The score that the text spells, for codes of this length.

    Raises BadInput, naming the cause, if it is unreadable, ambiguous or impossible.
    """
    if len(text) > LONGEST_SCORE_TEXT:
        message = f"That is too long for a score. The limit is {LONGEST_SCORE_TEXT} characters."
        raise BadInput("too_long", message)
    words = _FILLER.sub(" ", plain(text).translate(_SIGNS)).strip(" .!")
    words = _NUMBER_WORD.sub(lambda word: _NUMBER_OF[word[0]], words)
    if words in ("WIN", "WON", "CORRECT"):
        return Score(length, 0)
    return possible_score(length, _spelt(words, text.strip()))


def possible_score(length: int, score: Score) -> Score:
    """The score itself. Raises BadInput, with the reason, if no code of this length gives it."""
    if min(score) < 0:
        reason = "neither can be less than 0"
    elif sum(score) > length:
        reason = f"that makes {sum(score):,}, and the code has only {counted(length, 'place')}"
    elif score == (length - 1, 1):
        reason = "only one place is left, so the cow has nowhere else to go"
    else:
        return score
    raise BadInput("impossible_score", f"{score} cannot happen: {reason}. Check the score.")


def short(score: Score) -> str:
    """As in "1b2c"."""
    return f"{score.bulls}b{score.cows}c"


def _spelt(words: str, typed: str) -> Score:
    if not words:
        raise BadInput("empty_score", "The score is missing. Write it like 1b2c: 1 bull, 2 cows.")
    if words in ("NONE", "NOTHING"):
        return Score(0, 0)
    if marks := _MARKS.match(words):
        after = words[marks.end() :]
        drawn = Score(sum(map(marks[0].count, BULL_MARKS)), sum(map(marks[0].count, COW_MARKS)))
        # The terminal prints a score both ways, and people paste what it printed.
        if not after or _spelt(after, typed) == drawn:
            return drawn
    if bare := _BARE.fullmatch(words):
        return Score(*(int(figure) for figure in bare.groups() if figure))
    for pattern in _LABELLED:
        if (found := pattern.fullmatch(words)) and (score := _labelled(found, typed)):
            return score
    message = f"{quoted(typed)} is not a score. Write it like 1b2c: 1 bull, 2 cows."
    raise BadInput("bad_score", message)


def _labelled(found: re.Match[str], typed: str) -> Score | None:
    count, other_count = int(found["count1"]), int(found["count2"] or 0)
    label, other = (_singular(found[name] or "") for name in ("label1", "label2"))
    if label == "B" and not other:
        raise BadInput(
            "ambiguous_score",
            f"{quoted(typed)} could mean {counted(count, 'bull')} or {counted(count, 'cow')}. "
            f"Write {count}b0c for bulls or 0b{count}c for cows.",
        )
    if label == other:
        return None
    if label in {*BULL_WORDS, "B"} and other in {*COW_WORDS, "B", ""}:
        return Score(count, other_count)
    if label in {*COW_WORDS, "B"} and other in {*BULL_WORDS, "B", ""}:
        return Score(other_count, count)
    return None


def _singular(label: str) -> str:
    return label.removesuffix("S") if len(label) > 2 else label
