"""What `bullscows check --guesser` prints."""

from collections.abc import Sequence

import click

from bullscows.teach.judge.league import GAMES, Gap, league
from bullscows.teach.judge.report import Guesser, Report
from bullscows.teach.marking.hand_ins import HandIn
from bullscows.terminal.screen import paint, say
from bullscows.text.quoting import printable


def show_guessers(rows: Sequence[tuple[HandIn, Report | None]], seed: int) -> None:
    guessers = [(printable(row.short), report["guesser"]) for row, report in rows if report]
    for row, report in rows:
        if not report:
            say(f"Skipped {printable(row.short)}: {row.why}")
    passed = [(name, each["lengths"]) for name, each in guessers if each["status"] == "pass"]
    for name, guesser in guessers:
        if guesser["status"] != "pass" or len(guessers) == 1:
            _show_one(name, guesser, with_game=len(guessers) == 1)
    if not passed:
        return
    click.echo(f"Average  Worst  {'Gap to the leader':19}  {'Gap to the row above':20}  Guesser")
    for line in league(seed, passed):
        name = f"{line['name']} (rival)" if line["method"] else paint(line["name"], bold=True)
        gaps = f"{_gap(line['to_leader']):19}  {_gap(line['to_above']):20}"
        click.echo(f"{line['average']:7.2f}  {line['worst']:5}  {gaps}  {name}")
    click.echo()
    say(
        f"All played the same {GAMES} codes. The leader is the best of the files. "
        f'A gap marked "maybe luck" could go the other way on other codes. '
        f"To play these again, add --seed {seed}."
    )


def _show_one(name: str, guesser: Guesser, with_game: bool) -> None:
    click.echo(paint(name, bold=True))
    for line in guesser["message"].splitlines():
        if line.startswith(" "):
            click.echo(f"  {line}")
        else:
            say(line, "  ")
    if with_game and (game := guesser["worst_game"]):
        click.echo(f"\n  Its worst game, against {game['code']}:\n  Guess  Bulls  Cows  Codes left")
        for turn in game["turns"]:
            click.echo("  {guess:>5}  {bulls:5}  {cows:4}  {left:10,}".format_map(turn))
    if with_game and guesser["lengths"]:
        click.echo("\n  Codes found, by number of guesses:")
        for guesses in range(1, max(guesser["lengths"]) + 1):
            count = guesser["lengths"].count(guesses)
            click.echo(f"  {guesses:5}  " + f"{'#' * -(-count // 4)} {count}".lstrip())
    click.echo()


def _gap(gap: Gap | None) -> str:
    if not gap:
        return ""
    return f"{gap['guesses']:+.2f} {'maybe luck' if gap['could_be_luck'] else 'real'}"
