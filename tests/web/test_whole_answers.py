"""An answer is sent with only the fields that its type names, whatever else the value has."""

import sys
from dataclasses import dataclass, is_dataclass
from typing import get_args, get_type_hints

from fastapi import APIRouter
from pydantic import BaseModel

import bullscows.web.app  # noqa: F401


def fields_of(kind):
    if isinstance(kind, type) and issubclass(kind, BaseModel):
        return {name: field.annotation for name, field in kind.model_fields.items()}
    return get_type_hints(kind) if is_dataclass(kind) or hasattr(kind, "_fields") else {}


def kinds_in(kind):
    yield kind
    for part in (*get_args(kind), *fields_of(kind).values()):
        yield from kinds_in(part)


def cut_short(answers):
    """The subclasses that would lose fields if they stood in for a part of these answers.

    One that is some route's whole answer is made for that route, which names it.
    """
    return {
        subclass
        for answer in answers
        for kind in kinds_in(answer)
        if fields_of(kind)
        for subclass in kind.__subclasses__()
        if fields_of(subclass).keys() > fields_of(kind).keys() and subclass not in answers
    }


def test_no_part_of_an_answer_has_a_subclass_that_would_be_cut_short():
    answers = [
        getattr(route, "response_model", None)
        for name, module in list(sys.modules.items())
        if name.startswith("bullscows.")
        for router in vars(module).values()
        if isinstance(router, APIRouter)
        for route in router.routes
    ]
    assert len(answers) > 50
    assert cut_short(answers) == set()


def test_such_a_subclass_is_found_however_deep_it_lies():
    @dataclass
    class Short:
        text: str

    @dataclass
    class Long(Short):
        more: str

    class Answer(BaseModel):
        parts: tuple[Short, ...] | None

    assert cut_short([list[Answer]]) == {Long}
