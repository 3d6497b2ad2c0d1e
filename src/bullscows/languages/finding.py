"""Finding the messages in Python, templates and scripts."""

import ast
import re
from collections.abc import Iterator
from pathlib import Path

from jinja2 import Environment, nodes

from bullscows.text.messages import Message

SOURCE = Path(__file__).parent.parent
# What each call's first arguments are.
CALLS = {
    "t": ("text",),
    "th": ("text",),
    "tparts": ("text",),
    "tn": ("text", "plural"),
    "tc": ("context", "text"),
    "Message": ("text", "plural"),
}
_STRING = r"""("(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')"""
# Not a method, though it may follow the three dots that spread it.
_IN_A_SCRIPT = re.compile(rf"(?<!\w)(?<![^.]\.)({'|'.join(CALLS)})\(\s*{_STRING}(?:,\s*{_STRING})?")


def all_messages() -> dict[Message, list[str]]:
    """Each with the files that say it."""
    found: dict[Message, list[str]] = {}
    for file in sorted(SOURCE.rglob("*.*")):
        for message in dict.fromkeys(messages_in(file)):
            found.setdefault(message, []).append(file.relative_to(SOURCE).as_posix())
    return found


def messages_in(file: Path) -> Iterator[Message]:
    readers = {".py": _in_python, ".js": _in_script, ".html": _in_template, ".jinja": _in_template}
    if reader := readers.get(file.suffix):
        for call, arguments, context in reader(file.read_text("utf-8")):
            parts = dict(zip(CALLS[call], arguments, strict=False)) | context
            if "text" in parts:
                yield Message(**parts)


_Calls = Iterator[tuple[str, list[str], dict[str, str]]]


def _in_python(text: str) -> _Calls:
    calls = [node for node in ast.walk(ast.parse(text)) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        if isinstance(call.func, ast.Name) and call.func.id in CALLS:
            written = [str(each.value) for each in call.args if isinstance(each, ast.Constant)]
            context = {
                str(each.arg): str(each.value.value)
                for each in call.keywords
                if call.func.id == "Message" and isinstance(each.value, ast.Constant)
            }
            yield call.func.id, written, context


def _in_template(text: str) -> _Calls:
    for call in Environment().parse(text).find_all(nodes.Call):
        if isinstance(call.node, nodes.Name) and call.node.name in CALLS:
            written = [each.value for each in call.args if isinstance(each, nodes.Const)]
            yield call.node.name, written, {}


def _in_script(text: str) -> _Calls:
    """Not with Babel's reader of scripts: a page waits for this, and that is far slower."""
    for call, *strings in _IN_A_SCRIPT.findall(text):
        yield call, [ast.literal_eval(each) for each in strings if each], {}
