"""Tables for a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

# A spreadsheet that is set to split at semicolons ignores the quotes around later cells, so it
# also starts a cell after each of these separators.
_INNER_FORMULA = re.compile(r'(?<=[;\t\r\n])(?=[ "]*[=+\-@])')


def csv_bytes(rows: Iterable[Sequence[str | int | float | None]]) -> bytes:
    """The rows as a CSV file in which numbers stay numbers and text stays text."""
    file = io.StringIO()
    csv.writer(file).writerows(
        [_as_text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows
    )
    # Excel reads UTF-8 only after a byte order mark. A file name may hold undecodable bytes.
    return file.getvalue().encode("utf-8-sig", errors="replace")


def _as_text(text: str) -> str:
    """Put an apostrophe before what could be read as a formula ("=1+1") or a number ("0123")."""
    mark = "'" if text and not text[0].isalpha() else ""
    return mark + _INNER_FORMULA.sub("'", text)
