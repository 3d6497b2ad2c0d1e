"""Reading scores as people write them: 1b2c, 1A2B, +1 -2, ●○○, "one is right and well placed".

The patterns here are of shapes, which are spelt in the letters of `vocabulary.Kind`.
"""

import re

from bullscows.coach.assistant.colours import readers_language
from bullscows.coach.assistant.tokens import Line, Token, shape, tokens
from bullscows.coach.assistant.vocabulary import BESIDE_A_COW_B, ONLY_COW_B, Kind
from bullscows.game.errors import BadInput
from bullscows.game.notation import plain, short
from bullscows.game.scoring import Score
from bullscows.text.messages import sentences, t, tn
from bullscows.text.quoting import quoted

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
    return score_in(length, found, _ALONE, b_is_a_cow([found], typed_now=True))


def b_is_a_cow(scores: list[list[Token]], typed_now: bool) -> bool:
    """Whether a B with no partner, among these scores of one game, can only be a cow.

    An S, A or H shows it, if no score has another name for cows. So does the reader's language,
    but only for what they have just typed: pasted text may come from anywhere. Nothing shows that
    it is a bull, since the 2b0c that a refusal suggests for one row says nothing of the others.
    """
    found = [token for score in scores for token in score]
    letters = {plain(token.typed).lower() for token in found if token.kind is Kind.BULL}
    shown = bool(letters & BESIDE_A_COW_B) or (typed_now and readers_language() in ONLY_COW_B)
    return shown and Kind.COW not in shape(found)


def possible_score(length: int, score: Score, line: Line = _ALONE) -> Score:
    """The score itself. Raises BadInput, with the reason, if no code of this length gives it."""
    if min(score) < 0:
        fault = t("{score} cannot happen: neither can be less than 0.", score=str(score))
    elif sum(score) > length:
        fault = tn(
            "{score} cannot happen: that makes {total}, and the code has only {count} place.",
            "{score} cannot happen: that makes {total}, and the code has only {count} places.",
            length,
            score=str(score),
            total=sum(score),
        )
    elif score == (length - 1, 1):
        fault = t(
            "{score} cannot happen: only one place is left, so the cow has nowhere else to go.",
            score=str(score),
        )
    else:
        return score
    raise line.refusal("impossible_score", sentences(fault, t("Check the score.")))


def check_length(size: int, line: Line = _ALONE) -> None:
    """Raises BadInput if that is too many characters for a row."""
    if size > LONGEST_ROW:
        message = tn(
            "That is too long for a row. The limit is {count} character.",
            "That is too long for a row. The limit is {count} characters.",
            LONGEST_ROW,
        )
        raise line.refusal("too_long", message)


def example_score() -> str:
    """One bull and two cows, in the reader's own notation."""
    return short(Score(1, 2))


def score_in(length: int, found: list[Token], line: Line, cow_b: bool) -> Score:
    """The score that all of these tokens spell. Raises BadInput, naming the line, if none.

    `cow_b` is what `b_is_a_cow` says of the game.
    """
    said = telling(found)
    if cow_b and shape(said) in ("ne", "en"):
        said = [each._replace(kind=Kind.COW) if each.kind is Kind.EITHER else each for each in said]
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
    how = t("Write it like {example}: 1 bull, 2 cows.", example=example_score())
    if not said:
        return line.refusal("empty_score", sentences(t("The score is missing."), how))
    form = shape(said)
    typed = quoted("".join(each.typed for each in found if each.line is line).strip(" =:,;|-"), 80)
    if unknown := re.search("%+", form) or re.search("[?v]", form):
        what = quoted("".join(each.typed for each in said[unknown.start() : unknown.end()]))
        fault = t("I cannot read {typed} as part of a score.", typed=what)
        return said[unknown.start()].line.refusal("bad_score", sentences(fault, how))
    if re.fullmatch("ne|en", form):
        count = sum(token.number for token in said)
        message = tn(
            "{typed} could mean {count} bull or {count} cow. "
            "Write {bulls} for bulls or {cows} for cows.",
            "{typed} could mean {count} bulls or {count} cows. "
            "Write {bulls} for bulls or {cows} for cows.",
            count,
            typed=typed,
            bulls=short(Score(count, 0)),
            cows=short(Score(0, count)),
        )
        return line.refusal("ambiguous_score", message)
    if re.match("[na]r", form):
        message = t(
            "{typed} does not say how many are in the right place. "
            "Write it like {example}: 1 in the right place, and 2 more in wrong places.",
            typed=typed,
            example=example_score(),
        )
        return line.refusal("ambiguous_score", message)
    return line.refusal("bad_score", sentences(t("{typed} is not a score.", typed=typed), how))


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
    # As in "0S 0B OUT".
    if re.fullmatch(f"(?:{_BOTH_NAMED})z", form) and not any(counts):
        return Score(0, 0)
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
