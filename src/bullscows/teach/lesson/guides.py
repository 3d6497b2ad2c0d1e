"""What pupils are told about each step and extension: in the starter, on paper and on the page."""

from textwrap import indent
from typing import NamedTuple

from bullscows.teach.steps import EXTENSIONS, STEP_OF, STEPS, Extension, LessonStep


class Guide(NamedTuple):
    """`trial` is a line to try. Help is the `plan` with its `tip`, and then code with `gaps`.

    In sentences, code is between backticks.
    """

    step: LessonStep
    details: tuple[str, ...]
    examples: tuple[str, ...]
    trial: str
    plan: str
    gaps: str
    tip: str

    @property
    def number(self) -> int:
        return STEPS.index(self.step) + 1

    @property
    def job(self) -> str:
        return self.step.job()

    @property
    def with_gaps(self) -> str:
        return f"def {self.step.signature}:\n{indent(self.gaps, '    ')}"


class ExtensionGuide(NamedTuple):
    name: Extension
    title: str
    task: str

    @property
    def letter(self) -> str:
        return "ABCDEF"[EXTENSIONS.index(self.name)]


class TypeTrial(NamedTuple):
    """A line for the pupil to type. It is done once a line with all it `needs` has `printed`."""

    task: str
    line: str
    needs: tuple[str, ...]
    printed: str
    meaning: str


TYPE_TRIALS = (
    TypeTrial(
        "`type` says what kind of value something is.",
        "print(type(4561))",
        ("print", "type"),
        "<class 'int'>",
        "`int` means an integer: a whole number, for sums.",
    ),
    TypeTrial(
        "Now put quotation marks round the digits.",
        'print(type("4561"))',
        ("print", "type"),
        "<class 'str'>",
        "`str` means text. Your game keeps its numbers as text, to look at each digit.",
    ),
    TypeTrial(
        "They look the same. Are they equal?",
        'print("4561" == 4561)',
        ("print", "==", "4561"),
        "False",
        "Text is never equal to an integer.",
    ),
    TypeTrial(
        "What kind of value does a player type? Answer with some digits.",
        'print(type(input("Digits? ")))',
        ("print", "type", "input"),
        "<class 'str'>",
        "`input` always gives text, even when you type digits.",
    ),
)

GUIDES = (
    Guide(
        STEP_OF["welcome"],
        details=(
            "The player has ten attempts to find a number with four different digits. "
            "A bull is a right digit in the right place. "
            "A cow is a right digit in the wrong place.",
        ),
        examples=('You could start with `print("Find my number!")`',),
        trial="welcome()",
        plan="""\
print what the hidden number is like
print how many attempts there are
print what a bull is
print what a cow is""",
        gaps="""\
print("My number has ___ different digits.")
print("You have ___ attempts.")
print("A bull is ___.")
print("A cow is ___.")""",
        tip="Each line starts with four spaces, so that it is inside the function.",
    ),
    Guide(
        STEP_OF["validate_actual"],
        details=("`number` is text, with four digits.",),
        examples=(
            '`validate_actual("4561")` returns `True`',
            '`validate_actual("4565")` returns `False`',
        ),
        # A repeat of the first digit would hide a `return True` that is inside the loop.
        trial='validate_actual("4565")',
        plan="""\
for each digit in number:
    if that digit is in number more than once:
        return False
return True""",
        gaps="""\
for digit in ___:
    if number.count(___) > ___:
        return ___
return ___""",
        tip='`"4565".count("5")` is 2. The last line is outside the loop.',
    ),
    Guide(
        STEP_OF["actual"],
        details=(
            "It is text: four different digits, not starting with 0.",
            "Use your `validate_actual` to throw away numbers with a repeat.",
        ),
        examples=('`actual()` might return `"4561"` now, and `"9270"` next time',),
        trial="actual()",
        plan="""\
set number to a random integer from 1000 to 9999, turned into text
while validate_actual says False for number:
    set number to a new random integer, turned into text
return number""",
        gaps="""\
number = ___(random.randint(___, ___))
while not ___(number):
    number = ___
return ___""",
        tip="`random.randint(1, 6)` rolls a dice. `str(6)` turns 6 into text.",
    ),
    Guide(
        STEP_OF["validate_guess"],
        details=(
            "A guess is allowed if it is four different digits.",
            "You choose whether it may start with 0.",
        ),
        examples=(
            '`validate_guess("1234")` returns `True`',
            '`validate_guess("123")` returns `False`',
            '`validate_guess("12a4")` returns `False`',
            '`validate_guess("1123")` returns `False`',
        ),
        trial='validate_guess("12a4")',
        plan="""\
if the length of guess is not 4:
    return False
for each character in guess:
    if the character is not in "0123456789":
        return False
if a digit repeats:
    return False
return True""",
        gaps="""\
if len(guess) != ___:
    return False
for character in ___:
    if character not in "___":
        return ___
if not ___(guess):
    return False
return ___""",
        tip="`len(guess)` is the length. Which of your functions can already spot a repeat?",
    ),
    Guide(
        STEP_OF["guess"],
        details=("Use your `validate_guess` to decide whether to ask again.",),
        examples=('The player types 12, then 12a4, then 1234. `guess()` returns `"1234"`',),
        trial="guess()",
        plan="""\
ask for a guess, and call it typed
while validate_guess says False for typed:
    say what a guess must be like
    ask again, and call it typed
return typed""",
        gaps="""\
typed = ___("Your guess: ")
while not ___(typed):
    print("___")
    typed = ___
return ___""",
        tip="Use `input()` without `int()`. Do not call the variable `guess`: "
        "that is the function's name.",
    ),
    Guide(
        STEP_OF["bulls_and_cows"],
        details=("They are two integers, with the bulls first. A bull is never also a cow.",),
        examples=('`bulls_and_cows("4561", "4610")` returns `(1, 2)`',),
        trial='bulls_and_cows("4561", "4610")',
        plan="""\
set bulls to 0 and cows to 0
for each place from 0 to 3:
    if guess and number have the same digit at that place:
        add 1 to bulls
    otherwise, if the digit of guess at that place is in number:
        add 1 to cows
return bulls, cows""",
        gaps="""\
bulls = ___
cows = ___
for place in range(___):
    if guess[place] == ___:
        bulls = bulls + ___
    elif guess[place] in ___:
        cows = ___
return ___, ___""",
        tip='`guess[place]` is one digit. "Otherwise, if" is `elif`.',
    ),
    Guide(
        STEP_OF["main"],
        details=(
            "Use your other functions, and show the score after each attempt.",
            "Say well done to a player who wins, even on the tenth attempt.",
            "If they lose, say something kind and show the number.",
        ),
        examples=("If the number is 4561, the guess 4610 might print `Bulls: 1 Cows: 2`",),
        trial="main()",
        plan="""\
call welcome
set number to what actual returns
for each attempt from 1 to 10:
    set typed to what guess returns
    set bulls, cows to what bulls_and_cows returns for number and typed
    print the bulls and the cows
    if bulls is 4:
        say well done
        return
say something kind, and print number""",
        gaps="""\
welcome()
number = ___()
for attempt in range(1, ___):
    typed = ___()
    bulls, cows = ___(number, typed)
    print("Bulls:", ___, "Cows:", ___)
    if bulls == ___:
        print("Well done!")
        return
print("Good try. It was", ___)""",
        tip="`range(1, 4)` counts 1, 2, 3. The `return` ends the game, "
        "so a winner never reaches the last line.",
    ),
)

EXTENSION_GUIDES = (
    ExtensionGuide(
        "two_players",
        "Two players",
        "Each player types a hidden number, and they take turns to guess the other's. "
        "Player 1 types their number first, and guesses first. "
        "Which functions can stay as they are? Is it fair that Player 1 starts?",
    ),
    ExtensionGuide(
        "levels",
        "Easy, medium and hard",
        "Let the player choose three, four or five digits. "
        "Find every place where your program relies on there being four.",
    ),
    ExtensionGuide(
        "repeats",
        "Repeated digits",
        "Allow numbers and guesses such as 1123. Each digit of the number may be matched only "
        "once. Work out by hand what 1156 scores against 1234, then see what your program says. "
        "Why is it wrong? Fix it.",
    ),
    ExtensionGuide(
        "guesser",
        "The computer guesses",
        "Write `next_guess(history)`, which returns the computer's next guess as text. "
        "`history` lists each guess so far, with its bulls and cows. "
        "Use your own `bulls_and_cows` to find a number that fits them all.",
    ),
)
