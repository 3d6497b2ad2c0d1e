"""What can be wrong with a language's file."""

import re
from collections import Counter

from babel.messages import pofile

from bullscows.text.messages import BLANK, Message

_MARKUP = re.compile(r"</?(?:a|b|i|em|strong|span|code|kbd|br|small|abbr)\b[^<>]*>")


def entries_of(path):
    """Each message in the file, with its translated forms. One marked fuzzy has none."""
    with path.open("rb") as file:
        catalogue = pofile.read_po(file, abort_invalid=True)
    entries = {}
    for entry in filter(lambda entry: entry.id, catalogue):
        english, forms = (
            (entry.id, entry.string) if entry.pluralizable else ([entry.id], [entry.string])
        )
        entries[Message(*english, context=entry.context or "")] = [] if entry.fuzzy else list(forms)
    return entries, catalogue


def fault_in(message, forms, catalogue):
    if len(forms) != (catalogue.num_plurals if message.plural else 1) or not all(forms):
        return "missing"
    for at, form in enumerate(forms):
        # "One row" may leave its count out, but not where the same form also serves for 21.
        is_for_one = at == 0 and catalogue.plural_expr.strip("()") == "n != 1"
        models = [message.plural or message.text, *([message.text] if is_for_one else [])]
        if _blanks(form) not in map(_blanks, models):
            return "its blanks differ"
        if Counter(_MARKUP.findall(form)) != Counter(_MARKUP.findall(models[0])):
            return "its tags differ"
        if form.count("`") % 2 or (_MARKUP.search(form) and _has_stray_bracket(form)):
            return "its markup is broken"
    return None


def faults_in(path, messages):
    entries, catalogue = entries_of(path)
    faults = dict.fromkeys(entries.keys() - messages, "stale")
    faults |= {each: fault_in(each, entries.get(each, []), catalogue) for each in messages}
    return {message.key: fault for message, fault in faults.items() if fault}


def _blanks(text):
    return set(BLANK.findall(text))


def _has_stray_bracket(text):
    return "<" in _MARKUP.sub("", text)
