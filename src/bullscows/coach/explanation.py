"""What the scores already prove, in plain sentences."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bullscows.coach.claim_words import sentence
from bullscows.coach.claims import Claim, Topic, true_claims
from bullscows.coach.contradictions import contradiction
from bullscows.coach.given_rows import GivenRows, checked_rows
from bullscows.coach.proofs import fewest_rows, named
from bullscows.coach.reasons import Step, steps_for
from bullscows.codes.sets import CodeSet, every_code, fitting, narrowing
from bullscows.game.rules import Rules
from bullscows.game.scoring import Row

MOST_FACTS = 5
PROOF_EFFORT = 10**8


@dataclass(frozen=True)
class Fact:
    """A sentence, and the rows that are enough to prove it, counted from 1."""

    text: str
    rows: tuple[int, ...]


@dataclass(frozen=True)
class Explanation:
    """How many codes remain, the same in a sentence, and up to five facts true of them all.

    The `steps` reason from the rows, one short sentence at a time.
    """

    remaining: int
    summary: str
    facts: tuple[Fact, ...]
    steps: tuple[Step, ...] = ()

    def __str__(self) -> str:
        return "\n".join([self.summary, *(fact.text for fact in self.facts)])


def explain(rules: Rules, rows: GivenRows) -> Explanation:
    """What the rows prove. Facts that the last row brought come first, the simplest leading.

    A row is a Row, a tuple such as ("1234", 1, 2) or text such as "1234=1b2c".
    Raises BadInput for an illegal row, and Contradiction if no code fits.
    """
    played = checked_rows(rules, rows)
    fits = [fitting(rules, row) for row in played]
    left = narrowing(every_code(rules), fits)[-1]
    if not left:
        raise contradiction(rules, played)
    summary = codes_left_text(rules, played, left.bit_count())
    facts = tuple(_facts(rules, _ranked_claims(rules, played, fits))) if played else ()
    return Explanation(left.bit_count(), summary, facts[:MOST_FACTS], steps_for(rules, played))


def codes_left_text(rules: Rules, rows: Sequence[Row], remaining: int) -> str:
    if rows:
        return how_many_fit(remaining)
    return f"All {rules.size:,} codes are possible, as nothing has been played yet."


def how_many_fit(remaining: int) -> str:
    if remaining == 1:
        return "Only one code fits the scores."
    return f"{remaining:,} codes fit the scores."


class _Rank(NamedTuple):
    """Orders facts. Claims of equal rank share a sentence.

    A new fact is the simpler for needing fewer rows. An old one is only a reminder, so there the
    topic counts for more.
    """

    known_before: bool
    about_a_group: bool
    reminder_topic: int
    rows_needed: int
    topic: Topic
    rows: tuple[int, ...]
    group_number: int


def _ranked_claims(
    rules: Rules, rows: Sequence[Row], fits: Sequence[CodeSet]
) -> list[tuple[_Rank, list[Claim]]]:
    *_, before, left = narrowing(every_code(rules), fits)
    ranked: dict[_Rank, list[Claim]] = {}
    for number, claim in enumerate(true_claims(rules, left, [row.guess for row in rows])):
        proof = fewest_rows(claim.against, fits, PROOF_EFFORT).rows
        group = claim.topic is Topic.GROUP
        known = not before & claim.against
        reminder = claim.topic if known else 0
        rank = _Rank(known, group, reminder, len(proof), claim.topic, proof, number if group else 0)
        ranked.setdefault(rank, []).append(claim)
    return sorted(ranked.items())


def _facts(rules: Rules, ranked: Sequence[tuple[_Rank, list[Claim]]]) -> Iterator[Fact]:
    """A sentence for each rank, leaving out weak claims that follow from the sentences before."""
    unexplained = every_code(rules)
    for rank, claims in ranked:
        strong = rank.topic in (Topic.ABSENT, Topic.PLACED)
        if telling := [claim for claim in claims if strong or claim.against & unexplained]:
            yield Fact(f"{sentence(rules, telling)}: {named(rank.rows)}.", rank.rows)
        for claim in telling:
            unexplained &= ~claim.against
