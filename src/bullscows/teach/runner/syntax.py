"""What is wrong with a file that Python will not run."""

import re
from collections.abc import Iterator

from bullscows.teach.runner.values import Json

_NOTES = re.compile(r'(?s)"""(.*?)(?:"""|$)')
_OPENER_OF = {"else": "if", "elif": "if", "except": "try"}
_INDENT = (
    "Check the indentation: the lines inside a def, an if or a loop start four spaces further in, "
    "and line up with each other."
)
# The first pattern that matches the error's name and message gives the advice.
_ADVICE = {
    r"^IndentationError|(outside|not properly in) (function|loop)": _INDENT,
    r"expected ':'": "A def, if, else, for or while line ends with a colon.",
    r"expected '\('": "A def line needs brackets, as in def welcome():",
    r"'=='": "One = stores a value. Two, ==, ask whether things are equal.",
    r"unterminated": "Text needs a quotation mark at each end.",
    r"leading zeros": 'Put quotation marks round it, as in "0123".',
    r"never closed|unmatched|not match": "Every bracket needs its partner.",
    r"Missing parentheses": 'Put brackets round it, as in print("Hello").',
    r"invalid \w+ literal": "A name cannot start with a digit, and text needs quotation marks.",
}
# These go by the line itself, and come first.
_LINE_ADVICE = {
    r"^\s*else\s+if\b": "For else if, write elif.",
    r"^\s*else\s+[^:\s]": "An else has no test of its own. For another test, write elif.",
    r"^\s*(Def|If|Elif|Else|For|While|Return|Import)\b": (
        "Python's own words, such as return and if, are in small letters."
    ),
}


def describe_syntax(error: SyntaxError, text: str) -> Json:
    """The `line` to fix, what Python `said`, and `advice` if there is any that is sure."""
    lines = text.split("\n")
    line = min(error.lineno or 1, len(lines))
    said = f"{type(error).__name__}: {error.msg[:200]}"
    if opened := _unclosed_notes(text):
        advice = 'The notes that start here need """ at their end, on a line before your code.'
        return {"line": opened, "said": "", "advice": advice, "indented": False}
    if isinstance(error, IndentationError) and (tabbed := _stray_tab(lines)):
        advice = (
            "This line starts with a tab, and others with spaces. Delete the tab, and type spaces."
        )
        return {"line": tabbed, "said": "", "advice": advice, "indented": True}
    if pasted := next(_pasted(lines[line - 1], said), ""):
        return {"line": line, "said": "", "advice": pasted, "indented": False}
    advice = next(_advice(lines, line, said), "")
    return {"line": line, "said": said, "advice": advice, "indented": advice == _INDENT}


def _advice(lines: list[str], line: int, said: str) -> Iterator[str]:
    yield from (text for sign, text in _LINE_ADVICE.items() if re.search(sign, lines[line - 1]))
    word = re.split(r"\W", lines[line - 1].strip())[0]
    if word in _OPENER_OF and "expected" not in said.replace("unexpected", ""):
        depth = _depth(lines[line - 1])
        for above in range(line - 1, 0, -1):
            if _depth(lines[above - 1]) <= depth and re.match(
                rf"\s*{_OPENER_OF[word]}\b", lines[above - 1]
            ):
                if _depth(lines[above - 1]) < depth:
                    yield f"Line this {word} up with its {_OPENER_OF[word]}, at line {above}."
                break
    yield from (text for sign, text in _ADVICE.items() if re.search(sign, said))


def _pasted(code: str, said: str) -> Iterator[str]:
    """Characters that come from a web page or a word processor, and look like the right ones."""
    named = re.search(r"U\+([0-9A-F]+)", said)
    for place, char in enumerate(code, 1):
        is_named = named and ord(char) == int(named[1], 16)
        if char in "“”‘’" and (is_named or "unterminated" in said):
            yield (
                f"Character {place} of this line is a curly quotation mark, {char}. "
                "Delete it, and type a straight one."
            )
        elif is_named and not char.isprintable():
            yield (
                f"Character {place} of this line looks like a space or nothing, but came from "
                "pasting. Delete the gap there, and type it again with the space bar."
            )
        elif is_named:
            yield f"Python cannot read {char}, character {place} of this line. Type it again."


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
