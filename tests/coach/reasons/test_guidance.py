from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bullscows import Contradiction, Rules, coach
from bullscows.coach.assistant.given_rows import checked_rows
from bullscows.coach.reasons import SymbolFact
from bullscows.game.scoring import score
from tests.coach.positions import SMALL_RULES, fitting, honest_rows
from tests.coach.step_checks import codes_with, left_by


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
    proved = {note for note in noted if left <= codes_with(rules, note)}
    assert {note for remark in said.wrong for note in remark.notes} == wrong
    assert set(said.unproved.notes if said.unproved else ()) == noted - wrong - proved
    shown = left_by(rules, rows, said.steps)
    for note in said.missed.notes if said.missed else ():
        assert note not in noted
        assert shown <= codes_with(rules, note)
    largest = max(Counter(score(code, hint) for code in left).values())
    assert (f"at most {largest} of the {len(left)} codes" in said.why_hint) == (largest > 1)


def test_what_is_said_of_notes():
    said = guide("1234=0b0c 5678=0b2c", notes={"1": "in", "2": "out", "5": "in", "9": "in"})
    assert [(remark.text, remark.rows) for remark in said.wrong] == [
        ("Your notes say that 1 is in, but step 1 shows that 1 is out.", (1,))
    ]
    assert (
        said.unproved.text == "Your notes say that 5 is in, but the scores do not prove that yet."
    )
    assert said.missed.text == "You could add to your notes that 0 is in and that 3 and 4 are out."


def test_places_are_suggested_only_to_those_who_note_places():
    rows, notes = (
        "1234=0b4c",
        {symbol: "in" if symbol in "1234" else "out" for symbol in "0123456789"},
    )
    assert guide(rows, notes=notes).missed is None
    missed = guide(rows, notes=notes, not_at=[("1", 1), ("2", 2), ("3", 3)]).missed
    assert missed.text == "You could add to your notes that 4 is not fourth."


def test_a_note_that_the_rules_forbid():
    (wrong,) = coach.guide(Rules(length=3, symbols=3), [], {"0": "out"}).wrong
    assert wrong.text == "Your notes say that 0 is out, but under these rules that cannot be."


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
