"""Drawing a game, and the words that go with it."""

import click

from bullscows.game.game import Game
from bullscows.game.rules import COLOURS, Rules, describe, symbol_word
from bullscows.play.backend import Backend
from bullscows.records.games import SavedGame
from bullscows.terminal.screen import paint, pegs, say, studs
from bullscows.text.words import counted


def show_rules(rules: Rules) -> None:
    word = symbol_word(rules)
    say(f"Find the secret code in {counted(rules.guesses, 'guess')}. {describe(rules)}")
    if rules.mode == "colours":
        names = [f"{pegs(letter)} {COLOURS[letter]}" for letter in rules.alphabet]
        for start in range(0, len(names), 6):
            click.echo("  " + "  ".join(names[start : start + 6]))
    say(f"A bull is a right {word} in the right place.")
    say(f"A cow is a right {word} in the wrong place.")


def row_lines(game: Game, counts: list[int] | None = None) -> list[str]:
    """A line for each row, with the codes left after it if `counts` are given."""
    return [
        f"  {paint(f'{number:>2}', dim=True)}  {pegs(row.guess)}  "
        + studs(row.score, game.rules.length)
        + (paint(f"  ({counted(counts[number - 1], 'code')} left)", dim=True) if counts else "")
        for number, row in enumerate(game.rows, 1)
    ]


def show_hint(backend: Backend, saved: SavedGame) -> str:
    """Ask for a hint, show it and return it."""
    from bullscows.play.solo import coaching

    hint = coaching.hint(backend, saved.player, saved.id)
    doubt = "" if hint.exact else " It is a good guess, but not proved to be the best."
    click.echo(f"  Hint: {pegs(hint.guess)} could be the code.{doubt}")
    return hint.guess
