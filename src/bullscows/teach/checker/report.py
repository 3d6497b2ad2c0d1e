"""What the checker says about a program."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

# In the order of the lesson.
FUNCTIONS = (
    "actual",
    "validate_actual",
    "guess",
    "validate_guess",
    "bulls_and_cows",
    "welcome",
    "main",
)
# The name of a pupil's file while it is being checked.
PROGRAM = "pupil_program.py"

Status = Literal["pass", "fail", "missing", "unknown"]


class Check(NamedTuple):
    """The verdict on one function. A line of the message that quotes code starts with spaces."""

    name: str
    status: Status
    message: str


@dataclass(frozen=True)
class Report:
    file: str
    checks: tuple[Check, ...]

    @property
    def working(self) -> int:
        return sum(check.status == "pass" for check in self.checks)

    @property
    def passed(self) -> bool:
        return self.working == len(self.checks)

    @property
    def next_check(self) -> Check | None:
        """What to work on next. An unknown often waits for another function, so it comes last."""
        unfinished = (check for check in self.checks if check.status != "pass")
        return min(unfinished, key=lambda check: check.status == "unknown", default=None)
