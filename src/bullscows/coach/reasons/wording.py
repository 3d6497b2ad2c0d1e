"""Deductions as steps: a cause, and then what follows."""

from collections.abc import Iterator, Sequence

from bullscows.coach.reasons.causes import CAUSES, beside, goes_through_a_count
from bullscows.coach.reasons.deductions import Deduction, Tactic
from bullscows.coach.reasons.knowledge import Questions
from bullscows.coach.reasons.phrases import Phrases, tightest
from bullscows.coach.reasons.steps import Count, Fact, PlainStep, Step, Supposition, SymbolFact
from bullscows.text.messages import Message, sentences, t, tn

LEGEND = Message('A "match" is a bull or a cow. "In" means in the code.')


def worded(deductions: Sequence[Deduction]) -> tuple[Step, ...]:
    steps: list[Step] = []
    for deduction in deductions:
        steps += [_supposition(deduction)] if deduction.chain else _plain_steps(deduction)
    return tuple(steps)


def _plain_steps(deduction: Deduction) -> Iterator[PlainStep]:
    say = Phrases(deduction.before, deduction.tallies[0].row.guess if deduction.tallies else "")
    cause, yes, no = CAUSES[deduction.tactic](say, deduction), deduction.yes, deduction.no
    if goes_through_a_count(deduction):
        yield _shared_count(deduction)
    if deduction.tactic is Tactic.SOME_OF:
        outcome, fact = _some_of(say, deduction.group, deduction.share)
        yield PlainStep(sentences(*cause, outcome), deduction.rows, (fact,))
    else:
        yield PlainStep(sentences(*cause, *say.so(yes, no)), deduction.rows, _facts(say, yes, no))


def _supposition(deduction: Deduction) -> Supposition:
    say, yes, no = Phrases(deduction.before), deduction.yes, deduction.no
    broken = deduction.chain[-1].rows
    text = sentences(
        t("Suppose the code does not have {pieces}.", pieces=say.names(yes))
        if yes
        else t("Suppose the code has {pieces}.", pieces=say.names(no)),
        t("That breaks row {row}.", row=broken[0]) if broken else t("That leads to a dead end."),
        *say.so(yes, no),
    )
    chain = tuple(inner for link in deduction.chain for inner in _plain_steps(link))
    return Supposition(text, deduction.rows, _facts(say, yes, no), _facts(say, no, yes)[0], chain)


def _some_of(say: Phrases, group: Questions, count: int) -> tuple[str, Count]:
    if not say.rules.repeats:
        pieces = say.names(group, ",")
        text = t(
            "So the code has exactly {number} of these: {pieces}.", number=count, pieces=pieces
        )
        return text, _count(say, group, count, count)
    text = tn(
        "So at least {count} place has {pieces}.",
        "So at least {count} places have {pieces}.",
        count,
        pieces=say.symbols(group, "or"),
    )
    return text, _count(say, group, count, say.rules.length)


def _shared_count(deduction: Deduction) -> PlainStep:
    """What the second row of two says of the symbols that they share."""
    witness, group, count = deduction.tallies[1], deduction.group, deduction.share
    say = Phrases(deduction.before, witness.row.guess)
    blanks = {"number": count, "pieces": say.names(group, ",")}
    if deduction.tactic is Tactic.SHARED_FILL:
        cause, fact = [*beside(say, witness, group)], _count(say, group, count, len(group))
        outcome = t("So the code has at least {number} of these: {pieces}.", **blanks)
    else:
        cause = [*say.has(witness), *say.found(witness.questions)]
        fact = _count(say, group, 0, count)
        outcome = t("So the code has at most {number} of these: {pieces}.", **blanks)
    return PlainStep(sentences(*cause, outcome), (witness.number,), (fact,))


def _count(say: Phrases, uses: Questions, least: int, most: int) -> Count:
    return Count(tuple(dict.fromkeys(use.symbol for use in say.in_order(uses))), least, most)


def _facts(say: Phrases, yes: Questions, no: Questions) -> tuple[Fact, ...]:
    yes, no = tightest(yes, no)
    facts: list[Fact] = []
    for question in say.in_order(yes | no):
        (symbol, place, times), holds = question, question in yes
        least, most = (times, say.rules.length) if holds else (0, times - 1)
        facts.append(
            Count((symbol,), least, most) if times > 1 else SymbolFact(symbol, place or None, holds)
        )
    return tuple(facts)
