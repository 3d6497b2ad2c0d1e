"""The public API."""

from contextlib import suppress
from typing import Annotated, Literal

from fastapi import APIRouter, Query, Request, Response
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel, Field

from bullscows.game.errors import OverLimit, Unavailable
from bullscows.game.game import Status
from bullscows.play import games, starting
from bullscows.play.solo import coaching, history
from bullscows.play.solo.choices import RECENT_GAMES, choices
from bullscows.play.solo.progress import StatsAndChoices, stats_and_choices
from bullscows.records.games import Note
from bullscows.web.routes.solo.progress import cost_of_game
from bullscows.web.shapes import Body, GameJson, Guess, RulesChoice, Turn
from bullscows.web.state import Player, TheServer

router = APIRouter(prefix="/api", tags=["public"])


class NewGame(RulesChoice):
    daily: bool | None = None
    day: str | None = Field(None, examples=["2026-12-20"])
    secret: str | None = None


class NewNote(Body):
    note: Note | None


class GamesQuery(Body):
    mode: str = ""
    level: str = ""
    status: Literal[Status, ""] = ""
    before: str = ""
    limit: int = Field(50, ge=1, le=200)


class GamesJson(BaseModel):
    games: list[GameJson]
    next: str | None = Field(description="Pass it as `before` for the next page.")


class HintJson(BaseModel):
    guess: str
    exact: bool = Field(description="Whether it is proved to be the best guess that fits.")


@router.post("/games", status_code=201, responses={200: {"model": GameJson}})
def new_game(
    server: TheServer, player: Player, response: Response, body: NewGame | None = None
) -> GameJson:
    """Start a game. A daily game already begun is returned with 200."""
    body = body or NewGame.model_validate({})
    is_daily = bool(body.daily) or body.day is not None
    starting.refuse_daily_secret(is_daily, body.secret)
    if is_daily:
        saved, is_new = starting.daily(server.backend, player, body.rules(), body.day)
        response.status_code = 201 if is_new else 200
        return GameJson.of(saved)
    return GameJson.of(starting.new_game(server.backend, player, body.rules(), body.secret))


@router.get("/games")
def list_games(
    server: TheServer, player: Player, asked: Annotated[GamesQuery, Query()]
) -> GamesJson:
    """The player's own games, newest first."""
    limit, before = asked.limit, asked.before or None
    found = history.games_of(
        server.backend, player, asked.mode, asked.level, asked.status, before, limit + 1
    )
    following = found[limit - 1].id if len(found) > limit else None
    return GamesJson(games=[GameJson.of(saved) for saved in found[:limit]], next=following)


@router.get("/games/{game_id}")
def get_game(server: TheServer, player: Player, game_id: str) -> GameJson:
    return GameJson.of(games.get(server.backend, player, game_id))


@router.post("/games/{game_id}/guesses")
async def guess(server: TheServer, player: Player, game_id: str, body: Guess) -> GameJson:
    """Play a guess. It is on disk before this answers."""
    # One trip to a thread. As a plain function, FastAPI would make a second to check the answer.
    saved = await run_in_threadpool(
        games.guess, server.backend, player, game_id, body.guess, body.turn
    )
    return GameJson.of(saved)


@router.post("/games/{game_id}/hint")
async def hint(server: TheServer, player: Player, request: Request, game_id: str) -> HintJson:
    """A code that could still be the secret."""
    found = await server.hints.run(request, lambda: coaching.hint(server.backend, player, game_id))
    return HintJson(guess=found.guess, exact=found.exact)


@router.post("/games/{game_id}/give-up")
def give_up(server: TheServer, player: Player, game_id: str, body: Turn | None = None) -> GameJson:
    return GameJson.of(games.give_up(server.backend, player, game_id, body.turn if body else None))


@router.put("/games/{game_id}/notes/{symbol}")
def set_note(
    server: TheServer, player: Player, game_id: str, symbol: str, body: NewNote
) -> GameJson:
    return GameJson.of(games.set_notes(server.backend, player, game_id, symbol, body.note))


@router.get("/stats")
async def stats(
    server: TheServer, player: Player, request: Request, choice: Annotated[RulesChoice, Query()]
) -> StatsAndChoices:
    """The first call after a game waits for its review. If that cannot be had, `cost` is null."""
    mine = server.backend, player, choice.rules()
    found = await run_in_threadpool(stats_and_choices, *mine)
    if found.cost is not None or found.fitted is None:
        return found
    with suppress(OverLimit, Unavailable):
        for game_id in (await run_in_threadpool(choices, *mine, RECENT_GAMES)).unknown:
            await cost_of_game(server, player, request, game_id)
    return await run_in_threadpool(stats_and_choices, *mine)
