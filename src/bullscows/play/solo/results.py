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
from bullscows.play.summaries import Summary, game_name, labels, name_of, with_help
from bullscows.records.games import SavedGame
from bullscows.store import games
from bullscows.store.database import Transaction
from bullscows.text.messages import Message, listed, sentences

# The pocket edition's keeper says these too.
WORDS = {
    "well_done": Message("Well done, you won!"),
    "just_won": Message("You won on the last guess!"),
    "better_luck": Message("Better luck next time!"),
    "good_try": Message("Good try!"),
    "found": Message("Found in {count} guess.", "Found in {count} guesses."),
    "found_with_help": Message(
        "Found in {count} guess, with help.", "Found in {count} guesses, with help."
    ),
    "you_stopped": Message(
        "You stopped after {count} guess.", "You stopped after {count} guesses."
    ),
    "never_found": Message("Not found in {count} guess.", "Not found in {count} guesses."),
    "time": Message("Time: {time}."),
    "first_win": Message("Your first win!"),
    "new_record": Message("New record: {records}!"),
    "shared": Message("{game} {name}: {result}", context="the first line of a shared result"),
    "later": Message("played later", context="a daily code, in a shared result"),
    "short_score": Message("{bulls}b{cows}c", context="a short score"),
}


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
    if game.status == "won":
        headline = "well_done" if game.guesses_left else "just_won"
        detail = "found_with_help" if saved.hinted else "found"
    elif game.guesses_left:
        headline, detail = "better_luck", "you_stopped"
    else:
        headline, detail = "good_try", "never_found"
    time = None if saved.seconds is None else WORDS["time"](time=clock_time(saved.seconds))
    return Ending(
        headline=WORDS[headline](),
        detail=sentences(WORDS[detail](count=len(game.rows)), time),
        record=_record(backend, saved),
        fitted=count_fitted(game.rows),
        share=_share(saved, history.summary(backend, saved.player, saved)),
    )


def has_short_scores() -> bool:
    """Whether the reader's language has a notation of its own, such as 1A2B."""
    return WORDS["short_score"].form() != WORDS["short_score"].text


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
    name = name_of(summary)
    if saved.daily:
        number = day_number(date.fromisoformat(saved.daily))
        name = labels(
            f"#{number}", title(game.rules), "" if saved.kind.counts else WORDS["later"]()
        )
    result = with_help(labels(mark, summary.verdict), saved.hinted)
    lines: list[str] = [WORDS["shared"](game=game_name(), name=name, result=result)]
    for number, (_, bulls, cows) in enumerate(game.rows, 1):
        marks = ("🟡" * bulls + "⚪" * cows).ljust(game.rules.length, "➖")
        score = WORDS["short_score"](bulls=bulls, cows=cows) if has_short_scores() else ""
        lines.append(f"{number}. {marks} {score}".rstrip())
    return "\n".join(lines)


def _record(backend: Backend, saved: SavedGame) -> str:
    if not saved.counted or saved.hinted or saved.end_order is None:
        return ""
    rules = saved.game.rules
    results = _results(backend, saved.player, rules, until=saved.end_order)
    before, after = tally(rules, results[:-1]), tally(rules, results)
    if (before.won, after.won) == (0, 1):
        return WORDS["first_win"]()
    broken = records_broken(before, after)
    return WORDS["new_record"](records=listed(broken)) if broken else ""
