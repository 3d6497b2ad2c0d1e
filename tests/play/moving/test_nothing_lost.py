"""Merging takes nothing away, by file, by link or by joining the terminal, whoever starts."""

from collections import Counter
from contextlib import ExitStack, closing
from random import Random

import pytest

from bullscows import Rules
from bullscows.play import games, starting
from bullscows.play.backend import Backend
from bullscows.play.moving import by_file
from bullscows.play.moving.handing_over import hand_over
from bullscows.play.solo import days, results
from bullscows.store.database import Database
from tests.play.moving.lives import (
    DAY,
    all_games,
    by_link,
    exported,
    finish,
    imported,
    live,
    standing,
)

SEEDS = [*range(3), *(pytest.param(seed, marks=pytest.mark.wide) for seed in range(3, 30))]


def by_import(backend, one, other):
    for source, target in ((one, other), (other, one)):
        imported(backend, target, exported(backend, source))


def by_joining(backend, one, other):
    hand_over(backend, other, one)


WAYS = [by_import, by_link, by_joining]


def treasures(backend, player):
    """Counted wins, kept days, solves and clean solves."""
    _, calendar, solved = standing(backend, player)
    wins = (each for each in all_games(backend, player) if each.game.status == "won")
    return {
        *(saved.fingerprint for saved in wins if saved.counted),
        *(when for when, day in calendar.days.items() if day.kept),
        *(("solved", number) for number in solved.solved),
        *(("clean", number) for number in solved.flawless),
    }


def outcome(backend, player):
    begun = (saved for saved in all_games(backend, player) if saved.game.rows)
    kept = Counter((saved.fingerprint, saved.kind, saved.daily, saved.counted) for saved in begun)
    return standing(backend, player), exported(backend, player), kept


@pytest.fixture
def copy_of(backend, tmp_path):
    with ExitStack() as stack:

        def copy(name):
            backend.store.copy_to(tmp_path / name)
            return Backend(stack.enter_context(closing(Database(tmp_path / name))), backend.clock)

        yield copy


@pytest.mark.parametrize("seed", SEEDS)
def test_random_histories(backend, copy_of, seed):
    live(backend, Random(seed))
    before = {player: all_games(backend, player) for player in "ab"}
    reset = {
        saved.fingerprint
        for saved in before["a"] + before["b"]
        if saved.kind.counts and not saved.counted
    }
    precious = (treasures(backend, "a") | treasures(backend, "b")) - reset
    files = []
    for way in WAYS:
        outcomes = []
        for one, other in ("ab", "ba"):
            merged = copy_of(f"{way.__name__} {one}")
            way(merged, one, other)
            for player in one if way is by_joining else "ab":
                assert treasures(merged, player) == precious
                after = all_games(merged, player)
                for side, held in before.items():
                    # A file holds no game in play.
                    moves = way is not by_import or side == player
                    assert all(is_in(after, saved) for saved in held if moves or saved.ended_at)
            once = outcome(merged, one)
            way(merged, one, other)
            assert outcome(merged, one) == once
            outcomes.append(outcome(merged, "a" if way is by_import else one))
            files.append(exported(merged, one))
        assert outcomes[0] == outcomes[1]
    assert all(file == files[0] for file in files)


def is_in(kept, saved):
    rows = saved.game.rows
    return not rows or any(
        (each.game.secret, each.game.rows[: len(rows)]) == (saved.game.secret, rows)
        and saved.ended_at in (None, each.ended_at)
        for each in kept
    )


@pytest.mark.parametrize("pair", ["ab", "ba"])
@pytest.mark.parametrize("way", WAYS)
def test_a_guess_at_yesterdays_code_does_not_break_a_streak(backend, way, pair):
    for _ in range(5):
        backend.clock.now += DAY
        finish(backend, "a", starting.daily(backend, "a", Rules()).saved, misses=0)
    games.guess(backend, "b", starting.daily(backend, "b", Rules(), "2026-12-29").saved.id, "0123")
    way(backend, *pair)
    assert days.calendar(backend, pair[0]).streak == 5
    assert results.stats(backend, pair[0], Rules()).played == 5


def test_two_wins_on_one_day_both_count_and_the_first_stands(backend):
    first = finish(backend, "a", starting.daily(backend, "a", Rules()).saved, misses=3)
    finish(backend, "b", starting.daily(backend, "b", Rules()).saved, misses=0)
    assert by_file.import_file(backend, "b", by_file.export(backend, "a").file).second_tries == 1
    assert starting.daily(backend, "b", Rules()).saved.fingerprint == first.fingerprint
    assert results.stats(backend, "b", Rules()).won == 2


@pytest.mark.parametrize("pair", ["ab", "ba"])
@pytest.mark.parametrize("way", WAYS)
def test_a_reset_goes_wherever_its_games_go(backend, way, pair):
    finish(backend, "a", starting.resume(backend, "a", Rules()))
    imported(backend, "b", exported(backend, "a"))
    finish(backend, "b", starting.resume(backend, "b", Rules()))
    results.reset_stats(backend, "a", Rules())
    way(backend, *pair)
    assert results.stats(backend, pair[0], Rules()).played == 1
    assert len(all_games(backend, pair[0])) == 2
