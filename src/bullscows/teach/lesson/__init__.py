"""The lesson's files. The extensions are templates that replace parts of the model answer."""

from markupsafe import Markup

from bullscows.teach.lesson.guides import EXTENSION_GUIDES, GUIDES, TYPE_TRIALS
from bullscows.teach.templates import TEMPLATES
from bullscows.text.command import COMMAND
from bullscows.text.messages import ENGLISH, LANGUAGE, speaking

# Each file's place in the lesson's folder, with its template and what it is for.
FILES = {
    "teacher.html": ("teacher.html", "Notes for you. Start here."),
    "handout.html": ("handout.html", "For every pupil, on paper."),
    "extra_help.html": ("extra_help.html", "Plans and code with gaps, for those who need them."),
    "starter.py": ("starter.jinja", "For every pupil, to fill in."),
    "solution.py": ("solution.jinja", "The model answer."),
    "extensions/two_players.py": ("two_players.jinja", "The answer to extension A."),
    "extensions/levels.py": ("levels.jinja", "The answer to extension B."),
    "extensions/repeats.py": ("repeats.jinja", "The answer to extension C."),
    "extensions/guesser.py": ("guesser.jinja", "The answer to extension D."),
}
# These are in the reader's language, and the rest in English.
_TRANSLATED = ("handout.html", "extra_help.html")


def lesson_file(name: str, script: str = "", back: str = "/class") -> str:
    """With the address of its `script`, a page gets Back and Print."""
    template, _ = FILES[name]
    with speaking(LANGUAGE.get() if name in _TRANSLATED else ENGLISH):
        return TEMPLATES.get_template(f"lesson/{template}").render(
            command=COMMAND,
            guides=GUIDES,
            extension_guides=EXTENSION_GUIDES,
            type_trials=TYPE_TRIALS,
            tools=script and {"back": back, "script": script},
        )


def workshop_starter() -> str:
    """Without the notes of starter.py, since the page says what each function is for."""
    return TEMPLATES.get_template("lesson/bare_starter.jinja").render(guides=GUIDES)


def scoring_picture() -> Markup:
    return Markup(TEMPLATES.get_template("lesson/scoring.html").render())


def model_answers(script: str) -> str:
    """All of them on one page, for a teacher who has only a browser."""
    programs = [
        (name, purpose, lesson_file(name))
        for name, (_, purpose) in FILES.items()
        if name.endswith(".py") and name != "starter.py"
    ]
    tools = {"back": "/class", "script": script}
    with speaking(ENGLISH):
        return TEMPLATES.get_template("lesson/answers.html").render(programs=programs, tools=tools)
