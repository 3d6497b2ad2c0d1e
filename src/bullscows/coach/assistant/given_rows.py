"""Rows as a Python caller gives them, checked."""

from collections.abc import Iterable, Mapping, Sequence
from operator import index
from typing import Any

from bullscows.coach.assistant.reader import check_row_count, read_row, read_text
from bullscows.coach.assistant.scores import possible_score, read_score
from bullscows.game.errors import BadInput
from bullscows.game.notation import read_code
from bullscows.game.rules import Rules
from bullscows.game.scoring import Row, Score
from bullscows.text.messages import t

GivenRows = str | Iterable[str | Sequence[object]]

_HOW = 'Write each row as "1234=1b2c" or ("1234", 1, 2).'


def checked_rows(rules: Rules, given: GivenRows) -> list[Row]:
    """Legal rows from a text that lists them, or from Rows, tuples and texts of one row each.

    Raises BadInput, naming the row.
    """
    if not isinstance(rules, Rules):
        raise BadInput("bad_rules", 'Give the rules first, such as Rules() or Rules("colours").')
    if isinstance(given, str):
        return read_text(rules, given).rows
    if isinstance(given, Mapping):
        given = given.items()
    if not isinstance(given, Iterable) or _is_one_row(given):
        raise BadInput("bad_row", f"Give the rows in a list. {_HOW}")
    rows: list[Row] = []
    for number, row in enumerate(given, 1):
        check_row_count(number)
        try:
            rows.append(_checked(rules, row))
        except BadInput as error:
            said = t("Row {row}: {problem}", row=number, problem=error.message)
            raise BadInput(error.code, said, [number]) from None
    return rows


def _is_one_row(given: object) -> bool:
    return isinstance(given, Sequence) and len(given) == 3 and isinstance(given[1], int)


def _checked(rules: Rules, row: Any) -> Row:
    match row:
        case str():
            return read_row(rules, row)
        case [guess, str(score)]:
            return Row(read_code(rules, guess), *read_score(rules.length, score))
        case [guess, bulls, cows] | [guess, [bulls, cows]]:
            try:
                figures = Score(index(bulls), index(cows))
            except TypeError:
                raise BadInput("bad_score", f"Bulls and cows are whole numbers. {_HOW}") from None
            return Row(read_code(rules, guess), *possible_score(rules.length, figures))
    raise BadInput("bad_row", f"That is not a guess with its score. {_HOW}")
