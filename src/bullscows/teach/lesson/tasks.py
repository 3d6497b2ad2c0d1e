"""The tasks. A pupil has a program for each, and the markbook a column."""

from typing import NamedTuple

from bullscows.teach.lesson.guides import EXTENSION_GUIDES
from bullscows.teach.steps import FUNCTIONS


class Task(NamedTuple):
    """The checker knows an extension by its task's name."""

    name: str
    heading: str  # Short enough for a column.
    title: str
    out_of: int = len(FUNCTIONS)


LESSON = Task("lesson", "Lesson", "The lesson's game")
_EXTENSIONS = [
    Task(
        guide.name,
        f"Extension {guide.letter}",
        guide.title,
        out_of=1 if guide.name == "guesser" else len(FUNCTIONS),
    )
    for guide in EXTENSION_GUIDES
]
TASKS = {task.name: task for task in (LESSON, *_EXTENSIONS)}
