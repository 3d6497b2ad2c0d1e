from collections import Counter
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bullscows import Contradiction, Rules, coach
from bullscows.coach.assistant.given_rows import checked_rows
from bullscows.coach.reasons import SymbolFact
from bullscows.coach.reasons.nudges import Nudge
from bullscows.game.scoring import score
from bullscows.records.games import Mark
from tests.coach.positions import SMALL_RULES, fitting, honest_rows, rows_for
from tests.coach.step_checks import codes_with, left_by


def fact_of(mark):
    return SymbolFact(mark.symbol, mark.place, mark.note == "in")


def guide(rows, mode="numbers", **given):
    return coach.guide(Rules(mode), checked_rows(Rules(mode), rows), **given)


@given(honest_rows(SMALL_RULES), st.data())
@settings(max_examples=40)
def test_notes_are_judged_by_the_codes_that_fit(position, data):
    rules, rows = position
    symbols, places = st.sampled_from(rules.alphabet), st.integers(1, rules.length)
    notes = data.draw(st.dictionaries(symbols, st.sampled_from(["in", "out"])))
    not_at = data.draw(st.sets(st.tuples(symbols, places), max_size=3))
    left = fitting(rules, rows)
    hint = min(left)
    said = coach.guide(rules, rows, notes, not_at, hint)

    noted = {SymbolFact(symbol, None, note == "in") for symbol, note in notes.items()}
    noted |= {SymbolFact(symbol, place, False) for symbol, place in not_at}
    wrong = {note for note in noted if not left & codes_with(rules, note)}
    unproved = {note for note in noted - wrong if not left <= codes_with(rules, note)}
    agreeing = left.intersection(*(codes_with(rules, note) for note in noted))
    assert bool(said.unproved) == bool(unproved)
    assert (said.nudge.kind == "wrong_note") == (not agreeing)
    about = {(mark.symbol, mark.place) for mark in said.nudge.notes}
    if not agreeing:
        assert about
        assert about <= {(note.symbol, note.place) for note in wrong or unproved}
    for mark in said.nudge.notes if agreeing else ():
        assert fact_of(mark) not in noted
        assert left <= codes_with(rules, fact_of(mark))
    largest = max(Counter(score(code, hint) for code in left).values())
    assert (f"at most {largest} of the {len(left)} codes" in said.why_hint) == (largest > 1)


@given(honest_rows([*SMALL_RULES, Rules()]))
@settings(max_examples=25)
def test_taking_every_nudge_notes_all_that_the_rows_prove_of_the_symbols(position):
    rules, rows = position
    left, notes, not_at, numbers = fitting(rules, rows), {}, set(), []
    while (said := coach.guide(rules, rows, notes, not_at)).nudge.kind == "step":
        numbers += said.nudge.steps
        notes |= {mark.symbol: mark.note for mark in said.nudge.notes if not mark.place}
        not_at |= {(mark.symbol, mark.place) for mark in said.nudge.notes if mark.place}
    assert said.nudge.kind == "nothing_new"
    assert numbers == sorted(set(numbers))
    shown = left_by(rules, rows, said.steps)
    for symbol, place, holds in product(rules.alphabet, range(rules.length + 1), (True, False)):
        true_of = codes_with(rules, SymbolFact(symbol, place or None, holds))
        assert shown <= true_of or not left <= true_of or (place and not holds)
    if len(left) == 1:
        facts = [SymbolFact(symbol, place, False) for symbol, place in not_at]
        facts += [SymbolFact(symbol, None, note == "in") for symbol, note in notes.items()]
        assert frozenset(rules.codes()).intersection(*(codes_with(rules, f) for f in facts)) == left


def test_where_short_steps_stop_the_next_says_what_to_try():
    rules, rows = Rules("colours"), rows_for("GOOO", "YOGB", "POOY", "BBRO")
    for steps in (coach.guide(rules, rows).steps, coach.explain(rules, rows).steps):
        assert left_by(rules, rows, steps) == {"GOOO"}
        assert any(step.text.startswith("No short step is left, so try the") for step in steps)


def test_the_short_steps_come_before_any_that_tries_codes_out():
    said = coach.guide(Rules(), rows_for("2308", "5231", "1304", "9051", "1378"))
    is_trial = [step.text.startswith("No short step") for step in said.steps]
    assert any(
        "Suppose the code has 9." in step.text for step in said.steps[: is_trial.index(True)]
    )


def test_one_row_is_enough_for_a_nudge():
    said = guide("1234=0b2c", not_at=[("1", 1)], notes={"2": "out"})
    assert said.steps[said.nudge.steps[-1] - 1].text.startswith("Row 1 has no bulls. So the code")
    assert said.nudge.notes == (Mark("3", 3, "out"), Mark("4", 4, "out"))


def test_what_is_said_of_notes():
    said = guide("1234=0b0c 5678=0b2c", notes={"1": "in", "2": "out", "5": "in", "9": "in"})
    text = "Your note that 1 is in does not fit the scores."
    assert said.nudge == Nudge("wrong_note", text, (1,), (Mark("1", None, None),))
    assert said.unproved == "Your notes say that the code has 5. The scores do not prove that yet."
    clash = guide("1234=0b1c", notes={"1": "in", "2": "in"}).nudge
    assert (clash.kind, [mark.symbol for mark in clash.notes]) == ("wrong_note", ["1", "2"])


def test_a_note_that_the_rules_forbid():
    nudge = coach.guide(Rules(length=3, symbols=3), [], {"0": "out"}).nudge
    assert (nudge.kind, nudge.steps) == ("wrong_note", ())


@pytest.mark.parametrize(
    ("rows", "hint", "why"),
    [
        ("", "0123", "could be the code. Whatever it scores, at most 1,440 of the 5,040 codes"),
        ("1234=0b0c", "1567", "1567 cannot be the code. If it were, row 1 would have scored"),
        ("1234=2b2c 1243=0b4c", "2134", "The hint is 2134, because no other code fits"),
        ("1234=2b2c 1243=1b3c 1324=1b3c", "3214", "If it is not, only one other is left."),
    ],
)
def test_why_this_hint(rows, hint, why):
    assert why in guide(rows.split(), hint=hint).why_hint


def test_a_contradiction_is_not_explained():
    with pytest.raises(Contradiction):
        guide("1234=0b0c 1256=3b0c")
