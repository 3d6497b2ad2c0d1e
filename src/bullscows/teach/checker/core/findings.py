"""Putting what went wrong into kind, plain words."""

import re
import sys
from collections.abc import Collection
from dataclasses import dataclass
from difflib import get_close_matches

from bullscows.teach.checker.core.advice import INDENT, UNCLOSED_NOTES, advice, unclosed_notes
from bullscows.teach.checker.core.run import Fault, Stop
from bullscows.teach.checker.core.source import Source, quote
from bullscows.teach.checker.report import CheckStatus, Report, report_of, verdict
from bullscows.teach.steps import FUNCTIONS
from bullscows.text.quoting import printable

_STOPS = {
    "endless loop": "{} takes too long. This loop seems never to end:{}What would make it stop?",
    "endless printing": "{} never stops printing:{}What would make the loop round it stop?",
    "too many steps": "{} takes too many steps to be checked. It had got to:{}",
}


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


def explain(source: Source, fault: Fault, subject: str, hint: str = "") -> Finding:
    """A crash or a hang. `subject` starts the sentence, as in `validate_guess("12a4")`."""
    error = fault.error
    line = fault.lines[-1] if fault.lines else None
    code = quote(source.lines, line) if line else "\n"
    suspects = source.owners(fault.lines) | {getattr(error, "name", "")}
    if isinstance(error, Stop):
        status: CheckStatus = "unknown" if error.why == "too many steps" else "fail"
        return Finding(_STOPS[error.why].format(subject, code), status, line, suspects)
    if _needs_another_computer(error):
        message = (
            f"{subject} needs something that the checker does not have:{code}"
            "It runs your file alone, with no other files, programs or windows."
        )
        return Finding(message, "unknown", line, suspects, -1)
    said = printable(f"{type(error).__name__}: {error}"[:200]).rstrip(".: ")
    message = f"{subject} stopped with an error:{code}{said}. {hint or advice(error)}"
    return Finding(message, "fail", line, suspects, -0.5)


def unreadable(content: bytes, error: Exception) -> Report:
    """The report on a file that Python will not run."""
    if b"\0" in content or not isinstance(error, SyntaxError) or not error.lineno:
        how = "Save it as plain text: in Notepad, choose Save As and set Encoding to UTF-8."
        return report_of({}, f"Python cannot read this file. {how}")
    lines = re.split("\r\n|\r|\n", content.decode("utf-8-sig", errors="replace"))
    opened = unclosed_notes("\n".join(lines))
    line = opened or error.lineno
    code = quote(lines, line)
    if sys.version_info < (3, 12) and re.search(r"""f(["'])[^"']*\{[^}]*\1.*\}""", code):
        how = "Newer ones may. Inside { } in an f-string, use the other kind of quotation mark."
        return report_of({}, f"The checker's Python, 3.11, cannot read this line:{code}{how}")
    message = (
        f"Python cannot run the file, because of a syntax error here or just above:{code}"
        f"Python says: {printable(error.msg[:200]).rstrip('.?')}. {advice(error)}"
    )
    if opened:
        message = f"Python cannot run the file:{code}{UNCLOSED_NOTES}"
    # A line that has lost its indentation still belongs to the def above it.
    starts = r"def\s+(\w+)" + ("" if advice(error) == INDENT else r"|[A-Za-z_]")
    above = lines[: line - isinstance(error, IndentationError)]
    owners = [found[1] for text in above if (found := re.match(starts, text))]
    names = [owners[-1]] if owners and owners[-1] in FUNCTIONS else ["file", "main"]
    reached = {name: verdict(name, "fail", message, line) for name in (*names, "game")}
    return report_of(reached, f"This waits for the syntax error at line {line}.")


def _needs_another_computer(error: BaseException) -> bool:
    """Whether it could work for the pupil, and is not just `random` or `time` misspelt."""
    if isinstance(error, AttributeError):
        return error.name in ("windll", "startfile", "shell")  # Only on Windows, or in IDLE.
    if isinstance(error, ModuleNotFoundError):
        return not get_close_matches((error.name or "").lower(), ("random", "time"), cutoff=0.8)
    return isinstance(error, OSError)
