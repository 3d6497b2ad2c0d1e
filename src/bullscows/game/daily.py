"""Today's code. Every version must give the same one, so the recipe here never changes."""

from datetime import UTC, date, datetime, time
from hashlib import sha256

from bullscows.game.rules import Mode, Rules, code_at


def daily_code(mode: Mode, day: date, salt: str = "") -> str:
    digest = sha256(f"bullscows daily|{day.isoformat()}|{mode}|{salt}".encode()).digest()
    rules = Rules(mode)
    return code_at(rules, int.from_bytes(digest, "big") % rules.size)


def day_of(moment: float) -> date:
    """The day, which changes at midnight UTC wherever the player is."""
    return datetime.fromtimestamp(moment, UTC).date()


def seconds_to_next_code(day: date, moment: float) -> float:
    """The wait for the code after that day's, which is 0 once it has come."""
    midnight = datetime.combine(day, time(), UTC).timestamp() + 24 * 3600
    return max(midnight - moment, 0)
