"""The one rule by which games come together, in an import, a link, an unlink or a join.

A game that both sides have is kept once. Of two tries at one day or puzzle, the further stands.
It gives the same games whichever side arrives, and twice is the same as once.
`keeper/merging.js` is its twin in the pocket edition.
"""

from dataclasses import dataclass, replace
from typing import NamedTuple

from bullscows.records.games import SavedGame
from bullscows.records.kinds import PRACTICE, PUZZLE, REGULAR


@dataclass(frozen=True)
class Merged:
    """What a merge did, counted in games and puzzles."""

    added: int = 0
    skipped: int = 0  # They were here already.
    second_tries: int = 0  # They gave way to a further try at the same day, and are kept.
    reset: int = 0  # A reset on one side had taken them out of the statistics, as it now has here.

    def __add__(self, other: "Merged") -> "Merged":
        return Merged(**{name: count + vars(other)[name] for name, count in vars(self).items()})


class Change(NamedTuple):
    """The games to keep, in the order to save them, and any that goes."""

    kept: list[SavedGame]
    dropped: SavedGame | None
    merged: Merged


def merge(arrival: SavedGame, twin: SavedGame | None, rival: SavedGame | None) -> Change:
    """What an arrival does to a player's games. One from a file has no id yet.

    `twin` is their copy of the same game, and `rival` is their try at its day or puzzle.
    """
    game = _as_one(twin, arrival) if twin else arrival
    copies = [twin, arrival] if twin else []
    is_reset = any(map(_was_reset, copies)) and any(each.counted for each in copies)
    merged = Merged(added=int(not twin), skipped=int(bool(twin)), reset=int(is_reset))
    if rival is None or rival.id == game.id:
        return Change([game], None, merged)
    lesser, further = sorted([game, rival], key=_how_far)
    if lesser.kind is not PUZZLE and lesser.game.rows:
        is_news = lesser is rival or twin is None
        return Change(
            [_set_aside(lesser), further], None, replace(merged, second_tries=int(is_news))
        )
    # The lesser holds no guess of the player's own.
    if lesser is game:
        return Change([], None, Merged(skipped=1))
    if game.id:
        return Change([game], rival, merged)
    # A page that has it open finds it finished.
    return Change([replace(game, id=rival.id, is_copy=rival.is_copy)], None, merged)


def is_same_game(one: SavedGame, other: SavedGame) -> bool:
    """Whether two copies are alike, or one is in play at a row that the other has passed."""
    behind, ahead = sorted([one, other], key=_stage)
    rows = behind.game.rows
    is_on_the_way = (behind.game.secret, rows) == (ahead.game.secret, ahead.game.rows[: len(rows)])
    return is_on_the_way and behind.ended_at in (None, ahead.ended_at)


def _as_one(ours: SavedGame, theirs: SavedGame) -> SavedGame:
    """The copy that is further on, in the place of ours. A reset of either holds for it."""
    if not ours.kind.shared:
        return ours
    ahead, behind = sorted([ours, theirs], key=_stage, reverse=True)
    game = replace(ahead, id=ours.id, is_copy=ours.is_copy)
    game.notes, game.not_at = behind.notes | ahead.notes, behind.not_at | ahead.not_at
    game.end_order = ours.end_order or theirs.end_order
    game.counted = ahead.counted and not _was_reset(behind)
    if ahead.ended_at is None:
        game.hints, game.aided = behind.hints | ahead.hints, behind.aided or ahead.aided
        game.steps_shown = max(ahead.steps_shown, behind.steps_shown)
        game.started_at = ahead.started_at or behind.started_at
    return game


def _stage(saved: SavedGame) -> tuple[object, ...]:
    """A copy that still has its day is ahead of one that was set aside, and may claim it again."""
    is_over = saved.ended_at is not None
    standing = saved.daily is not None, saved.kind.counts, is_over and not saved.hinted
    return len(saved.game.rows), is_over, standing


def _was_reset(saved: SavedGame) -> bool:
    return saved.kind.counts and bool(saved.game.rows) and not saved.counted


def _how_far(saved: SavedGame) -> tuple[object, ...]:
    """A finished try is further than any in play, since its player has seen the code."""
    game, is_over = saved.game, saved.ended_at is not None
    progress = (not saved.hinted,) if is_over else (len(game.rows), saved.steps_shown, saved.aided)
    earliness = -(saved.ended_at or saved.created_at)
    results = is_over, bool(game.rows), game.status == "won", saved.kind.counts
    return *results, progress, earliness, saved.fingerprint[1:3], saved.id


def _set_aside(saved: SavedGame) -> SavedGame:
    """A win on its own day stays in the statistics, as an ordinary game. The rest are practice."""
    if saved.kind.counts and saved.game.status == "won":
        return replace(saved, kind=REGULAR, daily=None)
    return replace(saved, kind=PRACTICE, daily=None, counted=False, second_try=saved.daily)
