"""What the board needs beyond the public API."""

from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter, Query
from fastapi.concurrency import run_in_threadpool
from pydantic import Field

from bullscows.game.rules import Rules
from bullscows.play import entries, games, players, starting
from bullscows.play.entries import Entries
from bullscows.play.solo import results
from bullscows.play.solo.results import Ending
from bullscows.play.summaries import heading_of, link_of, page_of
from bullscows.records.games import Mark, SavedGame
from bullscows.web.shapes import Body, GameJson, RulesChoice, RulesJson
from bullscows.web.state import Player, RetryKey, ServerState, TheServer

router = APIRouter()


class Resume(Body):
    rules: RulesChoice | None = None
    daily: bool = False
    day: str | None = None


class Entered(Body):
    turn: int = Field(ge=1)
    guess: str | None
    notes: list[Mark] = Field(max_length=100)
    first_key_ago: float | None = Field(ge=0, allow_inf_nan=False)
    guess_ago: float = Field(ge=0, allow_inf_nan=False)


class OpenedGame(GameJson):
    """A game, with what its kind means for the board."""

    heading: str
    page: str
    one_try: bool
    usual_rules: RulesJson


def opened(server: ServerState, saved: SavedGame) -> OpenedGame:
    return OpenedGame(
        **vars(GameJson.of(saved)),
        heading=heading_of(saved, server.backend.clock()),
        page=page_of(saved),
        one_try=saved.kind.one_try,
        usual_rules=RulesJson.of(starting.usual_rules(server.backend, saved)),
    )


@router.post("/resume")
def resume(server: TheServer, player: Player, body: Resume) -> OpenedGame:
    """The game in progress, under the remembered rules unless others are given."""
    rules = body.rules.rules() if body.rules else players.remembered_rules(server.backend, player)
    if body.day is not None:
        return opened(
            server, starting.daily(server.backend, player, Rules(rules.mode), body.day).saved
        )
    if body.daily:
        return opened(server, starting.resume_daily(server.backend, player, Rules(rules.mode)))
    return opened(server, starting.resume(server.backend, player, rules))


@router.get("/games/{game_id}")
def open_game(server: TheServer, player: Player, game_id: str) -> OpenedGame:
    return opened(server, starting.reopen(server.backend, player, game_id))


@router.post("/games/{game_id}/next")
def next_game(server: TheServer, player: Player, key: RetryKey, game_id: str) -> OpenedGame:
    return opened(server, starting.next_game(server.backend, player, game_id, key))


@router.get("/rules")
def check_rules(choice: Annotated[RulesChoice, Query()]) -> RulesJson:
    return RulesJson.of(choice.rules())


@router.get("/usual-rules")
def usual_rules(server: TheServer, player: Player) -> RulesJson:
    return RulesJson.of(players.remembered_rules(server.backend, player))


@router.post("/games/{game_id}/entries")
async def take_entries(server: TheServer, player: Player, game_id: str, body: Entered) -> GameJson:
    """The one call by which every board plays. With nothing in it, it only gives the game."""
    saved = await run_in_threadpool(
        entries.take, server.backend, player, game_id, Entries(**vars(body))
    )
    if saved.kind.ends_together and body.guess:
        server.changes.announce(saved.contest_id)
    return GameJson.of(saved)


@router.get("/games/{game_id}/ending")
def ending(server: TheServer, player: Player, game_id: str) -> Ending:
    games.get(server.backend, player, game_id)  # Its records are for its own player alone.
    saved = games.finished(server.backend, player, game_id)
    told = results.ending(server.backend, saved)
    return replace(told, share=server.reach.with_link(told.share, link_of(saved)))
