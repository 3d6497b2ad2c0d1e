"""What rules are called, and what is said of them. The pocket keeper is given these tables."""

from bullscows.text.messages import Message

MODE_NAMES = {
    "numbers": Message("Numbers", context="a mode"),
    "colours": Message("Colours", context="a mode"),
    "classic": Message("Classic", context="a mode"),
}
LEVEL_NAMES = {
    "easy": Message("Easy", context="a level"),
    "medium": Message("Medium", context="a level"),
    "hard": Message("Hard", context="a level"),
    "custom": Message("Custom", context="a level"),
}
COLOUR_NAMES = {
    "R": Message("Red"),
    "Y": Message("Yellow"),
    "G": Message("Green"),
    "B": Message("Blue"),
    "P": Message("Purple"),
    "O": Message("Orange"),
    "W": Message("White"),
    "T": Message("Teal"),
    "K": Message("Black"),
    "M": Message("Magenta"),
}
OTHER_COLOUR_NAMES = Message(
    "red; yellow; green; blue; purple; orange; white; teal; black; magenta",
    context="never shown: all that may be typed for each colour, with commas between its names",
)

TITLES = {
    "easy": Message("{mode}, easy"),
    "hard": Message("{mode}, hard"),
    "baseball": Message("Number baseball", context="the game of 3 different digits from 1 to 9"),
    "digits": Message("{length} of {count} digit", "{length} of {count} digits"),
    "colours": Message("{length} of {count} colour", "{length} of {count} colours"),
    "no_zero": Message("no 0", context="in a list of rules"),
    "repeats": Message("repeats", context="in a list of rules"),
    "no_repeats": Message("no repeats", context="in a list of rules"),
    "guesses": Message("{count} guess", "{count} guesses"),
}
CUSTOM_TITLES = {
    "numbers": Message("Custom Numbers"),
    "colours": Message("Custom Colours"),
    "classic": Message("Custom Classic"),
}

DESCRIPTIONS = {
    "pegs": Message("{count} peg.", "{count} pegs."),
    "colours": Message("{count} colour, with no repeats.", "{count} colours, with no repeats."),
    "colours_repeat": Message(
        "{count} colour, which may repeat.", "{count} colours, which may repeat."
    ),
    "digits": Message("{count} different digit.", "{count} different digits."),
    "digits_repeat": Message(
        "{count} digit, which may repeat.", "{count} digits, which may repeat."
    ),
    "span": Message(
        "{count} different digit from {first} to {last}.",
        "{count} different digits from {first} to {last}.",
    ),
    "span_repeat": Message(
        "{count} digit from {first} to {last}, which may repeat.",
        "{count} digits from {first} to {last}, which may repeat.",
    ),
    "may_start": Message("It may start with 0."),
    "never_starts": Message("It never starts with 0."),
}

BAD_RULES = {
    "mode": Message("There is no mode called {typed}. Choose {names}."),
    "level": Message("There is no level called {typed}. Choose {names}."),
    "length": Message("The length must be a whole number from {least} to {most}."),
    "symbols": Message("The number of symbols must be a whole number from {least} to {most}."),
    "guesses": Message("The number of guesses must be a whole number from {least} to {most}."),
    "colours_no_zero": Message("Colours have no 0 to leave out. Choose Numbers, or allow 0."),
    "ten_no_zero": Message("Without 0 there are only 9 digits. Use fewer symbols, or allow 0."),
    "too_few": Message(
        "There are too few symbols to fill {count} place without repeating. "
        "Use more symbols or a shorter code, or allow repeats.",
        "There are too few symbols to fill {count} places without repeating. "
        "Use more symbols or a shorter code, or allow repeats.",
    ),
    "too_many": Message(
        "These rules make {count} code, and the limit is {most}. "
        "Use fewer symbols or a shorter code.",
        "These rules make {count} codes, and the limit is {most}. "
        "Use fewer symbols or a shorter code.",
    ),
}

# By an error's code. None shows anything of what was typed.
BAD_SECRETS = {
    "empty_code": Message("That code is empty."),
    "wrong_length": Message("That code is the wrong length."),
    "repeated_symbol": Message("That code has a repeat."),
    "leading_zero": Message("That code starts with 0."),
    "unknown_symbol": Message("That code has something that is not in this game."),
}
THE_RULE_IS = Message("The rule is: {rule}")
