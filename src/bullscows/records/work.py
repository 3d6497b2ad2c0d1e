"""A pupil's programs, how they are going, and what their teacher makes of them.

Each message is kept as `text/packing.py` has it, to be read in any language.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any, Literal

FunctionStatus = Literal["pass", "fail", "missing", "unknown"]


@dataclass(frozen=True)
class Checked:
    """What a check found, in short. From a pupil's browser it is progress, and never a mark."""

    statuses: dict[str, FunctionStatus]  # By function.
    next: str  # What to work on, or "".
    message: str  # What the pupil was told to do about it.
    line: int = 0

    @property
    def working(self) -> int:
        return list(self.statuses.values()).count("pass")

    @property
    def passed(self) -> bool:
        return not self.next and self.working > 0

    @property
    def is_failing(self) -> bool:
        """A slip outside every function, such as a syntax error, has no status of its own."""
        return bool(self.next) and self.statuses.get(self.next, "fail") == "fail"


@dataclass
class Version:
    """A pupil's program for one task, as it stood at one time.

    Only the browser that chose its `id` adds to it, and counts each `edit`. The version in use has
    the highest `number`. That is 0 for one that was only ever kept beside it.
    """

    pupil: int
    task: str
    id: str
    edit: int
    number: int
    saved_at: float
    program: str
    checked: Checked | None = None
    extras: dict[str, Any] = field(default_factory=dict)  # What the workshop keeps beside it.


@dataclass(frozen=True)
class TaskChecks:
    """A pupil's own checks of one task."""

    last: Checked
    at: float
    most_working: int
    finished: bool


@dataclass(frozen=True)
class PupilsError:
    """What a pupil was shown when something went wrong. `line` is 0 if none was at fault."""

    source: Literal["run", "check"]
    line: int
    message: str
    at: float


@dataclass
class Attendance:
    id: int  # The pupil's number.
    task: str  # The one that is open.
    seen_at: float
    progress_at: float  # When more functions worked than ever before, or else when they began.
    edited_at: float = 0
    has_left: bool = False
    step: str = ""
    asked_at: float | None = None  # For help.
    run_error: PupilsError | None = None  # Until the next run or check.
    checks: dict[str, TaskChecks] = field(default_factory=dict)

    def latest_error(self, task: str) -> PupilsError | None:
        if self.run_error and task == self.task:
            return self.run_error
        checks = self.checks.get(task)
        if checks and checks.last.is_failing:
            return PupilsError("check", checks.last.line, checks.last.message, checks.at)
        return None


@dataclass(frozen=True)
class Comment:
    id: str
    pupil: int
    task: str
    text: str
    written_at: float
    is_read: bool


@dataclass(frozen=True)
class Verdict:
    name: str
    status: FunctionStatus
    message: str
    line: int
    started: bool


@dataclass(frozen=True)
class MarkReport:
    """What the checker found in the teacher's browser, if Python could read it to be `checked`."""

    checks: list[Verdict]
    game: Verdict
    notes: list[str]
    next: Verdict | None
    checked: bool = True
    game_first: bool = False

    @property
    def in_short(self) -> Checked:
        statuses = {each.name: each.status for each in self.checks}
        if self.next is None:
            return Checked(statuses, "", "")
        return Checked(statuses, self.next.name, self.next.message, self.next.line)

    def reworded(self, say: Callable[[str], str]) -> "MarkReport":
        def said(verdict: Verdict) -> Verdict:
            return replace(verdict, message=say(verdict.message))

        return replace(
            self,
            checks=list(map(said, self.checks)),
            game=said(self.game),
            notes=list(map(say, self.notes)),
            next=self.next and said(self.next),
        )


@dataclass
class TaskMark:
    pupil: int
    task: str
    marked_at: float
    by_hand: int | None = None  # The teacher's own, which stands over the checker's.
    report: MarkReport | None = None

    @property
    def value(self) -> int | None:
        if self.by_hand is None and self.report and self.report.checked:
            return self.report.in_short.working
        return self.by_hand
