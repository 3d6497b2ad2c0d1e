"""The file in which games move: writing it, and reading it with every game checked.

docs/reference.md gives the format. It is released, so version 1 must always be readable.
"""

import json
import zlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from io import BytesIO
from typing import Annotated, Any

from pydantic import BaseModel, Field, ValidationError

from bullscows.game.errors import BadInput, BullscowsError
from bullscows.game.game import Game
from bullscows.game.notation import read_code
from bullscows.game.rules import Mode, Rules
from bullscows.play.solo.puzzles import given_rows, name_of_puzzle, puzzle_named
from bullscows.records.games import SavedGame
from bullscows.records.kinds import DAILY, EARLIER_DAY, KINDS, PUZZLE
from bullscows.text.messages import Message

FORMAT = "bullscows-games"
# A file is of version 2 only if it has a game with no 0, which a reader of version 1 would misread.
VERSION = 2
# Room for all the games that a player may have, each of 30 long guesses with a hint at every one.
LARGEST_FILE = 64_000_000
# As many as those games have. Millions of empty lists would take gigabytes to read.
MOST_VALUES = 4_000_000
# Windows has no dates after the year 3000.
LAST_TIME = 32_000_000_000
# The pocket edition's keeper says these too.
REFUSALS = {
    "foreign_file": Message(
        "That is not a file of Bullscows games. Choose the file that you exported."
    ),
    "damaged_file": Message(
        "That file is damaged, so nothing was imported. Export your games again."
    ),
    "damaged_game": Message(
        "Game {number} in that file is damaged, so nothing was imported. Export your games again."
    ),
    "damaged_puzzle": Message(
        "Puzzle {number} in that file is damaged, so nothing was imported. Export your games again."
    ),
    "newer_file": Message(
        "That file is from a newer Bullscows. Update this one, then import it again."
    ),
    "file_too_large": Message(
        "That file is too large to be a file of games. The limit is {megabytes} MB."
    ),
    "too_many_games": Message(
        "That would make over {count} saved game, the most that a player can have. None was added.",
        "That would make over {count} saved games, the most that a player can have. "
        "None was added.",
    ),
}

_Time = Annotated[float, Field(ge=0, le=LAST_TIME)]
_rules_of = lru_cache(maxsize=256)(Rules)


class _Rules(BaseModel, strict=True):
    mode: Mode
    length: float
    symbols: float
    repeats: bool
    guesses: float
    zero: bool = True

    def rules(self) -> Rules:
        _require(all(size.is_integer() for size in (self.length, self.symbols, self.guesses)))
        length, symbols, guesses = int(self.length), int(self.symbols), int(self.guesses)
        _require(self.zero or self.mode == "numbers")
        return _rules_of(
            self.mode,
            length=length,
            symbols=symbols,
            repeats=self.repeats,
            guesses=guesses,
            zero=self.zero,
        )


class _Game(BaseModel, strict=True):
    kind: str
    rules: _Rules
    secret: str
    guesses: Annotated[list[str], Field(min_length=1, max_length=30)]
    day: Annotated[str, Field(pattern=r"^\d{4}-\d\d-\d\d$")] | None
    hints: dict[Annotated[str, Field(pattern="^[1-9][0-9]?$")], str]
    aided: bool
    counted: bool
    started_at: _Time
    ended_at: _Time

    def saved(self) -> SavedGame:
        """Raises unless the game could have been played."""
        kind, rules, day = KINDS[self.kind], self.rules.rules(), self.day
        _require(kind.listed and (kind.counts or not self.counted))
        _require((kind in (DAILY, EARLIER_DAY)) == (day is not None))
        _require(day is None or (date.fromisoformat(day).year >= 1970 and rules.level == "medium"))
        game = Game(rules, self.secret, self.guesses)
        _require([game.secret, *(row.guess for row in game.rows)] == [self.secret, *self.guesses])
        if game.status == "playing":
            game.give_up()
        for row, hint in self.hints.items():
            _require(int(row) <= rules.guesses and read_code(rules, hint) == hint)
        saved = SavedGame("", "", kind, game, self.started_at, self.started_at, self.ended_at, day)
        saved.hints, saved.aided, saved.counted = self.hints, self.aided, self.counted
        return saved


class _Puzzle(BaseModel, strict=True):
    name: str
    answer: str
    aided: bool
    solved_at: _Time

    def saved(self) -> SavedGame:
        """Raises unless there is such a puzzle, with that answer."""
        puzzle, at = puzzle_named(self.name), self.solved_at
        _require(self.name == name_of_puzzle(puzzle))
        _require(self.answer == puzzle.secret)
        game = given_rows(puzzle)
        game.guess(puzzle.secret)
        return SavedGame("", "", PUZZLE, game, at, None, at, contest=self.name, aided=self.aided)


@dataclass(frozen=True)
class Contents:
    """Finished games in the order that they ended, and then solved puzzles, with no id or player.

    Each stays `_packed` until it is wanted, as the largest file's games would take 400 MB.
    """

    games: list[Any]
    puzzles: list[Any]

    def __len__(self) -> int:
        return len(self.games) + len(self.puzzles)

    def __iter__(self) -> Iterator[SavedGame]:
        yield from _unpacked("damaged_game", _Game, self.games)
        yield from _unpacked("damaged_puzzle", _Puzzle, self.puzzles)


def line_of(saved: SavedGame) -> bytes:
    entry = _puzzle_entry(saved) if saved.kind is PUZZLE else _game_entry(saved)
    return f"\n{json.dumps(entry, separators=(',', ':'))}".encode()


def write(games: list[bytes], puzzles: list[bytes]) -> bytes:
    """Each as its `line_of`, the games in the order that they ended."""
    file = BytesIO()  # It gives up its bytes without a copy.
    version = VERSION if any(b'"zero":' in line for line in games) else 1
    file.write(b'{"format":"%b","version":%d' % (FORMAT.encode(), version))
    for name, lines in ((b"games", games), (b"puzzles", puzzles)):
        file.write(b',\n"%b":[' % name)
        file.writelines(b"," + line if number else line for number, line in enumerate(lines))
        file.write(b"\n]")
    file.write(b"}\n")
    return file.getvalue()


def read(data: bytes) -> Contents:
    """Raises BadInput unless the whole file is sound."""
    if len(data) > LARGEST_FILE or sum(map(data.count, b",[{")) > MOST_VALUES:
        raise too_large()
    try:
        # JavaScript has one kind of number, and writes 1.0 as 1.
        file = json.loads(data, parse_int=float, object_hook=_packed)
    except (ValueError, RecursionError):
        raise _refusal("damaged_file" if FORMAT.encode() in data else "foreign_file") from None
    if not isinstance(file, dict) or file.get("format") != FORMAT:
        raise _refusal("foreign_file")
    version, games, puzzles = map(file.get, ("version", "games", "puzzles"))
    if type(version) is float and version > VERSION:
        raise _refusal("newer_file")
    if (type(version), type(games), type(puzzles)) != (float, list, list) or version not in (1, 2):
        raise _refusal("damaged_file")
    contents = Contents(file["games"], file["puzzles"])
    for _ in contents:
        pass  # Each is checked as it is unpacked.
    return contents


def too_large() -> BadInput:
    return _refusal("file_too_large", megabytes=LARGEST_FILE // 1_000_000)


def _game_entry(saved: SavedGame) -> dict[str, object]:
    rules = dict(vars(saved.game.rules))
    if rules["zero"]:
        del rules["zero"]
    return {
        "kind": saved.kind.name,
        "rules": rules,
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


def _packed(entry: dict[str, Any]) -> object:
    """What has the shape of a game or a puzzle becomes bytes, which nothing else in JSON can."""
    for model, last_field in ((_Game, "ended_at"), (_Puzzle, "solved_at")):
        if last_field in entry:
            with suppress(ValidationError):
                return zlib.compress(model.model_validate(entry).model_dump_json().encode(), 1)
    return entry


def _unpacked(fault: str, model: type[_Game | _Puzzle], entries: list[Any]) -> Iterator[SavedGame]:
    for number, entry in enumerate(entries, 1):
        try:
            _require(isinstance(entry, bytes))
            yield model.model_validate_json(zlib.decompress(entry)).saved()
        except (BullscowsError, KeyError, ValueError):
            raise BadInput("damaged_file", REFUSALS[fault](number=number)) from None


def _require(is_sound: bool) -> None:
    if not is_sound:
        raise ValueError


def _refusal(code: str, **blanks: int) -> BadInput:
    return BadInput(code, REFUSALS[code](**blanks))
