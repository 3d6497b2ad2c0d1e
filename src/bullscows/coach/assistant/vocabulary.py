"""The words that people write in and around rows. A language is one more entry in `LANGUAGES`.

Spellings are parted by commas, and "right/correct place" stands for both of its phrases. Letter
case does not matter, and the longest spelling wins. All languages are read at once, so a spelling
may have only one meaning among them.
"""

from enum import StrEnum


class Kind(StrEnum):
    """What a token is. Each is one character, so that the shape of a line is a short string."""

    BULL = "b"
    COW = "c"
    EITHER = "e"  # B is a bull in 1b2c and a cow in 1A2B, so its partner decides.
    PLACED = "p"  # A bull, in a riddle's words.
    MISPLACED = "q"
    RIGHT = "r"  # With no word of the place.
    WRONG = "w"
    COUNT = "n"
    TWO_FIGURES = "N"
    NOTHING = "z"
    ALL = "a"
    ARTICLE = "i"  # It counts one in "a cow".
    STUD = "S"
    RING = "O"
    WIN = "W"
    DOUBT = "!"

    GUESS = "G"
    GUESS_OR_SCORE = "g"  # Such as four coloured discs, or 12 where codes have two places.
    GUESS_OR_WORD = "v"  # Such as RRYX, or "copy".

    GUESS_NAME = "k"  # It heads the column of guesses, and may have a number: "Guess 3".
    TURN = "t"  # It announces a guess too.
    SECRET = "s"
    NUMBERED = "h"  # The number after it is no score: "Class 7B".
    COUNTED = "u"  # Nor is the number before it: "9 tries".
    MONTH = "m"
    TOTAL = "x"
    ASIDE = "#"  # One of those words with its number, a time, or the number of a row.
    SCORE = "f"  # It announces a score.
    PLAIN = "."  # It changes nothing.
    GAP = " "
    COMMENT = "/"
    BULLET = "*"
    UNKNOWN_WORD = "?"
    UNKNOWN_SIGN = "%"


# A number's words are listed under the number.
Words = dict[Kind | int, str]

NOTATIONS: Words = {
    Kind.BULL: "A, S, H, strike/strikes, hit/hits, eat, 🐂",
    Kind.COW: "C, W, ball/balls, blow/blows, bite, 🐄, 🐮",
    Kind.EITHER: "B",
    Kind.STUD: "●, ⚫, ⬤, ⬛",
    Kind.RING: "○, ◯, ⚪, ⬜",
}

ENGLISH: Words = {
    Kind.BULL: "bull/bulls, black/blacks",
    Kind.COW: "cow/cows, white/whites",
    Kind.PLACED: """exact, in place/position, its/their place/places/position/positions/spot,
        right/correct/proper place/places/position/positions/spot/spots/order,
        well/rightly/correctly/properly placed/positioned, placed well/right/correctly""",
    Kind.MISPLACED: """misplaced, out of place/position/order, not in place/position,
        wrong/incorrect/different place/places/position/positions/spot/spots/order,
        wrong/wrongly/incorrectly/badly placed/positioned, placed wrong/wrongly/incorrectly,
        not well/correctly placed/positioned, not in its/their place/places/position,
        not in the/its/their right/correct place/places/position/positions/spot/spots/order""",
    Kind.RIGHT: "right, correct, match/matches",
    Kind.WRONG: "wrong, incorrect",
    Kind.NOTHING: "none, nothing, neither",
    Kind.ALL: "all",
    Kind.ARTICLE: "a/an",
    Kind.WIN: "win, won, solved, congratulations",
    Kind.DOUBT: """not, isn't/aren't/wasn't/weren't/doesn't/didn't, or, if, maybe, perhaps,
        probably, least, most, more, fewer""",
    Kind.GUESS_NAME: "guess/guessed, code",
    Kind.TURN: "try/tried, attempt, turn, move, clue, hint, row",
    Kind.SECRET: "secret, secret code, solution, answer, picks/picked, code/number/it is/was",
    Kind.NUMBERED: """game, round, player, class, year, group, room, page, week, lesson, level,
        puzzle, set, form, homework, bullscows, from, between""",
    Kind.COUNTED: """guesses, tries, attempts, turns, moves, clues, hints, codes, seconds, minutes,
        left, possible, possibilities, candidates, more guesses/tries, st/nd/rd/th""",
    Kind.MONTH: """january/february/march/april/may/june/july/august/september/october/november,
        december, jan/feb/mar/apr/jun/jul/aug/sep/sept/oct/nov/dec""",
    Kind.TOTAL: "total/totals, sum, average",
    Kind.SCORE: "score/scores/scored, result/results, feedback, reply, response, grade",
    Kind.PLAIN: """and, but, also, only, both, the, that/this/there, it/its, it's/that's/there's,
        they/them, is/are/was/were, has/had/have, of/in/at/with/for/to, which, I/me/my/we/you/your,
        got/get/gets, gave/give/gives, said/says, took, how many, number/numbers, digit/digits,
        colour/colours/color/colors, peg/pegs, symbol/symbols, enter, type, please, go, next,
        then, again, first/second/third/last, good, luck, end""",
    0: "no, zero",
    **dict(enumerate(["one", "two", "three", "four", "five", "six", "seven", "eight"], 1)),
}

LANGUAGES: dict[str, Words] = {"any": NOTATIONS, "en": ENGLISH}

# Coloured discs and squares, as they are sent in messages.
PICTURES = dict(zip("🔴🟡🟢🔵🟣🟠⚪⚫🟥🟨🟩🟦🟪🟧⬜⬛", "RYGBPOWK" * 2, strict=True))
