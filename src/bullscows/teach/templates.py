"""The templates of the kit's pages and programs."""

import re

from jinja2 import Environment, PackageLoader, StrictUndefined, select_autoescape
from markupsafe import Markup, soft_str

from bullscows.languages.in_templates import WORDING

_NAMES = re.compile(r"(`[^`]+`|True|False)")


def with_code(text: object) -> Markup:
    """Text as HTML. What is between `backticks` is code, which a translator must leave alone."""
    code = Markup('<code translate="no">{}</code>')
    parts = enumerate(soft_str(text).split("`"))
    return Markup().join(code.format(part) if at % 2 else part for at, part in parts)


def with_names(text: object) -> Markup:
    """The same for plain words, in which names are not to look like code."""
    name = Markup('<span translate="no">{}</span>')
    parts = enumerate(_NAMES.split(str(text)))
    return Markup().join(name.format(part.strip("`")) if at % 2 else part for at, part in parts)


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
