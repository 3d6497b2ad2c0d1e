"""What a game was, against whom, and how it ended: the words that every list and page shares."""

from dataclasses import dataclass
from datetime import date
from functools import reduce

from bullscows.game.daily import day_of
from bullscows.game.rules import Rules, short_title, title
from bullscows.languages.dates import day_words
from bullscows.records.games import SavedGame
from bullscows.records.kinds import REGULAR, Kind
from bullscows.text.messages import ENGLISH, LANGUAGE, Message, tc

# The pocket edition's keeper says these too.
WORDS = {
    "labels": Message("{first}, {next}", context="a label, and a detail after it"),
    "with_help": Message("{result}, with help"),
    "given_up": Message("given up", context="after a shared result, as in X/10, given up"),
    "no_guess": Message("No guess yet"),
    "in_play": Message("In play, {count} guess", "In play, {count} guesses"),
    "won": Message("Won in {count} guess", "Won in {count} guesses"),
    "not_found": Message("Not found in {count} guess", "Not found in {count} guesses"),
    "stopped_after": Message("Stopped after {count} guess", "Stopped after {count} guesses"),
    "given_up_after": Message("Given up after {count} guess", "Given up after {count} guesses"),
}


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
        what=kind.what(day=_day(saved, with_year=True)) if kind.what else "",
        outcome=with_help(_outcome(saved), saved.hinted),
        played_at=saved.ended_at or saved.started_at or saved.created_at,
        page=None if saved.has_lost_its_contest else page_of(saved),
        review=saved.id if saved.shown_secret and game.rows else None,
        secret=saved.shown_secret,
        verdict=WORDS["given_up"]() if is_cut_short and not kind.ends_together else "",
    )


def with_help(result: str, had_help: bool) -> str:
    """A result never stands without the help that it took."""
    return WORDS["with_help"](result=result) if had_help else result


def labels(*each: str) -> str:
    """A label and its details, as in "Numbers, duel". Those that are empty are left out."""
    return reduce(lambda first, then: WORDS["labels"](first=first, next=then), filter(None, each))


def game_name() -> str:
    """What a shared text begins with: outside English, the name that its readers know."""
    return "Bullscows" if LANGUAGE.get() is ENGLISH else tc("the game's name", "Bulls and Cows")


def name_of(summary: Summary) -> str:
    """As in "Numbers, duel against a friend"."""
    return labels(title(summary.rules), summary.what)


def heading_of(saved: SavedGame, now: float) -> str:
    is_this_year = str(saved.daily).startswith(str(day_of(now).year))
    day = _day(saved, with_year=not is_this_year)
    rules = short_title(saved.game.rules)
    return saved.kind.heading(rules=rules, day=day) if saved.kind.heading else rules


def page_of(saved: SavedGame) -> str:
    kind = REGULAR if saved.has_lost_its_contest else saved.kind
    return kind.page.format(id=saved.id, contest=saved.contest_id)


def link_of(saved: SavedGame) -> str:
    kind = REGULAR if saved.has_lost_its_contest else saved.kind
    return kind.link.format(mode=saved.game.rules.mode, day=saved.daily, contest=saved.contest)


def _outcome(saved: SavedGame) -> str:
    game = saved.game
    if game.status == "playing":
        outcome = "in_play" if game.rows else "no_guess"
    elif game.status == "won":
        outcome = "won"
    elif not game.guesses_left:
        outcome = "not_found"
    else:
        outcome = "stopped_after" if saved.kind.ends_together else "given_up_after"
    return WORDS[outcome](count=len(game.rows))


def _day(saved: SavedGame, with_year: bool) -> str:
    return day_words(date.fromisoformat(saved.daily), with_year) if saved.daily else ""
