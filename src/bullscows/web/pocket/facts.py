"""All that the keeper can be told as data. Nothing here depends on a host's daily salt."""

from dataclasses import asdict
from datetime import timedelta

from bullscows.game import notation, rules, wording
from bullscows.game.daily import BAD_DAYS, FIRST_DAY, daily_code
from bullscows.game.game import GAME_OVER
from bullscows.game.rules import LEVELS, MODES, Rules
from bullscows.game.stats import FIGURES, GAMES_BEFORE_RECORDS, LEAST_TOTALS, RECORDS
from bullscows.play import games, summaries
from bullscows.play.backend import Backend
from bullscows.play.moving import games_file
from bullscows.play.solo import results
from bullscows.play.solo.choices import MISTAKES_SHOWN, RECENT_GAMES
from bullscows.play.solo.history import ENTRIES_A_PAGE
from bullscows.records.kinds import KINDS

DAYS_A_LIST = 1000  # A list is then 5 KB compressed.
_DAILY_LISTS = 30
LAST_DAY = FIRST_DAY + timedelta(_DAILY_LISTS * DAYS_A_LIST - 1)  # In 2108, to outlast any phone.
_WORDS = {
    "game_over": GAME_OVER,
    **BAD_DAYS,
    **RECORDS,
    **games.REFUSALS,
    **summaries.WORDS,
    **results.WORDS,
}


def facts() -> dict[str, object]:
    """What `keeper/facts.js` describes."""
    return {
        "kinds": {name: vars(kind) for name, kind in KINDS.items()},
        "levels": {mode: {level: asdict(Rules(mode, level)) for level in LEVELS} for mode in MODES},
        "ranges": {
            name: {"least": allowed[0], "most": allowed[-1]}
            for name, allowed in rules.RANGES.items()
        },
        "most_codes": rules.MOST_CODES,
        "baseball": asdict(rules.BASEBALL),
        "wording": {
            "modes": wording.MODE_NAMES,
            "colours": wording.COLOUR_NAMES,
            "titles": wording.TITLES,
            "custom_titles": wording.CUSTOM_TITLES,
            "descriptions": wording.DESCRIPTIONS,
            "bad_rules": wording.BAD_RULES,
            "bad_secrets": wording.BAD_SECRETS,
            "the_rule_is": wording.THE_RULE_IS,
        },
        "colour_of": list(notation.colour_of().items()),
        "separators": notation.SEPARATORS.pattern,
        "first_day": FIRST_DAY.isoformat(),
        "last_day": LAST_DAY.isoformat(),
        "days_a_list": DAYS_A_LIST,
        "daily_grace_seconds": games.DAILY_GRACE_SECONDS,
        "games_before_records": GAMES_BEFORE_RECORDS,
        "least_totals": [(asdict(each), total) for each, total in LEAST_TOTALS.items()],
        "entries_a_page": ENTRIES_A_PAGE,
        "recent_games": RECENT_GAMES,
        "mistakes_shown": MISTAKES_SHOWN,
        "words": _WORDS,
        "figures": FIGURES,
        "game_name": summaries.game_name(),
        "has_short_scores": results.has_short_scores(),
        "most_games": Backend.most_games_each,
        "file": {
            "format": games_file.FORMAT,
            "version": games_file.VERSION,
            "largest": games_file.LARGEST_FILE,
            "most_values": games_file.MOST_VALUES,
            "last_time": games_file.LAST_TIME,
            "refusals": games_file.REFUSALS,
        },
    }


def daily_lists() -> list[dict[str, str]]:
    """Each has the codes of so many days, end to end, for each mode."""
    days = [FIRST_DAY + timedelta(number) for number in range(_DAILY_LISTS * DAYS_A_LIST)]
    return [
        {mode: "".join(daily_code(mode, day) for day in some) for mode in MODES}
        for some in (days[at : at + DAYS_A_LIST] for at in range(0, len(days), DAYS_A_LIST))
    ]
