"""The numbered puzzles."""

from fastapi import APIRouter
from pydantic import BaseModel, Field

from bullscows.coach.puzzles import PUZZLE_GRADES
from bullscows.coach.reasons import LEGEND, Step
from bullscows.coach.reasons.nudges import Nudge, notes_for
from bullscows.coach.reasons.pegs import marking_pegs
from bullscows.game.rules import Mode
from bullscows.play import players
from bullscows.play.solo import puzzles
from bullscows.play.solo.puzzles import Attempt
from bullscows.records.games import Mark
from bullscows.web.shapes import Body, GameJson
from bullscows.web.state import Player, ServerState, TheServer

router = APIRouter()


class Answer(Body):
    guess: str


class WhichStep(Body):
    step: int = Field(ge=1, le=1000)


class GradeJson(BaseModel):
    grade: str
    count: int
    solved: list[int]
    flawless: list[int]
    next: int | None


class CatalogueJson(BaseModel):
    mode: Mode
    grades: list[GradeJson]


class PuzzleJson(BaseModel):
    """`notes` has those of each step. `nudge` comes with a hint, the last three at the end.

    The steps and the nudge have symbols marked as pegs.
    """

    game: GameJson
    heading: str
    is_daily: bool
    steps: list[Step]
    notes: list[list[Mark]]
    nudge: Nudge | None
    legend: str
    result: str
    next: str | None
    share: str


def _puzzle_json(server: ServerState, tried: Attempt) -> PuzzleJson:
    puzzle, saved = tried.puzzle, tried.saved
    mode, following, share = puzzle.rules.mode, None, ""
    if tried.is_solved:
        tally = puzzles.solved_in(server.backend, saved.player, mode, puzzle.grade)
        number = tally.first_unsolved(after=puzzle.number)
        following = puzzles.name_of(mode, puzzle.grade, number) if number else None
        share = server.reach.with_link(tried.share, f"/puzzles/{saved.contest}")
    with marking_pegs():
        steps = tried.steps()
    return PuzzleJson(
        game=GameJson.of(saved),
        heading=puzzles.heading_of(puzzle),
        is_daily=puzzle.day is not None,
        steps=list(steps),
        notes=[list(notes_for(puzzle.rules, step)) for step in steps],
        nudge=tried.nudge,
        legend=LEGEND(),
        result=tried.result if tried.is_solved else "",
        next=following,
        share=share,
    )


@router.get("/puzzles")
def catalogue(server: TheServer, player: Player, mode: Mode | None = None) -> CatalogueJson:
    """What is solved in this mode, or else in the one last played."""
    mode = mode or players.remembered_rules(server.backend, player).mode
    tallies = [puzzles.solved_in(server.backend, player, mode, grade) for grade in PUZZLE_GRADES]
    grades = [GradeJson(**vars(each), next=each.first_unsolved()) for each in tallies]
    return CatalogueJson(mode=mode, grades=grades)


@router.post("/puzzles/{name}")
def open_puzzle(server: TheServer, player: Player, name: str) -> PuzzleJson:
    return _puzzle_json(server, puzzles.attempt(server.backend, player, puzzles.puzzle_named(name)))


@router.post("/games/{game_id}/answer")
def answer(server: TheServer, player: Player, game_id: str, body: Answer) -> PuzzleJson:
    return _puzzle_json(server, puzzles.answer(server.backend, player, game_id, body.guess))


@router.post("/games/{game_id}/step")
def next_step(server: TheServer, player: Player, game_id: str, body: WhichStep) -> PuzzleJson:
    with marking_pegs():
        return _puzzle_json(server, puzzles.hint(server.backend, player, game_id, body.step))
