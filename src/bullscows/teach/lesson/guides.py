"""What pupils are told about each step and extension: in the starter, on paper and on the page."""

from typing import NamedTuple

from bullscows.teach.steps import EXTENSIONS, STEP_OF, STEPS, Extension, LessonStep


class Guide(NamedTuple):
    """`trial` is a line to try. `plan` is pseudo-code, and `tip` is HTML that goes with it."""

    step: LessonStep
    details: tuple[str, ...]
    examples: tuple[str, ...]
    trial: str
    plan: str
    tip: str = ""

    @property
    def number(self) -> int:
        return STEPS.index(self.step) + 1

    @property
    def job(self) -> str:
        return self.step.job[0].upper() + self.step.job[1:]


class ExtensionGuide(NamedTuple):
    name: Extension
    title: str
    task: str

    @property
    def letter(self) -> str:
        return "ABC"[EXTENSIONS.index(self.name)]


_GUIDES = (
    Guide(
        STEP_OF["actual"],
        details=(
            "It is text: four different digits, not starting with 0.",
            "First make it return any number from 1000 to 9999.",
            "Once step 2 works, use validate_actual to throw away numbers with repeats.",
        ),
        examples=('actual() might return "4561" now, and "9270" next time',),
        trial="actual()",
        plan="""\
set number to a random integer from 1000 to 9999, turned into text
while validate_actual says that number is not legal:
    set number to a new random integer, turned into text
return number""",
        tip="You may need <code>random.randint(1000, 9999)</code>, <code>str()</code> and "
        "<code>while not</code>.",
    ),
    Guide(
        STEP_OF["validate_actual"],
        details=(),
        examples=(
            'validate_actual("4561") returns True',
            'validate_actual("4564") returns False',
        ),
        trial='validate_actual("4564")',
        plan="""\
for each digit in number:
    if that digit is in number more than once:
        return False
return True""",
        tip="<code>number.count(digit)</code> says how often it is there. "
        "The last line is outside the loop.",
    ),
    Guide(
        STEP_OF["guess"],
        details=(
            "First make it ask once, and return the text that is typed.",
            "Once step 4 works, use validate_guess to ask again after a guess that is not legal.",
        ),
        examples=('The player types 12, then 12a4, then 1234. guess() returns "1234"',),
        trial="guess()",
        plan="""\
ask for a guess, and call it typed
while validate_guess says that typed is not legal:
    say what a legal guess is like
    ask again, and call it typed
return typed""",
        tip="Use <code>input()</code> without <code>int()</code>. Do not call the variable "
        "<code>guess</code>: that is the function's name.",
    ),
    Guide(
        STEP_OF["validate_guess"],
        details=(
            "A legal guess is four different digits.",
            "You may choose whether to allow one that starts with 0.",
        ),
        examples=(
            'validate_guess("1234") returns True',
            'validate_guess("123") returns False, as it is too short',
            'validate_guess("12a4") returns False, as "a" is not a digit',
            'validate_guess("1123") returns False, as 1 repeats',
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
        tip="<code>len(guess)</code> is the length. "
        "Which of your functions can already spot a repeat?",
    ),
    Guide(
        STEP_OF["bulls_and_cows"],
        details=(
            "They are two integers, with the bulls first.",
            "A bull is a right digit in the right place.",
            "A cow is a right digit in the wrong place. A bull is never also a cow.",
        ),
        examples=('bulls_and_cows("4561", "4610") returns (1, 2)',),
        trial='bulls_and_cows("4561", "4610")',
        plan="""\
set bulls to 0 and cows to 0
for each place from 0 to 3:
    if guess and number have the same digit at that place:
        add 1 to bulls
    otherwise, if the digit of guess at that place is in number:
        add 1 to cows
return bulls, cows""",
        tip='<code>guess[place]</code> is one digit. "Otherwise, if" is <code>elif</code>.',
    ),
    Guide(
        STEP_OF["welcome"],
        details=("Write them for someone who has never played.",),
        examples=('It might start "I am thinking of a number with four digits."',),
        trial="welcome()",
        plan="""\
print what the hidden number is like
print how many attempts there are
print what a bull is, and what a cow is""",
    ),
    Guide(
        STEP_OF["main"],
        details=(
            "Use your other functions, and show the score after each attempt.",
            "Congratulate a player who wins, even on the tenth attempt.",
            "If they lose, say something kind and show the number.",
        ),
        examples=('If the number is 4561, 4610 might print "Bulls: 1  Cows: 2"',),
        trial="main()",
        plan="""\
call welcome
set number to what actual returns
for each attempt from 1 to 10:
    set typed to what guess returns
    set bulls, cows to what bulls_and_cows returns for number and typed
    print the bulls and the cows
    if bulls is 4:
        congratulate the player
        return
say something kind, and print number""",
        tip="<code>range(1, 11)</code> counts from 1 to 10. The <code>return</code> ends the game, "
        "so a winner never reaches the last line.",
    ),
)
GUIDES = tuple(sorted(_GUIDES, key=lambda guide: guide.number))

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
        "Why is it wrong? Mend it.",
    ),
)
