"""A piece of reasoning as data, and which pieces an answer needs."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from bullscows.coach.reasons.knowledge import NONE, Known, Questions
from bullscows.coach.reasons.tallies import Tally


class Tactic(Enum):
    """The ways of reasoning. The function of the same name says what each is."""

    NO_LEADING_ZERO = auto()
    ALL_FOUND = auto()
    ALL_NEEDED = auto()
    REPEAT_NEEDED = auto()
    REPEAT_SPARE = auto()
    NOT_A_COW = auto()
    STAYS_PUT = auto()
    ONLY_PLACE = auto()
    ONLY_SYMBOL = auto()
    NO_PLACE = auto()
    SOME_OF = auto()

    SWAPPED = auto()
    FILL_THE_CODE = auto()
    FALL_SHORT = auto()
    SHARED_FILL = auto()
    SHARED_FALL_SHORT = auto()

    SUPPOSING = auto()
    TOO_MANY = auto()
    TOO_FEW = auto()
    NO_ROOM = auto()

    TRIED_OUT = auto()  # In `trials`.


class Deduction(NamedTuple):
    """New answers, `yes` and `no`, from some tallies and the answers in `needs`, known `before`.

    Some tactics turn on a `group` of questions, and its `share` of a tally. A supposition has
    a `chain`, which ends in a clash.
    """

    tactic: Tactic
    before: Known
    tallies: tuple[Tally, ...]
    needs: Questions
    yes: Questions = NONE
    no: Questions = NONE
    group: Questions = NONE
    share: int = 0
    chain: tuple["Deduction", ...] = ()

    @property
    def after(self) -> Known:
        return self.before.learn(self.yes, self.no)

    @property
    def rows(self) -> tuple[int, ...]:
        tallies = (tally for each in (self, *self.chain) for tally in each.tallies)
        return tuple(sorted({tally.number for tally in tallies if tally.number}))


def needed(deductions: Sequence[Deduction], goals: Questions) -> tuple[list[Deduction], Questions]:
    """The deductions that lead to the goals, and the answers that they need from before the first.

    What a symbol is not is said only if it gets used, or puts the symbol out.
    """
    kept, wanted = [], goals
    for deduction in reversed(deductions):
        fresh = deduction.before.unanswered(wanted)
        if not fresh:
            continue
        capped = {question.symbol for question in wanted - deduction.before.yes if question.times}
        no = frozenset(
            question
            for question in deduction.no
            if question in wanted
            or question.times == 1
            or (question.times and question.symbol in capped)
        )
        kept.append(deduction._replace(no=no))
        wanted = wanted - fresh - deduction.yes - no | deduction.needs
        # That Red is used twice may go without saying, once each Red has its place.
        newly_placed = {question.symbol for question in deduction.yes if question.place}
        for question in fresh:
            if question.times > 1 and question.symbol in newly_placed:
                wanted |= deduction.before.placed(question.symbol)
    return kept[::-1], wanted


def without_repetition(deductions: Sequence[Deduction], said: Known) -> list[Deduction]:
    """The same deductions, none of them ruling out again what has been ruled out."""
    shorter = []
    for deduction in deductions:
        chain = deduction.chain
        if chain:
            chain = tuple(without_repetition(chain, said.learn(deduction.no, deduction.yes)))
        shorter.append(deduction._replace(no=deduction.no - said.no, chain=chain))
        said = said.learn(deduction.yes, deduction.no)
    return shorter
