"""Options that several commands share."""

from collections.abc import Callable
from functools import wraps
from typing import Any

import click

from bullscows.game.rules import Rules

Command = Callable[..., None]

_RULE_OPTIONS = {
    "mode": click.option("--mode", metavar="MODE", help="numbers (default), colours or classic."),
    "level": click.option("--level", metavar="LEVEL", help="easy, medium (default) or hard."),
    "length": click.option("--length", type=int, metavar="2-8", help="Places in the code."),
    "symbols": click.option("--symbols", type=int, metavar="2-10", help="Digits or colours."),
    "repeats": click.option("--repeats/--no-repeats", default=None, help="May a symbol repeat?"),
    "zero": click.option("--zero/--no-zero", default=None, help="Is 0 one of the digits?"),
    "guesses": click.option("--guesses", type=int, metavar="1-30", help="Guesses allowed."),
}

json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON value.")


def rule_choices(command: Command) -> Command:
    """Add the rule options. The command gets `choices`: the given ones, as `Rules` takes them."""

    @wraps(command)
    def with_choices(**options: Any) -> None:
        given = {name: options.pop(name) for name in _RULE_OPTIONS}
        command(choices={name: v for name, v in given.items() if v is not None}, **options)

    for option in reversed(_RULE_OPTIONS.values()):
        option(with_choices)
    return with_choices


def rule_options(command: Command) -> Command:
    """Add the rule options. The command gets `rules`."""

    @wraps(command)
    def with_rules(choices: dict[str, Any], **options: Any) -> None:
        command(rules=Rules(**choices), **options)

    return rule_choices(with_rules)
