"""`bullscows score`."""

import click

from bullscows.game import scoring
from bullscows.game.notation import read_pair
from bullscows.terminal.options import json_option
from bullscows.terminal.screen import print_json, studs


@click.command()
@click.argument("secret")
@click.argument("guess")
@json_option
def score(secret: str, guess: str, as_json: bool) -> None:
    """Score any two codes of equal length."""
    secret, guess = read_pair(secret, guess)
    result = scoring.score(secret, guess)
    if as_json:
        print_json(result._asdict())
    else:
        click.echo(studs(result, len(secret)))
