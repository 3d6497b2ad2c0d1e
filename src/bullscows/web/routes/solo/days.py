"""Today's codes, and the calendar of earlier ones."""

from datetime import date

from fastapi import APIRouter

from bullscows.game.daily import day_of, seconds_to_next_code
from bullscows.play.solo import days
from bullscows.web.state import Player, TheServer

router = APIRouter()


@router.get("/calendar")
def calendar(server: TheServer, player: Player) -> days.Calendar:
    return days.calendar(server.backend, player)


@router.get("/today")
def today(server: TheServer, player: Player) -> days.Today:
    return days.today(server.backend, player)


@router.get("/code-is-waiting")
def is_code_waiting(server: TheServer, player: Player) -> bool:
    return days.is_code_waiting(server.backend, player)


@router.get("/next-code")
def seconds_to_next(server: TheServer, day: date | None = None) -> float:
    """By the server's clock, since a device's may be wrong."""
    now = server.backend.clock()
    return seconds_to_next_code(day or day_of(now), now)
