"""Making puzzles under any rules: draft rows by chance until they have the grade.

A grade is held from both sides. The steps show that so much reasoning is enough, and notes made by
brute force that less is not, however clever. So better steps can never make a grade wrong.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from math import inf
from typing import NamedTuple

from bullscows.coach.puzzles.catalogue import PUZZLE_GRADES, PuzzleGrade
from bullscows.coach.puzzles.seeded_random import SeededRandom
from bullscows.coach.reasons.deductions import Deduction
from bullscows.coach.reasons.reasoning import reason
from bullscows.coach.reasons.steps import outline
from bullscows.coach.reasons.wording import worded
from bullscows.codes.sets import CodeSet, at_least, every_code, fitting, narrowing, placings
from bullscows.codes.space import space_of
from bullscows.game.rules import Rules, code_at
from bullscows.game.scoring import Row, score

# For a code of up to four places. A longer one may take more of both, in proportion.
ROWS = range(3, 6)
# The steps of a worked answer, with those inside a supposition.
STEPS = {"easy": range(5, 11), "medium": range(6, 14), "hard": range(8, 17)}

# Finding the codes that fit a row is dear, so many drafts are drawn from a few rows.
_ROWS_A_SECRET, _DRAFTS_A_SECRET = 24, 100
_MANY_CODES, _ROWS_IF_MANY_CODES = 200_000, 10
# Guesses made by chance say too little of a longer code than this, so some are made near it.
_LONGEST_SHORT_CODE = 5
# One supposition hardly ever settles more codes than this, so it is not tried.
_MOST_SETTLED_BY_SUPPOSING = 700

# Effort is counted, never timed, so that a seed always gives the same puzzles. Its unit is about a
# microsecond. A look at a set of codes takes a little, and one more for each so many codes.
_LOOK, _CODES_A_UNIT = 10, 4_000
_LOOKS_A_ROW, _LOOKS_A_DRAFT, _LOOKS_A_VIEW = 12, 4, 5
# Reasoning takes this much, times the square of the code's length.
_REASONING = {"easy": 40, "medium": 40, "hard": 350}


class Draft(NamedTuple):
    """Rows that only the secret fits, with none to spare."""

    secret: str
    rows: tuple[Row, ...]


class Maker:
    """Makes and grades the puzzles of one set of rules."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._everything, at = every_code(rules), placings(rules).values()
        uses = [tier for places in at for tier in at_least(self._everything, places)[1:] if tier]
        self._notes = uses + [place for places in at for place in places]
        self._longer = max(1, rules.length / 4)
        self._look = _LOOK + rules.size // _CODES_A_UNIT
        self._rows_a_secret = _ROWS_IF_MANY_CODES if rules.size > _MANY_CODES else _ROWS_A_SECRET
        self._spent = 0

    def make(
        self, grade: PuzzleGrade, chance: SeededRandom, used: set[str], effort: float = inf
    ) -> Iterator[Draft]:
        """Puzzles of the grade, until the effort is spent. Each adds its secret to those `used`.

        Where there is a choice, those that are very short come last. A secret comes twice only
        where the rules have too few.
        """
        limit, short = self._spent + effort, []
        while self._spent < limit:
            secret = code_at(self._rules, chance.below(self._rules.size))
            if secret in used and len(used) < self._rules.size:
                continue
            for draft, steps in self._graded(secret, grade, chance, limit):
                is_short = len(draft.rows) < min(ROWS) or steps < min(STEPS[grade])
                if not is_short or self._rules.length > _LONGEST_SHORT_CODE:
                    used.add(secret)
                    yield draft
                    break
                short.append(draft)
        for draft in short:
            if draft.secret not in used or len(used) == self._rules.size:
                used.add(draft.secret)
                yield draft

    def _graded(
        self, secret: str, grade: PuzzleGrade, chance: SeededRandom, limit: float
    ) -> Iterator[tuple[Draft, int]]:
        """Drafts for one secret that have the grade, each with the length of its worked answer."""
        self._spent += _LOOKS_A_ROW * self._look * self._rows_a_secret
        guesses = [self._guess(secret, chance) for _ in range(self._rows_a_secret)]
        pool = [Row(guess, *score(secret, guess)) for guess in guesses if guess != secret]
        fits = {row: fitting(self._rules, row) for row in pool}
        only = 1 << space_of(self._rules).index(secret)
        if self._left(fits.values()) != only:
            return
        promising: list[Row] = []
        seen = set()
        for _ in range(_DRAFTS_A_SECRET):
            self._spent += _LOOKS_A_DRAFT * self._look
            # Hard puzzles are rare, but less so one row away from a draft that came close.
            rows, unused = promising.copy(), [row for row in fits if row not in promising]
            if rows and unused:
                unused.append(rows.pop(chance.below(len(rows))))
            left = self._left(map(fits.__getitem__, rows))
            while left != only:
                rows.append(unused.pop(chance.below(len(unused))))
                left &= fits[rows[-1]]
            for row in rows.copy():
                if self._left(fits[other] for other in rows if other != row) == only:
                    rows.remove(row)
            if frozenset(rows) not in seen and self._is_promising(rows, grade):
                promising = rows if grade == "hard" else []
                if (steps := self._answer_length(rows, grade)) is not None:
                    yield Draft(secret, tuple(rows)), steps
                if self._spent >= limit:
                    return
            seen.add(frozenset(rows))

    def _left(self, fits: Iterable[CodeSet]) -> CodeSet:
        return narrowing(self._everything, fits)[-1]

    def _is_promising(self, rows: Sequence[Row], grade: PuzzleGrade) -> bool:
        """A quick test. Most drafts are far too easy or far too hard to be a hard puzzle."""
        if len(rows) > max(ROWS) * self._longer:
            return False
        return grade != "hard" or 1 < self._left_by_notes(rows, grade) <= _MOST_SETTLED_BY_SUPPOSING

    def _answer_length(self, rows: Sequence[Row], grade: PuzzleGrade) -> int | None:
        """The steps of the worked answer, or None if the rows do not have the grade."""
        self._spent += _REASONING[grade] * self._rules.length**2
        deductions, known = reason(self._rules, rows, suppositions=int(grade == "hard"))
        if not known.solved or _grade_of(deductions) != grade:
            return None
        if grade != "easy" and self._left_by_notes(rows, grade) == 1:
            return None
        length = len(list(outline(worded(deductions))))
        return length if length <= max(STEPS[grade]) * self._longer else None

    def _left_by_notes(self, rows: Sequence[Row], grade: PuzzleGrade) -> int:
        """How many codes are left by noting all that follows from the grade below's reasoning.

        That looks at one row at a time for medium, and at two for hard.
        """
        at_once = min(PUZZLE_GRADES.index(grade), len(rows))
        allowed, notes = self._everything, self._notes
        fits = [fitting(self._rules, row) for row in rows]
        views = [self._left(some) for some in combinations(fits, at_once)]
        self._spent += _LOOKS_A_VIEW * self._look * len(views)
        while True:
            before = len(notes)
            for view in views:
                left, unsettled = allowed & view, []
                for note in notes:
                    if not (agreeing := left & note):
                        allowed &= ~note
                    elif agreeing == left:
                        allowed &= note
                    else:
                        unsettled.append(note)
                notes = unsettled
            if len(notes) in (0, before):
                return allowed.bit_count()

    def _guess(self, secret: str, chance: SeededRandom) -> str:
        """Any code; or, half the time for a long one, the secret with a change or two."""
        rules = self._rules
        if rules.length <= _LONGEST_SHORT_CODE or chance.below(2):
            return code_at(rules, chance.below(rules.size))
        guess = list(secret)
        for _ in range(1 + chance.below(2)):
            place, symbol = chance.below(rules.length), rules.alphabet[chance.below(rules.symbols)]
            if symbol in guess and not rules.repeats:
                guess[guess.index(symbol)] = guess[place]
            guess[place] = symbol
        is_legal = rules.leading_zero or guess[0] != "0"
        return "".join(guess) if is_legal else self._guess(secret, chance)


def _grade_of(deductions: Sequence[Deduction]) -> PuzzleGrade:
    if any(each.chain for each in deductions):
        return "hard"
    return "medium" if any(len(each.rows) > 1 for each in deductions) else "easy"
