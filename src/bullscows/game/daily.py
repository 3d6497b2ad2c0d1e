"""Today's code. Every version must give the same one, so the recipe here never changes."""

import re
from datetime import UTC, date, datetime, time
from hashlib import sha256

from bullscows.game.errors import BadInput
from bullscows.game.rules import Mode, Rules, code_at
from bullscows.text.messages import Message
from bullscows.text.quoting import quoted

FIRST_DAY = date(2026, 1, 1)
BAD_DAYS = {
    "not_a_day": Message("{typed} is not a day. Write the year, month and day, like {today}."),
    "day_to_come": Message("{day} has not come yet. By UTC, today is {today}."),
    "day_too_early": Message("The first daily code was on {day}. Choose a later day."),
}


def daily_code(mode: Mode, day: date, salt: str = "") -> str:
    digest = sha256(f"bullscows daily|{day.isoformat()}|{mode}|{salt}".encode()).digest()
    rules = Rules(mode)
    return code_at(rules, int.from_bytes(digest, "big") % rules.size)


def day_number(day: date) -> int:
    """The first day is number 1."""
    return (day - FIRST_DAY).days + 1


def day_of(moment: float) -> date:
    """The day, which changes at midnight UTC wherever the player is."""
    return datetime.fromtimestamp(moment, UTC).date()


def read_day(text: str, today: date) -> date:
    """Raises BadInput unless it is a day that has had a code."""
    try:
        day = datetime.strptime(re.sub(r"[\s./-]+", "-", text.strip()), "%Y-%m-%d").date()
    except ValueError:
        raise BadInput("bad_day", BAD_DAYS["not_a_day"](typed=quoted(text), today=today)) from None
    if day > today:
        raise BadInput("bad_day", BAD_DAYS["day_to_come"](day=day, today=today))
    if day < FIRST_DAY:
        raise BadInput("bad_day", BAD_DAYS["day_too_early"](day=FIRST_DAY))
    return day


def seconds_to_next_code(day: date, moment: float) -> float:
    """The wait for the code after that day's, which is 0 once it has come."""
    midnight = datetime.combine(min(day, day_of(moment)), time(), UTC).timestamp() + 24 * 3600
    return max(midnight - moment, 0)
