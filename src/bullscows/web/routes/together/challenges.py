"""Challenges."""

from fastapi import APIRouter
from pydantic import BaseModel

from bullscows.play.together import challenges
from bullscows.web.routes.solo.board import OpenedGame, opened
from bullscows.web.routes.solo.history import SummaryJson
from bullscows.web.shapes import Body, RulesChoice, RulesJson
from bullscows.web.state import Player, RetryKey, TheServer

router = APIRouter()

_A_PAGE = 10


class NewChallenge(Body):
    rules: RulesChoice
    secret: str
    hints_allowed: bool = False


class NewTry(Body):
    nickname: str = ""


class SentJson(BaseModel):
    id: str
    rules: RulesJson
    secret: str
    created_at: float
    closed: bool
    tries: list[SummaryJson]
    others: int


class SentPage(BaseModel):
    challenges: list[SentJson]
    next: str | None


class VisitJson(BaseModel):
    rules: RulesJson
    is_sender: bool
    game: OpenedGame | None


@router.post("/challenges", status_code=201)
def new_challenge(server: TheServer, player: Player, key: RetryKey, body: NewChallenge) -> str:
    """Returns its id, which has nothing of the code in it."""
    rules = body.rules.rules()
    return challenges.set_code(
        server.backend, player, rules, body.secret, body.hints_allowed, key
    ).id


@router.get("/challenges")
def my_challenges(server: TheServer, player: Player, before: str = "") -> SentPage:
    found = challenges.sent(server.backend, player, _A_PAGE + 1, before)
    shown = [
        SentJson(
            id=each.challenge.id,
            rules=RulesJson.of(each.challenge.rules),
            secret=each.challenge.secret,
            created_at=each.challenge.created_at,
            closed=each.challenge.closed,
            tries=[SummaryJson.of(summary) for summary in each.tries],
            others=each.others,
        )
        for each in found[:_A_PAGE]
    ]
    return SentPage(challenges=shown, next=shown[-1].id if len(found) > _A_PAGE else None)


@router.get("/challenges/{challenge_id}")
def visit_challenge(server: TheServer, player: Player, challenge_id: str) -> VisitJson:
    visit = challenges.visit(server.backend, player, challenge_id)
    game = opened(server, visit.game) if visit.game else None
    return VisitJson(rules=RulesJson.of(visit.rules), is_sender=visit.is_sender, game=game)


@router.delete("/challenges/{challenge_id}", status_code=204)
def close_challenge(server: TheServer, player: Player, challenge_id: str) -> None:
    challenges.close(server.backend, player, challenge_id)


@router.post("/challenges/{challenge_id}/game")
def accept_challenge(
    server: TheServer, player: Player, challenge_id: str, body: NewTry
) -> OpenedGame:
    return opened(server, challenges.accept(server.backend, player, challenge_id, body.nickname))
