"""Bring every language's file into line with the code. Name a new tag to begin its file."""

import sys

from babel.messages import Catalog, pofile

from bullscows.languages import catalogues
from bullscows.languages.finding import all_messages


def update(tags: list[str]) -> None:
    template = Catalog()
    for message, files in all_messages().items():
        key = (message.text, message.plural) if message.plural else message.text
        template.add(key, context=message.context or None, locations=[(f, 0) for f in files])
    for tag in tags:
        path = catalogues.FOLDER / f"{tag}.po"
        catalogue = Catalog(
            tag.replace("-", "_"), header_comment="", project="Bullscows", fuzzy=False
        )
        if path.exists():
            with path.open("rb") as old:
                catalogue = pofile.read_po(old)
        catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
        for entry in catalogue:
            entry.flags &= {"fuzzy"}
        with path.open("wb") as new:
            pofile.write_po(new, catalogue, width=0, ignore_obsolete=True, include_lineno=False)
        print(
            f"{path.name}: {sum(not all(_forms(each.string)) for each in catalogue)} to translate"
        )


def _forms(string: object) -> tuple[object, ...]:
    return tuple(string) if isinstance(string, list | tuple) else (string,)


if __name__ == "__main__":
    update(sys.argv[1:] or catalogues.tags()[1:])
