"""The header of a table of rows, which says what its columns hold."""

import csv
import re
from dataclasses import dataclass

from bullscows.game.notation import plain

_NAMES = {
    "guess": "GUESS|GUESSES|CODE",
    "bulls": "BULLS?|BLACKS?|B",
    "cows": "COWS?|WHITES?|C|W",
    "score": "SCORE|RESULT",
}
# W and B are colours too, so they count as column names only after the word "guess".
_COWS_THEN_BULLS = re.compile(
    rf'\w\W+COWS?[\s,;|"]+BULLS?\b|GUESS\W+(?:{_NAMES["cows"]})\W+(?:{_NAMES["bulls"]})\b'
)


@dataclass(frozen=True)
class Header:
    """`columns` are those of the guess and of its score, bulls first, in a table `width` wide."""

    delimiter: str = ","
    width: int = 0
    columns: tuple[int, ...] = ()
    cows_first: bool = False

    def row_text(self, line: str) -> str:
        """The guess and score in a line of this table. Any other line comes back as it is."""
        cells = _cells(line, self.delimiter)
        if not self.columns or len(cells) != self.width:
            return line
        guess, *score = (cells[column] for column in self.columns)
        if len(score) == 1:
            return f"{guess}={score[0]}"
        # Data tools write a whole number as 1.0.
        bulls, cows = (figure.removesuffix(".0") for figure in score)
        if bulls.isdecimal() and cows.isdecimal():
            return f"{guess}={bulls}b{cows}c"
        return line


NO_HEADER = Header()


def read_header(line: str) -> Header | None:
    """What the line says of the columns, if anything."""
    line = plain(line).replace("\ufeff", "")
    cows_first = bool(_COWS_THEN_BULLS.search(line))
    for delimiter in "\t;,|":
        cells = _cells(line, delimiter)
        column = {
            name: number
            for name, spellings in _NAMES.items()
            for number, cell in enumerate(cells)
            if re.fullmatch(spellings, cell)
        }
        for wanted in (("guess", "bulls", "cows"), ("guess", "score")):
            if column.keys() >= set(wanted):
                columns = tuple(column[name] for name in wanted)
                return Header(delimiter, len(cells), columns, cows_first)
    if cows_first or re.search(rf"\bGUESS\W+(?:{_NAMES['bulls']}|{_NAMES['score']})\b", line):
        return Header(cows_first=cows_first)
    return None


def _cells(line: str, delimiter: str) -> list[str]:
    cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    return [cell.strip() for cell in cells]
