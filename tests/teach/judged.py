"""The real judge and runner, joined in this Python, for programs that are the tests' own."""

import json

from bullscows.teach.judge.judging import Judging
from bullscows.teach.runner.requests import answer


def judged(program, extension=None, runner=answer):
    """A `runner` that gives None stands for one that had to be ended."""
    judging = Judging(program.encode() if isinstance(program, str) else program, extension)
    step = judging.step(None)
    while "ask" in step:
        reply = runner(json.loads(step["ask"]))
        step = judging.step("" if reply is None else json.dumps(reply))
    return step["report"]
