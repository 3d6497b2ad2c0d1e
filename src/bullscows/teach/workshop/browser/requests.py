"""What the page can ask of this Python. All that passes between them is JSON."""

import json
from base64 import b64decode
from collections.abc import Callable
from typing import Any

from bullscows.teach.checker.core.entry import check_program
from bullscows.teach.marking import for_page
from bullscows.teach.workshop.browser.preparing import written_functions
from bullscows.teach.workshop.browser.running import ConsoleRun


class Listener:
    """Holds the program that is running, and the variables made by lines that were tried."""

    def __init__(self) -> None:
        self._run: ConsoleRun | None = None
        self._variables: dict[str, object] = {}

    def hear(self, request: str, send: Callable[[str], object]) -> None:
        """Sends any number of `{"news": ...}`, and then one `{"result": ...}`."""
        result = self._result(json.loads(request), lambda news: send(json.dumps({"news": news})))
        send(json.dumps({"result": result}))

    def _result(self, request: dict[str, Any], tell: Callable[[Any], object]) -> object:
        match request:
            case {"survey": program}:
                return written_functions(program)
            case {"marking": question}:
                return for_page.answer(question)
            case {"check": {"base64": file}}:
                return self._result({**request, "check": b64decode(file)}, tell)
            case {"check": program, "extension": extension, "stopped": stopped}:
                return check_program(program, extension, tell, stopped)
            case {"run": program, "line": line, "forced": forced, "extension": extension}:
                if line is None:
                    self._variables.clear()
                self._run = ConsoleRun(program, line, forced, extension, self._variables)
                return self._run.go(tell)
            case {"typed": typed} if self._run:
                return self._run.go(tell, typed)
        raise ValueError(f"No such request: {list(request)}")
