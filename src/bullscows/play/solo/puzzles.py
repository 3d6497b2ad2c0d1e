"""Solving the numbered puzzles. A try is kept as a game whose rows are given, with one to go."""

import re
from dataclasses import dataclass
from datetime import date

from bullscows.coach.puzzles import Puzzle, PuzzleGrade, puzzle, puzzle_count
from bullscows.coach.puzzles.daily import daily_puzzle_name, puzzle_of_day
from bullscows.coach.reasons import Step, nudges
from bullscows.coach.reasons.nudges import Nudge
from bullscows.game.daily import FIRST_DAY, day_number, day_of, read_day
from bullscows.game.errors import BadInput, NotFound
from bullscows.game.game import Game
from bullscows.game.rules import Mode, Rules, title
from bullscows.languages.dates import day_words
from bullscows.play import games
from bullscows.play.backend import Backend, require_space
from bullscows.play.starting import contest_game
from bullscows.play.summaries import game_name
from bullscows.records.games import SavedGame
from bullscows.records.kinds import PUZZLE
from bullscows.store import devices
from bullscows.store import games as stored_games
from bullscows.text.messages import Message

# The pocket edition's keeper says these too.
WORDS = {
    "easy": Message("{mode}: easy puzzle {number}"),
    "medium": Message("{mode}: medium puzzle {number}"),
    "hard": Message("{mode}: hard puzzle {number}"),
    "of_a_day": Message("{mode}: puzzle of {day}"),
    "shared_day": Message("#{number}, {mode} puzzle"),
    "helped": Message("Solved, with help."),
    "aided": Message("Solved, with a slip or a hint."),
    "flawless": Message("Solved, with no slip or hint!"),
    "no_puzzle": Message("There is no puzzle at this address. Check the link."),
}


@dataclass(frozen=True)
class Attempt:
    """A puzzle, and one player's try at it. `saved.aided` records a slip or a hint.

    `nudge` is the hint that has just been given, if any.
    """

    puzzle: Puzzle
    saved: SavedGame
    nudge: Nudge | None = None

    @property
    def is_solved(self) -> bool:
        return self.saved.game.status == "won"

    @property
    def result(self) -> str:
        """How it was solved. An imported try tells only that there was a slip or a hint."""
        saved = self.saved
        return WORDS["helped" if saved.steps_shown else "aided" if saved.aided else "flawless"]()

    @property
    def share(self) -> str:
        name = heading_of(self.puzzle)
        if day := self.puzzle.day:
            name = WORDS["shared_day"](number=str(day_number(day)), mode=title(self.puzzle.rules))
        return f"{game_name()} {name}\n{self.result}"

    def steps(self) -> tuple[Step, ...]:
        """Those up to the last that was given as a hint, or all once it is solved."""
        if self.is_solved:
            return self.puzzle.steps()
        return self.puzzle.steps()[: self.saved.steps_shown] if self.saved.steps_shown else ()


@dataclass(frozen=True)
class SolvedPuzzles:
    """The numbers solved in one mode and grade. The `flawless` ones had no slip or hint."""

    grade: PuzzleGrade
    count: int
    solved: list[int]
    flawless: list[int]

    def first_unsolved(self, after: int = 0) -> int | None:
        solved = set(self.solved)
        numbers = [*range(after + 1, self.count + 1), *range(1, after + 1)]
        return next((number for number in numbers if number not in solved), None)


def name_of(mode: str, grade: str, number: int) -> str:
    """As in its link, and as it is stored."""
    return f"{mode}-{grade}-{number}"


def name_of_puzzle(chosen: Puzzle) -> str:
    mode, day = chosen.rules.mode, chosen.day
    return daily_puzzle_name(mode, day) if day else name_of(mode, chosen.grade, chosen.number)


def heading_of(chosen: Puzzle) -> str:
    mode = title(Rules(chosen.rules.mode))
    if chosen.day:
        return WORDS["of_a_day"](mode=mode, day=day_words(chosen.day, with_year=True))
    return WORDS[chosen.grade](mode=mode, number=chosen.number)


def puzzle_named(name: str) -> Puzzle:
    """As in "numbers-easy-1" or "numbers-2026-12-25". Raises NotFound if there is none."""
    mode, _, rest = name.partition("-")
    try:
        if (
            re.fullmatch(r"\d{4}-\d\d-\d\d", rest)
            and (day := date.fromisoformat(rest)) >= FIRST_DAY
        ):
            return puzzle_of_day(Rules(mode), day)
        grade, number = rest.split("-")
        return puzzle(Rules(mode), grade, int(number))
    except ValueError:
        raise NotFound("no_puzzle", WORDS["no_puzzle"]()) from None


def solved_in(backend: Backend, player: str, mode: Mode, grade: PuzzleGrade) -> SolvedPuzzles:
    with backend.store.read() as db:
        won = stored_games.contests_won(db, player, PUZZLE)
    count = puzzle_count(Rules(mode), grade)
    names = {number: name_of(mode, grade, number) for number in range(1, count + 1)}
    solved = [number for number, name in names.items() if name in won]
    return SolvedPuzzles(
        grade, count, solved, [number for number in solved if not won[names[number]]]
    )


def given_rows(chosen: Puzzle) -> Game:
    """The puzzle as a game with one guess to go."""
    rules = Rules(chosen.rules.mode, guesses=len(chosen.rows) + 1)
    return Game(rules, chosen.secret, [row.guess for row in chosen.rows])


def attempt(backend: Backend, player: str, chosen: Puzzle) -> Attempt:
    """The player's try, begun now if need be. Raises BadInput for a day that has not come."""
    if chosen.day:
        read_day(chosen.day.isoformat(), day_of(backend.clock()))
    name = name_of_puzzle(chosen)
    with backend.store.write() as db:
        saved = stored_games.try_at_puzzle(db, name, player)
        if saved is None:
            require_space(backend, db, player)
            game, owner = given_rows(chosen), devices.owner(db, player)
            saved = contest_game(backend, owner, PUZZLE, name, game, hints_allowed=True)
            stored_games.save(db, saved)
    return Attempt(chosen, saved)


def answer(backend: Backend, player: str, game_id: str, text: str) -> Attempt:
    """Raises BadInput, with a row that it breaks, for a wrong one. The player may try again."""
    with games.changing(backend, player, game_id) as saved:
        tried = _attempt_of(saved)
        broken = tried.puzzle.check(text)
        if not tried.is_solved:
            saved.aided = saved.aided or broken is not None
            if broken is None:
                games.play_row(backend, saved, text)
    if broken:
        raise BadInput("wrong_answer", broken.text, [broken.row])
    return tried


def hint(backend: Backend, player: str, game_id: str, step: int) -> Attempt:
    """Point to a wrong note, or show the first step that the notes lack, from this one on.

    Steps count from 1. A hint that has nothing to add does not spoil a clean solve.
    """
    chosen = _attempt_of(games.get(backend, player, game_id)).puzzle
    steps, nudge = chosen.steps(), None
    with games.changing(backend, player, game_id) as saved:
        if saved.game.status == "playing":
            noted = nudges.marks_in(saved.notes, saved.places_noted)
            after = min(step - 1, saved.steps_shown)
            nudge = nudges.in_puzzle(chosen.rules, chosen.secret, steps, noted, after)
            saved.aided = saved.aided or nudge.kind != "nothing_new"
            saved.steps_shown = max([saved.steps_shown, *nudge.steps])
    return Attempt(chosen, saved, nudge)


def _attempt_of(saved: SavedGame) -> Attempt:
    return Attempt(
        puzzle_named(saved.contest if saved.kind is PUZZLE and saved.contest else ""), saved
    )
