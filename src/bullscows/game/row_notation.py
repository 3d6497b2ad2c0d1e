"""Reading rows, each a guess with its score, as people type, paste and save them."""

import re

from bullscows.game.errors import BadInput
from bullscows.game.notation import plain, read_code, read_symbols
from bullscows.game.row_header import NO_HEADER, read_header
from bullscows.game.rules import Rules, code_at
from bullscows.game.score_notation import BULL_MARKS, COW_MARKS, read_score
from bullscows.game.scoring import Row
from bullscows.game.words import quoted

MOST_ROWS = 100
MOST_LINES = 5 * MOST_ROWS
MOST_BYTES = 64 * 1024
LONGEST_ROW_TEXT = 400

_WORD = re.compile(r"[^\W_]+")
_WRITING = re.compile(rf"[^\W_]|[{BULL_MARKS}{COW_MARKS}]")
_FIGURE = re.compile(rf"[\d{BULL_MARKS}{COW_MARKS}]")
# A dash that touches only the score is the minus of "-2 +1", not a separator.
_GAP = re.compile(r"""[-–—]?(?:[\s=:,;|>→*`"'”’)\]＝：]|[-–—]+(?=[\s>]))*""")
_ROW_NUMBER = re.compile(r"\W*(?:(?:row|guess|turn|try)\b\W*)?(?:\d\d?\b\W+)?", re.IGNORECASE)
_DATE_OR_TIME = re.compile(r"\d{4}([-/.])\d\d\1\d\d|\d\d?([-/.])\d\d?\2\d{4}|\b\d\d?:\d\d\b")
_SCORE_PAIR = re.compile(rf"\d ?[A-Z]+\W*\d ?(?:[A-Z]|COWS?|BULLS?)\b|[{BULL_MARKS}{COW_MARKS}]")
_COMMENT = re.compile(r"(?<!\S)#+(?!\S).*")


def read_row(rules: Rules, text: str) -> Row:
    """The row in text such as "1234=1b2c". Raises BadInput, naming the cause."""
    return _row(rules, text, cows_first=False)


def read_rows(rules: Rules, text: str) -> list[Row]:
    """The rows in a list, one a line, passing over titles, headers and # comments.

    Raises BadInput past the limits, and for a line that looks like a row and cannot be read.
    """
    rows: list[Row] = []
    header, title = NO_HEADER, ""
    for number, whole_line in _written_lines(text):
        if not _FIGURE.search(whole_line) and (found := read_header(whole_line)):
            header = found
            continue
        line = _COMMENT.sub("", whole_line)
        if not _WRITING.search(line):
            continue
        try:
            pieces = _pieces(rules, header.row_text(line))
            rows += [_row(rules, piece, header.cows_first) for piece in pieces]
        except BadInput as error:
            if _looks_like_row(rules, line, among_rows=bool(rows)):
                message = f"Line {number}, {quoted(line.strip())}: {error.message}"
                raise BadInput(error.code, message) from None
            title = title or line.strip()
        check_row_count(len(rows))
    if title and not rows and header is NO_HEADER:
        raise BadInput("no_rows", f"{quoted(title)} is not a row. {_advice(rules)}")
    return rows


def check_row_count(count: int) -> None:
    """Raises BadInput if that is too many rows."""
    if count > MOST_ROWS:
        message = f"That is more than {MOST_ROWS} rows. Give only the rows of one game."
        raise BadInput("too_many_rows", message)


def _written_lines(text: str) -> list[tuple[int, str]]:
    """The lines that are more than spaces and separators, with their numbers."""
    if len(text) > MOST_BYTES or len(text.encode(errors="replace")) > MOST_BYTES:
        message = f"That is more than {MOST_BYTES // 1024} KB. Give only the rows of one game."
        raise BadInput("too_long", message)
    if "\0" in text:
        raise BadInput("not_text", "That is not plain text. Save it as text or CSV, in UTF-8.")
    lines = [each for each in enumerate(text.splitlines(), 1) if _WRITING.search(each[1])]
    if len(lines) > MOST_LINES:
        message = f"That is {len(lines):,} lines. Give one game, of at most {MOST_ROWS} rows."
        raise BadInput("too_many_rows", message)
    return lines


def _pieces(rules: Rules, line: str) -> list[str]:
    """The line, cut before each further guess in "1234=1b2c 5678=0b1c"."""
    cuts = [
        found.start()
        for found in re.finditer(r"(?<![^\s,;])\w+\s*=", line)
        if len(_symbols(rules, found[0][:-1])) == rules.length
    ][1:]
    return [line[start:end] for start, end in zip([0, *cuts], [*cuts, len(line)], strict=True)]


def _row(rules: Rules, text: str, cows_first: bool) -> Row:
    text = text.strip()
    if len(text) > LONGEST_ROW_TEXT:
        message = f"That is too long for a row. The limit is {LONGEST_ROW_TEXT} characters."
        raise BadInput("too_long", message)
    try:
        return _unnumbered_row(rules, text, cows_first)
    except BadInput:
        rest = _ROW_NUMBER.sub("", text, count=1)
        words = _WORD.findall(rest)
        # Only a whole code, or a label such as "3." or "Guess 3", shows that a row is numbered.
        # Otherwise a slip in "1 2 3 4 5 1b2c" would be read as 2345.
        labelled = re.match(r"\W*(?:[^\W\d]|\d+[.):]\s)", text)
        if rest == text or not words or not (labelled or _is_code(rules, words[0])):
            raise
        return _unnumbered_row(rules, rest, cows_first)


def _unnumbered_row(rules: Rules, text: str, cows_first: bool) -> Row:
    guess, score = _halves(rules, text)
    if not guess:
        raise BadInput("bad_row", f"That has no guess. {_advice(rules)}")
    code = read_code(rules, guess)
    figures = re.findall(r"\d", score)
    if cows_first and len(figures) == 2 and not re.search(r"[^\W\d]|\+", score):
        score = " ".join(reversed(figures))
    return Row(code, *read_score(rules.length, score))


def _halves(rules: Rules, text: str) -> tuple[str, str]:
    """The text of the guess, and of the score."""
    words = list(_WORD.finditer(text))
    if not words:
        return "", text
    start, end = words[0].span()
    before_sign = re.split("[=:]", text[start:], maxsplit=1)[0]
    if before_sign != text[start:] and len(_symbols(rules, before_sign)) >= rules.length:
        end = start + len(before_sign)
    else:
        # A guess is one word, or a word for each symbol. So "123,0,0", which has lost its
        # leading zero in a spreadsheet, cannot borrow a digit from its score.
        for word in words[: rules.length]:
            if len(_symbols(rules, word[0]) or word[0]) != 1:
                break
            end = word.end()
    return text[start:end], _GAP.sub("", text[end:], count=1)


def _looks_like_row(rules: Rules, line: str, among_rows: bool) -> bool:
    """Whether a line that could not be read is a slip, rather than a title or a header."""
    if among_rows and _FIGURE.search(line):
        return True
    line = _DATE_OR_TIME.sub("", plain(line.strip()[:LONGEST_ROW_TEXT]))
    guess, score = _halves(rules, line)
    if guess[:1].isdecimal() or _is_code(rules, guess) or _SCORE_PAIR.search(line):
        return True
    words = list(_WORD.finditer(line))
    if any(_is_code(rules, word[0]) and _FIGURE.search(line, word.end()) for word in words):
        return True
    symbols = [_symbols(rules, word[0]) for word in words]
    if symbols and symbols[0] and len("".join(symbols)) >= rules.length - 1:
        return True
    try:
        read_score(rules.length, score)
    except BadInput:
        return False
    # "Game 12" is a title, and "RRYX 12" is a slip.
    nearly_a_code = sum(bool(_symbols(rules, char)) for char in guess) >= rules.length - 1
    return nearly_a_code or "=" in line or not score.isdecimal()


def _is_code(rules: Rules, text: str) -> bool:
    return len(_symbols(rules, text)) == rules.length


def _symbols(rules: Rules, text: str) -> str:
    try:
        return read_symbols(rules, text)
    except BadInput:
        return ""


def _advice(rules: Rules) -> str:
    return f"Write a guess and its score, like {code_at(rules, rules.size // 7)}=1b0c."
