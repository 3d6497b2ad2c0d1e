"""What is wrong with a file that Python will not run."""

import re
import unicodedata
from collections.abc import Iterator
from keyword import iskeyword

from bullscows.teach.runner.values import Json
from bullscows.text.messages import Message, t

_NOTES = re.compile(r'(?s)"""(.*?)(?:"""|$)')
_OPENER_OF = {"else": "if", "elif": "if", "except": "try"}
_CURLY = "“”‘’"
_WIDE_QUOTES = "\uff02\uff07」』»"
_WIDE_SPACE = "\u3000"
_WIDE_WORD = re.compile("[\uff21-\uff3a\uff41-\uff5a]+")
_TEXT_OR_COMMENT = re.compile(r"""#.*|"[^"]*"|'[^']*'""")
# What other keyboards give in place of Python's signs, apart from the full-width forms of those.
_PLAIN = dict(zip("。、「」『』«»【】《》", '.,""""""[]<>', strict=True))
_INDENT = Message(
    "Check the indentation: the lines inside a def, an if or a loop start four spaces further in, "
    "and line up with each other."
)
_LINE_UP = Message("Line this {word} up with its {opener}, at line {line}.")
# The first pattern that matches the error's name and message gives the advice.
_ADVICE = {
    r"^IndentationError|(outside|not properly in) (function|loop)": _INDENT,
    r"expected ':'": Message("A def, if, else, for or while line ends with a colon."),
    r"expected '\('": Message("A def line needs brackets, as in def welcome():"),
    r"'=='": Message("One = stores a value. Two, ==, ask whether things are equal."),
    r"unterminated": Message("Text needs a quotation mark at each end."),
    r"leading zeros": Message('Put quotation marks round it, as in "0123".'),
    r"never closed|unmatched|not match": Message("Every bracket needs its partner."),
    r"Missing parentheses": Message('Put brackets round it, as in print("Hello").'),
    r"invalid \w+ literal": Message(
        "A name cannot start with a digit, and text needs quotation marks."
    ),
}
# These go by the line itself, and come first.
_LINE_ADVICE = {
    r"^\s*else\s+if\b": Message("For else if, write elif."),
    r"^\s*else\s+[^:\s]": Message("An else has no test of its own. For another test, write elif."),
    r"^\s*(Def|If|Elif|Else|For|While|Return|Import)\b": Message(
        "Python's own words, such as return and if, are in small letters."
    ),
}


def describe_syntax(error: SyntaxError, text: str) -> Json:
    """The `line` to fix, what Python `said`, and `advice` if there is any that is sure."""
    lines = text.split("\n")
    line = min(error.lineno or 1, len(lines))
    said = f"{type(error).__name__}: {error.msg[:200]}"
    if opened := _unclosed_notes(text):
        advice = t('The notes that start here need """ at their end, on a line before your code.')
        return {"line": opened, "said": "", "advice": advice, "indented": False}
    if isinstance(error, IndentationError) and (tabbed := _stray_tab(lines)):
        advice = t(
            "This line starts with a tab, and others with spaces. Delete the tab, and type spaces."
        )
        return {"line": tabbed, "said": "", "advice": advice, "indented": True}
    if odd := _odd_character(lines[line - 1], error):
        return {"line": line, "said": "", "advice": odd, "indented": False}
    message, blanks = next(_advice(lines, line, said), (None, {}))
    return {
        "line": line,
        "said": said,
        "advice": message(**blanks) if message else "",
        "indented": message is _INDENT,
    }


def _advice(lines: list[str], line: int, said: str) -> Iterator[tuple[Message, Json]]:
    """Each with its blanks."""
    code = lines[line - 1]
    yield from ((text, {}) for sign, text in _LINE_ADVICE.items() if re.search(sign, code))
    word = re.split(r"\W", code.strip())[0]
    if word in _OPENER_OF and "expected" not in said.replace("unexpected", ""):
        depth = _depth(code)
        for above in range(line - 1, 0, -1):
            if _depth(lines[above - 1]) <= depth and re.match(
                rf"\s*{_OPENER_OF[word]}\b", lines[above - 1]
            ):
                if _depth(lines[above - 1]) < depth:
                    yield _LINE_UP, {"word": word, "opener": _OPENER_OF[word], "line": above}
                break
    yield from ((text, {}) for sign, text in _ADVICE.items() if re.search(sign, said))


def _odd_character(code: str, error: SyntaxError) -> str:
    """One from a web page, a word processor or an input method, which looks like the right one."""
    place = _odd_place(code, error)
    if not place:
        return ""
    char = code[place - 1]
    plain = _PLAIN.get(char) or unicodedata.normalize("NFKC", char)
    if char in _CURLY:
        return t(
            "Character {place} of this line is a curly quotation mark, {character}. "
            "Delete it, and type a straight one.",
            place=place,
            character=char,
        )
    if char == _WIDE_SPACE:
        return t(
            "Character {place} of this line is a full-width space. "
            "Delete it, switch your keyboard to English, and type an ordinary space.",
            place=place,
        )
    if not char.isprintable():
        return t(
            "Character {place} of this line looks like a space or nothing, but came from "
            "pasting. Delete the gap there, and type it again with the space bar.",
            place=place,
        )
    if char in _PLAIN or (unicodedata.east_asian_width(char) == "F" and plain.isascii()):
        return t(
            "Character {place} of this line is `{character}`, but Python needs `{plain}`. "
            "Switch your keyboard to English, and type it again.",
            place=place,
            character=char,
            plain=plain,
        )
    return t(
        "Python cannot read {character}, character {place} of this line. Type it again.",
        place=place,
        character=char,
    )


def _odd_place(code: str, error: SyntaxError) -> int:
    """Counting from 1, or 0. The same character may rightly be in some text earlier on the line."""
    start = max((error.offset or 1) - 1, 0)
    if named := re.search(r"U\+([0-9A-F]+)", error.msg):
        char = chr(int(named[1], 16))
        return code.find(char, start) + 1 or code.find(char) + 1
    if "unterminated" in error.msg:
        return max(map(code.rfind, _CURLY + _WIDE_QUOTES)) + 1
    # Python takes full-width letters in a name, but not in its own words.
    wide = _WIDE_WORD.search(_TEXT_OR_COMMENT.sub(lambda found: " " * len(found[0]), code))
    return wide.start() + 1 if wide and iskeyword(unicodedata.normalize("NFKC", wide[0])) else 0


def _stray_tab(lines: list[str]) -> int | None:
    margins = [line[: _depth(line)] if line.strip() else "" for line in lines]
    tabbed = [at for at, margin in enumerate(margins, 1) if "\t" in margin]
    return tabbed[0] if tabbed and any(" " in margin for margin in margins) else None


def _unclosed_notes(text: str) -> int | None:
    """The line that opens a docstring with no end. Python blames some line far below it."""
    if text.count('"""') % 2 == 0:
        return None
    notes = list(_NOTES.finditer(text))
    runs_on = next((each for each in notes if "\ndef " in each[1]), notes[-1])
    return text.count("\n", 0, runs_on.start()) + 1


def _depth(line: str) -> int:
    return len(line) - len(line.lstrip())
