"""Small changes to right programs. Each names a program, then each text before and after."""

from bullscows.teach.steps import FUNCTIONS

TENTH = "fail: A win on the tenth guess is reported as a loss"
ONLY_LOSERS = "fail: Only a player who has lost"
NO_FUNCTIONS = dict.fromkeys(FUNCTIONS, "missing")
UNREAD = dict.fromkeys(FUNCTIONS, "unknown: waits for the syntax error")

# Beginners' slips, with the status and a part of the message of whatever does not pass.
SLIPS = {
    "bulls are cows too": (
        ("solution", "elif guess[place]", "if guess[place]"),
        {"bulls_and_cows": "fail: A bull is being counted as a cow too"},
    ),
    "bulls are cows too, in integers": (
        ("integers", "else: c+=1", "c+=1"),
        {"bulls_and_cows": "fail: bulls_and_cows(1234, 1678) returned (1, 1)"},
    ),
    "bulls are cows too, in globals": (
        ("all_globals", "elif entry[i]", "if entry[i]"),
        {"bulls_and_cows": "fail: counted as a cow too"},
    ),
    "the last place is left out": (
        ("solution", "range(len(number))", "range(3)"),
        {"bulls_and_cows": "fail: only three places", "main": "unknown: bulls_and_cows"},
    ),
    "counts are not cleared": (
        ("counters", "        bulls = cows = 0\n", ""),
        {"main": "fail: The counts carry on"},
    ),
    "a leading zero": (
        ("play_again", '"123456789"', '"0123456789"'),
        {"actual": "fail: starts with 0"},
    ),
    "a lost leading zero": (
        ("left_over_tests", 'int(g) if g[0] != "0" else g', "int(g)"),
        {"guess": "fail: An integer drops a leading zero"},
    ),
    "a seed left in": (
        ("solution", "ATTEMPTS = 10", "ATTEMPTS = 10\nrandom.seed(1)"),
        {"actual": "fail: every time", "game": "fail: in every game"},
    ),
    "a forced number left in": (
        ("solution", "number = actual()", 'number = "4561"'),
        {"main": "fail: 4561 in every game"},
    ),
    "a new number for each guess": (
        ("solution", "        print()\n", "        number = actual()\n"),
        {"main": "fail: changes after each guess"},
    ),
    "a loop that never ends": (
        ("solution", "number):\n        number = str", "number) or 1:\n        number = str"),
        {"actual": "fail: line 12:  while not", "main": "unknown: because of actual"},
    ),
    "one pair of places is not compared": (
        ("integers", " or b==d", ""),
        {"validate_actual": "fail: validate_actual(1232) returned True"},
    ),
    "a global validator lets letters in": (
        ("all_globals", 'x not in "1234567890" or ', ""),
        {
            "validate_guess": 'fail: The global entry was "12a4"',
            "guess": "unknown: until validate_guess",
        },
    ),
    "if in place of while": (
        ("solution", "while not validate_guess", "if not validate_guess"),
        {"guess": "fail: Use a while loop"},
    ),
    "recursion without return": (
        ("play_again", "return guess()", "guess()"),
        {"guess": "fail: write return guess()"},
    ),
    "int() meets a letter": (
        ("integers", "except:", "except KeyError:"),
        {"guess": 'fail: line 24:  n=int(input("number: "))'},
    ),
    "an integer number with a text guess": (
        ("sentences", "return number\n", "return int(number)\n"),
        {"main": "fail: an integer, from line 10"},
    ),
    "a list never equals text": (
        ("digit_lists", "[int(x) for x in text]", "list(text)"),
        {"bulls_and_cows": "fail: a list of integers and a list of text", "main": "unknown"},
    ),
    "a variable hides a function": (
        ("solution", "    for attempt", "    guess = guess()\n    for attempt"),
        {"main": "fail: same name as a function"},
    ),
    "nine attempts, after a name": (
        ("play_again", "goes < 10", "goes < 9"),
        {"main": "fail: 9 attempts"},
    ),
    "eleven attempts": (("integers", "lives>0", "lives>=0"), {"main": "fail: 11 attempts"}),
    "endless attempts": (
        ("integers", "lives=lives-1", "lives-1"),
        {"main": "fail: still wanted more"},
    ),
    "no level has ten attempts": (("menu", '"n": 10', '"n": 9'), {"main": "unknown: by hand"}),
    "four cows win": (
        ("solution", "if bulls ==", "if bulls + cows =="),
        {"main": "fail: scores 0 bulls, 4 cows"},
    ),
    "a win does not stop the game": (
        ("all_globals", "quit()", "quit"),
        {"main": "fail: asked for another"},
    ),
    "the tenth guess loses": (("play_again", "if won:", "if goes < 10:"), {"main": TENTH}),
    "the tenth guess wins and loses, in French": (
        ("french", "if t != 4:", "if tour == 9:"),
        {"main": TENTH},
    ),
    "every winner is told of bad luck": (
        ("solution", "return  #", "break  #"),
        {"main": ONLY_LOSERS},
    ),
    "every winner is told something in French": (
        ("french", "if t != 4:", "if True:"),
        {"main": "unknown: Perdu"},
    ),
    "every winner is told of a loss, in Korean": (
        ("korean", "게임 종료. 정답은", "졌습니다. 정답은"),
        {"main": ONLY_LOSERS},
    ),
    "every winner is told of a loss, in Chinese": (
        ("chinese", "正确答案是", "你輸了，答案是"),
        {"main": ONLY_LOSERS},
    ),
    "every winner is told of a loss, in Japanese": (
        ("japanese", "正解は", "残念、正解は"),
        {"main": ONLY_LOSERS},
    ),
    "every winner is told of a loss, in Spanish": (
        ("spanish", "Fin del juego.", "¡Perdiste!"),
        {"main": ONLY_LOSERS},
    ),
    "every winner is told of a loss, in Russian": (
        ("russian", "Загаданное число", "Ты проиграл. Число"),
        {"main": ONLY_LOSERS},
    ),
    "a win is not mentioned, in Korean": (
        ("korean", '            print("홈런! 맞혔습니다.")\n', ""),
        {"main": "fail: did not say that they had won"},
    ),
    "a win is not mentioned, in Russian": (
        ("russian", '            print("Победа!")\n', ""),
        {"main": "fail: did not say that they had won"},
    ),
    "a Cyrillic letter in a Latin name": (
        ("solution", "cows = cows + 1", "cows = \u0441ows + 1"),
        {"bulls_and_cows": "fail: mixes Latin and Cyrillic", "main": "unknown"},
    ),
    "a full-width comma, after one in some text": (
        ("chinese", '"恭喜你，猜对了！"', '"恭喜你，猜对了！"，a'),
        UNREAD | {"main": "fail: Character 29 of this line is `，`, but Python needs `,`"},
    ),
    "a loss hides the number": (
        ("menu", '" ".join(number)', '"number"'),
        {"main": "fail: without showing the number"},
    ),
    "bulls and cows change places": (
        ("counters", 'bulls, "cows:", cows', 'cows, "cows:", bulls'),
        {"main": "fail: wrong way round"},
    ),
    "the cows are never shown": (
        ("all_globals", ' + "C" * c', ""),
        {"main": "fail: did not show the cows"},
    ),
    "a slip of the finger costs an attempt": (
        ("own_input", "\t\t\tcontinue", "\t\t\tt += 1\n\t\t\tcontinue"),
        {"main": "fail: should cost nothing"},
    ),
    "only a win crashes": (
        ("solution", 'attempt", attempt)', 'attempt" + attempt)'),
        {"main": "fail: which was right"},
    ),
    "a syntax error": (
        ("solution", "if len(guess) != 4:", "if len(guess) != 4"),
        {**dict.fromkeys(FUNCTIONS, "unknown: line 36"), "validate_guess": "fail: line 36:  if"},
    ),
    "a validator is wrong, and there are six attempts": (
        ("solution", "= 10", "= 6", "count(digit) > 1", "count(digit) > 2"),
        {"validate_actual": "fail", "main": "fail: 6 attempts"},
    ),
    "a validator refuses everything, and there are six attempts": (
        ("solution", "= 10", "= 6", "len(guess) != 4", "len(guess) == 4"),
        {"validate_guess": "fail: That is allowed", "main": "fail: 6 attempts"},
    ),
    "there is no guess, and there are six attempts": (
        ("own_input", "t < 10", "t < 6", "def guess():", "def unused():"),
        {"guess": "missing", "main": "fail: 6 attempts"},
    ),
    "a backwards validator hides a second slip, which is not quoted": (
        (
            "counters",
            "j]:\n                return False",
            "j]:\n                return True",
            "    return True\n\ndef",
            "    return False\n\ndef",
            "return number\n",
            "return number + '0'\n",
        ),
        {
            "validate_actual": "fail: wrong way round",
            "actual": "unknown: until validate_actual works",
            "main": "unknown: because of",
        },
    ),
    "a validator returns a complaint": (
        ("french", 'return True, ""', "return None", "return False, ", "return "),
        {
            "validate_guess": "fail: returns a complaint",
            "guess": "unknown: until validate_guess",
            "main": "unknown: because of",
        },
    ),
    "the loss is announced inside the loop": (
        ("solution", '    print("Bad luck', '        print("Bad luck'),
        {"main": "fail: only at the end"},
    ),
    "each guess is scored against a new number": (
        ("solution", "bulls_and_cows(number, guess())", "bulls_and_cows(actual(), guess())"),
        {"main": "fail: changes after each guess"},
    ),
    "brackets are left off": (
        ("digit_lists", "isnumeric()", "isnumeric"),
        {"validate_guess": "fail: .isnumeric needs ( and )"},
    ),
    "any guess above the number wins": (
        ("integers", "if x==y:", "if y>=x:"),
        {"main": "fail: Expected ten"},
    ),
    "a fifth digit hides behind a repeat": (
        ("menu", "len(text) == 4 and", "len(set(text)) == 4 and", " and validate_actual(text)", ""),
        {"validate_guess": 'fail: validate_guess("11234") returned True'},
    ),
    "the new answer is never stored": (
        ("solution", '        typed = input("Your guess: ").strip()', '        input("Again: ")'),
        {"guess": "fail: new answer at line 30 is never stored", "game": "fail: took no guess"},
    ),
    "the new answer is never stored, in globals": (
        (
            "all_globals",
            'entry = input("Again',
            'input("Again',
            "while not validate_guess()",
            "while not entry.isdigit() or not validate_guess()",
        ),
        {"guess": "fail: never stored", "game": "fail: took no guess"},
    ),
    "the new answer is never stored, with no functions": (
        ("flat_game", 'typed = input("No.', 'input("No.'),
        NO_FUNCTIONS | {"game": "fail: new answer at line 14 is never stored"},
    ),
    "a game with no functions asks again only once": (
        ("flat_game", "while len(typed)", "if len(typed)"),
        NO_FUNCTIONS | {"game": "fail: line 18:"},
    ),
    "main is never called": (
        ("digit_lists", "\nmain()", ""),
        {"game": "fail: main() is never called"},
    ),
    "main has no brackets": (
        ("french", "\nmain()", "\nmain"),
        {"game": "fail: Line 47 does not call main"},
    ),
    "main is called only inside itself": (
        ("french", "\nmain()", ""),
        {"game": "fail: with no spaces before it"},
    ),
    "the guard round main is misspelt": (
        ("solution", '"__main__"', '"main"'),
        {"game": "fail: main() is never called"},
    ),
    "welcome has no brackets": (
        ("solution", "    welcome()", "    welcome"),
        {"main": "fail: does not call welcome", "game": "fail"},
    ),
    "welcome is never called": (
        ("integers", "    welcome()\n", ""),
        {"main": "fail: Nothing calls welcome()"},
    ),
    "actual has no brackets": (
        ("solution", "number = actual()", "number = actual"),
        {"main": "fail: put ( and ) after it"},
    ),
    "one is added and not stored": (
        ("solution", "bulls = bulls + 1", "bulls + 1"),
        {"bulls_and_cows": "fail: Line 52 works out a value", "main": "unknown"},
    ),
    "the plus is after the equals": (
        ("digit_lists", "result[1] += 1", "result[1] =+ 1"),
        {"bulls_and_cows": "fail: has =+"},
    ),
    "two equals in place of one": (
        ("solution", "cows = cows + 1", "cows == cows + 1"),
        {"bulls_and_cows": "fail: only compares"},
    ),
    "the counts start again inside the loop": (
        ("solution", "        if guess[place] ==", "        bulls = 0\n        if guess[place] =="),
        {"bulls_and_cows": "fail: Line 51 sets bulls back to 0", "main": "unknown"},
    ),
    "the score is returned inside the loop": (
        ("solution", "    return bulls, cows", "        return bulls, cows"),
        {"bulls_and_cows": "fail: returns on its first time round", "main": "unknown"},
    ),
    "only the bulls are returned": (
        ("solution", "return bulls, cows", "return bulls"),
        {"bulls_and_cows": "fail: End with: return bulls, cows", "main": "unknown"},
    ),
    "the score is not returned": (
        ("integers", "    return b,c\n", ""),
        {"bulls_and_cows": "fail: returned None"},
    ),
    "one place too many": (
        ("solution", "range(len(number))", "range(5)"),
        {"bulls_and_cows": "fail: past the end", "main": "unknown"},
    ),
    "digits are used as places": (
        ("solution", "range(len(number))", "number"),
        {"bulls_and_cows": "fail: A place is an integer", "main": "unknown"},
    ),
    "a count is not started": (
        ("solution", "    cows = 0\n", ""),
        {"bulls_and_cows": "fail: Give cows a value", "main": "unknown"},
    ),
    "a count is compared with text": (
        ("solution", "count(digit) > 1", 'count(digit) > "1"'),
        {
            "validate_actual": "fail: mixes text with an integer",
            "validate_guess": "pass",
            "main": "unknown",
        },
    ),
    "a length is compared with text": (
        ("play_again", "len(answer) != 4", 'len(answer) != "4"'),
        {"validate_guess": "fail: compares a length with text", "main": "unknown"},
    ),
    "or joins a test to a value": (
        ("solution", 'guess[0] == "0"', 'guess[0] == "0" or "-"'),
        {"validate_guess": "fail: is always true", "main": "unknown"},
    ),
    "false in small letters": (
        ("secret_global", "            return False", "            return false"),
        {"validate_actual": "fail: start with a capital letter"},
    ),
    "random is not imported": (
        ("solution", "import random", ""),
        {"actual": "fail: Put import random", "main": "unknown"},
    ),
    "random is misspelt": (
        ("solution", "import random", "import randon"),
        {"actual": "fail: Put import random", "main": "fail: a module called random"},
    ),
    "the number is left as an integer": (
        (
            "solution",
            "    number = str(random.randint(1000, 9999))\n    while",
            "    number = random.randint(1000, 9999)\n    while",
        ),
        {"actual": "fail: an integer, from line 11", "main": "unknown"},
    ),
    "the guess is made an integer": (
        ("french", 'input("Ton essai : ")', 'int(input("Ton essai : "))'),
        {"guess": "fail: `essai` is 1234, an integer, from line 19", "main": "unknown"},
    ),
    "a number is chosen again only once": (
        ("solution", "while not validate_actual", "if not validate_actual"),
        {"actual": "fail: repeats a digit"},
    ),
    "a number can be too short": (
        ("solution", "randint(1000", "randint(0"),
        {"actual": "fail: too short", "main": "pass"},
    ),
    "the number is not returned": (
        ("menu", "    return number\n", ""),
        {"actual": "fail: returned None", "main": "unknown"},
    ),
    "a win is not mentioned": (
        ("digit_lists", '            print("Cracked it")\n', ""),
        {"main": "fail: did not say that they had won"},
    ),
    "the bulls are compared with text": (
        ("digit_lists", "result[0] == 4", 'result[0] == "4"'),
        {"main": "fail: asked for another"},
    ),
    "input is given two things": (
        ("menu", 'input(f"Guess {turn}: ")', 'input("Guess", turn)'),
        {"guess": "fail: Join the pieces with +", "main": "unknown"},
    ),
    "three digits in place of four": (
        ("flat_game", "< 4", "< 3", "!= 4", "!= 3", "range(4)", "range(3)", "== 4", "== 3"),
        NO_FUNCTIONS | {"game": "fail: which has 3 digits"},
    ),
    "a crash matters more than eight attempts": (
        (
            "flat_game",
            "range(10)",
            "range(8)",
            "len(typed) != 4 or not typed.isdigit() or len(set(typed)) < 4",
            "False",
        ),
        NO_FUNCTIONS | {"game": "fail: Places count from 0.\nThe game allowed 8"},
    ),
    "an else is one level too deep": (
        ("flat_game", "\nelse:\n    print", "\n    else:\n        print"),
        UNREAD | {"main": "fail: Line this else up with its if, at line 26"},
    ),
    "else if": (
        ("solution", "elif guess", "else if guess"),
        UNREAD | {"bulls_and_cows": "fail: write elif"},
    ),
    "one equals in a test": (
        ("solution", "if guess[0] ==", "if guess[0] ="),
        UNREAD | {"validate_guess": "fail: Two, ==, ask"},
    ),
    "a bracket is not closed": (
        ("solution", 'Cows!")', 'Cows!"'),
        UNREAD | {"welcome": "fail: line 60:"},
    ),
    "a curly quotation mark": (
        ("solution", 'Cows!")', "Cows!\u201d)"),
        UNREAD | {"welcome": "fail: Character 38 of this line is a curly"},
    ),
    "a pasted space": (
        ("solution", "    bulls = 0", "    bulls =\u00a00"),
        UNREAD | {"bulls_and_cows": "fail: Character 12 of this line looks like a space"},
    ),
    "a tab among spaces": (
        ("solution", "    cows = 0", "\tcows = 0"),
        UNREAD | {"bulls_and_cows": "fail: line 49:  cows = 0\nThis line starts with a tab"},
    ),
}

HARMLESS = {
    "print is replaced": (
        "solution",
        "ATTEMPTS = 10",
        "ATTEMPTS = 10\nimport builtins\nplain = print\n"
        "builtins.print = lambda *words: plain('>', *words)",
    ),
    "welcome starts the game": (
        "digit_lists",
        "    welcome()\n",
        "",
        '""")',
        '""")\n    main()',
        "\nmain()",
        "\nwelcome()",
    ),
    "a method shares a function's name": (
        "solution",
        "def welcome",
        "class Player:\n    def guess(self): ...\ndef welcome",
    ),
    "a timer runs in the background": (
        "solution",
        "    welcome()",
        "    import threading; threading.Timer(99, print).start(); welcome()",
    ),
    "a loop ends further left than it starts": (
        "integers",
        """print("NO")""",
        '''print("""NO\n""")''',
    ),
    "a loser is asked whether to see the number": (
        "integers",
        'print("dead.",x)',
        'print("dead.", x if input("See it?") == "y" else "")',
    ),
    "a left-over test draws a second number": ("secret_global", "\nmain()", "\nactual()\nmain()"),
    "Windows sounds and keys": (
        "integers",
        "    welcome()",
        "    import msvcrt, winsound\n    winsound.Beep(*msvcrt.getch())\n    welcome()",
    ),
    "the screen is wrapped anew": (
        "solution",
        "import random",
        "import io, random, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.buffer)",
    ),
    "the screen is measured and cleared": (
        "solution",
        "        print()",
        "        import os\n        print('\\033c', '-' * os.get_terminal_size().columns)",
    ),
}
