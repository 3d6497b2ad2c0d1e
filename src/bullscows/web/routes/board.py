"""What the board needs beyond the public API."""

from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter, Query, Request
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel, Field

from bullscows.game.rules import MODES, Rules
from bullscows.game.stats import figures
from bullscows.play import entries, games, players, results, starting
from bullscows.play.entries import Entries, Mark
from bullscows.play.results import Ending
from bullscows.play.summaries import heading_of, link_of, page_of
from bullscows.records.games import SavedGame
from bullscows.web.guard import address_of
from bullscows.web.reach import is_loopback
from bullscows.web.shapes import Body, GameJson, RulesChoice, RulesJson
from bullscows.web.site import Player, RetryKey, Site, TheSite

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


class FromRow(Body):
    row: int


class OpenedGame(GameJson):
    """A game, with what its kind means for the board."""

    heading: str
    page: str
    one_try: bool
    usual_rules: RulesJson


class Figures(BaseModel):
    rules: RulesJson
    figures: dict[str, str]
    distribution: list[int]


class AllFigures(BaseModel):
    could_join_terminal: bool
    tables: list[Figures]


def opened(site: Site, saved: SavedGame) -> OpenedGame:
    return OpenedGame(
        **vars(GameJson.of(saved)),
        heading=heading_of(saved, site.backend.clock()),
        page=page_of(saved),
        one_try=saved.kind.one_try,
        usual_rules=RulesJson.of(starting.usual_rules(site.backend, saved)),
    )


@router.post("/resume")
def resume(site: TheSite, player: Player, body: Resume) -> OpenedGame:
    """The game in progress, under the remembered rules unless others are given."""
    rules = body.rules.rules() if body.rules else players.remembered_rules(site.backend, player)
    if body.day is not None:
        return opened(site, starting.daily(site.backend, player, Rules(rules.mode), body.day).saved)
    if body.daily:
        return opened(site, starting.resume_daily(site.backend, player, Rules(rules.mode)))
    return opened(site, starting.resume(site.backend, player, rules))


@router.get("/games/{game_id}")
def open_game(site: TheSite, player: Player, game_id: str) -> OpenedGame:
    return opened(site, starting.reopen(site.backend, player, game_id))


@router.post("/games/{game_id}/next")
def next_game(site: TheSite, player: Player, key: RetryKey, game_id: str) -> OpenedGame:
    return opened(site, starting.next_game(site.backend, player, game_id, key))


@router.post("/games/{game_id}/again", status_code=201)
def try_again(
    site: TheSite, player: Player, key: RetryKey, game_id: str, body: FromRow
) -> OpenedGame:
    return opened(site, starting.try_again(site.backend, player, game_id, body.row, key))


@router.get("/rules")
def check_rules(choice: Annotated[RulesChoice, Query()]) -> RulesJson:
    return RulesJson.of(choice.rules())


@router.post("/games/{game_id}/entries")
async def take_entries(site: TheSite, player: Player, game_id: str, body: Entered) -> GameJson:
    """The one call by which every board plays. With nothing in it, it only gives the game."""
    saved = await run_in_threadpool(
        entries.take, site.backend, player, game_id, Entries(**vars(body))
    )
    if saved.kind.ends_together and body.guess:
        site.changes.announce(saved.contest_id)
    return GameJson.of(saved)


@router.get("/games/{game_id}/ending")
def ending(site: TheSite, player: Player, game_id: str) -> Ending:
    games.get(site.backend, player, game_id)  # Its records are for its own player alone.
    saved = games.finished(site.backend, player, game_id)
    told = results.ending(site.backend, saved)
    return replace(told, share=site.reach.with_link(told.share, link_of(saved)))


@router.get("/stats")
def all_stats(
    site: TheSite, player: Player, request: Request, choice: Annotated[RulesChoice, Query()]
) -> AllFigures:
    """The figures of the three modes, of all other rules played, and of the chosen ones."""
    shown = [*map(Rules, MODES), *results.rules_played(site.backend, player), choice.rules()]
    tables = []
    for rules in dict.fromkeys(shown):
        stats = results.stats(site.backend, player, rules)
        named = figures(stats)
        tables.append(
            Figures(rules=RulesJson.of(rules), figures=named, distribution=stats.distribution)
        )
    at_this_computer = is_loopback(address_of(request)) and not site.reach.public_url
    could_join = at_this_computer and not players.is_local(site.backend, player)
    return AllFigures(could_join_terminal=could_join, tables=tables)


@router.post("/stats/reset", status_code=204)
def reset_stats(site: TheSite, player: Player, choice: RulesChoice) -> None:
    results.reset_stats(site.backend, player, choice.rules())
