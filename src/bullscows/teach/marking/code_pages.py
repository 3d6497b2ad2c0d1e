"""Windows writes the names in a zip in its own language's code page, and does not say which."""

import re
from collections.abc import Sequence

from bullscows.text.messages import LANGUAGE

# By language: the code page, and how it writes the letters that are usual in names.
_PAGES = {
    "en": ("cp850", rb"[\x80-\x9b\x9d\xa0-\xa5\xb5\xd6\xe0\xe1\xe9]"),
    "ko": ("cp949", rb"[\xb0-\xc8][\xa1-\xfe]"),
    "zh-Hans": ("gbk", rb"[\xb0-\xf7][\xa1-\xfe]"),
    "zh-Hant": ("cp950", rb"[\xa4-\xc6\xc9-\xf9]."),
    "ja": ("cp932", rb"[\x82\x83\x88-\x9f\xe0-\xea].|\x81[\x40\x58\x5b]"),
    "ru": ("cp866", rb"[\x80-\xaf\xe0-\xf1]"),
}
_ENOUGH_BYTES = 20_000


def likeliest_code_page(names: Sequence[bytes]) -> str:
    """The one that makes the most usual letters of them. Of equals, the reader's language's."""
    written = b"/".join(names)[:_ENOUGH_BYTES]

    def fit(language: str) -> tuple[float, bool]:
        page, usual = _PAGES[language]
        letters = [char for char in written.decode(page, "replace") if not char.isascii()]
        found = sum(bool(re.fullmatch(usual, char.encode(page, "replace"))) for char in letters)
        return found / (len(letters) or 1), language == LANGUAGE.get().tag

    return _PAGES[max(_PAGES, key=fit)][0]
