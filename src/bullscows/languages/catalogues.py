"""Which languages there are, and reading their files."""

from collections.abc import Iterable
from functools import cache
from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path

from bullscows.text.messages import ENGLISH, Language

FOLDER = Path(__file__).parent
# Among these are counts for every plural form of every language.
_COUNTS = range(200)


@cache
def tags() -> list[str]:
    return [ENGLISH.tag, *sorted(file.stem for file in FOLDER.glob("*.po"))]


@cache
def compiled(tag: str) -> bytes:
    """As the standard library's gettext reads it."""
    from babel.messages import mofile, pofile  # English needs no Babel, and starts sooner.

    content = BytesIO()
    with (FOLDER / f"{tag}.po").open("rb") as file:
        mofile.write_mo(content, pofile.read_po(file, abort_invalid=True))
    return content.getvalue()


@cache
def language(tag: str) -> Language:
    """The first call for a tag reads its file, which takes a moment."""
    if tag == ENGLISH.tag:
        return ENGLISH
    catalogue = GNUTranslations(BytesIO(compiled(tag)))
    counts = {vars(catalogue)["plural"](count): count for count in reversed(_COUNTS)}
    return Language(tag, catalogue, tuple(counts[form] for form in sorted(counts)))


def best_of(wanted: Iterable[str]) -> str | None:
    """Our tag for the first that we have of these languages, as in "es-CO" and "zh-TW"."""
    ours = {tag.lower(): tag for tag in tags()}
    for tag in wanted:
        parts = tag.strip().lower().replace("_", "-").split("-")
        if parts[0] == "zh" and not {"hans", "hant"} & set(parts):
            parts.insert(1, "hant" if {"tw", "hk", "mo"} & set(parts) else "hans")
        if found := ours.get("-".join(parts[:2])) or ours.get(parts[0]):
            return found
    return None
