"""The prompt of a game in the terminal: each line is a guess or a command."""

import sys
import threading
from contextlib import suppress

import click

from bullscows.game.errors import BullscowsError, Conflict, NotFound
from bullscows.game.notation import read_code
from bullscows.game.rules import symbol_name
from bullscows.play import games, starting
from bullscows.play.backend import Backend
from bullscows.records.games import Mark, SavedGame
from bullscows.terminal.board import row_lines, show_hint, show_rules
from bullscows.terminal.notes import NOTES_HELP, obey_note, show_notes
from bullscows.terminal.screen import QUIT_WORDS, agrees, read_line, refuse, say
from bullscows.text.messages import listed

HELP = """\
  hint       a code that could still be the secret
  why        the next step that your notes lack (counts as help)
  why all    all that the scores so far prove
{notes}
  give up    end the game and see the code
  quit       stop for now; the game is saved"""


class Turns:
    def __init__(self, backend: Backend, saved: SavedGame, aids: bool) -> None:
        self.backend = backend
        self.saved = saved
        self.aids = aids
        self.offered = ""  # The hint that Enter alone would play.
        self.nudged: tuple[Mark, ...] = ()  # The notes that "note it" would make.
        self.mine = backend, saved.player, saved.id

    def play(self) -> SavedGame:
        """Take lines until the game ends or the player stops."""
        if self.saved.game.status == "playing":
            self.saved = games.start_clock(*self.mine)
        if sys.stdin.isatty():
            threading.Timer(0.2, _warm_up).start()
        with suppress(KeyboardInterrupt, EOFError):
            while self.saved.game.status == "playing":
                game = self.saved.game
                line = read_line(f"\nGuess {len(game.rows) + 1} of {game.rules.guesses}: ")
                if line.strip().lower() in QUIT_WORDS:
                    break
                try:
                    self._obey(line)
                except Conflict as error:
                    refuse(error)
                    self.saved, self.offered = games.get(*self.mine), ""
                    self._show_board(whole=True)
                except NotFound:
                    self._take_up_the_try_that_stands()
                except BullscowsError as error:
                    refuse(error)
        return self.saved

    def _take_up_the_try_that_stands(self) -> None:
        """An untouched try at a day gives way to one that a browser brings."""
        was = self.saved
        if not was.daily:
            raise NotFound("no_game", "This game is no longer saved. Start a new one.")
        self.saved = starting.daily(self.backend, was.player, was.game.rules, was.daily).saved
        self.mine, self.offered = (self.backend, was.player, self.saved.id), ""
        say("You began this code in a browser, so that was not played. Your game so far:")
        self._show_board(whole=True)

    def _obey(self, line: str) -> None:
        words = " ".join(line.lower().split())
        if words in ("hint", "h"):
            self._hint()
        elif words in ("why", "why?", "why all"):
            self._explain(whole=words == "why all")
        elif words in ("help", "?"):
            show_rules(self.saved.game.rules)
            click.echo(HELP.format(notes=NOTES_HELP.format(self.saved.game.rules.alphabet[-1])))
        elif words in ("give up", "giveup", "give-up"):
            self._give_up()
        elif not obey_note(self.backend, self.saved, words, self.nudged):
            self._guess(words or self.offered)

    def _guess(self, text: str) -> None:
        rows = self.saved.game.rows
        guess = read_code(self.saved.game.rules, text)
        if self.aids and not self._goes_ahead(guess):
            return
        self.saved = games.guess(*self.mine, guess, len(rows) + 1)
        self.offered = ""
        self._show_board(whole=sys.stdout.isatty())
        if earlier := [number for number, row in enumerate(rows, 1) if row.guess == guess]:
            say(f"You had already played {guess}, in row {earlier[0]}.", "  ")
        if out := [
            symbol_name(s) for s in dict.fromkeys(guess) if self.saved.notes.get(s) == "out"
        ]:
            say(f"Your notes had ruled out {listed(out)}.", "  ")

    def _goes_ahead(self, guess: str) -> bool:
        from bullscows.play.solo import coaching

        warning = coaching.aids(*self.mine, guess).warning
        if warning:
            say(warning, "  ")
        return not warning or agrees("Play it anyway?")

    def _show_board(self, whole: bool) -> None:
        counts = None
        if self.aids:
            from bullscows.play.solo import coaching

            counts = coaching.aids(*self.mine).codes_left
        lines = row_lines(self.saved.game, counts)
        click.echo("\n".join(lines if whole else lines[-1:]))
        if whole and (self.saved.notes or self.saved.not_at):
            show_notes(self.saved)

    def _hint(self) -> None:
        hint = show_hint(self.backend, self.saved)
        if sys.stdin.isatty():
            self.offered = hint
            say("Press Enter to play it, or type why to see what the scores prove.", "  ")

    def _explain(self, whole: bool) -> None:
        from bullscows.play.solo import coaching
        from bullscows.terminal.steps import show_nudge, show_steps

        said = coaching.explain(*self.mine)
        if whole:
            show_steps(said.steps)
        else:
            show_nudge(said.steps, said.nudge, is_first=not self.nudged)
            self.nudged = said.nudge.notes
        for sentence in filter(None, (said.unproved, said.summary, said.why_hint)):
            say(sentence, "  ")

    def _give_up(self) -> None:
        counts = self.saved.counted and self.saved.game.rows
        if not counts or agrees("Give up? It counts as a loss."):
            self.saved = games.give_up(*self.mine, len(self.saved.game.rows) + 1)
            if self.saved.game.status == "playing":
                say("You have not guessed yet, so your try is kept. Type quit to leave.", "  ")


def _warm_up() -> None:
    from bullscows import solver

    solver.warm_up()
