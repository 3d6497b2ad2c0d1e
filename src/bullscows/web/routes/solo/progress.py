"""How a player is doing."""

from typing import Annotated

from fastapi import APIRouter, Query, Request
from pydantic import BaseModel

from bullscows.game.rules import MODES, Rules
from bullscows.game.stats import figures
from bullscows.play import players
from bullscows.play.solo import choices, progress, results
from bullscows.web.analysis import stopped
from bullscows.web.guard import address_of
from bullscows.web.reach import is_loopback
from bullscows.web.shapes import RulesChoice, RulesJson
from bullscows.web.state import Player, TheServer

router = APIRouter()


class StatsJson(BaseModel):
    """`all_rules` are the three modes, all other rules played, and these."""

    rules: RulesJson
    all_rules: list[RulesJson]
    figures: dict[str, str]
    distribution: list[int]
    with_help: int
    could_join_terminal: bool


@router.get("/stats")
def stats(
    server: TheServer, player: Player, request: Request, choice: Annotated[RulesChoice, Query()]
) -> StatsJson:
    """Of the chosen rules, or with no mode of those last played."""
    backend = server.backend
    rules = choice.rules() if choice.mode else players.remembered_rules(backend, player)
    every = dict.fromkeys([*map(Rules, MODES), *results.rules_played(backend, player), rules])
    found = results.stats(backend, player, rules)
    at_this_computer = is_loopback(address_of(request)) and not server.reach.public_url
    return StatsJson(
        rules=RulesJson.of(rules),
        all_rules=[RulesJson.of(each) for each in every],
        figures=figures(found),
        distribution=found.distribution,
        with_help=found.with_help,
        could_join_terminal=at_this_computer and not players.is_local(backend, player),
    )


@router.post("/stats/reset", status_code=204)
def reset_stats(server: TheServer, player: Player, choice: RulesChoice) -> None:
    results.reset_stats(server.backend, player, choice.rules())


@router.get("/choices")
def latest_choices(
    server: TheServer, player: Player, choice: Annotated[RulesChoice, Query()]
) -> choices.Choices:
    return choices.choices(server.backend, player, choice.rules())


@router.get("/overall")
def overall(server: TheServer, player: Player) -> progress.Overall:
    return progress.overall(server.backend, player)


@router.post("/games/{game_id}/cost")
async def cost_of_game(server: TheServer, player: Player, request: Request, game_id: str) -> float:
    """One game at a time, so that other players' reviews take their turns in between."""
    is_wanted = True

    def stop_if_unwanted(done: int, rows: int) -> None:
        if not is_wanted:
            raise stopped()

    try:
        return await server.reviews.run(
            request, lambda: choices.find_cost(server.backend, player, game_id, stop_if_unwanted)
        )
    finally:
        is_wanted = False
