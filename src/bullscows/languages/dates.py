"""Dates in the reader's language."""

from datetime import date

from bullscows.text.messages import ENGLISH, LANGUAGE


def day_words(day: date, with_year: bool = True) -> str:
    """As in "25 December 2026" and "25 December". Our English is British."""
    from babel.dates import format_date, format_skeleton  # Most commands name no day.

    language = LANGUAGE.get()
    locale = "en_GB" if language is ENGLISH else language.tag.replace("-", "_")
    if with_year:
        return format_date(day, "long", locale)
    return format_skeleton("MMMMd", day, locale=locale)
