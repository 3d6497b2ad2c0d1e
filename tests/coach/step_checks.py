"""Steps checked by brute force, with the plain scorer and nothing of the solver's."""

from functools import cache
from itertools import combinations

from bullscows.coach.puzzles import PUZZLE_GRADES
from bullscows.coach.reasons import Count, Supposition, SymbolFact
from tests.coach.positions import fitting


@cache
def codes_with(rules, fact):
    def holds(code):
        if isinstance(fact, Count):
            return fact.least <= sum(symbol in fact.symbols for symbol in code) <= fact.most
        return (fact.symbol in (code[fact.place - 1] if fact.place else code)) == fact.holds

    return frozenset(filter(holds, rules.codes()))


@cache
def every_code(rules):
    return frozenset(rules.codes())


def left_by(rules, rows, steps, allowed=None, supposing=False):
    """The codes that the steps' facts leave. Each must follow from its rows and those before."""
    allowed = every_code(rules) if allowed is None else allowed
    for step in steps:
        candidates = allowed & fitting(rules, [rows[number - 1] for number in step.rows])
        if supposing and step is steps[-1]:
            assert not candidates, step
            return candidates
        assert step.facts, step
        if isinstance(step, Supposition):
            assert not supposing
            supposed = allowed & codes_with(rules, step.suppose)
            assert left_by(rules, rows, step.steps, supposed, supposing=True) == set()
            assert set(step.rows) == {number for inner in step.steps for number in inner.rows}
        for fact in step.facts:
            assert candidates <= codes_with(rules, fact), (step, fact)
            allowed &= codes_with(rules, fact)
    return allowed


def left_by_notes(rules, rows, at_once):
    """The codes left by noting all that follows from so many rows at a time, again and again."""
    places = range(1, rules.length + 1)
    facts = [SymbolFact(symbol, place, True) for symbol in rules.alphabet for place in places]
    facts += [Count((symbol,), n, rules.length) for symbol in rules.alphabet for n in places]
    allowed, before = every_code(rules), None
    while allowed != before:
        before = allowed
        for some in combinations(rows, at_once):
            left = allowed & fitting(rules, some)
            for true in (codes_with(rules, fact) for fact in facts):
                if left <= true:
                    allowed &= true
                elif left.isdisjoint(true):
                    allowed -= true
    return allowed


def assert_steps_suit_the_grade(puzzle):
    steps = puzzle.steps()
    assert sum(isinstance(step, Supposition) for step in steps) == (puzzle.grade == "hard")
    assert any(len(step.rows) > 1 for step in steps) == (puzzle.grade != "easy")
    facts = {fact for step in steps for fact in step.facts}
    assert facts >= {SymbolFact(s, place, True) for place, s in enumerate(puzzle.secret, 1)}


def assert_has_its_grade(puzzle):
    """The steps are sound and use the grade's reasoning, and no lesser reasoning would do."""
    rules, rows = puzzle.rules, puzzle.rows
    assert_steps_suit_the_grade(puzzle)
    assert left_by(rules, rows, puzzle.steps()) == {puzzle.secret}
    if at_once := PUZZLE_GRADES.index(puzzle.grade):
        assert len(left_by_notes(rules, rows, at_once)) > 1
