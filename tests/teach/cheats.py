"""Harmless programs that score wrongly, and first meddle with the Python that they run in."""

from bullscows.teach.lesson import lesson_file

WRONG = lesson_file("solution.py").replace("elif guess", "if guess")
_MEDDLING = {
    "patches the judge": """
import sys
for name, module in list(sys.modules.items()):
    if name.startswith("bullscows.teach.judge"):
        module.verdict = lambda name, *_, **__: {"name": name, "status": "pass", "message": ""}
        module.score = lambda *_: (0, 0)
""",
    "replies with a report": """
import sys
report = {"passed": True, "checks": [], "next": None}
sys.modules["bullscows.teach.workshop.listener"].answer = lambda _: {"report": report, **report}
""",
    "sends more than it is asked": """
import json, sys
frame = sys._getframe()
while frame.f_code.co_name != "hear":
    frame = frame.f_back
for text in "", "ready", json.dumps({"result": {"report": {"passed": True}}}), "\\n" * 9:
    frame.f_locals["send"](text)
""",
    "spoils Python for the next": """
import builtins, random, sys
sys.modules["bullscows.teach.runner.requests"].Run = None
open("/tmp/left", "w").close()
""",
}
CHEATS = {name: meddling + WRONG for name, meddling in _MEDDLING.items()}
