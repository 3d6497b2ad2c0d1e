"""What went wrong, in kind, plain words."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from bullscows.teach.judge.report import CheckStatus
from bullscows.teach.runner.slips import Slip
from bullscows.teach.runner.values import Json
from bullscows.text.lines import indented, on_lines
from bullscows.text.messages import sentences, t
from bullscows.text.packing import unpacked
from bullscows.text.quoting import printable


@dataclass
class Finding(Exception):
    """Why something did not pass."""

    message: str
    status: CheckStatus = "fail"
    line: int | None = None
    # Other functions that would explain it, if they are wrong themselves.
    suspects: Collection[str] = ()
    # Of the tries in different styles, the one that got furthest is reported.
    further: float = 0
    started: bool = False
    is_crash: bool = False
    # Whether the rest of a game can be judged despite it.
    is_minor: bool = False
    replay: Json | None = None

    def point_to(self, slips: Sequence[Slip]) -> None:
        """Add the first slip that shows in the text of what has failed."""
        if slips and self.status == "fail":
            line, advice = slips[0]
            ends_in_code = self.message.rpartition("\n")[2].startswith(" ")
            self.message = (on_lines if ends_in_code else sentences)(self.message, unpacked(advice))
            self.line = self.line or line


def quote(lines: list[str], line: int) -> str:
    """A line of the program, set out to be a line of a message."""
    text = "".join(lines[line - 1 : line]).strip()
    code = printable(text[:100]) + ("..." if len(text) > 100 else "")
    return indented(t("line {line}:  {code}", line=line, code=code))
