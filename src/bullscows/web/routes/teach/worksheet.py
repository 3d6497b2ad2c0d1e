"""The printable worksheet."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import RedirectResponse
from pydantic import Field

from bullscows.teach.seeds import LARGEST_SEED, new_seed
from bullscows.teach.worksheet import SheetTools, worksheet_html
from bullscows.web.routes.pages import standalone
from bullscows.web.shapes import RulesChoice
from bullscows.web.state import TheServer

router = APIRouter()

_TOOLS = SheetTools(back="/class", script="/static/js/lib/paper-page.js")


class SheetChoice(RulesChoice):
    seed: int | None = Field(None, ge=0, le=LARGEST_SEED)
    worked: bool = False


@router.get("/internal/worksheet/check", status_code=204, tags=["internal"])
async def check_worksheet(choice: Annotated[SheetChoice, Query()]) -> None:
    """Refuses what /worksheet would refuse, so that a form can say why before it is left."""
    choice.rules()


@router.get("/worksheet", include_in_schema=False)
async def worksheet(
    server: TheServer, request: Request, choice: Annotated[SheetChoice, Query()]
) -> Response:
    chosen, seed = choice.rules(), choice.seed
    if seed is None:
        # The seed goes in the address, so that the link always gives this same sheet.
        url = request.url.include_query_params(seed=new_seed(server.backend.random))
        return RedirectResponse(f"{url.path}?{url.query}", 303)
    sheet = await server.reviews.run(
        request, lambda: worksheet_html(chosen, seed, _TOOLS, worked=choice.worked)
    )
    return standalone(sheet)
