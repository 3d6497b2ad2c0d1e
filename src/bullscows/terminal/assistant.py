"""The assistant in the terminal: it guesses, and the player types the scores."""

import re
from collections.abc import Sequence
from contextlib import suppress

import click

from bullscows import coach, solver
from bullscows.coach.assistant.reader import check_row_count, read_guess, read_row
from bullscows.coach.assistant.scores import read_score
from bullscows.game.errors import BadInput, Contradiction
from bullscows.game.rules import COLOURS, Rules, code_at, describe, title
from bullscows.game.scoring import Row
from bullscows.terminal.screen import GOLD, QUIT_WORDS, paint, pegs, read_line, refuse, say, studs
from bullscows.terminal.steps import show_steps

_GUESS_LIKE = re.compile(rf"\w+=|\d{{3}}|[{''.join(COLOURS)}]{{3}}", re.IGNORECASE)
_HELP = """\
  1b2c          Score the guess: 1 bull, 2 cows. 1A2B and 1,2 work too.
  {code:<13} Play this guess instead. {code}=1b2c gives its score at once.
  edit 2 0b1c   Change the score of row 2. A whole row works too.
  remove 2      Remove row 2.
  undo          Take back the last row, edit or removal.
  rows          Show the rows so far.
  why           Say what the scores prove.
  secret CODE   Find the rows that were scored wrongly for the real code.
  quit          Stop."""


def show_rows(rows: Sequence[Row], first: int = 1) -> None:
    """Echo rows, with their scores in words."""
    for number, row in enumerate(rows[first - 1 :], first):
        click.echo(f"{number:>2}  {pegs(row.guess)}  {studs(row.score, len(row.guess))}")


def show_advice(advice: coach.Advice) -> None:
    say(advice.summary)
    if len(advice.codes) > 1:
        say(f"They are: {' '.join(advice.codes)}")


def show_why(rules: Rules, rows: Sequence[Row]) -> None:
    steps = coach.explain(rules, rows).steps
    show_steps(steps)
    if not steps:
        say("Nothing is proved yet.", "  ")


class Conversation:
    """One game. Rows that contradict each other are kept, so that the player can mend them."""

    def __init__(self, rules: Rules, strategy: str, secret: str | None, why: bool) -> None:
        self.rules = rules
        self.strategy = strategy
        self.secret = secret
        self.why = why
        self.rows: list[Row] = []
        self.earlier: list[list[Row]] = []
        self.offer = ""
        self.replacement: Row | None = None
        self.contradiction: Contradiction | None = None
        self.over = False

    def hold(self) -> None:
        """Talk until the code is found or the player stops. Raises any contradiction left."""
        solver.warm_up()
        opening = coach.solve(self.rules, (), self.strategy)
        click.echo(paint(f"The assistant: {title(self.rules)}", bold=True, fg=GOLD))
        say(describe(self.rules))
        say("Type each score, like 1b2c for 1 bull, 2 cows. Or type your own guess, or help.")
        say()
        show_advice(opening)
        self.offer = opening.guess
        with suppress(EOFError, KeyboardInterrupt):
            while not self.over:
                line = read_line("Mend: " if self.contradiction else f"Score for {self.offer}: ")
                try:
                    self._obey(line.strip())
                except BadInput as error:
                    refuse(error)
        if self.contradiction:
            message = "The scores still contradict each other."
            raise Contradiction(self.contradiction.code, message, self.contradiction.rows)

    def _obey(self, line: str) -> None:
        match line.lower().split(maxsplit=1):
            case [word] if word in QUIT_WORDS:
                self.over = True
            case ["help" | "?"]:
                click.echo(_HELP.format(code=code_at(self.rules, self.rules.size // 7)))
            case ["undo"] if self.earlier:
                self._undo()
            case ["rows" | "why" | "undo"] | ["secret", *_] if not self.rows:
                say("There are no rows yet.")
            case ["rows"]:
                show_rows(self.rows)
            case ["why"] if self.contradiction:
                say(self.contradiction.message)
            case ["why"]:
                show_why(self.rules, self.rows)
            case ["remove" | "delete", *rest]:
                self._remove(self._row_number("".join(rest), "remove 1")[0])
            case ["edit" | "change", *rest]:
                self._edit(*self._row_number("".join(rest), "edit 1 0b2c"))
            case ["secret", *rest]:
                self._check(read_guess(self.rules, "".join(rest)))
            case ["replace"] if self.replacement and (number := self._row_of(self.replacement)):
                self._replace(number, self.replacement)
            case _:
                self._enter(line)

    def _enter(self, line: str) -> None:
        try:
            entry = self._read(line, self.offer)
        except BadInput:
            self._require_no_contradiction()
            raise
        if isinstance(entry, str):
            self._require_no_contradiction()
            self.offer = entry
        elif entry in self.rows:
            say(f"That is row {self.rows.index(entry) + 1} already.")
        elif number := self._row_of(entry):
            # A question would take the next line of a paste for its answer.
            self.replacement = entry
            say(
                f"Row {number} gives {entry.guess} the score {self.rows[number - 1].score}. "
                f"Type replace to make it {entry.score}."
            )
        else:
            self._add(entry)

    def _row_of(self, entry: Row) -> int | None:
        """The number of the row that has the same guess."""
        return next((at for at, row in enumerate(self.rows, 1) if row.guess == entry.guess), None)

    def _require_no_contradiction(self) -> None:
        if self.contradiction:
            raise BadInput("contradiction", self._how_to_mend())

    def _add(self, row: Row) -> None:
        self._require_no_contradiction()
        check_row_count(len(self.rows) + 1)
        self.earlier.append(self.rows.copy())
        self.rows.append(row)
        show_rows(self.rows, first=len(self.rows))
        self._advise()

    def _edit(self, number: int, line: str) -> None:
        old = self.rows[number - 1]
        entry = self._read(line, old.guess)
        self._replace(number, old._replace(guess=entry) if isinstance(entry, str) else entry)

    def _replace(self, number: int, row: Row) -> None:
        self.earlier.append(self.rows.copy())
        self.rows[number - 1] = row
        show_rows(self.rows)
        self._advise()

    def _remove(self, number: int) -> None:
        self.earlier.append(self.rows.copy())
        say(f"Removed row {number}, {self.rows.pop(number - 1).guess}.")
        show_rows(self.rows)
        self._advise()

    def _undo(self) -> None:
        self.rows = self.earlier.pop()
        say("Took back the last change.")
        show_rows(self.rows)
        self._advise()

    def _check(self, secret: str) -> None:
        slips = [slip.text for slip in coach.misscored(self.rows, secret)]
        for text in slips or [f"Every score is right for {secret}."]:
            say(text, "  ")

    def _advise(self) -> None:
        for slip in coach.misscored(self.rows, self.secret) if self.secret else ():
            say(paint(slip.text, fg="red"), "  ")
        say()
        try:
            advice = coach.solve(self.rules, self.rows, self.strategy)
        except Contradiction as contradiction:
            self.contradiction = contradiction
            say(contradiction.message)
            say(self._how_to_mend())
            return
        self.contradiction, self.offer, self.over = None, advice.guess, advice.solved
        show_advice(advice)
        if self.why and self.rows and not self.over:
            show_why(self.rules, self.rows)

    def _how_to_mend(self) -> str:
        last = self.contradiction.rows[-1] if self.contradiction else len(self.rows)
        return (
            f"Mend a row first: type edit {last} and its right score, or remove {last}. "
            "If you know the code, type secret and the code."
        )

    def _row_number(self, text: str, example: str) -> tuple[int, str]:
        """The row that the text starts with, and the rest of the text."""
        found = re.match(r"(?:row\s*)?(\d{1,3})\b[\s:=,.]*(?:to\b)?", text)
        if not self.rows:
            raise BadInput("no_such_row", "There are no rows yet.")
        if not found or not 1 <= int(found[1]) <= len(self.rows):
            message = f"Say which row, from 1 to {len(self.rows)}, like this: {example}"
            raise BadInput("no_such_row", message)
        return int(found[1]), text[found.end() :]

    def _read(self, line: str, guess: str) -> Row | str:
        """A whole row, a score for this guess, or another guess."""
        try:
            return read_row(self.rules, line)
        except BadInput as error:
            as_row = error
        try:
            return Row(guess, *read_score(self.rules.length, line))
        except BadInput as error:
            as_score = error
        with suppress(BadInput):
            return read_guess(self.rules, line)
        # Explain the reading that came closest: "RRY" is a short guess, and "2B" a poor score.
        legal_length = as_row.code not in ("bad_row", "unknown_symbol", "wrong_length")
        looks_like_guess = _GUESS_LIKE.match(line)
        raise as_row if legal_length or looks_like_guess else as_score
