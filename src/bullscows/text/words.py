"""Small pieces of English, for what is never translated: the terminal and the Python API."""

from collections.abc import Sequence

from bullscows.text.messages import listed

PLACE_NAMES = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def spelled(number: int) -> str:
    """4 is "four"; numbers above ten stay figures."""
    return _NUMBERS[number] if number < len(_NUMBERS) else f"{number:,}"


def counted(number: int, thing: str) -> str:
    """As in "1 bull", "2 guesses" and "5,040 codes"."""
    ending = "" if number == 1 else "es" if thing.endswith("s") else "s"
    return f"{number:,} {thing}{ending}"


def rows_named(rows: Sequence[int]) -> str:
    """As in "row 2" and "rows 1 and 3"."""
    return f"{'row' if len(rows) == 1 else 'rows'} {listed(rows)}"
