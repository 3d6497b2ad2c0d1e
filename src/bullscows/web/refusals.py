"""Errors as HTTP answers, all in one shape."""

from http import HTTPStatus

from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

from bullscows.game.errors import (
    BadInput,
    BullscowsError,
    Conflict,
    Forbidden,
    NotFound,
    OverLimit,
    Unavailable,
    error_json,
)
from bullscows.game.rules import RANGES, size_rule
from bullscows.text.quoting import quoted

_STATUS_OF_KIND = {Forbidden: 403, NotFound: 404, Conflict: 409, OverLimit: 429, Unavailable: 503}
_STATUS_OF_CODE = {
    "too_slow": 408,
    "length_required": 411,
    "body_too_large": 413,
    "file_too_large": 413,
    "head_too_large": 431,
}


def status_of(error: BullscowsError) -> int:
    return _STATUS_OF_CODE.get(error.code) or _STATUS_OF_KIND.get(type(error), 422)


def refusal(error: BullscowsError) -> JSONResponse:
    return JSONResponse(error_json(error), status_of(error))


def http_refusal(error: HTTPException) -> JSONResponse:
    """For what the framework refuses by itself, such as an unknown route."""
    status = HTTPStatus(error.status_code)
    body = error_json(BullscowsError(status.name.lower(), f"{error.detail}. See /openapi.json."))
    return JSONResponse(body, status, error.headers)


def bad_request(error: RequestValidationError) -> BadInput:
    """The first thing wrong with a request's shape."""
    first = error.errors()[0]
    _, *path = first["loc"]
    if first["type"] == "json_invalid" or not path:
        message = "Send a JSON object as the body, with Content-Type: application/json."
    elif path[-1] in RANGES and first["type"] != "extra_forbidden":
        message = size_rule(path[-1])
    else:
        message = f"The field {quoted('.'.join(map(str, path)))} is wrong. {first['msg']}."
    return BadInput("bad_request", message)
