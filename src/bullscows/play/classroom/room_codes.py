"""The codes that lead into a room. Each sort has its own length, so one field takes them all."""

from random import Random

from bullscows.game.errors import BadInput
from bullscows.game.notation import plain
from bullscows.play.classroom.keyboards import readings
from bullscows.text.messages import t

# No vowels, so that a code spells nothing, and nothing that passes for something else.
_LETTERS = "CDFGHJKMNPQRTVWX"
_LETTERS_AND_DIGITS = f"{_LETTERS}3479"
_LENGTHS = _JOIN_CODE_LENGTH, _RETURN_CODE_LENGTH, _KEY_LENGTH = 6, 12, 20


def new_join_code(random: Random) -> str:
    return "".join(random.choices(_LETTERS, k=_JOIN_CODE_LENGTH))


def new_return_code(random: Random) -> str:
    return "".join(random.choices(_LETTERS_AND_DIGITS, k=_RETURN_CODE_LENGTH))


def new_teachers_key(random: Random) -> str:
    return "".join(random.choices(_LETTERS_AND_DIGITS, k=_KEY_LENGTH))


def read_room_code(typed: str) -> str:
    """Raises BadInput if it was typed in another script, and stands for no code or for two."""
    # A Japanese input method makes a letter of the hyphen.
    code = "".join(filter(str.isalnum, plain(typed))).replace("ー", "")
    if code.isascii():
        return code
    meant = [
        each
        for each in readings(code)
        if len(each) in _LENGTHS and set(each) <= set(_LETTERS_AND_DIGITS)
    ]
    if len(meant) != 1:
        message = t(
            "This code needs English letters. Switch your keyboard to English, and type it again."
        )
        raise BadInput("wrong_keyboard", message)
    return meant[0]


def could_be_private(code: str) -> bool:
    """Whether it is as long as a return code or a teacher's key."""
    return len(code) in (_RETURN_CODE_LENGTH, _KEY_LENGTH)


def in_fours(code: str) -> str:
    """For copying down."""
    return "-".join(code[start : start + 4] for start in range(0, len(code), 4))
