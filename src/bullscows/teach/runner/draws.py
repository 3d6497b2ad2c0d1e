"""Calling a function once for each way that its first draws can fall."""

from collections.abc import Callable
from copy import copy

from bullscows.teach.runner.run import Run
from bullscows.teach.runner.surroundings import chance
from bullscows.teach.runner.values import Json, encode

MOST_WAYS = 12_000
_STEPS_TO_START = 20_000
_STEPS_FOR_EACH = 60


def list_draws(run: Run, call: Callable[[], object]) -> Json:
    """`values` has each value that came back, with draws that give it, and `broke` has draws after
    which none did. `ways` is how many there were, or 0 if they are too many to list.

    Only as many draws are listed as have MOST_WAYS between them. Any after those, as when a number
    is thrown away and chosen again, are left to chance.
    """
    values: dict[str, tuple[object, list[int]]] = {}
    at_first = {name: copy(run.names[name]) for name in _plain_globals(run)}
    ways, is_listed, first_step = 0, False, run.steps

    def call_each() -> None:
        nonlocal ways, is_listed
        forced: list[int] = []
        while run.steps - first_step < _STEPS_TO_START + _STEPS_FOR_EACH * ways:
            for name, kept in at_first.items():
                run.names[name] = copy(kept)
            run.allow_steps()
            chance.force(forced, MOST_WAYS)
            value = call()
            if (written := repr(value)) not in values:
                values[written] = encode(value), [draw for draw, _ in chance.drawn]
            ways += 1
            listed = chance.drawn[: chance.listed]
            is_listed = is_listed or 0 < len(listed) == len(chance.drawn)
            # The next way, as a mileometer would count.
            while listed and listed[-1][0] + 1 == listed[-1][1]:
                listed.pop()
            if not listed:
                return
            forced = [draw for draw, _ in listed]
            forced[-1] += 1
            if ways > 500 and not is_listed:
                break
        is_listed = False

    has_broken = run.attempt(call_each)["end"] != "returned"
    return {
        "ways": ways if is_listed and not has_broken else 0,
        "values": list(values.values()),
        "broke": [draw for draw, _ in chance.drawn] if has_broken else None,
    }


def _plain_globals(run: Run) -> list[str]:
    """Those in which one call could leave something for the next."""
    plain = (str, int, list, set, dict)
    return [name for name in run.source.globals if type(run.names.get(name)) in plain]
