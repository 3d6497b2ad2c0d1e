"""Reading the file: as people save it, and when something is wrong with it."""

import json
import re
from pathlib import Path

import pytest

from bullscows import BadInput, Rules
from bullscows.play.backend import Backend
from bullscows.play.moving import by_file, games_file
from bullscows.play.moving.merging import Merged
from bullscows.play.solo import days, puzzles, results
from tests.play.moving.files import (
    DAILY,
    IMPOSSIBLE,
    RELEASED,
    SOUND,
    UNUSABLE,
    WRONG_SORTS,
    spoilt,
)
from tests.play.moving.lives import dump, exported, imported


def refusal(file):
    with pytest.raises(BadInput) as caught:
        games_file.read(file if isinstance(file, bytes) else json.dumps(file).encode())
    return caught.value


def test_the_released_file_imports_whole(backend, clock):
    clock.now = SOUND["games"][-1]["ended_at"]
    assert by_file.import_file(backend, "me", RELEASED) == Merged(added=19)
    stats = results.stats(backend, "me", Rules())
    assert (stats.played, stats.won, stats.streak, stats.best_streak) == (6, 4, 1, 2)
    assert (stats.best_time, stats.fewest_guesses) == (17.5, 3)
    assert results.stats(backend, "me", Rules("classic")).played == 1
    assert days.calendar(backend, "me").streak == 2
    solved = puzzles.solved_in(backend, "me", "numbers", "easy")
    assert (solved.solved, solved.flawless) == ([1, 500], [1])
    again = exported(backend, "me")
    assert (again["games"], again["puzzles"]) == (SOUND["games"], SOUND["puzzles"])


def test_the_example_in_the_manual_imports(backend):
    manual = (Path(__file__).parents[3] / "docs/reference.md").read_text("utf-8")
    assert imported(backend, "me", json.loads(re.search("```json(.*?)```", manual, re.S)[1])) == (
        2,
        0,
    )


def test_it_is_the_same_file_however_it_was_saved(backend):
    by_file.import_file(backend, "me", RELEASED)
    text = RELEASED.decode()
    for saved in (
        text.replace("\n", "\r\n").encode("utf-8-sig"),
        text.encode("utf-16"),
        re.sub(r"\.0\b", "", text).encode(),
        json.dumps(
            json.loads(text, parse_int=float) | {"note": 1}, indent=2, sort_keys=True
        ).encode(),
    ):
        assert saved != RELEASED
        assert by_file.import_file(backend, "me", saved) == Merged(skipped=19)


@pytest.mark.parametrize(
    ("file", "code"),
    UNUSABLE,
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_used(file, code):
    assert refusal(file).code == code


@pytest.mark.parametrize(
    "change",
    IMPOSSIBLE,
    ids=str,
)
def test_one_impossible_game_keeps_out_the_whole_file(backend, change):
    before = dump(backend)
    with pytest.raises(BadInput, match=r"^Game 301 in that file is damaged"):
        imported(backend, "me", SOUND | {"games": [DAILY] * 300 + [DAILY | change]})
    assert dump(backend) == before


def test_every_field_is_checked():
    games = [*spoilt(DAILY), *(DAILY | {"rules": rules} for rules in spoilt(DAILY["rules"]))]
    for game in [*games, *WRONG_SORTS]:
        assert refusal(SOUND | {"games": [game]}).message.startswith("Game 1 "), game
    first = SOUND["puzzles"][0]
    others = [first | {"name": f"numbers-easy-{number}"} for number in ("2", "01", "0", "501")]
    for puzzle in [*spoilt(first), *others]:
        assert refusal(SOUND | {"puzzles": [puzzle]}).message.startswith("Puzzle 1 "), puzzle


def test_the_largest_export_fits():
    rules = Rules("colours", length=8, symbols=10, repeats=False, guesses=30)
    longest = DAILY | {"kind": "challenge", "rules": vars(rules), "day": None, "counted": False}
    longest |= {"secret": "RYGBPOWT", "guesses": ["RYGBPOWK"] * 30}
    longest |= {"hints": {str(row): "RYGBPOWK" for row in range(1, 31)}}
    longest |= {"started_at": 1798200000.1234567, "ended_at": 1798200000.1234567}
    saved, *_ = games_file.read(json.dumps(SOUND | {"games": [longest]}).encode())
    line = games_file.line_of(saved) + b","
    most = Backend.most_games_each
    assert len(line) * most < 0.9 * games_file.LARGEST_FILE
    assert sum(map(line.count, b",[{")) * most < games_file.MOST_VALUES
