"""The lesson's steps and extensions, in the order that the handout, checker and page all keep.

The checker takes this into the browser, so it needs only the standard library.
"""

from typing import Literal, NamedTuple, get_args

from bullscows.text.messages import Message

ATTEMPTS = 10


class LessonStep(NamedTuple):
    """One function to write. It may need a `validator`, which is the step before it."""

    function: str
    parameters: tuple[str, ...]
    job: Message
    validator: str | None = None

    @property
    def signature(self) -> str:
        return f"{self.function}({', '.join(self.parameters)})"


# Each uses only those before it.
STEPS = (
    LessonStep("welcome", (), Message("Print the rules of the game.")),
    LessonStep(
        "validate_actual", ("number",), Message("Return False if a digit repeats, or else True.")
    ),
    LessonStep("actual", (), Message("Return a random hidden number."), "validate_actual"),
    LessonStep(
        "validate_guess", ("guess",), Message("Return True if the guess is allowed, or else False.")
    ),
    LessonStep(
        "guess", (), Message("Ask until the guess is allowed, and return it."), "validate_guess"
    ),
    LessonStep("bulls_and_cows", ("number", "guess"), Message("Return the bulls and the cows.")),
    LessonStep("main", (), Message("Play a game of ten attempts.")),
)
STEP_OF = {step.function: step for step in STEPS}
# The order of a report's checks and of the CSV's columns, on which teachers' programs rely.
FUNCTIONS = (
    "actual",
    "validate_actual",
    "guess",
    "validate_guess",
    "bulls_and_cows",
    "welcome",
    "main",
)
# The one function of the extension in which the computer guesses.
GUESSER = "next_guess"

Extension = Literal["two_players", "levels", "repeats", "guesser"]
EXTENSIONS: tuple[Extension, ...] = get_args(Extension)
