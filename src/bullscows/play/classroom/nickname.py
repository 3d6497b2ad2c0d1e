"""Nicknames, in any script."""

import unicodedata
from random import Random

from bullscows.game.errors import BadInput

LONGEST_NICKNAME = 20
LONGEST_TITLE = 40

# Persian, the Indic scripts and emoji need these two invisible characters.
_JOINERS = "\u200c\u200d"
# Letters that show nothing.
_FILLERS = "\u115f\u1160\u3164\uffa0\u2800"

# Between them they make more pairs than a room can use up.
_KIND_WORDS = """Bold Brave Bright Calm Clever Cosmic Daring Eager Gentle Golden Happy Jolly Keen
    Kind Lively Lucky Merry Mighty Nimble Noble Quick Silver Sunny Swift Wise""".split()  # noqa: SIM905
_ANIMALS = """Badger Bear Crane Dolphin Eagle Falcon Finch Fox Gecko Hare Heron Kiwi Koala Lion
    Lynx Orca Otter Owl Panda Penguin Puffin Robin Swan Tiger Wolf Wren Zebra""".split()  # noqa: SIM905


def friendly_nickname(random: Random) -> str:
    return f"{random.choice(_KIND_WORDS)} {random.choice(_ANIMALS)}"


def read_nickname(text: str) -> str:
    """The nickname with its spaces tidied. Raises BadInput if it cannot be shown."""
    # Normalising can take quadratic time, and never shortens a text enough to need the rest.
    nickname = unicodedata.normalize("NFC", " ".join(text.split())[: 10 * LONGEST_NICKNAME])
    if len(nickname) > LONGEST_NICKNAME:
        message = f"That nickname is too long. Use at most {LONGEST_NICKNAME} characters."
        raise BadInput("bad_nickname", message)
    if any(_is_control(char) for char in nickname):
        raise BadInput("bad_nickname", "That nickname has a hidden character. Type it again.")
    if not any(unicodedata.category(char)[0] not in "MZ" for char in nickname_key(nickname)):
        raise BadInput("bad_nickname", "Type a nickname, so that you can find yourself.")
    return nickname


def read_title(text: str) -> str:
    """The name of a class or a colleague, with its spaces tidied and nothing hidden in it."""
    title = "".join(char for char in " ".join(text.split()) if not _is_control(char)).strip()
    if len(title) > LONGEST_TITLE or not nickname_key(title):
        raise BadInput("bad_name", f"Type a name of up to {LONGEST_TITLE} characters.")
    return title


def nickname_key(nickname: str) -> str:
    """Equal for nicknames that differ only in case or in ways that do not show."""
    shown = "".join(char for char in nickname if char not in _JOINERS + _FILLERS)
    return unicodedata.normalize("NFKC", shown).casefold().strip()


def _is_control(char: str) -> bool:
    return unicodedata.category(char) in ("Cc", "Cf", "Cs") and char not in _JOINERS
