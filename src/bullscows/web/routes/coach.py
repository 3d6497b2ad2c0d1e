"""Explanations, training aids, reviews and the assistant."""

from fastapi import APIRouter
from pydantic import BaseModel

from bullscows import coach
from bullscows.coach.given_rows import checked_rows
from bullscows.game.errors import Contradiction
from bullscows.game.notation import read_code
from bullscows.game.row_notation import read_row, read_rows
from bullscows.game.scoring import Row
from bullscows.play import coaching, games, starting
from bullscows.web.shapes import Body, GameJson, Problem, RowJson, RulesChoice
from bullscows.web.site import Player, TheSite

router = APIRouter()


class Planned(Body):
    guess: str | None = None


class FromRow(Body):
    row: int


class RowsText(Body):
    rules: RulesChoice
    text: str


class Position(Body):
    rules: RulesChoice
    rows: list[RowJson]
    secret: str | None = None


class Finished(BaseModel):
    """`page` is that of the duel or the race that the game was part of."""

    game: GameJson
    page: str | None


class Assistance(BaseModel):
    """Either `advice` or `contradiction`. `misscored` answers a given secret."""

    advice: coach.Advice | None = None
    contradiction: Problem | None = None
    corrections: list[coach.Correction] = []
    misscored: list[coach.Correction] | None = None


@router.post("/games/{game_id}/explanation")
async def explain(site: TheSite, player: Player, game_id: str) -> coach.Explanation:
    return await site.hints.run(player, lambda: coaching.explain(site.club, player, game_id))


@router.post("/games/{game_id}/aids")
async def aids(site: TheSite, player: Player, game_id: str, body: Planned) -> coaching.Aids:
    return await site.hints.run(
        player, lambda: coaching.aids(site.club, player, game_id, body.guess)
    )


@router.get("/games/{game_id}/finished")
def finished_game(site: TheSite, player: Player, game_id: str) -> Finished:
    """A game that this player may review, which may be their opponent's."""
    saved = games.finished(site.club, player, game_id)
    duel_or_room = (saved.contest or "").partition("/")[0]
    page = f"/{saved.kind}/{duel_or_room}" if saved.kind in ("duel", "race") else None
    return Finished(game=GameJson.of(saved), page=page)


@router.get("/games/{game_id}/review")
async def review(site: TheSite, player: Player, game_id: str) -> coach.Review:
    key = f"{player} {game_id}"

    def note_progress(done: int, rows: int) -> None:
        site.review_progress[key] = done / max(rows, 1)

    try:
        return await site.reviews.run(
            player, lambda: coaching.review(site.club, player, game_id, note_progress)
        )
    finally:
        site.review_progress.pop(key, None)


@router.get("/games/{game_id}/review/progress")
async def review_progress(site: TheSite, player: Player, game_id: str) -> float | None:
    """The share that is done, while this player's review is being worked out."""
    return site.review_progress.get(f"{player} {game_id}")


@router.post("/games/{game_id}/again", status_code=201)
def try_again(site: TheSite, player: Player, game_id: str, body: FromRow) -> GameJson:
    return GameJson.of(starting.try_again(site.club, player, game_id, body.row))


@router.post("/assistant/row")
def read_one_row(body: RowsText) -> RowJson:
    return RowJson.of(read_row(body.rules.rules(), body.text))


@router.post("/assistant/rows")
def read_many_rows(body: RowsText) -> list[RowJson]:
    return [RowJson.of(row) for row in read_rows(body.rules.rules(), body.text)]


@router.post("/assistant/advice")
async def advise(site: TheSite, player: Player, body: Position) -> Assistance:
    rules = body.rules.rules()
    rows = checked_rows(rules, [Row(row.guess, row.bulls, row.cows) for row in body.rows])
    secret = None if body.secret is None else read_code(rules, body.secret)

    def think() -> Assistance:
        answer = Assistance(misscored=None if secret is None else coach.misscored(rows, secret))
        try:
            answer.advice = coach.solve(rules, rows)
        except Contradiction as error:
            conflict = list(error.rows)
            answer.contradiction = Problem(code=error.code, message=error.message, rows=conflict)
            answer.corrections = coach.corrections(rules, rows)
        return answer

    return await site.reviews.run(player, think)
