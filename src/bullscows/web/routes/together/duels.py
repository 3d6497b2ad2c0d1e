"""Duels."""

from collections.abc import AsyncIterable, Callable
from typing import Annotated

from fastapi import APIRouter, Depends, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.sse import EventSourceResponse
from pydantic import BaseModel, Field

from bullscows.game.duel import SEATS
from bullscows.game.rules import Level
from bullscows.play.summaries import heading_of
from bullscows.play.together import duels
from bullscows.play.together.duel_table import Table, Who, summarise_duel
from bullscows.records.duels import Opponent
from bullscows.web.routes.solo.history import SummaryJson
from bullscows.web.shapes import Body, GameJson, Guess, RulesChoice, RulesJson
from bullscows.web.state import Player, RetryKey, ServerState, TheServer, stream_place

router = APIRouter()


class NewDuel(Body):
    rules: RulesChoice
    opponent: Opponent
    answering_turn: bool = False
    hints_allowed: bool = False


class ComputerDuel(Body):
    rules: RulesChoice
    opponent: Level


class AtSeat(Body):
    seat: Annotated[int, Field(ge=0, le=1)]


class SeatSecret(AtSeat):
    secret: str | None = None


class SeatGuess(AtSeat, Guess):
    pass


class SeatJson(BaseModel):
    who: Who
    number: int
    label: str
    mine: bool
    taken: bool
    ready: bool
    wins: int = Field(description="In this run of rematches.")
    had_help: bool
    secret: str | None
    game: GameJson | None


class RematchJson(BaseModel):
    id: str
    over: bool
    outcome: str


class DuelJson(BaseModel):
    id: str
    heading: str
    rules: RulesJson
    opponent: Opponent
    answering_turn: bool
    first: int
    seats: list[SeatJson]
    turn: int | None
    over: bool
    winner: int | None
    resigned: int | None
    is_rematch: bool
    draws: int
    rematch: RematchJson | None

    @classmethod
    def of(cls, table: Table, player: str) -> "DuelJson":
        saved = table.saved
        return cls(
            id=saved.id,
            heading=heading_of(table.games[0], saved.created_at) if table.games else "",
            rules=RulesJson.of(saved.rules),
            opponent=saved.opponent,
            answering_turn=saved.answering_turn,
            first=saved.first,
            seats=[_seat(table, player, seat) for seat in SEATS],
            turn=table.turn,
            over=table.is_over,
            winner=table.duel.winner if table.duel else None,
            resigned=saved.resigned,
            is_rematch=table.is_rematch,
            draws=table.score[1],
            rematch=_rematch(table.rematch, player) if table.rematch else None,
        )


def _rematch(table: Table, player: str) -> RematchJson:
    outcome = summarise_duel(table, player).outcome
    return RematchJson(id=table.saved.id, over=table.is_over, outcome=outcome)


def _seat(table: Table, player: str, seat: int) -> SeatJson:
    mine = seat in table.seats_of(player)
    game = GameJson.of(table.games[seat]) if table.games else None
    if game and not mine:
        game.notes, game.not_at = {}, {}
    return SeatJson(
        who=table.who(player, seat),
        number=seat + 1,
        label=table.label(player, seat),
        mine=mine,
        taken=table.saved.players[seat] is not None,
        ready=table.saved.secrets[seat] is not None,
        wins=table.score[0][seat],
        had_help=bool(table.games) and table.games[seat].hinted,
        secret=table.shown_secret(player, seat),
        game=game,
    )


async def _move(
    server: ServerState, player: str, duel_id: str, move: Callable[[], Table]
) -> DuelJson:
    table = await run_in_threadpool(move)
    server.changes.announce(duel_id)
    return DuelJson.of(table, player)


@router.post("/duels", status_code=201)
def new_duel(server: TheServer, player: Player, key: RetryKey, body: NewDuel) -> DuelJson:
    options = body.model_dump(exclude={"rules"})
    return DuelJson.of(
        duels.start(server.backend, player, body.rules.rules(), key=key, **options), player
    )


@router.post("/computer-duel")
def computer_duel(server: TheServer, player: Player, key: RetryKey, body: ComputerDuel) -> str:
    """The id of the duel like this that is in play, or else of a new one."""
    chosen = server.backend, player, body.rules.rules(), body.opponent
    return (duels.in_play(*chosen) or duels.start(*chosen, answering_turn=True, key=key)).saved.id


@router.get("/duels")
def my_duels(server: TheServer, player: Player) -> list[SummaryJson]:
    """As many as a player may now open. Any older ones are among the pages of /history."""
    return [SummaryJson.of(summary) for summary in duels.unfinished(server.backend, player)]


@router.get("/duels/{duel_id}")
def get_duel(server: TheServer, player: Player, duel_id: str) -> DuelJson:
    return DuelJson.of(duels.look(server.backend, player, duel_id), player)


@router.get(
    "/duels/{duel_id}/events",
    response_class=EventSourceResponse,
    dependencies=[Depends(get_duel), Depends(stream_place)],
)
async def follow_duel(server: TheServer, player: Player, duel_id: str) -> AsyncIterable[DuelJson]:
    async for view in server.changes.follow(duel_id, lambda: get_duel(server, player, duel_id)):
        yield view


@router.delete("/duels/{duel_id}", status_code=204)
async def cancel(server: TheServer, player: Player, duel_id: str) -> None:
    await run_in_threadpool(duels.cancel, server.backend, player, duel_id)
    server.changes.announce(duel_id)


@router.post("/duels/{duel_id}/secret")
async def hide(server: TheServer, player: Player, duel_id: str, body: SeatSecret) -> DuelJson:
    return await _move(
        server,
        player,
        duel_id,
        lambda: duels.hide(server.backend, player, duel_id, **body.model_dump()),
    )


@router.post("/duels/{duel_id}/guesses")
async def duel_guess(server: TheServer, player: Player, duel_id: str, body: SeatGuess) -> DuelJson:
    def play() -> Table:
        return duels.guess(server.backend, player, duel_id, body.seat, body.guess, body.turn)

    return await _move(server, player, duel_id, play)


@router.post("/duels/{duel_id}/computer")
async def let_computer_play(
    server: TheServer, player: Player, request: Request, duel_id: str
) -> DuelJson:
    """The page asks for the computer's move, so that a restart in mid-thought loses nothing."""
    table = await server.computer_moves.run(
        request, lambda: duels.let_computer_play(server.backend, player, duel_id)
    )
    server.changes.announce(duel_id)
    return DuelJson.of(table, player)


@router.post("/duels/{duel_id}/resignation")
async def resign(server: TheServer, player: Player, duel_id: str, body: AtSeat) -> DuelJson:
    return await _move(
        server, player, duel_id, lambda: duels.resign(server.backend, player, duel_id, body.seat)
    )


@router.post("/duels/{duel_id}/rematch")
async def rematch(server: TheServer, player: Player, duel_id: str) -> DuelJson:
    return await _move(
        server, player, duel_id, lambda: duels.rematch(server.backend, player, duel_id)
    )
