"""The one way in, for the command and the pages alike."""

import re
from base64 import b64encode

from bullscows.game.rules import Rules
from bullscows.teach.judge.findings import Finding, quote
from bullscows.teach.judge.guesser import Contest
from bullscows.teach.judge.program import Program, Questioner
from bullscows.teach.judge.report import Check, Report, full_report, report_of, verdict
from bullscows.teach.judge.trials import Trials
from bullscows.teach.judge.verdicts import Verdicts
from bullscows.teach.runner.values import Json
from bullscows.teach.steps import FUNCTIONS, Extension
from bullscows.text.lines import on_lines
from bullscows.text.messages import Message, sentences, t, tn
from bullscows.text.packing import unpacked
from bullscows.text.quoting import printable

_WORST_FIRST = ("fail", "missing", "unknown", "pass")
_NOT_TEXT = Message(
    "Python cannot read this file. "
    "Save it as plain text: in Notepad, choose Save As and set Encoding to UTF-8."
)


class Judging:
    """The judge waits by handing its request to whoever has the runner: a pipe or a worker.

    That runner must be new, and must have run no program yet.
    """

    def __init__(
        self,
        file: bytes,
        extension: Extension | None = None,
        seed: int = 0,
        secret: str | None = None,
    ) -> None:
        """A guesser plays the codes that the `seed` chooses, or else the one `secret`."""
        self._contest = Contest(seed, secret) if extension == "guesser" else None
        self._judging = _judge(file, extension, self._contest)

    def step(self, reply: str | None) -> Json:
        """Gives `{"ask": request}`, whose reply the next step takes, or else `{"report": ...}`.

        Both are JSON text. If the runner had to be ended, or died, the reply is "".
        A request comes with the number of codes that a guesser has `found` so far.
        """
        try:
            request = self._judging.send(reply)
        except StopIteration as done:
            return {"report": self._contest.completed(done.value) if self._contest else done.value}
        return {"ask": request, "found": self._contest.found if self._contest else None}


async def _judge(file: bytes, extension: Extension | None, contest: Contest | None) -> Report:
    runner = Questioner()
    try:
        # None of the program has run yet, so this one reply can be trusted.
        read = await runner.ask({"do": "read", "file": b64encode(file).decode()})
    except Finding:
        return report_of({}, t("Python stopped while it was reading this file."))
    if "syntax" in read:
        return _syntax_error(read["text"].split("\n"), read["syntax"])
    if "outline" not in read:
        return report_of({}, _NOT_TEXT())
    program = Program(read["text"], read["outline"], runner)
    if contest:
        return await contest.judge(program)
    lengths = (4, 3, 5) if extension == "levels" else (4,)
    levels = [
        Verdicts(
            Trials(program, Rules("classic", length=n, repeats=extension == "repeats"), extension)
        )
        for n in lengths
    ]
    for level in levels:
        await level.give()
    checks, game = [_worst(levels, name) for name in FUNCTIONS], _worst(levels, "game")
    notes = dict.fromkeys(note for level in levels for note in level.trials.notes)
    mostly_missing = sum(check["status"] == "missing" for check in checks) > len(checks) / 2
    return full_report(checks, game, notes, mostly_missing and program.outline["looks_like_a_game"])


def _worst(levels: list[Verdicts], name: str) -> Check:
    worst = min(levels, key=lambda level: _WORST_FIRST.index(level.checks[name]["status"]))
    check = worst.checks[name].copy()
    if check["status"] != "pass" and any(
        level.checks[name]["message"] != check["message"] for level in levels
    ):
        digits = worst.trials.rules.length
        level = tn("This is with {count} digit.", "This is with {count} digits.", digits)
        check["message"] = sentences(level, check["message"])
    return check


def _syntax_error(lines: list[str], error: Json) -> Report:
    line, said = error["line"], printable(error["said"].partition(": ")[2]).rstrip(".?")
    python_says = t("Python says: {error}.", error=said) if said else ""
    message = on_lines(
        t("Python cannot run the file, because of a syntax error:"),
        quote(lines, line),
        sentences(python_says, unpacked(error["packed"])),
    )
    # A line that has lost its indentation still belongs to the def above it.
    starts = r"def\s+(\w+)" + ("" if error["indented"] else r"|[^\W\d]")
    above = lines[: line - error["indented"]]
    owners = [found[1] for text in above if (found := re.match(starts, text))]
    names = [owners[-1]] if owners and owners[-1] in FUNCTIONS else ["file", "main"]
    reached = {name: verdict(name, "fail", message, line) for name in (*names, "game")}
    return report_of(reached, t("This waits for the syntax error at line {line}.", line=line))
