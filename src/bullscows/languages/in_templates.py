"""What every template may call, to speak the reader's language."""

from markupsafe import Markup, escape

from bullscows.languages.catalogues import tags
from bullscows.text.messages import LANGUAGE, figures, listed, sentences, t, tc, tn


def with_tags(text: str, /, **blanks: object) -> Markup:
    """For a message that holds HTML. What fills its blanks stays text, unless it is Markup."""
    safe = {name: each if type(each) is int else escape(each) for name, each in blanks.items()}
    return Markup(t(text, **safe))


WORDING = {
    "t": t,
    "tn": tn,
    "tc": tc,
    "th": with_tags,
    "listed": listed,
    "sentences": sentences,
    "figures": figures,
    "language": lambda: LANGUAGE.get().tag,
    "languages": tags,
}
