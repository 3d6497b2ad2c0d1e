"""Explanations, training aids and reviews."""

from fastapi import APIRouter, Request
from pydantic import BaseModel

from bullscows.coach.aids import LightMove
from bullscows.coach.reasons import LEGEND
from bullscows.coach.reasons.guidance import Guidance
from bullscows.coach.reasons.pegs import marking_pegs
from bullscows.coach.review import Move, Review
from bullscows.play.solo import coaching
from bullscows.web.analysis import stopped
from bullscows.web.routes.solo.board import OpenedGame, opened
from bullscows.web.shapes import Body
from bullscows.web.state import Player, RetryKey, TheServer

router = APIRouter()


class Why(BaseModel):
    """Its sentences have symbols marked as pegs."""

    guidance: Guidance
    legend: str


class Planned(Body):
    guess: str | None = None


class FromRow(Body):
    row: int


@router.post("/games/{game_id}/explanation")
async def explain(server: TheServer, player: Player, request: Request, game_id: str) -> Why:
    def work_out() -> Why:
        with marking_pegs():
            return Why(guidance=coaching.explain(server.backend, player, game_id), legend=LEGEND())

    return await server.hints.run(request, work_out)


@router.post("/games/{game_id}/aids")
async def aids(
    server: TheServer, player: Player, request: Request, game_id: str, body: Planned
) -> coaching.Aids:
    return await server.hints.run(
        request, lambda: coaching.aids(server.backend, player, game_id, body.guess)
    )


@router.get("/games/{game_id}/light-review")
async def light_review(
    server: TheServer, player: Player, request: Request, game_id: str
) -> tuple[LightMove, ...]:
    """What needs no search. Like a grade, it is given for practice that is still in play."""
    return await server.hints.run(
        request, lambda: coaching.light_review(server.backend, player, game_id)
    )


@router.get("/games/{game_id}/grade")
async def grade(
    server: TheServer, player: Player, request: Request, game_id: str, row: int
) -> Move:
    return await server.reviews.run(
        request, lambda: coaching.grade(server.backend, player, game_id, row)
    )


@router.post("/games/{game_id}/again", status_code=201)
async def try_again(
    server: TheServer, player: Player, request: Request, key: RetryKey, game_id: str, body: FromRow
) -> OpenedGame:
    def start() -> OpenedGame:
        return opened(server, coaching.try_again(server.backend, player, game_id, body.row, key))

    return await server.hints.run(request, start)


@router.get("/games/{game_id}/review")
async def review(server: TheServer, player: Player, request: Request, game_id: str) -> Review:
    key, wanted = f"{player} {game_id}", True

    def note_progress(done: int, rows: int) -> None:
        if not wanted:
            raise stopped()
        server.review_progress[key] = done / max(rows, 1)

    try:
        return await server.reviews.run(
            request, lambda: coaching.review(server.backend, player, game_id, note_progress)
        )
    finally:
        wanted = False
        server.review_progress.pop(key, None)


@router.get("/games/{game_id}/review/progress")
async def review_progress(server: TheServer, player: Player, game_id: str) -> float | None:
    """The share that is done, while this player's review is being worked out."""
    return server.review_progress.get(f"{player} {game_id}")
