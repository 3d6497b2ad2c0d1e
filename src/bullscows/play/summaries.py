"""What a game was, against whom, and how it ended: the words that every list and page shares."""

from dataclasses import dataclass
from datetime import date

from bullscows.game.daily import day_of
from bullscows.game.rules import Rules, short_title, title
from bullscows.records.games import SavedGame
from bullscows.records.kinds import REGULAR, Kind
from bullscows.text.words import counted


@dataclass(frozen=True)
class Summary:
    """A game as one reader is told of it. It is of the whole duel, for either game of one."""

    kind: Kind
    rules: Rules
    what: str  # As in "duel against a friend". An ordinary game has nothing to add to its rules.
    outcome: str  # As in "Won in 5 guesses".
    played_at: float
    page: str | None  # None if the reader cannot go there.
    review: str | None = None  # The id of the game, once there is something to review.
    secret: str | None = None
    guesser: str | None = None  # Whose guesses they are, unless the reader's.
    room: str | None = None  # If it was played in one that is still there.
    verdict: str = ""  # For a shared result, what the number of guesses does not say.


def summarise(saved: SavedGame) -> Summary:
    """What the game alone can tell its own player. A contest's use case adds to it."""
    game, kind = saved.game, saved.kind
    is_cut_short = game.status == "lost" and game.guesses_left > 0
    return Summary(
        kind=kind,
        rules=game.rules,
        what=kind.what.format(day=_day(saved, "%B %Y")),
        outcome=with_help(_outcome(saved), saved.hinted),
        played_at=saved.ended_at or saved.started_at or saved.created_at,
        page=None if saved.has_lost_its_contest else page_of(saved),
        review=saved.id if saved.shown_secret and game.rows else None,
        secret=saved.shown_secret,
        verdict="given up" if is_cut_short and not kind.ends_together else "",
    )


def with_help(result: str, had_help: bool) -> str:
    """A result never stands without the help that it took."""
    return f"{result}, with help" if had_help else result


def name_of(summary: Summary) -> str:
    """As in "Numbers, duel against a friend"."""
    return ", ".join(filter(None, [title(summary.rules), summary.what]))


def heading_of(saved: SavedGame, now: float) -> str:
    is_this_year = str(saved.daily).startswith(str(day_of(now).year))
    day = _day(saved, "%B" if is_this_year else "%B %Y")
    return saved.kind.heading.format(rules=short_title(saved.game.rules), day=day)


def page_of(saved: SavedGame) -> str:
    kind = REGULAR if saved.has_lost_its_contest else saved.kind
    return kind.page.format(id=saved.id, contest=saved.contest_id)


def link_of(saved: SavedGame) -> str:
    kind = REGULAR if saved.has_lost_its_contest else saved.kind
    return kind.link.format(mode=saved.game.rules.mode, day=saved.daily, contest=saved.contest)


def _outcome(saved: SavedGame) -> str:
    game = saved.game
    guesses = counted(len(game.rows), "guess")
    if game.status == "playing":
        return f"In play, {guesses}" if game.rows else "No guess yet"
    if game.status == "won":
        return f"Won in {guesses}"
    if not game.guesses_left:
        return f"Not found in {guesses}"
    return f"{'Stopped' if saved.kind.ends_together else 'Given up'} after {guesses}"


def _day(saved: SavedGame, after_its_number: str) -> str:
    day = date.fromisoformat(saved.daily) if saved.daily else None
    return f"{day.day} {day:{after_its_number}}" if day else ""
