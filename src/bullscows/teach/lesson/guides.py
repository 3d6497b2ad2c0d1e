"""What pupils are told about each step and extension: in the starter, on paper and on the page.

In sentences, code is between backticks. In code, each {} is for the next of the `words` that it
prints, which are in the pupil's language.
"""

import json
from textwrap import indent
from typing import NamedTuple

from bullscows.teach.steps import EXTENSIONS, STEP_OF, STEPS, Extension, LessonStep
from bullscows.text.messages import Message, t


class Returns(NamedTuple):
    """An example that is only a call and its result."""

    call: str
    value: str

    def __str__(self) -> str:
        return t("`{call}` returns `{value}`", call=self.call, value=self.value)


class Guide(NamedTuple):
    """`trial` is a line to try. Help is the `plan` with its `tip`, and then code with `gaps`.

    Each line of the plan comes with the depth of its indent.
    """

    step: LessonStep
    details: tuple[Message, ...]
    examples: tuple[Message | Returns, ...]
    trial: str
    plan: tuple[tuple[int, Message], ...]
    gaps: str
    tip: Message
    words: tuple[Message, ...] = ()

    @property
    def number(self) -> int:
        return STEPS.index(self.step) + 1

    @property
    def job(self) -> str:
        return self.step.job()

    @property
    def with_gaps(self) -> str:
        return f"def {self.step.signature}:\n{indent(_worded(self.gaps, self.words), '    ')}"


class ExtensionGuide(NamedTuple):
    name: Extension
    title: Message
    task: Message

    @property
    def letter(self) -> str:
        return "ABCDEF"[EXTENSIONS.index(self.name)]

    @property
    def option(self) -> str:
        """As a sentence names it, for the command that checks."""
        return f"`--{self.name.replace('_', '-')}`"


class TypeTrial(NamedTuple):
    """A line for the pupil to type. It is done once a line with all it `needs` has `printed`."""

    task: Message
    code: str
    needs: tuple[str, ...]
    printed: str
    meaning: Message
    words: tuple[Message, ...] = ()

    @property
    def line(self) -> str:
        return _worded(self.code, self.words)


def _worded(code: str, words: tuple[Message, ...]) -> str:
    return code.format(*(json.dumps(each(), ensure_ascii=False) for each in words))


TYPE_TRIALS = (
    TypeTrial(
        Message("`type` says what kind of value something is."),
        "print(type(4561))",
        ("print", "type"),
        "<class 'int'>",
        Message("`int` means an integer: a whole number, for sums."),
    ),
    TypeTrial(
        Message("Now put quotation marks round the digits."),
        'print(type("4561"))',
        ("print", "type"),
        "<class 'str'>",
        Message("`str` means text. Your game keeps its numbers as text, to look at each digit."),
    ),
    TypeTrial(
        Message("They look the same. Are they equal?"),
        'print("4561" == 4561)',
        ("print", "==", "4561"),
        "False",
        Message("Text is never equal to an integer."),
    ),
    TypeTrial(
        Message("What kind of value does a player type? Answer with some digits."),
        "print(type(input({})))",
        ("print", "type", "input"),
        "<class 'str'>",
        Message("`input` always gives text, even when you type digits."),
        words=(Message("Digits? ", context="printed by a pupil's game"),),
    ),
)

GUIDES = (
    Guide(
        STEP_OF["welcome"],
        details=(
            Message(
                "The player has ten attempts to find a number with four different digits. A "
                "bull is a right digit in the right place. A cow is a right digit in the wrong "
                "place."
            ),
        ),
        examples=(Message('You could start with `print("Find my number!")`'),),
        trial="welcome()",
        plan=(
            (0, Message("print what the hidden number is like", context="plan")),
            (0, Message("print how many attempts there are", context="plan")),
            (0, Message("print what a bull is", context="plan")),
            (0, Message("print what a cow is", context="plan")),
        ),
        gaps="""\
print({})
print({})
print({})
print({})""",
        tip=Message("Each line starts with four spaces, so that it is inside the function."),
        words=(
            Message("My number has ___ different digits.", context="printed by a pupil's game"),
            Message("You have ___ attempts.", context="printed by a pupil's game"),
            Message("A bull is ___.", context="printed by a pupil's game"),
            Message("A cow is ___.", context="printed by a pupil's game"),
        ),
    ),
    Guide(
        STEP_OF["validate_actual"],
        details=(Message("`number` is text, with four digits."),),
        examples=(
            Returns('validate_actual("4561")', "True"),
            Returns('validate_actual("4565")', "False"),
        ),
        # A repeat of the first digit would hide a `return True` that is inside the loop.
        trial='validate_actual("4565")',
        plan=(
            (0, Message("for each digit in `number`:", context="plan")),
            (1, Message("if that digit is in `number` more than once:", context="plan")),
            (2, Message("return False", context="plan")),
            (0, Message("return True", context="plan")),
        ),
        gaps="""\
for digit in ___:
    if number.count(___) > ___:
        return ___
return ___""",
        tip=Message('`"4565".count("5")` is 2. The last line is outside the loop.'),
    ),
    Guide(
        STEP_OF["actual"],
        details=(
            Message("It is text: four different digits, not starting with 0."),
            Message("Use your `validate_actual` to throw away numbers with a repeat."),
        ),
        examples=(Message('`actual()` might return `"4561"` now, and `"9270"` next time'),),
        trial="actual()",
        plan=(
            (
                0,
                Message(
                    "set `number` to a random integer from 1000 to 9999, turned into text",
                    context="plan",
                ),
            ),
            (0, Message("while `validate_actual` says False for `number`:", context="plan")),
            (1, Message("set `number` to a new random integer, turned into text", context="plan")),
            (0, Message("return `number`", context="plan")),
        ),
        gaps="""\
number = ___(random.randint(___, ___))
while not ___(number):
    number = ___
return ___""",
        tip=Message("`random.randint(1, 6)` rolls a dice. `str(6)` turns 6 into text."),
    ),
    Guide(
        STEP_OF["validate_guess"],
        details=(
            Message("A guess is allowed if it is four different digits."),
            Message("You choose whether it may start with 0."),
        ),
        examples=(
            Returns('validate_guess("1234")', "True"),
            Returns('validate_guess("123")', "False"),
            Returns('validate_guess("12a4")', "False"),
            Returns('validate_guess("1123")', "False"),
        ),
        trial='validate_guess("12a4")',
        plan=(
            (0, Message("if the length of `guess` is not 4:", context="plan")),
            (1, Message("return False", context="plan")),
            (0, Message("for each character in `guess`:", context="plan")),
            (1, Message('if the character is not in "0123456789":', context="plan")),
            (2, Message("return False", context="plan")),
            (0, Message("if a digit repeats:", context="plan")),
            (1, Message("return False", context="plan")),
            (0, Message("return True", context="plan")),
        ),
        gaps="""\
if len(guess) != ___:
    return False
for character in ___:
    if character not in "___":
        return ___
if not ___(guess):
    return False
return ___""",
        tip=Message(
            "`len(guess)` is the length. Which of your functions can already spot a repeat?"
        ),
    ),
    Guide(
        STEP_OF["guess"],
        details=(Message("Use your `validate_guess` to decide whether to ask again."),),
        examples=(
            Message('The player types 12, then 12a4, then 1234. `guess()` returns `"1234"`'),
        ),
        trial="guess()",
        plan=(
            (0, Message("ask for a guess, and call it `typed`", context="plan")),
            (0, Message("while `validate_guess` says False for `typed`:", context="plan")),
            (1, Message("say what a guess must be like", context="plan")),
            (1, Message("ask again, and call it `typed`", context="plan")),
            (0, Message("return `typed`", context="plan")),
        ),
        gaps="""\
typed = ___({})
while not ___(typed):
    print("___")
    typed = ___
return ___""",
        tip=Message(
            "Use `input()` without `int()`. Do not call the variable `guess`: that is the "
            "function's name."
        ),
        words=(Message("Your guess: ", context="printed by a pupil's game"),),
    ),
    Guide(
        STEP_OF["bulls_and_cows"],
        details=(
            Message("They are two integers, with the bulls first. A bull is never also a cow."),
        ),
        examples=(Returns('bulls_and_cows("4561", "4610")', "(1, 2)"),),
        trial='bulls_and_cows("4561", "4610")',
        plan=(
            (0, Message("set `bulls` to 0 and `cows` to 0", context="plan")),
            (0, Message("for each place from 0 to 3:", context="plan")),
            (
                1,
                Message(
                    "if `guess` and `number` have the same digit at that place:", context="plan"
                ),
            ),
            (2, Message("add 1 to `bulls`", context="plan")),
            (
                1,
                Message(
                    "otherwise, if the digit of `guess` at that place is in `number`:",
                    context="plan",
                ),
            ),
            (2, Message("add 1 to `cows`", context="plan")),
            (0, Message("return `bulls`, `cows`", context="plan")),
        ),
        gaps="""\
bulls = ___
cows = ___
for place in range(___):
    if guess[place] == ___:
        bulls = bulls + ___
    elif guess[place] in ___:
        cows = ___
return ___, ___""",
        tip=Message('`guess[place]` is one digit. "Otherwise, if" is `elif`.'),
    ),
    Guide(
        STEP_OF["main"],
        details=(
            Message("Use your other functions, and show the score after each attempt."),
            Message("Say well done to a player who wins, even on the tenth attempt."),
            Message("If they lose, say something kind and show the number."),
        ),
        examples=(Message("If the number is 4561, the guess 4610 might print `Bulls: 1 Cows: 2`"),),
        trial="main()",
        plan=(
            (0, Message("call `welcome`", context="plan")),
            (0, Message("set `number` to what `actual` returns", context="plan")),
            (0, Message("for each attempt from 1 to 10:", context="plan")),
            (1, Message("set `typed` to what `guess` returns", context="plan")),
            (
                1,
                Message(
                    "set `bulls, cows` to what `bulls_and_cows` returns for `number` and `typed`",
                    context="plan",
                ),
            ),
            (1, Message("print the bulls and the cows", context="plan")),
            (1, Message("if `bulls` is 4:", context="plan")),
            (2, Message("say well done", context="plan")),
            (2, Message("return", context="plan")),
            (0, Message("say something kind, and print `number`", context="plan")),
        ),
        gaps="""\
welcome()
number = ___()
for attempt in range(1, ___):
    typed = ___()
    bulls, cows = ___(number, typed)
    print({}, ___, {}, ___)
    if bulls == ___:
        print({})
        return
print({}, ___)""",
        tip=Message(
            "`range(1, 4)` counts 1, 2, 3. The `return` ends the game, so a winner never "
            "reaches the last line."
        ),
        words=(
            Message("Bulls:", context="printed by a pupil's game"),
            Message("Cows:", context="printed by a pupil's game"),
            Message("Well done!", context="printed by a pupil's game"),
            Message("Good try. It was", context="printed by a pupil's game, before the number"),
        ),
    ),
)

EXTENSION_GUIDES = (
    ExtensionGuide(
        "two_players",
        Message("Two players"),
        Message(
            "Each player types a hidden number, and they take turns to guess the other's. "
            "Player 1 types their number first, and guesses first. Which functions can "
            "stay as they are? Is it fair that Player 1 starts?"
        ),
    ),
    ExtensionGuide(
        "levels",
        Message("Easy, medium and hard"),
        Message(
            "Let the player choose three, four or five digits. Find every place where your "
            "program relies on there being four."
        ),
    ),
    ExtensionGuide(
        "repeats",
        Message("Repeated digits"),
        Message(
            "Allow numbers and guesses such as 1123. Each digit of the number may be "
            "matched only once. Work out by hand what 1156 scores against 1234, then see "
            "what your program says. Why is it wrong? Fix it."
        ),
    ),
    ExtensionGuide(
        "guesser",
        Message("The computer guesses"),
        Message(
            "Write `next_guess(history)`, which returns the computer's next guess as text. "
            "`history` lists each guess so far, with its bulls and cows. Use your own "
            "`bulls_and_cows` to find a number that fits them all."
        ),
    ),
)
