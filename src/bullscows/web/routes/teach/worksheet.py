"""The printable worksheet."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import RedirectResponse
from pydantic import Field

from bullscows.play.classroom import staff
from bullscows.teach.seeds import LARGEST_SEED, new_seed
from bullscows.teach.worksheet import SheetTools, worksheet_html
from bullscows.text.messages import t
from bullscows.web.routes.pages import standalone
from bullscows.web.shapes import RulesChoice
from bullscows.web.state import Player, TheServer

router = APIRouter()


class SheetChoice(RulesChoice):
    seed: int | None = Field(None, ge=0, le=LARGEST_SEED)
    answers: bool = False
    worked: bool = False
    lang: str | None = None  # For `speaking.py`, which remembers it.


@router.get("/internal/worksheet/check", status_code=204, tags=["internal"])
async def check_worksheet(choice: Annotated[SheetChoice, Query()]) -> None:
    """Refuses what /worksheet would refuse, so that a form can say why before it is left."""
    choice.rules()


@router.get("/worksheet", include_in_schema=False)
async def worksheet(
    server: TheServer, player: Player, request: Request, choice: Annotated[SheetChoice, Query()]
) -> Response:
    chosen, seed = choice.rules(), choice.seed
    if choice.answers or choice.worked:
        await run_in_threadpool(staff.require_staff, server.backend, player)
    if seed is None or choice.lang is not None:
        # The seed goes in the address, so that the link always gives this same sheet.
        seed = new_seed(server.backend.random) if seed is None else seed
        url = request.url.remove_query_params("lang").include_query_params(seed=seed)
        return RedirectResponse(f"{url.path}?{url.query}", 303)
    is_staff = await run_in_threadpool(staff.is_staff, server.backend, player)
    links = _other_parts(request) if is_staff else {}
    tools = SheetTools("/class", "/static/js/lib/paper-page.js", links)
    sheet = await server.reviews.run(
        request,
        lambda: worksheet_html(chosen, seed, tools, answers=choice.answers, worked=choice.worked),
    )
    return standalone(sheet)


def _other_parts(request: Request) -> dict[str, str]:
    pages = request.url.remove_query_params(["answers", "worked"])
    parts = {
        t("Pupils' pages"): pages,
        t("Answers"): pages.include_query_params(answers="true"),
        t("Worked answers"): pages.include_query_params(worked="true"),
    }
    return {label: f"{url.path}?{url.query}" for label, url in parts.items() if url != request.url}
