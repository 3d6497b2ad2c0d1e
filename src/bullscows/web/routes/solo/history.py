"""Past games."""

from fastapi import APIRouter
from pydantic import BaseModel

from bullscows.play import games
from bullscows.play.solo import history
from bullscows.play.summaries import Summary
from bullscows.web.shapes import RulesJson
from bullscows.web.state import Player, TheServer

router = APIRouter()


class KindJson(BaseModel):
    """What the pages need of the table of kinds."""

    back: str
    counts: bool
    ends_together: bool


class SummaryJson(BaseModel):
    kind: KindJson
    rules: RulesJson
    what: str
    outcome: str
    played_at: float
    page: str | None
    review: str | None
    secret: str | None
    guesser: str | None
    room: str | None

    @classmethod
    def of(cls, summary: Summary) -> "SummaryJson":
        kind = vars(summary.kind) | {"back": summary.kind.back()}
        parts = {"kind": kind, "rules": RulesJson.of(summary.rules)}
        return cls.model_validate(vars(summary) | parts)


class EntriesJson(BaseModel):
    summaries: list[SummaryJson]
    next: str | None


@router.get("/history")
def past_games(server: TheServer, player: Player, finished: bool, before: str = "") -> EntriesJson:
    summaries, following = history.entries(server.backend, player, finished, before)
    return EntriesJson(summaries=[SummaryJson.of(each) for each in summaries], next=following)


@router.get("/games/{game_id}/finished")
def finished_game(server: TheServer, player: Player, game_id: str) -> SummaryJson:
    """A game that this player may review, which may be somebody else's."""
    saved = games.finished(server.backend, player, game_id)
    return SummaryJson.of(history.summary(server.backend, player, saved))
