"""A released file of games, and ways for one to be wrong. Both editions are given them."""

import json

from tests.promises.release import RELEASES

RELEASED = (RELEASES / "1.4.0-games.json").read_bytes()
SOUND = json.loads(RELEASED)
DAILY = next(game for game in SOUND["games"] if game["kind"] == "daily")
WRONG_SORTS = [None, True, -1, 1e300, "", "x", [], [[]], {}, {"x": None}]
UNUSABLE = [
    (b"", "foreign_file"),
    (b"\xff\xd8\xff\xe0 a photo", "foreign_file"),
    (b"[" * 100_000, "foreign_file"),
    ([], "foreign_file"),
    ({"games": []}, "foreign_file"),
    (RELEASED[:-9], "damaged_file"),
    (SOUND | {"version": True}, "damaged_file"),
    (SOUND | {"version": 0}, "damaged_file"),
    (SOUND | {"puzzles": None}, "damaged_file"),
    ({"format": "bullscows-games", "version": 3}, "newer_file"),
    (b"[]," * 2_100_000, "file_too_large"),
]
IMPOSSIBLE = [
    {"kind": "puzzle", "day": None, "counted": False},
    {"kind": "regular"},
    {"kind": "earlier"},
    {"secret": "1123"},
    {"guesses": ["0 1 2 3"]},
    {"guesses": ["0123"] * 11},
    {"guesses": [DAILY["secret"], "0123"]},
    {"day": "2026-02-30"},
    {"day": "20261225"},
    {"day": "0001-01-01"},
    {"rules": DAILY["rules"] | {"guesses": 9}},
    {"rules": DAILY["rules"] | {"length": 4.5}},
    {"rules": DAILY["rules"] | {"zero": None}},
    {"rules": DAILY["rules"] | {"zero": 1}},
    {"rules": DAILY["rules"] | {"zero": False}},
    {"hints": {"11": "0123"}},
    {"hints": {"01": "0123"}},
    {"hints": {"1": "0000"}},
    {"ended_at": float("nan")},
]


def spoilt(entry):
    """The entry with each field in turn missing, or of the wrong sort."""
    for name, right in entry.items():
        yield {key: value for key, value in entry.items() if key != name}
        for wrong in WRONG_SORTS:
            if wrong != right and not (wrong is True and isinstance(right, bool)):
                yield entry | {name: wrong}
