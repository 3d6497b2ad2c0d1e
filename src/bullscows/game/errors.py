"""Everything that Bullscows refuses, each with a sentence for the player."""

from collections.abc import Iterable


class BullscowsError(Exception):
    """A refusal. `code` is for programs, `message` for people, and `rows` count from 1."""

    def __init__(self, code: str, message: str, rows: Iterable[int] = ()) -> None:
        self.code = code
        self.message = message
        self.rows = tuple(rows)
        super().__init__(code, message, self.rows)

    def __str__(self) -> str:
        return self.message


class BadInput(BullscowsError, ValueError):
    """The input cannot be read, or the rules do not allow it."""


class Contradiction(BullscowsError):
    """No code fits all the rows."""


class Conflict(BullscowsError):
    """The move is well formed, but the game has moved on or is not ready for it."""


class NotFound(BullscowsError):
    """There is no such thing, or it belongs to somebody else."""


class Forbidden(BullscowsError):
    """This player may not do that."""


class OverLimit(BullscowsError):
    """A stated limit has been reached."""


class Unavailable(BullscowsError):
    """The store or the solver cannot serve just now."""


def error_json(error: BullscowsError) -> dict[str, object]:
    """The one shape of an error, on the command line and over HTTP."""
    rows = {"rows": list(error.rows)} if error.rows else {}
    return {"error": {"code": error.code, "message": error.message, **rows}}
