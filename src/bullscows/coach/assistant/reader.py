"""Reading rows, each a guess with its score, as people type, paste and save them.

There is one rule: nothing beside a guess or a score is dropped unread. The result is every row,
or a refusal that names the line. Shapes are spelt in the letters of `vocabulary.Kind`.
"""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from bullscows.coach.assistant.headings import Heading, Table, read_heading, read_table
from bullscows.coach.assistant.scores import (
    COUNT,
    GUESS,
    NAME,
    b_is_a_cow,
    check_length,
    example_score,
    possible_score,
    score_in,
    telling,
    unreadable,
)
from bullscows.coach.assistant.tokens import Line, Token, shape, symbols, tokens
from bullscows.coach.assistant.vocabulary import Kind
from bullscows.game.errors import BadInput
from bullscows.game.notation import read_code, short
from bullscows.game.rules import Rules, code_at
from bullscows.game.scoring import Row, Score
from bullscows.text.messages import listed, sentences, t, tn
from bullscows.text.quoting import quoted

MOST_ROWS = 100
MOST_LINES = 5 * MOST_ROWS
MOST_BYTES = 64 * 1024

_WRITING = re.compile(r"[^\W_]|[\u25a0-\u2bff\U0001f000-\U0001faff]")
# One figure alone before a guess is the number of its row.
_SCORE_BEFORE_A_GUESS = re.compile(f"[SO]|{COUNT}.*{COUNT}|{COUNT}(?:{NAME}|[rw])|{NAME}{COUNT}")
_LIKE_A_SCORE = re.compile(f"{_SCORE_BEFORE_A_GUESS.pattern}|[Nz]$|^n$")
# A count, a stud, a win or a sign that may be a peg.
_SOME_SCORE = re.compile(f"{COUNT}|[SOW%]")
# One count, as in "2 bulls". The other may have a line of its own.
_HALF_A_SCORE = re.compile("[^nNzaSO]*[na][^nNzaSO]*")
_ANNOUNCES_A_GUESS = re.compile("[kt]")
_SECRET = re.compile(f"s[ .]*({GUESS})[ .]*$")
# A # after a guess or a score, or one that opens a line which is not a header: "# Cows Bulls".
_COMMENT = re.compile(f" */(?:(?=.*[GgvnN])|(?!.*{NAME}))|([^GgSOnN]*[GgSOnN][^/]*)/")


@dataclass(frozen=True)
class Reading:
    """The rows in a text, and all else that it held.

    `passed_over` numbers the written lines that gave no part of a row, and `left_out` has the
    unknown words on the other lines.
    """

    rows: list[Row]
    passed_over: list[int] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)

    @property
    def remarks(self) -> list[str]:
        """Sentences that name what is no part of the rows."""
        said: list[str] = []
        if len(self.passed_over) == 1:
            line = str(self.passed_over[0])
            said.append(t("Passed over line {line}, which holds no row.", line=line))
        elif self.passed_over:
            lines = listed(self.passed_over)
            said.append(t("Passed over lines {lines}, which hold no rows.", lines=lines))
        if self.left_out:
            words = quoted(", ".join(self.left_out), 200)
            said.append(t("Left out what is no part of a guess or a score: {words}.", words=words))
        return said


class IllegalGuess(BadInput):
    """A refusal that keeps the guess as it was written, since other rules may allow it."""

    guess = ""


def read_text(rules: Rules, text: str) -> Reading:
    """Every row in the text.

    Raises BadInput past the limits, and for a line that may be part of a row and cannot be read.
    """
    lines = _written_lines(text)
    entries, used = _entries(rules, lines)
    rows = _rows(rules, entries, typed_now=False)
    _check_one_player([entry.guess for entry in entries])
    used |= {token.line for entry in entries for token in [entry.guess, *_said(entry.after)]}
    unused = [line for line in lines if line not in used]
    prose = [line for line in unused if not line.text.lstrip().startswith("#")]
    if prose and not used:
        raise prose[0].refusal("no_rows", sentences(t("That is not a row."), how_to_write(rules)))
    words = [word.typed for entry in entries for word in entry.unknown() if word.line in used]
    return Reading(rows, [line.number for line in unused if line.number], [*dict.fromkeys(words)])


def read_row(rules: Rules, text: str) -> Row:
    """The row in text such as "1234=1b2c". Raises BadInput, naming the cause."""
    check_length(len(text))
    # The sign shows where the guess ends, however it is spaced.
    guess, sign, score = text.partition("=")
    with suppress(BadInput):
        text = read_guess(rules, guess) + sign + score if sign else text
    line = Line(None, " ".join(text.split()))
    entries, _ = _entries(rules, [line])
    rows = _rows(rules, entries, typed_now=True)
    if len(rows) > 1:
        message = tn(
            "That is {count} row. Give one at a time.",
            "That is {count} rows. Give one at a time.",
            len(rows),
        )
        raise BadInput("bad_row", message)
    if not rows:
        if " " not in line.text:
            read_guess(rules, line.text)
        raise BadInput("bad_row", sentences(t("That has no guess."), how_to_write(rules)))
    if unknown := entries[0].unknown():
        raise unreadable(unknown, line)
    return rows[0]


def read_guess(rules: Rules, text: str) -> str:
    """Like `read_code`, but colours may be named in any of our languages."""
    check_length(len(text))
    return read_code(rules, symbols(rules, text))


def how_to_write(rules: Rules) -> str:
    example = f"{code_at(rules, rules.size // 7)}={short(Score(1, 0))}"
    return t("Write a guess and its score, like {example}.", example=example)


def check_row_count(count: int) -> None:
    """Raises BadInput if that is too many rows."""
    if count > MOST_ROWS:
        message = tn("That is more than {count} row.", "That is more than {count} rows.", MOST_ROWS)
        raise BadInput("too_many_rows", sentences(message, t("Give only the rows of one game.")))


@dataclass
class _Entry:
    """A guess, with the tokens before it on its line and those after it that must be its score."""

    guess: Token
    before: list[Token]
    heading: Heading | None
    after: list[Token] = field(default_factory=list)

    def is_unscored(self, more: Sequence[Token] = ()) -> bool:
        return not _SOME_SCORE.search(shape(telling([*self.after, *more])))

    def takes(self, found: list[Token]) -> bool:
        """Whether tokens on a later line may be its score, or the second half of it."""
        half = _HALF_A_SCORE.fullmatch(shape(telling(self.after)))
        return self.is_unscored() or bool(half and re.search(f"{COUNT}|{NAME}", shape(found)))

    def add(self, found: list[Token]) -> None:
        self.after += found
        check_length(sum(len(token.typed) for token in self.after), self.guess.line)

    def may_be_a_title(self) -> bool:
        """Whether it has no score, and stands among words that do not call it a guess."""
        form = shape(each for each in self.before + self.after if each.line is self.guess.line)
        if _ANNOUNCES_A_GUESS.search(form) or Kind.RIGHT in form or not self.is_unscored():
            return False
        return Kind.UNKNOWN_WORD in form or Kind.NUMBERED in form or bool(re.search(NAME, form))

    def ends_line(self) -> bool:
        return all(token.line is not self.guess.line for token in telling(self.after))

    def unknown(self) -> list[Token]:
        return [each for each in self.before + self.after if each.kind is Kind.UNKNOWN_WORD]

    def score_tokens(self) -> list[Token]:
        """Before the guess, a figure is the number of the row and a word is its label."""
        label = (Kind.COUNT, Kind.TWO_FIGURES, Kind.UNKNOWN_WORD)
        return [each for each in telling(self.before) if each.kind not in label] + self.after


def _entries(rules: Rules, lines: list[Line]) -> tuple[list[_Entry], set[Line]]:
    """Each guess with the tokens beside it, and the lines that are headers."""
    entries: list[_Entry] = []
    headers: set[Line] = set()
    table: Table | None = None
    heading: Heading | None = None
    for line in lines:
        if header := read_table(rules, line):
            # Above a table, a line such as "Homework 2026" is its title.
            if not headers and all(each.may_be_a_title() and each.ends_line() for each in entries):
                entries.clear()
            table, heading = header, header.heading
            headers.add(line)
            continue
        loose: list[Token] = []
        text = table.row_text(rules, line) if table else line.text
        for token in _line_tokens(rules, text, line, bool(entries) and entries[-1].is_unscored()):
            if token.kind is Kind.GUESS_OR_SCORE and entries and entries[-1].is_unscored(loose):
                loose += tokens(token.typed, line)
            elif token.kind in (Kind.GUESS, Kind.GUESS_OR_SCORE):
                before = _unclaimed(rules, entries, loose, line, _SCORE_BEFORE_A_GUESS)
                last = entries[-1] if entries else None
                if last and last.guess.typed == token.typed and not telling(last.after):
                    entries.pop()  # A program has said the guess back before scoring it.
                entries.append(_Entry(token, before, read_heading(before) or heading))
                check_row_count(len(entries))
                loose = []
            else:
                loose.append(token)
        if entries and entries[-1].takes(loose):
            entries[-1].add(loose)
        else:
            _unclaimed(rules, entries, loose, line, _LIKE_A_SCORE)
        if not _LIKE_A_SCORE.search(shape(loose)) and (said := read_heading(loose)):
            heading, table = said, None if table and table.has_cells(line) else table
            if said.bulls_first is not None and said.is_header:
                headers.add(line)
    return entries, headers


def _unclaimed(
    rules: Rules, entries: list[_Entry], found: list[Token], line: Line, score: re.Pattern[str]
) -> list[Token]:
    """Give the tokens to the last guess if they are its own. A score may not be left over."""
    scored = score.search(shape(found))
    if entries and (entries[-1].guess.line is line or (scored and entries[-1].takes(found))):
        entries[-1].add(found)
        return []
    if scored:
        message = sentences(t("That has a score, but no guess before it."), how_to_write(rules))
        raise line.refusal("bad_row", message)
    return found


def _line_tokens(rules: Rules, text: str, line: Line, waiting: bool) -> list[Token]:
    """The tokens of a line, less any comment or secret, once it shows which words are guesses.

    While a guess is `waiting` for its score, "Answer: 10" is that score and not the secret.
    """
    found = tokens(text, line, rules)
    form = "".join(token.kind for token in found)
    if comment := _COMMENT.match(form):
        form = comment[1] or ""
    if _means_a_word_as_its_guess(rules, found[: len(form)]):
        form = form.replace(Kind.GUESS_OR_WORD, Kind.GUESS, 1)
    elif (secret := _SECRET.search(form)) and not _ANNOUNCES_A_GUESS.search(form):
        form = form if waiting and secret[1] == Kind.GUESS_OR_SCORE else form[: secret.start(1)]
    # Before a guess, a word of colours is only a word. After one, it may be more of the guess.
    before, *rest = re.split(f"({GUESS})", form, maxsplit=1)
    form = "".join([before.replace(Kind.GUESS_OR_WORD, Kind.UNKNOWN_WORD), *rest])
    return [token._replace(kind=Kind(kind)) for token, kind in zip(found, form, strict=False)]


def _means_a_word_as_its_guess(rules: Rules, found: list[Token]) -> bool:
    form = shape(found)
    word = next((token for token in found if token.kind is Kind.GUESS_OR_WORD), None)
    # Where codes are figures, Tom is a name.
    if not word or re.search(GUESS, form) or (rules.mode != "colours" and word.typed.istitle()):
        return False
    alone = form.strip(Kind.ASIDE) == word.kind
    return alone or Kind.GUESS_NAME in form or Kind.WIN in form or bool(_LIKE_A_SCORE.search(form))


def _rows(rules: Rules, entries: list[_Entry], typed_now: bool) -> list[Row]:
    cow_b = b_is_a_cow([entry.score_tokens() for entry in entries], typed_now)
    return [_row(rules, entry, cow_b) for entry in entries]


def _row(rules: Rules, entry: _Entry, cow_b: bool) -> Row:
    line, found, guess = entry.guess.line, entry.score_tokens(), entry.guess.typed
    if line.number and entry.may_be_a_title():
        message = t(
            "{typed} may be a guess, but has no score that I can read. "
            "Write its score like {example}. If the line is only a title, remove it.",
            typed=quoted(guess),
            example=example_score(),
        )
        raise line.refusal("bad_score", message)
    try:
        code = read_code(rules, guess := symbols(rules, guess))
    except BadInput as error:
        illegal = IllegalGuess(error.code, line.refusal(error.code, error.message).message)
        illegal.guess = guess
        raise illegal from None
    if entry.is_unscored() and Kind.RIGHT not in shape(found):
        raise unreadable([token for token in found if token.line is line], line)
    line = _said(found)[-1].line
    score = score_in(rules.length, found, line, cow_b)
    if entry.heading and shape(telling(found)) in ("nn", "N"):
        score = entry.heading.in_order(score)
    return Row(code, *possible_score(rules.length, score, line))


def _said(found: list[Token]) -> list[Token]:
    return [token for token in telling(found) if token.kind is not Kind.UNKNOWN_WORD]


def _check_one_player(guesses: list[Token]) -> None:
    leads = [each.line.text[:80].partition(each.typed)[0] for each in guesses]
    names = [" ".join(re.findall(r"[^\W\d]{2,}", lead)) for lead in leads]
    takes_turns = len(set(names[::2])) == len(set(names[1::2])) == 1 < len(set(names))
    if len(names) > 2 and all(names) and takes_turns:
        message = t(
            "These rows take turns between {one} and {other}, "
            "so they look like two games. Give only the guesses at one code.",
            one=quoted(names[0]),
            other=quoted(names[1]),
        )
        raise guesses[1].line.refusal("two_players", message)


def _written_lines(text: str) -> list[Line]:
    """The lines that are more than spaces and separators."""
    if len(text) > MOST_BYTES or len(text.encode(errors="replace")) > MOST_BYTES:
        fault = t("That is more than {size} KB.", size=MOST_BYTES // 1024)
        raise BadInput("too_long", sentences(fault, t("Give only the rows of one game.")))
    if "\0" in text:
        raise BadInput("not_text", t("That is not plain text. Save it as text or CSV, in UTF-8."))
    numbered = enumerate(text.removeprefix("\ufeff").splitlines(), 1)
    lines = [Line(number, line) for number, line in numbered if _WRITING.search(line)]
    if len(lines) > MOST_LINES:
        message = sentences(
            tn("That is {count} line.", "That is {count} lines.", len(lines)),
            tn(
                "Give one game, of at most {count} row.",
                "Give one game, of at most {count} rows.",
                MOST_ROWS,
            ),
        )
        raise BadInput("too_many_rows", message)
    return lines
