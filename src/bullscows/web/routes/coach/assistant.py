"""The assistant, for games played elsewhere."""

from collections.abc import Callable

from fastapi import APIRouter, Request
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel

from bullscows import coach
from bullscows.coach.assistant.advice import advice_or_clash
from bullscows.coach.assistant.contradictions import Clash
from bullscows.coach.assistant.given_rows import checked_rows
from bullscows.coach.assistant.other_rules import rules_that_read
from bullscows.coach.assistant.reader import IllegalGuess, Reading, read_guess, read_row, read_text
from bullscows.coach.assistant.scores import written_score
from bullscows.game.errors import BadInput
from bullscows.game.rules import Rules
from bullscows.game.scoring import Row
from bullscows.play.classroom import rounds
from bullscows.play.players import remembered_rules
from bullscows.text.messages import sentences, t
from bullscows.web.shapes import Body, RowJson, RulesChoice, RulesJson
from bullscows.web.state import Player, TheServer

router = APIRouter()


class TypedText(Body):
    rules: RulesChoice
    text: str


class EnteredRows(Body):
    rules: RulesChoice
    rows: list[RowJson]


class RowsAndSecret(EnteredRows):
    secret: str


class TypedScore(BaseModel):
    bulls: int
    cows: int


class RowsRead(BaseModel):
    """`remark` names what is no part of the rows.

    If only `other_rules` allow the text, there are no rows, and `remark` says what is wrong.
    """

    rows: list[RowJson]
    remark: str
    other_rules: RulesJson | None


class Assistance(BaseModel):
    """One or the other."""

    advice: coach.Advice | None
    clash: Clash | None


@router.get("/assistant/rules")
def starting_rules(server: TheServer, player: Player) -> RulesJson:
    return RulesJson.of(remembered_rules(server.backend, player))


@router.post("/assistant/score")
async def read_typed_score(server: TheServer, request: Request, body: TypedText) -> TypedScore:
    """Even an impossible one, which the player may be about to mend."""
    length = body.rules.rules().length
    score = await server.hints.run(request, lambda: written_score(length, body.text))
    return TypedScore(**score._asdict())


@router.post("/assistant/row")
async def read_one_row(server: TheServer, request: Request, body: TypedText) -> RowsRead:
    def read(rules: Rules, text: str) -> Reading:
        return Reading([read_row(rules, text)])

    return await server.hints.run(request, lambda: _rows_read(read, body))


@router.post("/assistant/rows")
async def read_many_rows(server: TheServer, request: Request, body: TypedText) -> RowsRead:
    return await server.hints.run(request, lambda: _rows_read(read_text, body))


@router.post("/assistant/advice")
async def advise(
    server: TheServer, player: Player, request: Request, body: EnteredRows
) -> Assistance:
    await run_in_threadpool(rounds.require_not_racing, server.backend, player)
    answer = await server.reviews.run(request, lambda: advice_or_clash(*_checked(body)))
    if isinstance(answer, Clash):
        return Assistance(advice=None, clash=answer)
    return Assistance(advice=answer, clash=None)


@router.post("/assistant/misscored")
async def find_misscored(
    server: TheServer, request: Request, body: RowsAndSecret
) -> list[coach.Correction]:
    if not body.rows:
        raise BadInput("no_rows", t("There are no rows to check yet. Add some first."))
    secret = read_guess(body.rules.rules(), body.secret)
    return await server.hints.run(request, lambda: coach.misscored(_checked(body)[1], secret))


def _checked(body: EnteredRows) -> tuple[Rules, list[Row]]:
    rules = body.rules.rules()
    return rules, checked_rows(rules, [Row(row.guess, row.bulls, row.cows) for row in body.rows])


def _rows_read(read: Callable[[Rules, str], Reading], body: TypedText) -> RowsRead:
    rules = body.rules.rules()
    try:
        reading = read(rules, body.text)
    except IllegalGuess as error:
        if not (other := rules_that_read(rules, body.text)):
            raise
        return RowsRead(rows=[], remark=error.message, other_rules=RulesJson.of(other))
    rows = [RowJson.of(row) for row in reading.rows]
    return RowsRead(rows=rows, remark=sentences(*reading.remarks), other_rules=None)
