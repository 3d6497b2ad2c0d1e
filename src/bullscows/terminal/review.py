"""`bullscows review`."""

import sys
from dataclasses import asdict
from functools import partial
from math import ceil, log
from typing import TYPE_CHECKING, Any

import click

from bullscows.game.errors import BadInput
from bullscows.game.game import Game
from bullscows.game.notation import read_code, short
from bullscows.game.rules import Rules, title, with_choices
from bullscows.game.scoring import Score
from bullscows.play.local import open_local
from bullscows.play.solo import history
from bullscows.play.summaries import Summary, name_of
from bullscows.terminal.options import json_option, rule_choices
from bullscows.terminal.screen import GOLD, is_rich, paint, pegs, print_json, say, studs
from bullscows.text.quoting import printable
from bullscows.text.words import counted

if TYPE_CHECKING:
    from bullscows.coach.review import Move, Review

_BAR = 14
_GRADE_COLOURS = {"best": "green", "clever": "cyan", "mistake": "red", "wasted": "red"}


@click.command()
@click.argument("codes", nargs=-1, metavar="[SECRET GUESS...]")
@rule_choices
@click.option("--detail", is_flag=True, help="Add each guess's cost, luck and split.")
@json_option
def review(codes: tuple[str, ...], choices: dict[str, Any], detail: bool, as_json: bool) -> None:
    """See how good each guess was.

    Reviews the last game that you finished, or the one that you give: its secret, then its
    guesses. If those stop short of the end, the game counts as given up.
    """
    from bullscows.coach.review import review as reviewed
    from bullscows.play.solo import coaching

    if codes:
        game = _given_game(Rules(**choices), codes)
        name, work = f"{paint(title(game.rules), bold=True)}.", partial(reviewed, game)
    else:
        backend, player = open_local()
        saved = history.last_finished(backend, player)
        _require_same_rules(saved.game.rules, choices)
        game, name = saved.game, _told(history.summary(backend, player, saved))
        work = partial(coaching.review, backend, player, saved.id)
    quiet = as_json or not sys.stderr.isatty()
    with click.progressbar(
        length=len(game.rows), label="Thinking", file=sys.stderr, hidden=quiet
    ) as bar:
        result = work(progress=lambda done, _: bar.update(done - bar.pos))
    if as_json:
        print_json(asdict(result))
        return
    click.echo(f"{name} The code was {pegs(game.secret)}.")
    show_review(result, detail)
    if result.moves and not detail:
        say("For each guess's cost, luck and split, add --detail.")


def show_review(review: "Review", detail: bool = False) -> None:
    """Print a line for each guess, with a chart of the codes left, and then the summary."""
    for number, move in enumerate(review.moves, 1):
        if number == 1 or detail:
            say()
        _show_move(number, move, review.moves[0].before)
        if detail:
            _show_detail(move)
    say()
    say(review.summary)
    if review.costliest:
        say(f"The costliest guess was in row {review.costliest}.")
    if detail and review.moves:
        say(
            "Cost is the guesses that a choice gave away, on average. "
            "Luck is the guesses that its score saved, compared with an average score."
        )


def _given_game(rules: Rules, codes: tuple[str, ...]) -> Game:
    secret, *guesses = codes
    game = Game(rules, _legal(rules, secret, "The secret"))
    if not guesses:
        raise BadInput("no_guesses", f"Give the guesses too, after the secret {game.secret}.")
    for number, guess in enumerate(guesses, 1):
        if game.status == "won":
            message = f"Guess {number - 1} found the code. Leave out the guesses after it."
            raise BadInput("too_many_guesses", message)
        if game.status == "lost":
            message = f"The game ends after {counted(rules.guesses, 'guess')}. Raise --guesses."
            raise BadInput("too_many_guesses", message)
        game.guess(_legal(rules, guess, f"Guess {number}"))
    if game.status == "playing":
        game.give_up()
    return game


def _legal(rules: Rules, text: str, what: str) -> str:
    try:
        return read_code(rules, text)
    except BadInput as error:
        raise BadInput(error.code, f"{what}: {error.message}") from None


def _told(summary: Summary) -> str:
    whose = f"Guesses by: {printable(summary.guesser)}." if summary.guesser else "Your guesses."
    return f"{paint(name_of(summary), bold=True)}. {summary.outcome}.\n{whose}"


def _require_same_rules(rules: Rules, choices: dict[str, Any]) -> None:
    if with_choices(rules, choices) != rules:
        raise BadInput(
            "other_rules",
            f"Your last game had other rules ({title(rules)}). To review it, leave out the "
            "options. To review another game, give its secret and its guesses.",
        )


def _show_move(number: int, move: "Move", codes: int) -> None:
    won = move.bulls == len(move.guess)
    score = Score(move.bulls, move.cows)
    marks = studs(score, len(move.guess)) + " " * (len("0 bulls, 0 cows") - len(str(score)))
    grade = paint(f"{move.grade:<7}", bold=True, fg=_GRADE_COLOURS.get(move.grade))
    # The codes left fall by a factor at each row, so the bars are logarithmic.
    bar = _bar(log(move.after) / log(codes + 1))
    left = "found" if won else f"{bar}{' ' if bar else ''}{move.after:,} left"
    click.echo(f"{number:>2}  {pegs(move.guess)}  {marks}  {grade}  {left}")
    if move.contradicts:
        say(f"It contradicts row {move.contradicts.row}.", "    ")
    say(move.comment, "    ")
    if move.codes and not won:
        say(f"Codes left: {' '.join(move.codes)}", "    ")


def _show_detail(move: "Move") -> None:
    about = "" if move.exact else "about "
    say(
        f"Codes: {move.before:,} before, {move.after:,} after. "
        f"Cost: {about}{move.cost:.2f}. Luck: {about}{move.luck:+z.2f}.",
        "    ",
    )
    if move.before == 1:
        return
    splits = {f"Played: {move.guess}": move.split}
    if move.best != move.guess:
        splits[f"Best{'' if move.exact else ' found'}: {move.best}"] = move.best_split
    sizes = [{Score(p.bulls, p.cows): p.codes for p in split} for split in splits.values()]
    largest = max(count for split in sizes for count in split.values())
    figures = len(f"{largest:,}")
    headings = "".join(heading.ljust(figures + _BAR + 4) for heading in splits)
    click.echo(f"      Score  {headings}".rstrip())
    for score in sorted({score for split in sizes for score in split}):
        cells = "".join(
            f"{split.get(score, 0):>{figures},} {_bar(split.get(score, 0) / largest, _BAR + 3)}"
            for split in sizes
        )
        pointer = ">" if score == (move.bulls, move.cows) else " "
        click.echo(f"    {pointer} {short(score)}   {cells}".rstrip())


def _bar(share: float, width: int = 0) -> str:
    blocks = ceil(_BAR * share)
    bar = paint(("█" if is_rich() else "#") * blocks, fg=GOLD) if blocks else ""
    return bar + " " * (width - blocks)
