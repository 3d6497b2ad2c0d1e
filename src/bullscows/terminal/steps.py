"""Steps of reasoning, as a numbered list."""

from collections.abc import Sequence

from bullscows.coach.reasons import LEGEND, Step, outline
from bullscows.coach.reasons.nudges import Nudge
from bullscows.terminal.screen import say


def show_steps(steps: Sequence[Step]) -> None:
    if steps:
        say(LEGEND(), "  ")
    _show(steps, 1)


def show_nudge(steps: Sequence[Step], nudge: Nudge, is_first: bool) -> None:
    if nudge.text:
        say(nudge.text, "  ")
    if nudge.steps and is_first:
        say(LEGEND(), "  ")
    for number in nudge.steps:
        _show([steps[number - 1]], number)
    if nudge.kind == "wrong_note":
        say("Type note it to take what is wrong out of your notes.", "  ")
    elif nudge.notes:
        say("Type note it to add this to your notes.", "  ")


def _show(steps: Sequence[Step], first: int) -> None:
    for label, text in outline(steps, first):
        say(text, "  ", f"{label} ")
