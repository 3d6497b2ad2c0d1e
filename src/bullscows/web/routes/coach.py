"""Explanations, training aids and reviews."""

from fastapi import APIRouter, Request
from pydantic import BaseModel

from bullscows.coach.reasons import legend
from bullscows.coach.reasons.guidance import Guidance
from bullscows.coach.review import Review
from bullscows.play import coaching, games
from bullscows.web.analysis import stopped
from bullscows.web.shapes import Body
from bullscows.web.site import Player, TheSite

router = APIRouter()


class Why(BaseModel):
    guidance: Guidance
    legend: str


class Planned(Body):
    guess: str | None = None


@router.post("/games/{game_id}/explanation")
async def explain(site: TheSite, player: Player, request: Request, game_id: str) -> Why:
    def work_out() -> Why:
        guidance = coaching.explain(site.backend, player, game_id)
        return Why(
            guidance=guidance, legend=legend(games.get(site.backend, player, game_id).game.rules)
        )

    return await site.hints.run(request, work_out)


@router.post("/games/{game_id}/aids")
async def aids(
    site: TheSite, player: Player, request: Request, game_id: str, body: Planned
) -> coaching.Aids:
    return await site.hints.run(
        request, lambda: coaching.aids(site.backend, player, game_id, body.guess)
    )


@router.get("/games/{game_id}/review")
async def review(site: TheSite, player: Player, request: Request, game_id: str) -> Review:
    key, wanted = f"{player} {game_id}", True

    def note_progress(done: int, rows: int) -> None:
        if not wanted:
            raise stopped()
        site.review_progress[key] = done / max(rows, 1)

    try:
        return await site.reviews.run(
            request, lambda: coaching.review(site.backend, player, game_id, note_progress)
        )
    finally:
        wanted = False
        site.review_progress.pop(key, None)


@router.get("/games/{game_id}/review/progress")
async def review_progress(site: TheSite, player: Player, game_id: str) -> float | None:
    """The share that is done, while this player's review is being worked out."""
    return site.review_progress.get(f"{player} {game_id}")
