"""The JSON that many routes share."""

from functools import lru_cache

from pydantic import BaseModel, ConfigDict, Field

from bullscows.game.game import Status
from bullscows.game.rules import Mode, Rules, describe, short_title, symbol_name, title
from bullscows.game.scoring import Row
from bullscows.records.games import Note, SavedGame
from bullscows.records.kinds import Origin
from bullscows.text.messages import LANGUAGE


class Body(BaseModel):
    """A misspelt field is an error, and not a silent default."""

    model_config = ConfigDict(extra="forbid")


class RulesChoice(Body):
    mode: str | None = Field(None, examples=["numbers", "colours", "classic"])
    level: str | None = Field(None, examples=["medium", "easy", "hard"])
    length: int | None = None
    symbols: int | None = None
    repeats: bool | None = None
    guesses: int | None = None
    zero: bool | None = Field(None, description="False for digits that run from 1.")

    def rules(self) -> Rules:
        chosen = {name: getattr(self, name) for name in RulesChoice.model_fields}
        return Rules(**{name: value for name, value in chosen.items() if value not in (None, "")})


class Turn(Body):
    turn: int | None = Field(None, ge=1, description="The row that the player is at, from 1.")


class Guess(Turn):
    guess: str = Field(examples=["0123"])


class RulesJson(BaseModel):
    mode: Mode
    level: str
    length: int
    symbols: int
    repeats: bool
    guesses: int
    zero: bool
    leading_zero: bool
    alphabet: str = Field(description="The symbols in order, one character each.")
    names: list[str] = Field(description="What each symbol is called.")
    title: str
    short_title: str
    description: str

    @staticmethod
    def of(rules: Rules) -> "RulesJson":
        return RulesJson._in(LANGUAGE.get().tag, rules)

    @staticmethod
    @lru_cache(maxsize=256)
    def _in(_language: str, rules: Rules) -> "RulesJson":
        return RulesJson(
            **vars(rules),
            level=rules.level,
            leading_zero=rules.leading_zero,
            alphabet=rules.alphabet,
            names=[symbol_name(symbol) for symbol in rules.alphabet],
            title=title(rules),
            short_title=short_title(rules),
            description=describe(rules),
        )


class RowJson(BaseModel):
    guess: str
    bulls: int
    cows: int

    @classmethod
    def of(cls, row: Row) -> "RowJson":
        return cls(**row._asdict())


class GameJson(BaseModel):
    id: str
    kind: Origin
    mode: Mode
    level: str
    rules: RulesJson
    daily: str | None
    second_try: str | None = Field(description="The day whose code this practice was begun as.")
    counts: bool = Field(description="Whether games of its kind are in the statistics.")
    status: Status
    rows: list[RowJson]
    guesses_left: int
    notes: dict[str, Note]
    not_at: dict[str, list[int]] = Field(description="Notes by place, counted from 1.")
    hints_allowed: bool
    created_at: float = Field(description="Seconds since 1970.")
    secret: str | None = Field(description="Null until the game is over.")

    @classmethod
    def of(cls, saved: SavedGame) -> "GameJson":
        game = saved.game
        rules = RulesJson.of(game.rules)
        return cls(
            id=saved.id,
            kind=saved.kind.origin,
            mode=rules.mode,
            level=rules.level,
            rules=rules,
            daily=saved.daily,
            second_try=saved.second_try,
            counts=saved.kind.counts,
            status=game.status,
            rows=[RowJson.of(row) for row in game.rows],
            guesses_left=game.guesses_left,
            notes=saved.notes,
            not_at=saved.not_at,
            hints_allowed=saved.hints_allowed,
            created_at=saved.created_at,
            secret=saved.shown_secret,
        )


class Problem(BaseModel):
    code: str
    message: str
    rows: list[int] | None = None


class ErrorJson(BaseModel):
    error: Problem
