"""Reading scores as people write them: 1b2c, 1A2B, +1 -2, ●○○, "one is right and well placed".

The patterns here are of shapes, which are spelt in the letters of `vocabulary.Kind`.
"""

import re

from bullscows.coach.assistant.tokens import Line, Token, shape, tokens
from bullscows.coach.assistant.vocabulary import Kind
from bullscows.game.errors import BadInput
from bullscows.game.scoring import Score
from bullscows.text.quoting import quoted
from bullscows.text.words import counted

LONGEST_ROW = 400

GUESS = f"[{Kind.GUESS}{Kind.GUESS_OR_SCORE}]"
NAME = f"[{Kind.BULL}{Kind.COW}{Kind.EITHER}{Kind.PLACED}{Kind.MISPLACED}]"
COUNT = f"[{Kind.COUNT}{Kind.TWO_FIGURES}{Kind.NOTHING}{Kind.ALL}]"
# Tokens that are understood, and change no score.
_IDLE = " .fktshumx#/*i"

_ONE_NAMED = re.compile(f"{COUNT}r?{NAME}|{NAME}{COUNT}")
_BOTH_NAMED = (
    f"(?:{COUNT}r?{NAME}){{2}}|(?:{NAME}{COUNT}){{2}}"
    f"|{NAME}{NAME}{COUNT}{COUNT}|{COUNT}{NAME}{NAME}{COUNT}"
)
# Other words can be no part of a score that has named both its counts.
_AMONG_WORDS = re.compile(rf"[?w]*(?:{_BOTH_NAMED})\?*")
_BULLS_FIRST = {"bc", "be", "ec", "b"}
_AS_BULLS_AND_COWS = str.maketrans("pq", "bc")
_ALONE = Line(None, "")


def read_score(length: int, text: str) -> Score:
    """The score that the text spells, for codes of this length.

    Raises BadInput, naming the cause, if it is unreadable, ambiguous or impossible.
    """
    return possible_score(length, written_score(length, text))


def written_score(length: int, text: str) -> Score:
    """Like `read_score`, but the score need not be possible."""
    check_length(len(text))
    found = tokens(text, _ALONE)
    if Kind.UNKNOWN_WORD in shape(found):
        raise unreadable(found, _ALONE)
    return score_in(length, found, _ALONE)


def possible_score(length: int, score: Score, line: Line = _ALONE) -> Score:
    """The score itself. Raises BadInput, with the reason, if no code of this length gives it."""
    if min(score) < 0:
        reason = "neither can be less than 0"
    elif sum(score) > length:
        reason = f"that makes {sum(score):,}, and the code has only {counted(length, 'place')}"
    elif score == (length - 1, 1):
        reason = "only one place is left, so the cow has nowhere else to go"
    else:
        return score
    raise line.refusal("impossible_score", f"{score} cannot happen: {reason}. Check the score.")


def check_length(size: int, line: Line = _ALONE) -> None:
    """Raises BadInput if that is too many characters for a row."""
    if size > LONGEST_ROW:
        message = f"That is too long for a row. The limit is {LONGEST_ROW} characters."
        raise line.refusal("too_long", message)


def score_in(length: int, found: list[Token], line: Line) -> Score:
    """The score that all of these tokens spell. Raises BadInput, naming the line, if none."""
    said = telling(found)
    form, win = shape(said), Score(length, 0)
    # "Correct!" is a win, but the 1 of "clue 1 correct" may be a count.
    if re.fullmatch("W+", form) or (re.fullmatch("W*rW*", form) and "#r" not in shape(found)):
        return win
    score = _spelt(length, [token for token in said if token.kind is not Kind.WIN])
    # Among studs, a star or a bullet may be one more.
    starred = Kind.BULLET in shape(found) and re.search("[SO]", form)
    # In "3 digits, 1 good", the words are not idle.
    parted = form == "nn" and form not in shape(found)
    if score is not None and not (starred or parted) and (Kind.WIN not in form or score == win):
        return score
    raise unreadable(found, line)


def telling(found: list[Token]) -> list[Token]:
    """The tokens that bear on a score, with "a cow" as one cow."""
    words = [token for token in found if token.kind is not Kind.GAP]
    for article in re.finditer("i(?=[bc])", shape(words)):
        words[article.start()] = words[article.start()]._replace(kind=Kind.COUNT, number=1)
    return [token for token in words if token.kind not in _IDLE]


def bulls_first(names: str) -> bool | None:
    """Which way round the shape of one or two names has them. None if it does not say."""
    names = names.translate(_AS_BULLS_AND_COWS)
    if names in _BULLS_FIRST:
        return True
    return False if names == "c" or names[::-1] in _BULLS_FIRST else None


def unreadable(found: list[Token], line: Line) -> BadInput:
    """Why these tokens are no score."""
    said = telling(found)
    if not said:
        message = "The score is missing. Write it like 1b2c: 1 bull, 2 cows."
        return line.refusal("empty_score", message)
    form = shape(said)
    typed = quoted("".join(each.typed for each in found if each.line is line).strip(" =:,;|-"), 80)
    if unknown := re.search("%+", form) or re.search("[?v]", form):
        what = quoted("".join(each.typed for each in said[unknown.start() : unknown.end()]))
        message = f"I cannot read {what} as part of a score. Write it like 1b2c: 1 bull, 2 cows."
        return said[unknown.start()].line.refusal("bad_score", message)
    if re.fullmatch("ne|en", form):
        count = sum(token.number for token in said)
        return line.refusal(
            "ambiguous_score",
            f"{typed} could mean {counted(count, 'bull')} or {counted(count, 'cow')}. "
            f"Write {count}b0c for bulls or 0b{count}c for cows.",
        )
    if re.match("[na]r", form):
        return line.refusal(
            "ambiguous_score",
            f"{typed} does not say how many are in the right place. "
            "Write it like 1b2c: 1 in the right place, and 2 more in wrong places.",
        )
    return line.refusal("bad_score", f"{typed} is not a score. Write it like 1b2c: 1 bull, 2 cows.")


def _spelt(length: int, said: list[Token]) -> Score | None:
    form = shape(said)
    counts = [
        length if token.kind is Kind.ALL else token.number
        for token in said
        if re.match(COUNT, token.kind)
    ]
    if studs := re.match("[SO]+", form):
        drawn = Score(studs[0].count(Kind.STUD), studs[0].count(Kind.RING))
        # The terminal prints a score both ways, and people paste what it printed.
        rest = said[studs.end() :]
        return drawn if not rest or _spelt(length, rest) == drawn else None
    if form == "nn":
        return Score(*counts)
    if form == "N":
        return Score(*divmod(counts[0], 10))
    if form == "z" or (re.fullmatch("[nz]r|[na]w", form) and counts == [length * ("w" in form)]):
        return Score(0, 0)
    # "None is well placed" leaves the cows unsaid.
    if _AMONG_WORDS.fullmatch(form) or (
        _ONE_NAMED.fullmatch(form) and (counts[0] or not re.search("[pq]", form))
    ):
        order, (first, second) = bulls_first("".join(re.findall(NAME, form))), [*counts, 0][:2]
        return None if order is None else Score(first, second) if order else Score(second, first)
    # "Three are right, and one is well placed", perhaps "and two are misplaced".
    if re.fullmatch("[na]r[nz]p", form) and counts[1] <= counts[0]:
        return Score(counts[1], counts[0] - counts[1])
    if re.fullmatch(f"[na]r(?:{_BOTH_NAMED})", form):
        parts = _spelt(length, said[2:])
        return parts if parts and sum(parts) == counts[0] else None
    return None
