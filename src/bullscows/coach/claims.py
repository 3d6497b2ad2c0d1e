"""What can be said of all the remaining codes, about one symbol or a group of them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum, auto
from functools import reduce
from operator import or_

from bullscows.coach.code_sets import CodeSet, at_least, every_code, placings
from bullscows.game.rules import Rules, symbol_name, symbol_word
from bullscows.game.words import listed, spelled

_PLACES = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")


class Kind(IntEnum):
    """From the simplest to take in, to the hardest."""

    ABSENT = auto()
    PLACED = auto()
    COUNTED = auto()
    PRESENT = auto()
    MISPLACED = auto()
    CAPPED = auto()
    GROUP = auto()


@dataclass(frozen=True)
class Claim:
    """A statement, and the codes that it rules out. Claims of one kind can share a sentence."""

    kind: Kind
    subject: str
    predicate: str
    against: CodeSet


def true_claims(rules: Rules, left: CodeSet, guesses: Sequence[str]) -> list[Claim]:
    """Claims that hold for every code left, without those that the rules alone make true."""
    everything, at = every_code(rules), placings(rules)
    holding = {symbol: reduce(or_, places) for symbol, places in at.items()}
    open_symbols = [symbol for symbol in at if left & holding[symbol] not in (0, left)]
    claims = [claim for symbol in at for claim in _counts(rules, left, symbol)]
    claims += _places(rules, left)
    untried = "".join(symbol for symbol in at if symbol not in "".join(guesses))
    groups = (
        tuple(symbol for symbol in open_symbols if symbol in chosen)
        for chosen in (*guesses[:-11:-1], untried)
    )
    for group in dict.fromkeys(group for group in groups if len(group) > 1):
        tiers = at_least(everything, [holding[symbol] for symbol in group])
        claims += _group(group, left, tiers)
    return [claim for claim in claims if claim.against]


def sentence(claims: Sequence[Claim]) -> str:
    """Claims of one kind as one statement: "4 and 7 are not in the code"."""
    subjects: dict[str, list[str]] = {}
    for claim in claims:
        subjects.setdefault(claim.predicate, []).append(claim.subject)
    if claims[0].kind is Kind.MISPLACED:
        places: dict[str, list[str]] = {}
        for claim in claims:
            places.setdefault(claim.subject, []).append(claim.predicate)
        return listed(f"{name} is not {listed(where, 'or')}" for name, where in places.items())
    text = listed(
        f"{listed(names)} {predicate if len(names) == 1 else predicate.replace('is', 'are', 1)}"
        for predicate, names in subjects.items()
    )
    return text[0].upper() + text[1:]


def _counts(rules: Rules, left: CodeSet, symbol: str) -> Iterator[Claim]:
    """How often the symbol is in the code."""
    name = symbol_name(symbol)
    tiers = at_least(every_code(rules), placings(rules)[symbol])
    least, most = _range(left, tiers)
    too_few, too_many = tiers[0] ^ tiers[least], tiers[most + 1]
    if most == 0:
        yield Claim(Kind.ABSENT, name, "is not in the code", too_many)
    elif least > 0:
        yield Claim(Kind.PRESENT, name, "is in the code", tiers[0] ^ tiers[1])
    if not rules.repeats or most == 0:
        return
    if least == most:
        yield Claim(Kind.COUNTED, name, f"is used exactly {_times(most)}", too_few | too_many)
    elif least > 1:
        yield Claim(Kind.COUNTED, name, f"is used at least {_times(least)}", too_few)
    elif most == 1:
        yield Claim(Kind.CAPPED, name, "is used once at most", too_many)


def _places(rules: Rules, left: CodeSet) -> Iterator[Claim]:
    """Where symbols are, and where they are not, unless something plainer already says so."""
    at = placings(rules)
    possible = {(s, place) for s in at for place in range(rules.length) if left & at[s][place]}
    settled = {(s, place) for s, place in possible if left & at[s][place] == left}
    for place, ordinal in enumerate(_PLACES[: rules.length]):
        for symbol in at:
            name, there = symbol_name(symbol), at[symbol][place]
            if (symbol, place) in settled:
                subject = f"the {ordinal} {symbol_word(rules)}"
                yield Claim(Kind.PLACED, subject, f"is {name}", every_code(rules) ^ there)
            elif (
                (symbol, place) not in possible
                and any(other == symbol for other, _ in possible - settled)
                and all(other != place for _, other in settled)
            ):
                yield Claim(Kind.MISPLACED, name, ordinal, there)


def _group(symbols: Sequence[str], left: CodeSet, tiers: Sequence[CodeSet]) -> Iterator[Claim]:
    """How many of several symbols are in the code."""
    least, most = _range(left, tiers)
    too_few, too_many = tiers[0] ^ tiers[least], tiers[most + 1]
    if least == most:
        bound, count, against = "exactly", least, too_few | too_many
    elif too_few:
        bound, count, against = "at least", least, too_few
    else:
        bound, count, against = "at most", most, too_many
    subject = f"{bound} {spelled(count)} of {listed(map(symbol_name, symbols))}"
    yield Claim(Kind.GROUP, subject, f"{'is' if count == 1 else 'are'} in the code", against)


def _range(left: CodeSet, tiers: Sequence[CodeSet]) -> tuple[int, int]:
    """The least and the most that any code left reaches, in the tiers of `at_least`."""
    reached = [left & tier for tier in tiers]
    return reached.count(left) - 1, reached.index(0) - 1


def _times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count) or f"{spelled(count)} times"
