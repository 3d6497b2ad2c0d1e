"""A made-up language, in which no word is plain English and every message is longer.

"Play again" is "⟦Þĺááý ááğááíñ⟧". It is added as a real one is, by one file.
"""

import re
import shutil
from contextlib import contextmanager
from functools import cache
from io import BytesIO
from string import ascii_letters

import pytest
from babel.messages import Catalog, pofile

from bullscows.languages import catalogues
from bullscows.languages.finding import all_messages

# Browsers know it, and write its dates and lists in letters that English lacks.
TAG = "el-CY"
_LETTERS = "áƀçðéƒğĥíĵķĺɱñóþʠŕšţúṽŵẋýžÁƁÇÐÉƑĞĤÍĴĶĹṀÑÓÞǪŔŠŢÚṼŴẊÝŽ"
_DISGUISE = {
    ord(plain): odd * (2 if plain in "aeiou" else 1)
    for plain, odd in zip(ascii_letters, _LETTERS, strict=True)
}
_KEPT = re.compile(r"({\w+}|<code.*?</code>|<[^<>]*>|`[^`]*`|&\w+;)")
_IN_NUMBERS = {".": ",", ",": "."}  # As browsers write them for this tag.


def made_up(text):
    if text in _IN_NUMBERS:
        return _IN_NUMBERS[text]
    parts = _KEPT.split(text)
    said = "".join(part if at % 2 else part.translate(_DISGUISE) for at, part in enumerate(parts))
    return text if said == text else f"⟦{said}⟧"


@cache
def _file():
    catalogue, content = Catalog(TAG.replace("-", "_"), fuzzy=False), BytesIO()
    for message in all_messages():
        if message.plural:
            forms = (message.text, message.plural)
            catalogue.add(forms, tuple(map(made_up, forms)))
        else:
            catalogue.add(message.text, made_up(message.text), context=message.context or None)
    pofile.write_po(content, catalogue)
    return content.getvalue()


@contextmanager
def added(folder):
    """While this lasts, a server in this process has it. Gives the language, for `speaking`."""
    shutil.copytree(catalogues.FOLDER, folder, dirs_exist_ok=True)
    (folder / f"{TAG}.po").write_bytes(_file())
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(catalogues, "FOLDER", folder)
        catalogues.tags.cache_clear()
        try:
            yield catalogues.language(TAG)
        finally:
            catalogues.tags.cache_clear()
