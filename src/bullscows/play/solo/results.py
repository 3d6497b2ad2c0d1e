"""How a game went, and how a player is doing."""

from dataclasses import dataclass
from datetime import date
from math import inf

from bullscows.game.daily import day_number
from bullscows.game.rules import MODES, Rules, title
from bullscows.game.stats import Result, Stats, clock_time, count_fitted, records_broken, tally
from bullscows.play.backend import Backend
from bullscows.play.batches import in_batches
from bullscows.play.solo import history
from bullscows.play.summaries import Summary, name_of, with_help
from bullscows.records.games import SavedGame
from bullscows.store import games
from bullscows.store.database import Transaction
from bullscows.text.messages import listed
from bullscows.text.words import counted


@dataclass(frozen=True)
class Ending:
    """What a player is told when a game is over. `share` gives nothing away."""

    headline: str
    detail: str
    record: str
    fitted: int  # The guesses that could have been the code.
    share: str


def stats(backend: Backend, player: str, rules: Rules) -> Stats:
    return tally(rules, _results(backend, player, rules))


def rules_played(backend: Backend, player: str) -> list[Rules]:
    with backend.store.read() as db:
        played = games.rules_played(db, player)
    return sorted(played, key=lambda rules: (MODES.index(rules.mode), rules.size, rules.guesses))


def reset_stats(backend: Backend, player: str, rules: Rules) -> None:
    """The games themselves stay, and can still be reviewed."""
    is_done = False

    def reset_some(db: Transaction, _: object) -> None:
        nonlocal is_done
        is_done = not games.stop_counting(db, player, rules)

    in_batches(backend, iter(lambda: is_done, True), reset_some)


def ending(backend: Backend, saved: SavedGame) -> Ending:
    game = saved.game
    guesses = counted(len(game.rows), "guess")
    time = "" if saved.seconds is None else f" Time: {clock_time(saved.seconds)}."
    if game.status == "won":
        headline = "Well done, you won!" if game.guesses_left else "You won on the last guess!"
        detail = f"{with_help(f'Found in {guesses}', saved.hinted)}."
    elif game.guesses_left:
        headline, detail = "Better luck next time!", f"You stopped after {guesses}."
    else:
        headline, detail = "Good try!", f"Not found in {guesses}."
    share = _share(saved, history.summary(backend, saved.player, saved))
    return Ending(headline, detail + time, _record(backend, saved), count_fitted(game.rows), share)


def _results(backend: Backend, player: str, rules: Rules, until: float = inf) -> list[Result]:
    found: list[Result] = []
    last = -inf
    while last < until:
        with backend.store.read() as db:
            step, last = games.results(db, player, rules, last, until)
        found += step
    return found


def _share(saved: SavedGame, summary: Summary) -> str:
    """Chats draw these marks alike on light and on dark, and all of one width."""
    game = saved.game
    mark = f"{len(game.rows) if game.status == 'won' else 'X'}/{game.rules.guesses}"
    grid = [
        f"{number}. " + ("🟡" * row.bulls + "⚪" * row.cows).ljust(game.rules.length, "➖")
        for number, row in enumerate(game.rows, 1)
    ]
    result = ", ".join(filter(None, [mark, summary.verdict]))
    name = name_of(summary)
    if saved.daily:
        name = f"#{day_number(date.fromisoformat(saved.daily))}, {title(game.rules)}"
        name = name if saved.kind.counts else f"{name}, played later"
    return "\n".join([f"Bullscows {name}: {with_help(result, saved.hinted)}", *grid])


def _record(backend: Backend, saved: SavedGame) -> str:
    if not saved.counted or saved.hinted or saved.end_order is None:
        return ""
    rules = saved.game.rules
    results = _results(backend, saved.player, rules, until=saved.end_order)
    before, after = tally(rules, results[:-1]), tally(rules, results)
    if (before.won, after.won) == (0, 1):
        return "Your first win!"
    broken = records_broken(before, after)
    return f"New record: {listed(broken)}!" if broken else ""
