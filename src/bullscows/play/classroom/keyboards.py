"""Which Latin letters were meant, by somebody whose keyboard was set to another language."""

import re
from unicodedata import name, normalize

# Only for the letters that a room's codes have.
_RUSSIAN_KEYS = str.maketrans("СВАПРОЛЬТЗЙКЕМЦЧ", "CDFGHJKMNPQRTVWX")
_RUSSIAN_LOOKS = str.maketrans("СНКМРТХ", "CHKMPTX")
# By the names that Unicode gives the parts of a syllable. Shift makes YE, and some vowels join.
_KOREAN_KEYS = {
    "CHIEUCH": "C", "IEUNG": "D", "RIEUL": "F", "HIEUH": "G", "O": "H", "EO": "J", "A": "K",
    "EU": "M", "U": "N", "E": "P", "PIEUP": "Q", "KIYEOK": "R", "SIOS": "T", "PHIEUPH": "V",
    "CIEUC": "W", "THIEUTH": "X", "YE": "P", "WA": "HK", "WEO": "NJ", "WE": "NP",
}  # fmt: skip
# A Japanese input method makes this of the first of two like letters.
_DOUBLING = re.compile("っ(?=っ*([A-Z]))")


def readings(text: str) -> set[str]:
    """All that some capitals may stand for. What cannot be read is left as it is."""
    text = _DOUBLING.sub(r"\1", text)
    return {
        "".join(_korean_keys(char, presses) for char in text).translate(russian)
        for presses in (1, 2)
        for russian in (_RUSSIAN_KEYS, _RUSSIAN_LOOKS)
    }


def _korean_keys(char: str, presses: int) -> str:
    """A double consonant is one press with Shift or, on some keyboards, two without."""
    if not name(char, "").startswith("HANGUL"):
        return char
    letters = [
        each for part in normalize("NFKD", char) for each in name(part).split()[-1].split("-")
    ]
    return "".join(
        _KOREAN_KEYS.get(letter.removeprefix("SSANG"), char) * (presses if "SSANG" in letter else 1)
        for letter in letters
    )
