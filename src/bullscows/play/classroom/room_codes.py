"""The codes that lead into a room. Each sort has its own length, so one field takes them all."""

from random import Random

from bullscows.game.notation import plain

# No vowels, so that a code spells nothing, and nothing that passes for something else.
_LETTERS = "CDFGHJKMNPQRTVWX"
_LETTERS_AND_DIGITS = f"{_LETTERS}3479"
_RETURN_CODE_LENGTH, _KEY_LENGTH = 12, 20


def new_join_code(random: Random) -> str:
    return "".join(random.choices(_LETTERS, k=6))


def new_return_code(random: Random) -> str:
    return "".join(random.choices(_LETTERS_AND_DIGITS, k=_RETURN_CODE_LENGTH))


def new_teachers_key(random: Random) -> str:
    return "".join(random.choices(_LETTERS_AND_DIGITS, k=_KEY_LENGTH))


def read_room_code(typed: str) -> str:
    return "".join(filter(str.isalnum, plain(typed)))


def could_be_private(code: str) -> bool:
    """Whether it is as long as a return code or a teacher's key."""
    return len(code) in (_RETURN_CODE_LENGTH, _KEY_LENGTH)


def in_fours(code: str) -> str:
    """For copying down."""
    return "-".join(code[start : start + 4] for start in range(0, len(code), 4))
