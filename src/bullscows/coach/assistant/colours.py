"""Colours' names in any of our languages, whatever the reader's own."""

import re

from bullscows.coach.assistant.vocabulary import COLOUR_NAMES
from bullscows.game.errors import BadInput
from bullscows.game.notation import colour_of
from bullscows.game.rules import COLOURS, Rules
from bullscows.text.messages import LANGUAGE, listed, t
from bullscows.text.quoting import quoted

_LETTERS = {
    language: {
        name: letter
        for letter, names in zip(COLOURS, colours.split(","), strict=True)
        for name in names.strip().split("/")
    }
    for language, colours in COLOUR_NAMES.items()
}


def colour_names() -> set[str]:
    """In small letters, with any more that the reader's catalogue has."""
    own = {name.lower() for name in colour_of() if len(name) > 1 or not name.isascii()}
    return own.union(*_LETTERS.values())


def readers_language() -> str:
    """As the vocabulary names it, with no script or country."""
    return LANGUAGE.get().tag.partition("-")[0]


def with_letters(rules: Rules, guess: str) -> str:
    """A guess in small letters, with a capital for each name in the language that fits it best.

    Raises BadInput if two languages fit, and disagree.
    """
    spelt = {language: _spelt(guess, letters) for language, letters in _LETTERS.items()}
    unread = {text: len(re.findall(r"[^\W\dA-Z]", text)) for text in spelt.values()}
    best = [text for text, count in unread.items() if count == min(unread.values())]
    legal = [text for text in best if set(filter(str.isupper, text)) <= set(rules.alphabet)]
    if len(legal) < 2:
        return (legal or best)[0]
    if (own := spelt.get(readers_language(), "")) in legal:
        return own
    message = t(
        "{typed} could mean {codes}. Write the guess in letters.",
        typed=quoted(guess),
        codes=listed(("".join(filter(str.isalpha, text)).upper() for text in legal), "or"),
    )
    raise BadInput("ambiguous_colour", message)


def _spelt(guess: str, letters: dict[str, str]) -> str:
    # 青緑 is teal as a word, but blue and green in a run of names such as 赤黄青緑.
    simple = [name for name in letters if not (name[0] in letters and name[1:] in letters)]
    name = "|".join(sorted(simple, key=len, reverse=True))

    def word(found: re.Match[str]) -> str:
        if found[0] in letters:
            return letters[found[0]]
        names = re.findall(name, found[0])
        return "".join(map(letters.__getitem__, names)) if "".join(names) == found[0] else found[0]

    return re.sub(r"\w+", word, guess)
