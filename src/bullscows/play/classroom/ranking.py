"""Who came where in a round, and over them all."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain

from bullscows.files.spreadsheet import csv_bytes
from bullscows.game.game import Status
from bullscows.game.stats import time_taken
from bullscows.records.rooms import Progress

_RESULTS = {"won": "found", "lost": "not found", "playing": "still playing"}


@dataclass(frozen=True)
class Standing:
    """A pupil's progress. Only those who found the code have a `place`."""

    number: int
    nickname: str
    status: Status | None
    guesses: int
    seconds: float | None
    place: int | None
    with_help: bool


@dataclass
class FinalStanding:
    """`guesses` and `seconds` are summed over the rounds in which the pupil found the code."""

    number: int
    nickname: str
    found: int = 0
    guesses: int = 0
    seconds: float = 0
    place: int | None = None
    with_help: bool = False


def final_ranking(rounds: Sequence[Sequence[Standing]]) -> list[FinalStanding]:
    """By codes found, then guesses, then time. Only those who found one have a place."""
    totals: dict[int, FinalStanding] = {}
    for pupil in chain.from_iterable(rounds):
        total = totals.setdefault(pupil.number, FinalStanding(pupil.number, pupil.nickname))
        if pupil.status == "won":
            total.found += 1
            total.guesses += pupil.guesses
            total.seconds += pupil.seconds or 0
            total.with_help |= pupil.with_help
    ranking = sorted(totals.values(), key=lambda each: (-each.found, each.guesses, each.seconds))
    for place, total in enumerate(ranking, 1):
        total.place = place if total.found else None
    return ranking


def rank(pupils: Sequence[Progress]) -> list[Standing]:
    """Those who found the code, by guesses and then time; then the rest as they joined."""
    found = [pupil for pupil in pupils if pupil.status == "won"]
    # If the clock went back during the round, only the order in which they finished is sure.
    found.sort(key=lambda pupil: pupil.end_order or 0)
    moments = [pupil.ended_at or 0 for pupil in found]
    is_timed = moments == sorted(moments) and None not in map(_seconds, found)
    found.sort(key=lambda pupil: (pupil.guesses, is_timed and _seconds(pupil)))
    return [_standing(pupil, place) for place, pupil in enumerate(found, 1)] + [
        _standing(pupil, None) for pupil in pupils if pupil.status != "won"
    ]


def _standing(pupil: Progress, place: int | None) -> Standing:
    seconds, with_help = _seconds(pupil), bool(pupil.hinted)
    return Standing(
        pupil.number, pupil.nickname, pupil.status, pupil.guesses, seconds, place, with_help
    )


def _seconds(pupil: Progress) -> float | None:
    return time_taken(pupil.started_at, pupil.ended_at) if pupil.status == "won" else None


def results_csv(rounds: Sequence[Sequence[Standing]]) -> bytes:
    """Each round, and then the final ranking if there was more than one, alike in any language."""
    rows = [
        _row(number, pupil, _RESULTS[str(pupil.status)])
        for number, standings in enumerate(rounds, 1)
        for pupil in standings
    ]
    for total in final_ranking(rounds) if len(rounds) > 1 else []:
        rows.append(_row("Final", total, f"found {total.found} of {len(rounds)}"))
    headings = ["Round", "Place", "Nickname", "Result", "Guesses", "Seconds", "Help"]
    return csv_bytes([headings, *rows])


def _row(
    label: int | str, pupil: Standing | FinalStanding, result: str
) -> list[str | int | float | None]:
    seconds = None if pupil.seconds is None else round(pupil.seconds, 1)
    helped = "with help" if pupil.with_help else ""
    return [label, pupil.place, pupil.nickname, result, pupil.guesses, seconds, helped]
