"""The file in which games move: writing it, and reading it with every game checked.

docs/moving.md gives the format. It is released, so version 1 must always be readable.
"""

import json
from collections.abc import Callable
from datetime import date
from functools import lru_cache
from typing import Any, TypeVar

from bullscows.game.errors import BadInput, BullscowsError
from bullscows.game.game import Game
from bullscows.game.kinds import DAILY, EARLIER_DAY, KINDS, PUZZLE
from bullscows.game.notation import read_code
from bullscows.game.rules import MODES, RANGES, Rules
from bullscows.play.puzzles import given_rows, name_of, puzzle_named
from bullscows.records.games import SavedGame

FORMAT = "bullscows-games"
VERSION = 1
# Room for all the games that a player may have, each of 30 long guesses with a hint at every one.
LARGEST_FILE = 64_000_000
# As many as those games have. Millions of empty lists would take gigabytes to read.
MOST_VALUES = 4_000_000
# Windows has no dates after the year 3000.
LAST_TIME = 32_000_000_000
REFUSALS = {
    "foreign_file": "That is not a file of Bullscows games. Choose the file that you exported.",
    "damaged_file": "{what} is damaged, so nothing was imported. Export your games again.",
    "newer_file": "That file is from a newer Bullscows. Update this one, then import it again.",
    "file_too_large": "That file is too large to be a file of games. "
    f"The limit is {LARGEST_FILE // 1_000_000} MB.",
}

_Value = TypeVar("_Value")
_rules_of = lru_cache(maxsize=256)(Rules)


Contents = list[SavedGame]


def line_of(saved: SavedGame) -> bytes:
    entry = _puzzle_entry(saved) if saved.kind is PUZZLE else _game_entry(saved)
    return f"\n{json.dumps(entry, separators=(',', ':'))}".encode()


def write(games: list[bytes], puzzles: list[bytes]) -> bytes:
    """Each as its `line_of`, the games in the order that they ended."""
    layout = b'{"format":"%b","version":%d,\n"games":[%b\n],\n"puzzles":[%b\n]}\n'
    return layout % (FORMAT.encode(), VERSION, b",".join(games), b",".join(puzzles))


def read(data: bytes) -> Contents:
    """The games, as yet with no id or player. Raises BadInput unless the whole file is sound."""
    if len(data) > LARGEST_FILE or sum(map(data.count, b",[{")) > MOST_VALUES:
        raise too_large()
    try:
        # JavaScript has one kind of number, and writes 1.0 as 1. The hook lets other threads run.
        file = json.loads(data, parse_int=float, object_hook=lambda each: each)
    except (ValueError, RecursionError):
        raise _refusal("damaged_file" if FORMAT.encode() in data else "foreign_file") from None
    if not isinstance(file, dict) or file.get("format") != FORMAT:
        raise _refusal("foreign_file")
    version, games, puzzles = map(file.get, ("version", "games", "puzzles"))
    if type(version) is float and version > VERSION:
        raise _refusal("newer_file")
    if (type(version), version, type(games), type(puzzles)) != (float, VERSION, list, list):
        raise _refusal("damaged_file")
    return _each("Game", file["games"], _game) + _each("Puzzle", file["puzzles"], _puzzle)


def too_large() -> BadInput:
    return _refusal("file_too_large")


def _game_entry(saved: SavedGame) -> dict[str, object]:
    return {
        "kind": saved.kind.name,
        "rules": vars(saved.game.rules),
        "secret": saved.game.secret,
        "guesses": [row.guess for row in saved.game.rows],
        "day": saved.daily,
        "hints": saved.hints,
        "aided": saved.aided,
        "counted": saved.counted,
        "started_at": saved.created_at if saved.started_at is None else saved.started_at,
        "ended_at": saved.ended_at,
    }


def _puzzle_entry(saved: SavedGame) -> dict[str, object]:
    return {
        "name": saved.contest,
        "answer": saved.game.secret,
        "aided": saved.aided,
        "solved_at": saved.ended_at,
    }


def _each(what: str, entries: list[Any], check: Callable[[Any], SavedGame]) -> list[SavedGame]:
    checked: list[SavedGame] = []
    try:
        for entry in entries:
            checked.append(check(_typed(entry, dict)))
    except (BullscowsError, KeyError, ValueError):
        raise _refusal("damaged_file", f"{what} {len(checked) + 1:,} in that file") from None
    return checked


def _game(entry: dict[str, Any]) -> SavedGame:
    kind, rules = KINDS[_typed(entry["kind"], str)], _rules(_typed(entry["rules"], dict))
    secret, guesses = _typed(entry["secret"], str), _typed(entry["guesses"], list)
    game = Game(rules, secret, guesses)
    _require(game.secret == secret and [row.guess for row in game.rows] == guesses)
    _require(kind.listed and bool(guesses))
    if game.status == "playing":
        game.give_up()
    day, hints = entry["day"], _typed(entry["hints"], dict)
    if kind in (DAILY, EARLIER_DAY):
        _require(date.fromisoformat(_typed(day, str)).isoformat() == day >= "1970")
        _require(rules == Rules(rules.mode))
    else:
        _require(day is None)
    for row, hint in hints.items():
        _require(row == str(int(row)) and 1 <= int(row) <= rules.guesses)
        _require(read_code(rules, hint) == hint)
    started_at, ended_at = _time(entry["started_at"]), _time(entry["ended_at"])
    saved = SavedGame("", "", kind, game, started_at, started_at, ended_at, day, hints=hints)
    saved.aided, saved.counted = _typed(entry["aided"], bool), _typed(entry["counted"], bool)
    _require(kind.counts or not saved.counted)
    return saved


def _puzzle(entry: dict[str, Any]) -> SavedGame:
    name, solved_at = _typed(entry["name"], str), _time(entry["solved_at"])
    puzzle = puzzle_named(name)
    _require(name == name_of(puzzle.rules.mode, puzzle.grade, puzzle.number))
    _require(entry["answer"] == puzzle.secret)
    game = given_rows(puzzle)
    game.guess(puzzle.secret)
    aided = _typed(entry["aided"], bool)
    return SavedGame("", "", PUZZLE, game, solved_at, None, solved_at, contest=name, aided=aided)


def _rules(entry: dict[str, Any]) -> Rules:
    _require(all(_typed(entry[name], float) in allowed for name, allowed in RANGES.items()))
    _require(entry["mode"] in MODES)
    sizes: dict[str, Any] = {name: int(entry[name]) for name in RANGES}
    return _rules_of(entry["mode"], repeats=_typed(entry["repeats"], bool), **sizes)


def _time(value: object) -> float:
    seconds = _typed(value, float)
    _require(0 <= seconds <= LAST_TIME)
    return seconds


def _typed(value: object, wanted: type[_Value]) -> _Value:
    if not isinstance(value, wanted):
        raise ValueError
    return value


def _require(is_sound: bool) -> None:
    if not is_sound:
        raise ValueError


def _refusal(code: str, what: str = "That file") -> BadInput:
    return BadInput(code, REFUSALS[code].format(what=what))
