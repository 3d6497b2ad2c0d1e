"""Steps of reasoning, as a numbered list."""

from collections.abc import Container, Sequence

from bullscows.coach.reasons import Step, legend, outline
from bullscows.coach.reasons.nudges import Nudge
from bullscows.game.rules import Rules
from bullscows.terminal.screen import say


def show_steps(rules: Rules, steps: Sequence[Step], numbers: Container[int] | None = None) -> None:
    """Those with these numbers, or all. The legend comes with the first."""
    for number in range(1, len(steps) + 1):
        if numbers is None or number in numbers:
            if number == 1:
                say(legend(rules), "  ")
            for label, text in outline(steps[number - 1 : number], number):
                say(text, "  ", f"{label} ")


def show_nudge(rules: Rules, steps: Sequence[Step], nudge: Nudge) -> None:
    if nudge.text:
        say(nudge.text, "  ")
    show_steps(rules, steps, nudge.steps)
    if nudge.kind == "wrong_note":
        say("Type note it to take what is wrong out of your notes.", "  ")
    elif nudge.notes:
        say("Type note it to add this to your notes.", "  ")
