"""`bullscows duel`: two players at one terminal, or one against the computer."""

import shutil
import sys
from getpass import getpass
from itertools import zip_longest

import click

from bullscows.game.duel import SEATS
from bullscows.game.errors import BadInput, BullscowsError
from bullscows.game.rules import LEVELS, Level, Rules, title
from bullscows.play.backend import Backend
from bullscows.play.local import open_local
from bullscows.play.together import duels
from bullscows.play.together.duel_table import Table
from bullscows.terminal.board import row_lines, show_hint, show_rules
from bullscows.terminal.options import rule_options
from bullscows.terminal.screen import GOLD, QUIT_WORDS, agrees, paint, pegs, read_line, refuse, say


@click.command()
@rule_options
@click.option(
    "--computer", type=click.Choice(LEVELS, case_sensitive=False), help="Play the computer."
)
@click.option("--answering-turn", is_flag=True, help="Let the second player draw level.")
@click.option("--hints", is_flag=True, help="Allow hints.")
def duel(rules: Rules, computer: Level | None, answering_turn: bool, hints: bool) -> None:
    """Play a friend at this terminal, or the computer."""
    backend, player = open_local()
    opponent = computer or "here"
    table = _left_unfinished(backend, player, rules, opponent) or duels.start(
        backend, player, rules, opponent, answering_turn=answering_turn, hints_allowed=hints
    )
    click.echo(paint(f"Duel: {title(rules)}", bold=True, fg=GOLD))
    say("Each player hides a code. Take turns to guess the other's.")
    show_rules(rules)
    say(f"Type a guess, or: {'hint, ' if table.saved.hints_allowed else ''}resign, quit.")
    if table.games:
        _show_boards(table)
    try:
        while True:
            table = _hide_secrets(backend, player, table)
            while table.turn is not None:
                table = _take_turn(backend, player, table, table.turn)
            _show_ending(table)
            if not sys.stdin.isatty():
                return
            _offer_reviews(backend, player, table)
            if not agrees("Rematch, with the other player first?"):
                return
            table = duels.rematch(backend, player, table.saved.id)
    except (KeyboardInterrupt, EOFError):
        if not table.is_over:
            again = " To carry on, run the same command." if table.games else ""
            click.echo(f"\nThe duel was left unfinished.{again if sys.stdin.isatty() else ''}")


def _left_unfinished(backend: Backend, player: str, rules: Rules, opponent: str) -> Table | None:
    """A duel like this one, if a person wants to carry it on. A script always starts afresh."""
    table = duels.in_play(backend, player, rules, opponent) if sys.stdin.isatty() else None
    return table if table and agrees("You left a duel like this unfinished. Carry it on?") else None


def _hide_secrets(backend: Backend, player: str, table: Table) -> Table:
    say()
    for seat in table.seats_of(player):
        while table.saved.secrets[seat] is None:
            prompt = f"{table.name(seat)}, type your secret (hidden), or Enter for a random one: "
            typed = (getpass if sys.stdin.isatty() else read_line)(prompt).strip()
            if typed.lower() in QUIT_WORDS:
                raise EOFError
            try:
                table = duels.hide(backend, player, table.saved.id, seat, typed or None)
            except BadInput as error:
                refuse(error)
    return table


def _take_turn(backend: Backend, player: str, table: Table, seat: int) -> Table:
    game = table.games[seat].game
    if table.computer_to_play:
        click.echo("\nThe computer is thinking...")
        after = duels.let_computer_play(backend, player, table.saved.id)
    else:
        line = read_line(
            f"\n{table.name(seat)}, guess {len(game.rows) + 1} of {game.rules.guesses}: "
        )
        try:
            after = _obey(backend, player, table, seat, " ".join(line.lower().split()))
        except BullscowsError as error:
            refuse(error)
            now = duels.look(backend, player, table.saved.id)
            if _rows(now) != _rows(table):  # It was moved in a browser.
                _show_boards(now)
            return now
    played = after.games[seat].game
    if played.rows != game.rows and sys.stdout.isatty() and not after.computer_to_play:
        _show_boards(after)
    elif played.rows != game.rows:
        click.echo(f"{row_lines(played)[-1]}  ({table.name(seat)})")
    return after


def _obey(backend: Backend, player: str, table: Table, seat: int, words: str) -> Table:
    if words in QUIT_WORDS:
        raise EOFError
    if words in ("resign", "give up"):
        return duels.resign(backend, player, table.saved.id, seat) if agrees("Resign?") else table
    if words in ("help", "?"):
        show_rules(table.saved.rules)
        return table
    if words in ("hint", "h"):
        show_hint(backend, table.games[seat])
        return table
    turn = len(table.games[seat].game.rows) + 1
    return duels.guess(backend, player, table.saved.id, seat, words, turn)


def _rows(table: Table) -> list[int]:
    return [len(saved.game.rows) for saved in table.games]


def _show_boards(table: Table) -> None:
    left, right = (
        [paint(f"  {table.name(seat)}", bold=True), *row_lines(table.games[seat].game)]
        for seat in SEATS
    )
    width = max(24, *(len(click.unstyle(line)) for line in left))
    if 2 * width + 2 > shutil.get_terminal_size().columns:
        click.echo("\n".join(left + right))
        return
    for first, second in zip_longest(left, right, fillvalue=""):
        click.echo(f"{first}{' ' * (width - len(click.unstyle(first)))}  {second}".rstrip())


def _show_ending(table: Table) -> None:
    say()
    if table.saved.resigned is not None:
        say(f"{table.name(table.saved.resigned)} resigned.")
    for seat in SEATS:
        click.echo(f"{table.name(seat)} hid {pegs(str(table.saved.secrets[seat]))}.")
    winner = table.duel.winner if table.duel else None
    result = "It is a draw." if winner is None else f"{table.name(winner)} wins!"
    click.echo(paint(result, bold=True, fg=GOLD))
    for seat in SEATS:
        if table.games[seat].hinted:
            say(f"{table.name(seat)} had help.")
    if table.is_rematch:
        (first, second), draws = table.score
        say(f"Score: {table.name(0)} {first}, {table.name(1)} {second}, drawn {draws}.")


def _offer_reviews(backend: Backend, player: str, table: Table) -> None:
    from bullscows.play.solo import coaching
    from bullscows.terminal.review import show_review

    if agrees("Review both sides?"):
        for seat, saved in enumerate(table.games):
            if saved.game.rows:
                click.echo(paint(f"\n{table.name(seat)}", bold=True))
                show_review(coaching.review(backend, player, saved.id))
