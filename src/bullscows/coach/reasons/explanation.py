"""What the scores already prove: the steps, and a few conclusions drawn from their facts."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bullscows.coach.assistant.contradictions import contradiction
from bullscows.coach.assistant.given_rows import GivenRows, checked_rows
from bullscows.coach.evidence import Conclusion, fewest_rows, how_many_fit
from bullscows.coach.reasons import Count, Fact, Step, SymbolFact, steps_for
from bullscows.coach.reasons.fact_sets import having
from bullscows.coach.reasons.trials import trials_for
from bullscows.codes.sets import CodeSet, every_code, fitting, narrowing
from bullscows.game.rules import Rules, symbol_name
from bullscows.game.scoring import Row
from bullscows.text.messages import listed, tn
from bullscows.text.words import PLACE_NAMES, rows_named, spelled

MOST_CONCLUSIONS = 5


@dataclass(frozen=True)
class Explanation:
    """How many codes remain, the same in a sentence, and up to five facts true of them all.

    The `steps` reason from the rows, a little at a time, and the facts are theirs.
    """

    remaining: int
    summary: str
    facts: tuple[Conclusion, ...]
    steps: tuple[Step, ...]

    def __str__(self) -> str:
        return "\n".join([self.summary, *(fact.text for fact in self.facts)])


def explain(rules: Rules, rows: GivenRows) -> Explanation:
    """What the rows prove. Facts that the last row brought come first, the simplest leading.

    A row is a Row, a tuple such as ("1234", 1, 2) or text such as "1234=1b2c".
    Raises BadInput for an illegal row, and Contradiction if no code fits.
    """
    played = checked_rows(rules, rows)
    fits = [fitting(rules, row) for row in played]
    remaining = narrowing(every_code(rules), fits)[-1].bit_count()
    if not remaining:
        raise contradiction(rules, played)
    steps = steps_for(rules, played, trials_for(rules, played))
    facts = tuple(_conclusions(rules, steps, fits))[:MOST_CONCLUSIONS]
    return Explanation(remaining, codes_left_text(rules, played, remaining), facts, steps)


def codes_left_text(rules: Rules, rows: Sequence[Row], remaining: int) -> str:
    if rows:
        return how_many_fit(remaining)
    return tn(
        "{count} code is possible, as nothing has been played yet.",
        "All {count} codes are possible, as nothing has been played yet.",
        rules.size,
    )


class _Rank(NamedTuple):
    """Orders facts. Those of equal rank share a sentence, and a count has one to itself."""

    known_before: bool
    about_a_group: bool
    rows_needed: int
    rows: tuple[int, ...]
    sort: str


def _conclusions(
    rules: Rules, steps: Sequence[Step], fits: Sequence[CodeSet]
) -> Iterator[Conclusion]:
    everything = every_code(rules)
    before = narrowing(everything, fits[:-1])[-1]
    ranked: dict[_Rank, list[Fact]] = {}
    for fact, against in _strongest(rules, steps).items():
        rows = fewest_rows(against, fits).rows
        if isinstance(fact, Count):
            group, sort = len(fact.symbols) > 1, f"count {fact}"
        else:
            group, sort = False, f"{'at a place' if fact.place else 'anywhere'} {fact.holds}"
        rank = _Rank(not before & against, group, len(rows), rows, sort)
        ranked.setdefault(rank, []).append(fact)
    unexplained = everything
    for rank, facts in sorted(ranked.items()):
        # A sentence is left out if it follows from those before.
        if (left := unexplained & having(rules, facts)) != unexplained:
            yield Conclusion(f"{_concluded(rules, facts)}: {rows_named(rank.rows)}.", rank.rows)
        unexplained = left


def _concluded(rules: Rules, facts: Sequence[Fact]) -> str:
    """One count, or facts of one sort. No page shows these, so they are only in English."""
    first, of_symbols = facts[0], [fact for fact in facts if isinstance(fact, SymbolFact)]
    if isinstance(first, Count):
        count, names = first.least or first.most, list(map(symbol_name, first.symbols))
        limit = "Exactly" if first.least == first.most else "At least" if first.least else "At most"
        some, verb = f"{limit} {spelled(count)} of", "is" if count == 1 else "are"
        if not rules.repeats:
            return f"{some} {listed(names)} {verb} in the code"
        pieces = "pegs" if rules.mode == "colours" else "digits"
        return f"{some} the code's {pieces} {verb} {listed(names, 'or')}"
    places: dict[str, list[str]] = {}
    for fact in sorted(of_symbols, key=lambda f: (f.place, rules.alphabet.index(f.symbol))):
        at = places.setdefault(symbol_name(fact.symbol), [])
        at += [PLACE_NAMES[fact.place - 1]] if fact.place else []
    negation, last = ("", "and") if first.holds else ("not ", "or")
    if first.place:
        return listed(f"{name} is {negation}{listed(at, last)}" for name, at in places.items())
    return f"{listed(places)} {'is' if len(places) == 1 else 'are'} {negation}in the code"


def _strongest(rules: Rules, steps: Sequence[Step]) -> dict[Fact, CodeSet]:
    """The steps' facts that no other implies, each with the codes that it rules out, if any."""
    everything = every_code(rules)
    against = {fact: everything ^ having(rules, [fact]) for step in steps for fact in step.facts}
    return {
        fact: codes
        for fact, codes in against.items()
        if codes and not any(codes & other == codes != other for other in against.values())
    }
