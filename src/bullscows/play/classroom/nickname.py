"""Nicknames, in any script."""

import re
import unicodedata
from collections.abc import Collection
from random import Random

from bullscows.game.errors import BadInput
from bullscows.text.messages import ENGLISH, Message, speaking, t, tc, tn

LONGEST_NICKNAME = 20
LONGEST_TITLE = 40

# Persian, the Indic scripts and emoji need these two invisible characters.
_JOINERS = "\u200c\u200d"
# Letters that show nothing.
_FILLERS = "\u115f\u1160\u3164\uffa0\u2800"

# The letters of Korean, Japanese and Chinese.
EAST_ASIAN = "[\u3005\u3041-\u30ff\u3400-\u9fff\uac00-\ud7a3\U00020000-\U0003ffff]"
_SPACE_WITHIN_A_NAME = re.compile(f"(?<={EAST_ASIAN}) (?={EAST_ASIAN})")

# In English they make more pairs than a room can use up.
_KIND_WORDS = Message(
    "Bold Brave Bright Calm Clever Cosmic Daring Eager Gentle Golden Happy Jolly Keen Kind Lively "
    "Lucky Merry Mighty Nimble Noble Quick Silver Sunny Swift Wise",
    context="for nicknames: short kind words with spaces between, each fitting every animal",
)
_ANIMALS = Message(
    "Badger Bear Crane Dolphin Eagle Falcon Finch Fox Gecko Hare Heron Kiwi Koala Lion Lynx Orca "
    "Otter Owl Panda Penguin Puffin Robin Swan Tiger Wolf Wren Zebra",
    context="for nicknames: animals with spaces between, of one gender, and none an insult",
)
_TRIES = 50


def friendly_nickname(random: Random, taken: Collection[str]) -> str:
    """One whose key is not taken. It is the pupil's name from then on, whoever reads it."""
    for _ in range(_TRIES):
        kind, animal = random.choice(_KIND_WORDS().split()), random.choice(_ANIMALS().split())
        nickname = tc("a nickname", "{kind} {animal}", kind=kind, animal=animal)
        if len(nickname) <= LONGEST_NICKNAME and nickname_key(nickname) not in taken:
            return nickname
    with speaking(ENGLISH):
        return friendly_nickname(random, taken)


def read_nickname(text: str) -> str:
    """The nickname with its spaces tidied. Raises BadInput if it cannot be shown."""
    # Normalising can take quadratic time, and never shortens a text enough to need the rest.
    nickname = unicodedata.normalize("NFC", " ".join(text.split())[: 10 * LONGEST_NICKNAME])
    if len(nickname) > LONGEST_NICKNAME:
        message = tn(
            "That nickname is too long. Use at most {count} character.",
            "That nickname is too long. Use at most {count} characters.",
            LONGEST_NICKNAME,
        )
        raise BadInput("bad_nickname", message)
    if any(_is_control(char) for char in nickname):
        raise BadInput("bad_nickname", t("That nickname has a hidden character. Type it again."))
    if not any(unicodedata.category(char)[0] not in "MZ" for char in nickname_key(nickname)):
        raise BadInput("bad_nickname", t("Type a nickname, so that you can find yourself."))
    return nickname


def read_title(text: str) -> str:
    """The name of a class or a colleague, with its spaces tidied and nothing hidden in it."""
    title = "".join(char for char in " ".join(text.split()) if not _is_control(char)).strip()
    title = unicodedata.normalize("NFC", title[: 10 * LONGEST_TITLE])
    if len(title) > LONGEST_TITLE or not nickname_key(title):
        raise BadInput(
            "bad_name",
            tn(
                "Type a name of up to {count} character.",
                "Type a name of up to {count} characters.",
                LONGEST_TITLE,
            ),
        )
    return title


def nickname_key(nickname: str) -> str:
    """Equal for nicknames that differ only in case, unseen, or as 山田 花 and 山田花 do."""
    shown = "".join(char for char in nickname if char not in _JOINERS + _FILLERS)
    return _SPACE_WITHIN_A_NAME.sub("", unicodedata.normalize("NFKC", shown).casefold().strip())


def _is_control(char: str) -> bool:
    return unicodedata.category(char) in ("Cc", "Cf", "Cs") and char not in _JOINERS
