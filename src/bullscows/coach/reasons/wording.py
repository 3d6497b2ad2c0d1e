"""Deductions as steps: a cause, then "so", then what follows."""

from collections.abc import Iterator, Sequence

from bullscows.coach.reasons.causes import CAUSES, beside, goes_through_a_count, joined
from bullscows.coach.reasons.deductions import Deduction, Tactic
from bullscows.coach.reasons.knowledge import NONE, Known, Question, Questions, grid_of
from bullscows.coach.reasons.phrases import Phrases, is_or_are, piece_word, tightest
from bullscows.coach.reasons.steps import Count, Fact, PlainStep, Step, Supposition, SymbolFact
from bullscows.game.rules import Rules, symbol_name
from bullscows.text.messages import listed
from bullscows.text.words import PLACE_NAMES, rows_named, spelled

_TRIED_OUT = {
    "in": "No short step is left, so try the codes with no {symbol}. "
    "None of them fits {rows}, so {symbol} is in.",
    "out": "No short step is left, so try the codes with {symbol} in them. "
    "None of them fits {rows}, so {symbol} is out.",
    "at": "No short step is left, so try the codes in which {symbol} is not {place}. "
    "None of them fits {rows}, so {symbol} is {place}.",
}


def worded(deductions: Sequence[Deduction]) -> tuple[Step, ...]:
    steps: list[Step] = []
    for deduction in deductions:
        steps += [_supposition(deduction)] if deduction.chain else _plain_steps(deduction)
    return tuple(steps)


def legend(rules: Rules) -> str:
    """The steps' own words, explained."""
    return f'A "right {piece_word(rules)}" is a bull or a cow. "In" means in the code.'


def stated(rules: Rules, facts: Sequence[SymbolFact]) -> str:
    """As in "that 5 and 7 are in and that 3 is not first"."""
    return listed(f"that {each}" for each in _clauses(rules, facts))


def concluded(rules: Rules, facts: Sequence[Fact]) -> str:
    """One count, or facts of one sort, for a reader who has not seen the steps or their legend."""
    first, of_symbols = facts[0], [fact for fact in facts if isinstance(fact, SymbolFact)]
    if isinstance(first, Count):
        return _counted(rules, first)
    if first.place:
        return listed(_clauses(rules, of_symbols))
    symbols = sorted((fact.symbol for fact in of_symbols), key=rules.alphabet.index)
    names = listed(map(symbol_name, symbols))
    return f"{names} {is_or_are(len(symbols))} {'' if first.holds else 'not '}in the code"


def _counted(rules: Rules, fact: Count) -> str:
    count, names = fact.least or fact.most, map(symbol_name, fact.symbols)
    limit = "Exactly" if fact.least == fact.most else "At least" if fact.least else "At most"
    if rules.repeats:
        pieces = f"the code's {piece_word(rules)}s"
        return f"{limit} {spelled(count)} of {pieces} {is_or_are(count)} {listed(names, 'or')}"
    return f"{limit} {spelled(count)} of {listed(names)} {is_or_are(count)} in the code"


def _clauses(rules: Rules, facts: Sequence[SymbolFact]) -> list[str]:
    yes, no = (
        frozenset(
            Question(fact.symbol, fact.place) if fact.place else Question(fact.symbol, times=1)
            for fact in facts
            if fact.holds == holds
        )
        for holds in (True, False)
    )
    return Phrases(Known(grid_of(rules))).answers(yes, no)


def _plain_steps(deduction: Deduction) -> Iterator[PlainStep]:
    say = Phrases(deduction.before, deduction.tallies[0].row.guess if deduction.tallies else "")
    tactic, rows = deduction.tactic, deduction.rows
    if tactic is Tactic.SOME_OF:
        yield _some_of(say, deduction)
    elif tactic is Tactic.TRIED_OUT:
        yield _tried_out(say, deduction)
    elif not (deduction.yes or deduction.no):
        yield PlainStep(f"But {CAUSES[tactic](say, deduction)}.", rows, ())
    else:
        if goes_through_a_count(deduction):
            yield _shared_count(deduction)
        yield _conclude(say, CAUSES[tactic](say, deduction), deduction)


def _conclude(say: Phrases, cause: str, deduction: Deduction) -> PlainStep:
    yes, no = deduction.yes, deduction.no
    return PlainStep(
        _sentence(cause, listed(say.answers(yes, no))), deduction.rows, _facts(say, yes, no)
    )


def _supposition(deduction: Deduction) -> Supposition:
    say, yes, no = Phrases(deduction.before), deduction.yes, deduction.no
    (supposed,), clash = say.answers(no, yes), deduction.chain[-1]
    ending = f"breaks row {clash.rows[0]}" if clash.rows else "leads to a dead end"
    step = _conclude(say, f"suppose {supposed}: that {ending}", deduction)
    chain = tuple(inner for link in deduction.chain for inner in _plain_steps(link))
    return Supposition(step.text, step.rows, step.facts, _facts(say, no, yes)[0], chain)


def _tried_out(say: Phrases, deduction: Deduction) -> PlainStep:
    ((symbol, place, _),), rows = deduction.yes | deduction.no, deduction.rows
    sentence = _TRIED_OUT["at" if place else "in" if deduction.yes else "out"]
    where = PLACE_NAMES[place - 1] if place else ""
    text = sentence.format(symbol=symbol_name(symbol), place=where, rows=rows_named(rows))
    return PlainStep(text, rows, _facts(say, deduction.yes, deduction.no))


def _some_of(say: Phrases, deduction: Deduction) -> PlainStep:
    group, count = deduction.group, deduction.share
    if say.rules.repeats:
        symbols = say.names(tightest(NONE, group)[1], "or")
        outcome = (
            f"at least {spelled(count)} of the code's {say.piece}s {is_or_are(count)} {symbols}"
        )
    else:
        outcome = _so_many_are_in(say, "exactly", deduction)
    fact = _count(say, group, count, say.rules.length if say.rules.repeats else count)
    return PlainStep(
        _sentence(CAUSES[Tactic.SOME_OF](say, deduction), outcome), deduction.rows, (fact,)
    )


def _shared_count(deduction: Deduction) -> PlainStep:
    """What the second row of two says of the symbols that they share."""
    witness, group, count = deduction.tallies[1], deduction.group, deduction.share
    say = Phrases(deduction.before, witness.row.guess)
    if deduction.tactic is Tactic.SHARED_FILL:
        cause, limit = beside(say, witness, group), "at least"
        fact = _count(say, group, count, len(group))
    else:
        cause = joined(say.has(witness, only=True), "and", say.found(witness.questions))
        limit, fact = "at most", _count(say, group, 0, count)
    return PlainStep(
        _sentence(cause, _so_many_are_in(say, limit, deduction)), (witness.number,), (fact,)
    )


def _so_many_are_in(say: Phrases, limit: str, deduction: Deduction) -> str:
    count = deduction.share
    return f"{limit} {spelled(count)} of {say.names(deduction.group)} {is_or_are(count)} in"


def _sentence(cause: str, outcome: str) -> str:
    return f"{cause[0].upper()}{cause[1:]}, so {outcome}."


def _count(say: Phrases, uses: Questions, least: int, most: int) -> Count:
    return Count(tuple(dict.fromkeys(use.symbol for use in say.in_order(uses))), least, most)


def _facts(say: Phrases, yes: Questions, no: Questions) -> tuple[Fact, ...]:
    yes, no = tightest(yes, no)
    return tuple(_fact(say.rules, each, each in yes) for each in say.in_order(yes | no))


def _fact(rules: Rules, question: Question, holds: bool) -> Fact:
    if question.times < 2:
        return SymbolFact(question.symbol, question.place or None, holds)
    least, most = (question.times, rules.length) if holds else (0, question.times - 1)
    return Count((question.symbol,), least, most)
