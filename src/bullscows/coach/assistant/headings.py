"""What the lines above the rows say of them: which figure is the bulls, and a table's columns."""

import csv
import re
from typing import NamedTuple

from bullscows.coach.assistant.scores import GUESS, NAME, bulls_first, example_score
from bullscows.coach.assistant.tokens import Line, Token, shape, tokens
from bullscows.coach.assistant.vocabulary import Kind
from bullscows.game.rules import Rules
from bullscows.game.scoring import Score
from bullscows.text.messages import Message, sentences, t
from bullscows.text.quoting import quoted

_DELIMITERS = "\t;,|，、；｜"
# What is said of a cell that is empty, and of one that is no count.
_BAD_BULLS = Message("The bulls are missing."), Message("{typed} is not a number of bulls.")
_BAD_COWS = Message("The cows are missing."), Message("{typed} is not a number of cows.")


class Heading(NamedTuple):
    """Words that may name the bare figures after them. `bulls_first` is None if it is unclear."""

    line: Line
    bulls_first: bool | None
    is_header: bool

    def in_order(self, figures: Score) -> Score:
        """The score that two bare figures are. Raises BadInput if that is unclear."""
        if self.bulls_first is None:
            message = t(
                "These words do not say which figure is the bulls. Name the columns guess, bulls "
                "and cows, or write each score like {example}. "
                "If they are only a title, remove them.",
                example=example_score(),
            )
            raise self.line.refusal("unknown_header", message)
        return figures if self.bulls_first else Score(figures.cows, figures.bulls)


def read_heading(found: list[Token]) -> Heading | None:
    """What these tokens say of the order of bare figures, if they could say anything."""
    form = shape(found)
    names = "".join(re.findall(NAME, form))
    # Any two unknown words may be another language's names for cows and bulls.
    if not re.search(f"{NAME}|[rw]", form) and len(re.findall("[?v%]", form)) < 2:
        return None
    order = bulls_first(names) if len(names) == 2 else None
    # "Cows and Bulls" may be only the name of the game.
    is_header = form.strip("/") == names or (bool(re.search("[kt]", form)) and "?" not in form)
    return Heading(found[0].line, order if order or is_header else None, is_header)


class Table(NamedTuple):
    """The columns that a header names. `score` is one, or those of the bulls and the cows.

    The `vague` ones, such as "Number" and "Try", may hold the guess or the number of its row.
    """

    delimiter: str
    width: int
    guess: int | None
    vague: list[int]
    score: list[int]
    heading: Heading | None

    def has_cells(self, line: Line) -> bool:
        """Whether the line fills more than one column."""
        return sum(map(bool, _cells(line, self.delimiter))) > 1

    def row_text(self, rules: Rules, line: Line) -> str:
        """The guess and score in a line of this table. Any other line comes back as it is."""
        cells = _cells(line, self.delimiter)
        if len(cells) < 2 or any(cells[self.width :]) or re.match(r"\s*#+ ", line.text):
            return line.text
        cells += [""] * (self.width - len(cells))
        score = [cells[column] for column in self.score]
        column = self._guess_column(rules, cells, line)
        if column is None:
            guess = " ".join(cells[: min(self.score)] or cells[max(self.score) + 1 :])
        else:
            guess = _code(cells[column])
        if not re.search("[Ggv]", shape(tokens(guess, line, rules))):
            if any(shape(tokens(cell, line)) == "x" for cell in cells[: min(self.score)]):
                return ""
            if not re.search("[nNzSO]", shape(tokens(" ".join(score), line))):
                return line.text
            if not guess and self.guess is not None:
                message = t("That has a score, but no guess. Fill in the guess.")
                raise line.refusal("bad_row", message)
        if len(score) == 1:
            return f"{guess} = {score[0]}"
        bulls, cows = _count(score[0], line, *_BAD_BULLS), _count(score[1], line, *_BAD_COWS)
        return f"{guess} = {bulls}b {cows}c"

    def _guess_column(self, rules: Rules, cells: list[str], line: Line) -> int | None:
        if self.guess is not None or not self.vague:
            return self.guess
        forms = [shape(tokens(_code(cell), line, rules)) for cell in cells]
        codes = [at for at, form in enumerate(forms) if Kind.GUESS in form]
        return codes[0] if len(codes) == 1 and codes[0] in self.vague else None


def read_table(rules: Rules, line: Line) -> Table | None:
    """The table that the line heads, if it names the columns of a score."""
    delimiter = max(_DELIMITERS, key=line.text.count)
    cells = _cells(line, delimiter)
    if len(cells) < 2:
        return None
    forms = [shape(tokens(cell, line)) for cell in cells]

    def columns(pattern: str) -> list[int]:
        return [at for at, form in enumerate(forms) if re.fullmatch(pattern, form)]

    guesses, score, named = columns(r"\.*k"), columns(r"\.*f"), columns(rf"\.*r?{NAME}\.*")
    # Beside Bulls and Cows, columns A to D are something else, such as the places of the guess.
    named = [at for at in named if len(cells[at]) > 1] if len(named) > 2 else named
    order = bulls_first("".join(forms[at].strip(".r") for at in named))
    if len(named) == 2 < len(cells) and order is not None:
        score = named if order else named[::-1]
    elif len(score) != 1:
        return None
    if not guesses and re.search(GUESS, shape(tokens(line.text, line, rules))):
        return None
    guess = guesses[0] if len(guesses) == 1 else None
    known = [token for token in tokens(line.text, line) if token.kind not in "?%"]
    return Table(delimiter, len(cells), guess, columns("[.t]+"), score, read_heading(known))


def _cells(line: Line, delimiter: str) -> list[str]:
    cells = next(csv.reader([line.text], delimiter=delimiter, skipinitialspace=True))
    return [cell.strip() for cell in cells]


def _whole(cell: str) -> str:
    """Data tools write the whole number 1 as 1.0, or as 1,00."""
    return re.sub(r"^(\d+)[.,]00?$", r"\1", cell)


def _code(cell: str) -> str:
    """A spreadsheet may save 1234 as 1,234."""
    return re.sub(r"(?<=\d)\W(?=\d{3})", "", _whole(cell))


def _count(cell: str, line: Line, missing: Message, no_count: Message) -> int:
    found = tokens(_whole(cell), line)
    if not re.fullmatch("[nNz]", shape(found)):
        fault = no_count(typed=quoted(cell)) if cell else missing()
        raise line.refusal("bad_score", sentences(fault, t("If there are none, write 0.")))
    return sum(token.number for token in found)
