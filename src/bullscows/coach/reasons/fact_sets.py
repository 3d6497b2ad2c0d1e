"""Facts as sets of codes, for counting what they leave."""

from collections.abc import Iterable
from functools import reduce
from operator import or_

from bullscows.coach.reasons.steps import Count, Fact
from bullscows.codes.sets import CodeSet, at_least, every_code, narrowing, placings
from bullscows.game.rules import Rules


def having(rules: Rules, facts: Iterable[Fact]) -> CodeSet:
    """The codes of which all these facts are true."""
    return narrowing(every_code(rules), (_having(rules, fact) for fact in facts))[-1]


def _having(rules: Rules, fact: Fact) -> CodeSet:
    everything, at = every_code(rules), placings(rules)
    if isinstance(fact, Count):
        places = zip(*(at[symbol] for symbol in fact.symbols), strict=True)
        tiers = at_least(everything, [reduce(or_, place) for place in places])
        return tiers[fact.least] ^ tiers[fact.most + 1]
    there = at[fact.symbol][fact.place - 1] if fact.place else reduce(or_, at[fact.symbol])
    return there if fact.holds else everything ^ there
