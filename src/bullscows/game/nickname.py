"""Nicknames, in any script."""

import unicodedata

from bullscows.game.errors import BadInput

LONGEST_NICKNAME = 20

# Persian, the Indic scripts and emoji need these two invisible characters.
_JOINERS = "\u200c\u200d"
# Letters that show nothing.
_FILLERS = "\u115f\u1160\u3164\uffa0\u2800"


def read_nickname(text: str) -> str:
    """The nickname with its spaces tidied. Raises BadInput if it cannot be shown."""
    nickname = " ".join(unicodedata.normalize("NFC", text).split())
    if len(nickname) > LONGEST_NICKNAME:
        message = f"That nickname is too long. Use at most {LONGEST_NICKNAME} characters."
        raise BadInput("bad_nickname", message)
    if any(_is_control(char) for char in nickname):
        raise BadInput("bad_nickname", "That nickname has a hidden character. Type it again.")
    if not any(unicodedata.category(char)[0] not in "MZ" for char in nickname_key(nickname)):
        raise BadInput("bad_nickname", "Type a nickname, so that you can find yourself.")
    return nickname


def nickname_key(nickname: str) -> str:
    """Equal for nicknames that differ only in case or in ways that do not show."""
    shown = "".join(char for char in nickname if char not in _JOINERS + _FILLERS)
    return unicodedata.normalize("NFKC", shown).casefold().strip()


def _is_control(char: str) -> bool:
    return unicodedata.category(char) in ("Cc", "Cf", "Cs") and char not in _JOINERS
