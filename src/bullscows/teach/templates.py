"""The templates of the kit's pages and programs."""

import re

from jinja2 import Environment, PackageLoader, StrictUndefined, select_autoescape
from markupsafe import Markup

from bullscows.languages.in_templates import WORDING

_NAMES = re.compile(r"\b([a-z]+_[a-z_]+|True|False|actual|welcome|typed)\b")


def with_code(text: str) -> Markup:
    """Text as HTML. What is between `backticks` is code, which a translator must leave alone."""
    code = Markup('<code translate="no">{}</code>')
    parts = enumerate(text.split("`"))
    return Markup().join(code.format(part) if at % 2 else part for at, part in parts)


def with_names(text: str) -> Markup:
    """Plain words as HTML, with the lesson's names in them kept from a translator."""
    name = Markup('<span translate="no">{}</span>')
    parts = enumerate(_NAMES.split(text))
    return Markup().join(name.format(part) if at % 2 else part for at, part in parts)


TEMPLATES = Environment(
    loader=PackageLoader("bullscows", "teach"),
    autoescape=select_autoescape(),
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
)
FILTERS = {"with_code": with_code, "with_names": with_names}
TEMPLATES.filters.update(FILTERS)
TEMPLATES.globals.update(WORDING)
