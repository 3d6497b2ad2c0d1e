import re
from dataclasses import asdict
from functools import cache
from random import Random

import pytest

from bullscows import Rules
from bullscows.coach.assistant.given_rows import checked_rows
from bullscows.coach.puzzles import puzzle
from bullscows.coach.reasons import Count, Supposition, SymbolFact, outline, steps_for
from bullscows.coach.reasons.deductions import Tactic
from bullscows.coach.reasons.fact_sets import having
from bullscows.coach.reasons.pegs import marking_pegs
from bullscows.coach.reasons.reasoning import LONGEST_CHAIN, reason
from bullscows.game.game import draw_secret
from bullscows.game.rules import MODES, title
from bullscows.text.messages import speaking
from tests.coach.positions import SMALL_RULES, fitting, rows_for
from tests.coach.step_checks import codes_with, every_code, left_by

# Checking Numbers and Classic at their usual size takes the plain scorer a while.
RULES = [
    pytest.param(Rules(), marks=pytest.mark.wide),
    pytest.param(Rules("classic"), marks=pytest.mark.wide),
    *SMALL_RULES,
    Rules("classic", length=3, symbols=5, repeats=True),
    Rules(length=6, symbols=6),
    Rules(length=3, symbols=6, zero=False),
    Rules("colours", length=8, symbols=2),
]


@cache
def positions(rules, count):
    random = Random(title(rules))
    return [
        rows_for(*(draw_secret(rules, random) for _ in range(random.randint(2, 7))))
        for _ in range(count)
    ]


def all_deductions(rules, rows):
    return [part for each in reason(rules, rows).deductions for part in (each, *each.chain)]


def answering(rules, yes, no):
    """The codes that give these answers. Classic's rule of no leading 0 goes without saying."""
    codes = every_code(rules)
    for question in yes | no:
        if question.place:
            fact = SymbolFact(question.symbol, question.place, True)
        else:
            fact = Count((question.symbol,), question.times, rules.length)
        true = codes_with(rules, fact)
        codes = codes & true if question in yes else codes - true
    return codes


@pytest.mark.parametrize("count", [20, pytest.param(100, marks=pytest.mark.wide)])
@pytest.mark.parametrize("rules", RULES, ids=title)
def test_every_step_follows_from_its_rows_and_the_steps_before(rules, count):
    for rows in positions(rules, count):
        steps = steps_for(rules, rows)
        left = left_by(rules, rows, steps)
        assert left >= fitting(rules, rows)
        assert len(left) == having(rules, (f for step in steps for f in step.facts)).bit_count()
        assert len(left) == 1 or not reason(rules, rows).known.solved
        for step in steps:
            chain = step.steps if isinstance(step, Supposition) else ()
            assert len(chain) <= LONGEST_CHAIN
            for sentence in chain or [step]:
                named = re.findall(r"\b[Rr]ow (\d+)|Rows (\d+) and (\d+)", sentence.text)
                assert {int(n) for each in named for n in each if n} == set(sentence.rows)
                assert re.fullmatch(r"([A-Z][^.{}]+\. ?){2,}", sentence.text)
                assert (". So " in sentence.text) != (sentence in chain[-1:])


@pytest.mark.parametrize("count", [20, pytest.param(100, marks=pytest.mark.wide)])
@pytest.mark.parametrize("rules", RULES, ids=title)
def test_the_cause_that_a_step_gives_is_enough_by_itself(rules, count):
    for rows in positions(rules, count):
        for each in all_deductions(rules, rows):
            if each.chain or each.tactic is Tactic.SOME_OF:
                continue
            given = answering(rules, each.needs & each.before.yes, each.needs & each.before.no)
            given &= fitting(rules, [rows[number - 1] for number in each.rows])
            follows = answering(rules, each.yes, each.no) if each.yes or each.no else set()
            assert given <= follows, (rows, each.tactic)


def test_a_hundred_rows_of_the_largest_rules():
    rules, random = Rules(length=8), Random(1)
    secret, *guesses = (draw_secret(rules, random) for _ in range(101))
    facts = [fact for step in steps_for(rules, rows_for(secret, *guesses)) for fact in step.facts]
    placed = {fact.place: fact.symbol for fact in facts if getattr(fact, "holds", 0) and fact.place}
    assert "".join(placed[place] for place in range(1, 9)) == secret


@pytest.mark.parametrize(
    ("mode", "rows", "sentence"),
    [
        ("numbers", "4089=0b0c", "Row 1 scored nothing. So 4, 0, 8 and 9 are out."),
        (
            "numbers",
            "1234=0b0c 1256=0b2c",
            "Row 2 has 2 matches. We have ruled out 1 and 2. So 5 and 6 are in.",
        ),
        (
            "numbers",
            "1234=1b0c 5678=0b1c",
            "Rows 1 and 2 have 2 matches between them. The code needs at least 2 more from "
            "outside them. All that is left is 0 and 9. So 0 and 9 are in.",
        ),
        (
            "numbers",
            "1234=0b1c 1235=0b2c",
            "From row 1 to row 2, we swap 4 for 5. That gives 1 more match. "
            "So the code has 5, but not 4.",
        ),
        (
            "colours",
            "YBRB=0b0c RBYP=1b0c OPOP=1b0c",
            "Something must go in places 1, 2 and 3. "
            "We have ruled out Red, Yellow, Blue, Orange and a second Purple. "
            "We already have Purple in place 4. So the code has Green in places 1, 2 and 3.",
        ),
        (
            "numbers",
            "1234=0b1c 1567=1b0c",
            "Row 2 has no cows. If 1 is in, it is a bull in that row. "
            "The code cannot have 1 in place 1. So 1 is out.",
        ),
        (
            "classic",
            "1023=0b4c",
            "In Classic the code never starts with 0. So the code cannot have 0 in place 1.",
        ),
        (
            "colours",
            "RRYG=1b2c",
            "Row 1 has 3 matches. Only 2 matches can come from Yellow and Green. So Red is in.",
        ),
        (
            "colours",
            "RRYG=1b1c",
            "Row 1 has 2 matches. So at least 2 places have Red, Yellow or Green.",
        ),
    ],
)
def test_sentences(mode, rows, sentence):
    rules = Rules(mode)
    assert sentence in [text for _, text in outline(steps_for(rules, checked_rows(rules, rows)))]


@pytest.mark.parametrize("mode", MODES)
def test_a_puzzle_s_sentences_are_short(mode):
    for number in range(1, 11):
        for _, text in outline(puzzle(Rules(mode), "hard", number).steps()):
            assert max(len(sentence.split()) for sentence in text.split(". ")) <= 24, text


def test_a_page_gets_pegs_and_its_own_language_and_leaves_neither_behind(made_up_language):
    def first_step():
        return steps_for(Rules("colours"), rows_for("GGGG", "RRYY"))[0].text

    with marking_pegs(), speaking(made_up_language):
        marked = first_step()
    assert re.findall(r"\[[A-Z]\]|[A-Za-z]+", marked) == ["[R]", "[Y]"]
    assert first_step() == "Row 1 scored nothing. So Red and Yellow are out."


def test_the_fields_of_a_step_and_of_a_supposition():
    steps = [asdict(step) for step in puzzle(Rules(), "hard", 1).steps()]
    assert {tuple(step) for step in steps} == {
        ("text", "rows", "facts"),
        ("text", "rows", "facts", "suppose", "steps"),
    }
    assert tuple(steps[-1]["facts"][0]) == ("symbol", "place", "holds")


@pytest.mark.parametrize("mode", MODES)
def test_each_step_of_an_answer_is_used(mode):
    rules = Rules(mode)
    for number in range(1, 11):
        *earlier, _ = deductions = reason(rules, puzzle(rules, "medium", number).rows).deductions
        for index, each in enumerate(earlier):
            used = {need.symbol for later in deductions[index + 1 :] for need in later.needs}
            places = any(answer.place for answer in each.yes)
            assert places or used & {answer.symbol for answer in each.yes | each.no}


@pytest.mark.wide
def test_the_positions_call_on_every_tactic():
    used = {
        deduction.tactic
        for rules in (Rules("classic"), Rules("colours"))
        for rows in positions(rules, 200)
        for deduction in all_deductions(rules, rows)
    }
    assert used == set(Tactic) - {Tactic.TRIED_OUT}  # Only an explanation tries codes out.
