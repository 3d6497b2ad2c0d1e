"""The pages of both editions. Each is a frame that its script fills, so none holds a game."""

from collections.abc import Callable
from dataclasses import dataclass
from operator import attrgetter
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from bullscows.coach.assistant.reader import MOST_BYTES
from bullscows.game import rules
from bullscows.game.daily import FIRST_DAY
from bullscows.game.scoring import score, scores
from bullscows.languages.in_templates import WORDING
from bullscows.play.classroom.nickname import LONGEST_NICKNAME, LONGEST_TITLE
from bullscows.play.classroom.rooms import ROOM_HOURS
from bullscows.play.moving import games_file
from bullscows.play.solo.choices import RECENT_GAMES
from bullscows.teach.lesson import scoring_picture, workshop_starter
from bullscows.teach.lesson.guides import EXTENSION_GUIDES, GUIDES, TYPE_TRIALS
from bullscows.teach.lesson.tasks import TASKS
from bullscows.teach.marking.limits import MOST_FILES
from bullscows.teach.steps import STEP_OF
from bullscows.teach.templates import FILTERS
from bullscows.teach.workshop import runtime
from bullscows.teach.workshop.bundle import bundle_place
from bullscows.text.command import COMMAND
from bullscows.web.scripts import STATIC, words_for


@dataclass(frozen=True)
class Edition:
    """Where a page finds things. `at` turns a page's path on a server into its address."""

    static: str = "/static"
    at: Callable[[str], str] = str
    pocket: dict[str, object] | None = None  # What the pocket edition's scripts are told.


FULL_EDITION = Edition()

_templates = Environment(
    loader=FileSystemLoader(Path(__file__).parent / "templates"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
# Unsorted, and with each Message in the page's language.
_templates.policies["json.dumps_kwargs"] = {
    "separators": (",", ":"),
    "ensure_ascii": False,
    "default": attrgetter("forms"),
}
_templates.filters.update(FILTERS)
_templates.globals.update(
    WORDING,
    words_for=words_for,
    command=COMMAND,
    rules=rules,
    score=score,
    scores=scores,
    recent_games=RECENT_GAMES,
    first_day=FIRST_DAY,
    room_hours=ROOM_HOURS,
    tasks=[task._asdict() for task in TASKS.values()],
    longest_title=LONGEST_TITLE,
    longest_nickname=LONGEST_NICKNAME,
    most_bytes=MOST_BYTES,
    games_file=games_file,
)


def frame(name: str, edition: Edition = FULL_EDITION, **values: object) -> str:
    return _templates.get_template(f"{name}.html").render(vars(edition) | values)


def workshop_values(folder: str, published: Callable[[str], str] = str) -> dict[str, object]:
    """What the pages that run Python need, when its files are `published` in this folder."""
    places = {file.name: file.place for file in runtime.FILES} | {"bullscows.zip": bundle_place()}
    return {
        "ready": not runtime.missing(),
        "files": {name: folder + published(place) for name, place in places.items()},
        "modules": sorted(path.name for path in STATIC.glob("js/workshop/*.js")),
        "guides": GUIDES,
        "extension_guides": EXTENSION_GUIDES,
        "starter": workshop_starter(),
        "type_trials": TYPE_TRIALS,
        "scoring_picture": scoring_picture(),
        "functions": list(STEP_OF),
        "most_files": MOST_FILES,
    }
