"""The worksheet: guesses to score, puzzles and a grid for two, with the answers on their own."""

from itertools import zip_longest
from typing import NamedTuple

from markupsafe import Markup, escape

from bullscows.coach.puzzles import Puzzle
from bullscows.coach.puzzles.seeded_random import SeededRandom
from bullscows.coach.reasons import LEGEND, Step
from bullscows.coach.reasons.pegs import MARKED, marking_pegs
from bullscows.game.rules import Rules, code_at, describe, symbol_name, title
from bullscows.game.scoring import Row, Score, score
from bullscows.teach.templates import TEMPLATES
from bullscows.teach.worksheet.puzzles import sheet_puzzles
from bullscows.text.messages import listed

_EXERCISES = 12


class SheetTools(NamedTuple):
    """For a sheet on a site: the address that Back leads to, and that of the buttons' script.

    A teacher also gets `links`, by their labels, to the sheet's other parts.
    """

    back: str
    script: str
    links: dict[str, str]


def worksheet_html(
    rules: Rules,
    seed: int,
    tools: SheetTools | None = None,
    *,
    answers: bool = False,
    worked: bool = False,
) -> str:
    """A whole page, which without `tools` needs no other file. A seed always gives one sheet.

    It is the pupils' pages, which never show the seed, or else the `answers` alone. `worked` adds
    the steps of each puzzle to those.
    """
    chance = SeededRandom(f"worksheet|{seed}")
    (secret, example), *exercises = _scored_guesses(rules, chance)
    return TEMPLATES.get_template("worksheet/sheet.html").render(
        rules=rules,
        seed=seed,
        tools=tools,
        heading=title(rules),
        rule=describe(rules),
        names=listed(f"{symbol_name(symbol)} ({symbol})" for symbol in rules.alphabet),
        example_secret=secret,
        example=example,
        exercises=exercises,
        puzzles=sheet_puzzles(rules, chance),
        answers=answers or worked,
        worked=worked,
        legend=LEGEND,
        steps_of=_steps_of,
        with_pegs=_with_pegs,
    )


def _steps_of(puzzle: Puzzle) -> tuple[Step, ...]:
    with marking_pegs():
        return puzzle.steps()


def _with_pegs(text: str) -> Markup:
    def drawn(symbol: str) -> Markup:
        peg = Markup('<span class="peg" role="img" aria-label="{}">{}</span>')
        return peg.format(symbol_name(symbol), symbol)

    return Markup(MARKED.sub(lambda marked: drawn(marked[1]), escape(text)))


def _scored_guesses(rules: Rules, chance: SeededRandom) -> list[tuple[str, Row]]:
    """Secrets with a guess at each: a worked example, then as many different scores as can be."""
    by_score: dict[Score, list[tuple[str, Row]]] = {}
    for _ in range(1000):
        secret, guess = (code_at(rules, chance.below(rules.size)) for _ in range(2))
        row = Row(guess, *score(secret, guess))
        by_score.setdefault(row.score, []).append((secret, row))
    # The best example has a bull, cows and a symbol that scores nothing.
    teaching = Score(1, min(2, rules.length - 2))
    chosen = [by_score.get(teaching, next(iter(by_score.values())))[0]]
    rounds = zip_longest(*map(reversed, by_score.values()))
    pool = [pair for pairs in rounds for pair in pairs if pair][:_EXERCISES]
    return chosen + [pool.pop(chance.below(len(pool))) for _ in range(_EXERCISES)]
