"""Bring every language's file into line with the code. Name a new tag to begin its file."""

import re
import sys
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, pofile

from bullscows.languages import catalogues
from bullscows.languages.finding import all_messages

# Babel would fill these with made-up names, addresses and dates.
_UNUSED_HEADERS = re.compile(
    rb'^"(Project-Id|Report-Msgid|POT-Creation|PO-Revision|Last-Tr|Language-Team|Generated).*\n',
    re.MULTILINE,
)


def update(tags: list[str]) -> None:
    template = Catalog()
    for message, files in all_messages().items():
        key = (message.text, message.plural) if message.plural else message.text
        template.add(key, context=message.context or None, locations=[(f, 0) for f in files])
    for tag in tags:
        path = catalogues.FOLDER / f"{tag}.po"
        catalogue = Catalog(tag.replace("-", "_"), header_comment="# Glossary:", fuzzy=False)
        if path.exists():
            with path.open("rb") as old:
                catalogue = pofile.read_po(old)
        catalogue.update(template, no_fuzzy_matching=True)
        save(catalogue, path)
        left = sum(entry.fuzzy or not "".join(entry.string or "") for entry in catalogue)
        print(f"{path.name}: {left} to translate")


def save(catalogue: Catalog, path: Path) -> None:
    for entry in catalogue:
        entry.flags &= {"fuzzy"}  # Babel guesses at formats, and takes "5% of" for one.
    content = BytesIO()
    pofile.write_po(content, catalogue, width=0, ignore_obsolete=True, include_lineno=False)
    path.write_bytes(_UNUSED_HEADERS.sub(b"", content.getvalue()))


if __name__ == "__main__":
    update(sys.argv[1:] or catalogues.tags()[1:])
