"""The tasks. A pupil has a program for each, and the markbook a column."""

from typing import NamedTuple

from bullscows.teach.lesson.guides import EXTENSION_GUIDES
from bullscows.teach.steps import FUNCTIONS
from bullscows.text.messages import Message


class Task(NamedTuple):
    """The checker knows an extension by its task's name."""

    name: str
    heading: Message  # Short enough for a column.
    title: Message
    out_of: int = len(FUNCTIONS)


LESSON = Task("lesson", Message("Lesson"), Message("The lesson's game"))
_HEADINGS = (
    Message("Extension A"),
    Message("Extension B"),
    Message("Extension C"),
    Message("Extension D"),
)
_EXTENSIONS = [
    Task(guide.name, heading, guide.title, out_of=1 if guide.name == "guesser" else len(FUNCTIONS))
    for guide, heading in zip(EXTENSION_GUIDES, _HEADINGS, strict=True)
]
TASKS = {task.name: task for task in (LESSON, *_EXTENSIONS)}
