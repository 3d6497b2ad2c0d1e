"""What the runner can be asked. A request and its reply are JSON, and no request needs another.

`do` says which it is. The same request always has the same outcome, so it can be replayed.

read    file (Base64)  ->  text, and either an `outline.Outline` or a `syntax` error
play    typed, then_main, record  ->  an outcome, with the `calls` that were made if `record`
call    function, calls, apart, after  ->  outcomes, and the names of the `filled` globals
draw    function, call, after  ->  what `draws.list_draws` gives
line    line, typed, variables, stand_ins, times, extension  ->  an outcome
guess   calls, each with arguments and a seed  ->  next_guess's outcomes for the first few

All but `read` take the `program`'s text, and may take:

seed      Chooses its chance and its clock.
replaced  For some of its functions, Python source that defines one to use instead.
forced    Numbers for actual() to come up with, as `forcing` reads them.
trace     Adds to each outcome of `play`, `call` or `line` the record that `trace` describes.

`play` runs the file, and then main() if `then_main`. `call` only sets the file up, or else plays it
as far as the lines in `after` take it. Each of its `calls` may have `arguments`, `globals` to set,
lines to be `typed`, and `draws` to force. If they are `apart`, each has a new life of the program,
with its own `seed`, `forced` and maybe `extreme` chance. The outcomes end early after an error or
much work.

`line` sets the file up and runs a line of Python, as Try it does. If that is null, it plays as Run
does. `variables` are written as Python.

An outcome has:

end        "returned", "exited", "waiting" for a line that was not given, or "error"
value      What was returned, as `values.encode` writes it
shown      The same, as `values.shown` gives it to a pupil
questions  For each input(), what was `printed` before it. In `play`, also the `stack` of
           [function, line, which call of it], the variables `held`, and how often each was `called`
printed    What was printed after the last question
error      What `errors.describe` gives, with its advice `packed` too
"""

import ast
from base64 import b64decode
from collections.abc import Iterator
from functools import lru_cache, partial
from importlib.util import decode_source

from bullscows.game.errors import BadInput
from bullscows.teach.runner.draws import list_draws
from bullscows.teach.runner.errors import describe_stop, with_packed_advice
from bullscows.teach.runner.guessing import next_guesses
from bullscows.teach.runner.outline import outline_of
from bullscows.teach.runner.practice import Practice
from bullscows.teach.runner.run import MOST_STEPS, Run
from bullscows.teach.runner.source import TRIED_LINE, Source
from bullscows.teach.runner.surroundings import chance, surroundings
from bullscows.teach.runner.syntax import describe_syntax
from bullscows.teach.runner.values import Json, decode, is_code

_source = lru_cache(1)(Source)


def answer(request: Json) -> Json:
    with surroundings():
        ways = {
            "read": _read,
            "play": _play,
            "call": _call,
            "draw": _draw,
            "line": _line,
            "guess": next_guesses,
        }
        return ways[request["do"]](request)


def _read(request: Json) -> Json:
    try:
        text = decode_source(b64decode(request["file"]))
    except (SyntaxError, ValueError, LookupError):
        return {"text": None}
    try:
        return {"text": text, "outline": outline_of(_source(text))}
    except SyntaxError as error:
        if not error.lineno:
            return {}
        return {"text": text, "syntax": with_packed_advice(describe_syntax(error, text))}
    except (ValueError, RecursionError, MemoryError):
        return {"text": None}


def _play(request: Json) -> Json:
    run = _new_life(request, {})
    run.is_watched, run.is_recorded = True, request.get("record", False)
    action = partial(run.play, request.get("then_main", False))
    outcome = run.attempt(action, request["typed"], "trace" in request)
    return {**outcome, "called": run.called, "calls": run.calls}


def _call(request: Json) -> Json:
    try:
        return _calls(request)
    except BadInput as error:
        return {"filled": [], "outcomes": [_unrun({"advice": error.message})]}


def _calls(request: Json) -> Json:
    run = _ready(request, {})
    filled = [n for n in run.source.globals if run.names.get(n) and not is_code(run.names[n])]
    return {"filled": filled, "outcomes": list(_outcomes(run, request))}


def _outcomes(run: Run, request: Json) -> Iterator[Json]:
    steps = 0
    for call in request["calls"]:
        before = 0 if request.get("apart") else run.steps
        if request.get("apart"):
            run = _ready(request, call)
        chance.force(call.get("draws", ()))
        action = run.caller(request["function"], *_given(call))
        yield (outcome := run.attempt(action, call.get("typed", ()), "trace" in request))
        steps += run.steps - before
        if outcome["end"] == "error" or steps > MOST_STEPS // 2:
            return


def _line(request: Json) -> Json:
    line, text = request["line"], request["program"]
    try:
        source = _source(text)
    except SyntaxError as error:
        return _unrun(describe_syntax(error, text))
    try:
        tried = None if line is None else ast.parse(line.strip(), TRIED_LINE)
        run = Practice(source, request)
    except SyntaxError as error:
        return _unrun(describe_syntax(error, line) | {"line": None})
    except BadInput as error:
        return _unrun({"advice": error.message})
    variables = request.get("variables", {})
    run.begin(tried, {name: ast.literal_eval(variables[name]) for name in variables})
    action = partial(run.run_line, tried) if tried else run.play
    return run.attempt(action, request.get("typed", ()), "trace" in request)


def _unrun(described: Json) -> Json:
    error = describe_stop("SyntaxError", []) | described
    return {"end": "error", "error": error, "questions": [], "printed": ""}


def _draw(request: Json) -> Json:
    run = _ready(request, {})
    return list_draws(run, run.caller(request["function"], *_given(request["call"])))


def _given(call: Json) -> tuple[list[object], dict[str, object]]:
    settings = {name: decode(value) for name, value in call.get("globals", {}).items()}
    return [decode(value) for value in call.get("arguments", ())], settings


def _new_life(request: Json, call: Json) -> Run:
    if (request | call).get("forced"):
        return Practice(_source(request["program"]), request | call)
    seed = (request | call).get("seed", 0)
    replaced = request.get("replaced", {})
    return Run(_source(request["program"]), seed, call.get("extreme", False), replaced)


def _ready(request: Json, call: Json) -> Run:
    """A life of the program in which its functions can be called."""
    run = _new_life(request, call)
    if request.get("after") is None:
        run.set_up()
    else:
        run.attempt(partial(run.play, request.get("then_main", False)), request["after"])
    # A line such as `guess = input()` must not hide a function from the others.
    run.names.update(run.functions)
    return run
