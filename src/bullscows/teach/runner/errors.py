"""What an error means. Advice is given only where the error itself shows it to be true."""

import ast
import re
import sys
import traceback
from collections.abc import Sequence
from difflib import get_close_matches
from types import FrameType

from bullscows.teach.runner.origins import OUTSIDE, Origins, Running
from bullscows.teach.runner.slips import integer_line
from bullscows.teach.runner.source import PROGRAM, TRIED_LINE, Source, names_in
from bullscows.teach.runner.values import Json, is_code, shown
from bullscows.text.messages import Message, sentences, t
from bullscows.text.packing import packed

_NEEDS_TEXT = re.compile(r"'int' (object is not (iterable|subscr)|is not|.*no (len|attribute))")
# The first pattern that matches an error's name and message gives the advice.
_ADVICE = {
    r"^(Type|Attribute)Error.*('function'|builtin_function|'method')": Message(
        "A function is used here where a value is needed. To call it, put ( and ) after it."
    ),
    r"^TypeError.*object is not callable": Message(
        "Round brackets call a function, and what is before them here is not one."
    ),
    r"^(Type|Attribute)Error.*NoneType": Message(
        "A value here is None. That is what a function gives back if it reaches no return."
    ),
    r"^TypeError.*unpack|^ValueError.*unpack": Message(
        "The left of the = has a different number of names from the values on its right."
    ),
    r"^TypeError.*interpreted as an integer": Message(
        "That needs an integer, such as 4 or len(number)."
    ),
    r"^TypeError.*random\(\) takes no arg": Message(
        "For a whole number, use random.randint(1000, 9999)."
    ),
    r"^TypeError: input\(\) takes no keyword": Message(
        'Give it just the question, as in input("Name? ").'
    ),
    r"^TypeError: input expected": Message(
        "input() takes one piece of text. Join the pieces with +."
    ),
    r"^TypeError.*(positional| takes .*) argument": Message("Count what is between the brackets."),
    r'^TypeError: can only concatenate str \(not "int': Message(
        "To join a number to text, put str() round it."
    ),
    r"^TypeError.*indices must be": Message(
        "A place is an integer. Loop over range(4) to get the places."
    ),
    r"^TypeError.*('int' and 'str'|'str' and 'int'|requires string.*not int)": Message(
        'This line mixes text with an integer. "1" is text, and 1 is an integer.'
    ),
    r"^ValueError: invalid literal": Message(
        "int() can read only digits. Test the text with .isdigit() first, or keep it as text."
    ),
    r"^NameError: name '_{3}'": Message("That ___ is a gap. Type your own code in its place."),
    r"^NameError: name 'random'": Message("Put import random at the top of the file."),
    r"^NameError: name 'randint'": Message("Write random.randint, with import random at the top."),
    r"^NameError: name '(true|false)'": Message("True and False start with a capital letter."),
    r"(?i)^NameError: name '\w*([a-z][\u0430-\u0451]|[\u0430-\u0451][a-z])": Message(
        "That name mixes Latin and Cyrillic letters, which can look alike. "
        "Type it again in one alphabet."
    ),
    r"^NameError": Message(
        "Nothing has that name when this line runs. If it is text, it needs quotation marks."
    ),
    r"^AttributeError.*'(len|length)'": Message("For a length, write len(number)."),
    r"^IndexError": Message("That place is past the end. Places count from 0."),
    r"^RecursionError": Message("A function keeps calling itself and never stops."),
    r"^MemoryError": Message("Something keeps growing until the memory is full."),
}
_ONLY_ELSEWHERE = ("windll", "startfile", "shell")  # On Windows, or in IDLE.


class Stop(BaseException):
    """Ends the program from outside."""


def describe_stop(why: str, lines: list[int]) -> Json:
    return {"kind": why, "lines": lines[-50:], "line": lines[-1] if lines else None}


def describe(error: BaseException, source: Source, typed: Sequence[str]) -> Json:
    """`kind` is the error's class, or why it was stopped. `lines` were running, the innermost last,
    and `line` is the one to fix. `said` is Python's message, and `name` what it could not find.
    It is `foreign` if the same line could work on the pupil's own computer.
    """
    running = [
        (frame, line)
        for frame, line in traceback.walk_tb(error.__traceback__)
        if frame.f_code.co_filename == PROGRAM
    ]
    if isinstance(error, MemoryError | SystemError):
        # Pyodide reports a join that has no room as its own fault. Make room before going on.
        traceback.clear_frames(error.__traceback__)
        for frame, _ in running[:1]:
            for name in source.globals:
                frame.f_globals.pop(name, None)
        error = MemoryError()
    said = _said(error)
    described = describe_stop(type(error).__name__, [line for _, line in running])
    advice = next((text() for sign, text in _ADVICE.items() if re.search(sign, said)), "")
    described |= {"said": said, "name": getattr(error, "name", None), "advice": advice}
    if running and isinstance(error, TypeError | AttributeError):
        described |= _about_values(error, source, running, typed, advice)
    if running:
        described |= _about_a_name(error, source, *running[-1])
    return described | _about_this_computer(error)


def with_packed_advice(described: Json) -> Json:
    """For the judge, whose verdict may be read in another language."""
    return described | {"packed": packed(described.get("advice", ""))}


def _said(error: BaseException) -> str:
    """With Python's guess at the name that was meant, but not the sandbox's notes on packages."""
    if isinstance(error, ModuleNotFoundError):
        return f"ModuleNotFoundError: No module named {error.name!r}"
    summary = traceback.TracebackException.from_exception(error, limit=0)
    *_, said = summary.format_exception_only()
    return said.strip()[:300]


def _about_values(
    error: BaseException, source: Source, running: Running, typed: Sequence[str], advice: str
) -> Json:
    """Name each value whose type Python complains of, and the line that it came from."""
    frame, _ = running[-1]
    held = frame.f_globals | dict(frame.f_locals)
    complaint = set(re.findall(r"\w+", str(error)))
    named: dict[str, str] = {}
    for name in _names_that_failed(error, source, running):
        value = held.get(name.id, len)
        if callable(value) or type(value).__name__ not in complaint or name.id in named:
            continue
        lines = Origins(source, value).of(name, running)
        wants_text = type(value) is int and is_code(value) and _NEEDS_TEXT.search(str(error))
        is_tried = frame.f_back and frame.f_back.f_code.co_filename == TRIED_LINE
        if wants_text and lines == {OUTSIDE} and not is_tried:
            maker = "guess" if str(value) in typed[-1:] else "actual"
            lines = {integer_line(source, maker) or OUTSIDE}
        named[name.id] = _what_it_is(name.id, value, lines)
        if wants_text and lines and OUTSIDE not in lines:
            # The fault is where it was made, and not in a function that rightly wants text.
            advice = sentences(named[name.id], t("Make it text there."))
            return {"line": min(lines), "advice": advice}
        if wants_text:
            advice = t("This line needs text, which has quotation marks.")
    return {"advice": sentences(*list(named.values())[:2], advice)}


def _what_it_is(name: str, value: object, lines: set[int]) -> str:
    written, kind = shown(value).values()
    written = written if len(written) < 40 else f"{written[:36]}..."
    blanks = {"name": name, "value": written, "type": kind}
    match sorted(lines):
        case [line] if line != OUTSIDE:
            return t("`{name}` is {value}, {type}, from line {line}.", line=line, **blanks)
        case [line, other] if line != OUTSIDE:
            return t(
                "`{name}` is {value}, {type}, from line {line} or line {other}.",
                line=line,
                other=other,
                **blanks,
            )
    return t("`{name}` is {value}, {type}.", **blanks)


def _names_that_failed(error: BaseException, source: Source, running: Running) -> list[ast.Name]:
    """Those in the part of the line that Python was working out, from left to right."""
    _, line = running[-1]
    places = traceback.extract_tb(error.__traceback__)
    *_, failed = (each for each in places if each.filename == PROGRAM)
    start, end = (line, failed.colno or 0), (failed.end_lineno or line, failed.end_colno or 0)
    names = [
        node
        for node in ast.walk(source.tree)
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load) and node.lineno == line
    ]
    # Unpacking fails at the names on the left, though the cause is on the right.
    within = [node for node in names if start <= (line, node.col_offset) < end] or names
    return sorted(within, key=lambda node: node.col_offset)


def _about_a_name(error: BaseException, source: Source, frame: FrameType, line: int) -> Json:
    hidden = _names_at(source, line) & source.functions.keys()
    if isinstance(error, UnboundLocalError):
        name = "".join(re.findall(r"'(\w+)'", str(error))[:1])
        if name not in hidden:
            advice = t("Give {name} a value inside this function, before this line.", name=name)
            return {"advice": advice}
    elif "not callable" in str(error):
        held = frame.f_globals | dict(frame.f_locals)
        name = min((each for each in hidden if not callable(held.get(each, len))), default="")
    else:
        name = ""
    advice = t(
        "The variable {name} has the same name as a function. Give it another name.", name=name
    )
    return {"advice": advice} if name else {}


def _about_this_computer(error: BaseException) -> Json:
    if isinstance(error, ModuleNotFoundError):
        name = (error.name or "").lstrip("_")
        if name in ("tkinter", "turtle"):
            advice = t("There are no windows here. Use print and input.")
            return {"foreign": True, "advice": advice}
        meant = get_close_matches(name.lower(), ("random", "time", "sys", "math"), cutoff=0.8)
        if meant:
            advice = t("Check the spelling: Python has a module called {name}.", name=meant[0])
            return {"advice": advice}
        advice = t("Only Python's own modules are here, and {name} is not among them.", name=name)
        if name in sys.stdlib_module_names:
            advice = t("This Python does not have the module {name}.", name=name)
        return {"foreign": True, "advice": advice}
    if isinstance(error, OSError) or (
        isinstance(error, AttributeError) and error.name in _ONLY_ELSEWHERE
    ):
        advice = t("Your file runs alone here, with no other files, programs, windows or network.")
        return {"foreign": True, "advice": advice}
    return {}


def _names_at(source: Source, line: int) -> set[str]:
    nodes = (node for node in ast.walk(source.tree) if isinstance(node, ast.Name))
    return {name for node in nodes if node.lineno == line for name in names_in(node)}
