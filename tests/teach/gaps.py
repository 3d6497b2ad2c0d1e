"""The lesson, as it is done by a pupil who asks for the code with gaps at every step."""

from bullscows.teach.lesson import workshop_starter
from bullscows.teach.lesson.guides import GUIDES

ANSWERS = {
    "welcome": ["four", "ten", "in the right place", "in the wrong place"],
    "validate_actual": ["number", "digit", "1", "False", "True"],
    "actual": [
        "str",
        "1000",
        "9999",
        "validate_actual",
        "str(random.randint(1000, 9999))",
        "number",
    ],
    "validate_guess": ["4", "guess", "0123456789", "False", "validate_actual", "True"],
    "guess": ["input", "validate_guess", "4 different digits", 'input("Again: ")', "typed"],
    "bulls_and_cows": ["0", "0", "4", "number[place]", "1", "number", "cows + 1", "bulls", "cows"],
    "main": ["actual", "11", "guess", "bulls_and_cows", "bulls", "cows", "4", "number"],
}


def filled_in(steps=None):
    """The program after so many steps, or after all of them."""
    program = workshop_starter()
    for guide in GUIDES[:steps]:
        code = guide.with_gaps.replace("___", "{}").format(*ANSWERS[guide.step.function])
        program = program.replace(f"def {guide.step.signature}:\n    pass", code)
    return program
