"""Answers and tallies as English, for `wording` to make sentences of."""

from collections.abc import Iterable

from bullscows.coach.reasons.knowledge import NONE, Known, Question, Questions
from bullscows.coach.reasons.tallies import Counting, Tally
from bullscows.game.rules import Rules, symbol_name
from bullscows.text.messages import listed
from bullscows.text.words import PLACE_NAMES, spelled


def piece_word(rules: Rules) -> str:
    """What fills one place. Two pegs may be of one colour."""
    return "peg" if rules.mode == "colours" else "digit"


def number_of(count: int, thing: str) -> str:
    """As in "one bull" and "two Reds"."""
    return f"{spelled(count)} {thing}{'' if count == 1 else 's'}"


def is_or_are(count: int) -> str:
    return "is" if count == 1 else "are"


def ordinals(places: Iterable[int], last: str = "and") -> str:
    return listed((PLACE_NAMES[place - 1] for place in sorted(places)), last)


def places_are(places: Iterable[int]) -> str:
    """As in "the first and third places are"."""
    places = set(places)
    return f"the {ordinals(places)} {'place is' if len(places) == 1 else 'places are'}"


def tightest(yes: Questions, no: Questions) -> tuple[Questions, Questions]:
    """Without the answers that others imply, as two Reds imply one."""
    return (
        frozenset(q for q in yes if q.place or q._replace(times=q.times + 1) not in yes),
        frozenset(q for q in no if q.place or q._replace(times=q.times - 1) not in no),
    )


class Phrases:
    """Phrases about what is known. Symbols are named in the order of a guess, to be read along."""

    def __init__(self, known: Known, guess: str = "") -> None:
        self.known = known
        self.rules = known.grid.rules
        self.piece = piece_word(self.rules)
        self._guess = guess
        self._order = guess + self.rules.alphabet

    def in_order(self, questions: Iterable[Question]) -> list[Question]:
        return sorted(questions, key=lambda q: (q.place, self._order.index(q.symbol), q.times))

    def names(self, questions: Iterable[Question], last: str = "and") -> str:
        """As in "3 and 4", "Red or a second Blue" and "3 first or 4 second"."""
        return listed(map(_name, self.in_order(questions)), last)

    def symbols(self, questions: Questions, last: str = "and") -> str:
        """The symbols that the questions are about."""
        return self.names({Question(each.symbol, times=1) for each in questions}, last)

    def pieces(self, questions: Questions, counted: bool = False) -> str:
        """As `names`, but "two Reds" for Red and a second Red. `counted` gives "one Red" too."""
        names = []
        for each in self.in_order(questions):
            if each.place or each._replace(times=1) not in questions:
                names.append(_name(each))
            elif each._replace(times=each.times + 1) not in questions:
                name = symbol_name(each.symbol)
                names.append(number_of(each.times, name) if counted or each.times > 1 else name)
        return listed(names)

    def some(self, count: int, group: Questions) -> str:
        """As in "3 or 4" and "two of 3, 4 and 5"."""
        if count > 1:
            return f"{spelled(count)} of {self.names(group)}"
        return self.names(tightest(NONE, group)[1], "or")

    def has(self, tally: Tally, only: bool = False) -> str:
        """What a tally says, as in "row 2 has only one bull"."""
        length, just = self.rules.length, "only " if only else ""
        if tally.counting is Counting.OUTSIDE:
            return f"row {tally.number} holds {self.of_the_code(length - tally.total, just)}"
        if tally.counting is Counting.CODE:
            return f"the code has {just}{number_of(length, self.piece)}"
        count = number_of(tally.total, self.counted_by(tally))
        return f"row {tally.number} has {just if tally.total else ''}{count}"

    def counted_by(self, tally: Tally) -> str:
        return "bull" if tally.counting is Counting.BULLS else f"right {self.piece}"

    def of_the_code(self, count: int, limit: str = "") -> str:
        """As in "only two of the code's four digits"."""
        length = spelled(self.rules.length)
        if count == self.rules.length:
            return f"all {length} of the code's {self.piece}s"
        some = f"{limit}{spelled(count)}" if count else "none"
        return f"{some} of the code's {length} {self.piece}s"

    def answers(self, yes: Questions = NONE, no: Questions = NONE) -> list[str]:
        """A clause for each sort of answer, as in "5 and 7 are in" and "3 is not first"."""
        yes, no = tightest(yes, no)
        return [
            *self._in_or_out(yes, "in"),
            *self._there_are("at least", {q: q.times for q in yes if q.times > 1}),
            *self._at(yes, "is", "and"),
            *self._in_or_out(no, "out"),
            *self._there_are("at most", {q: q.times - 1 for q in no if q.times > 1}),
            *self._at(no, "is not", "or"),
        ]

    def found(self, questions: Questions) -> list[str]:
        return self.answers(yes=questions & self.known.yes)

    def ruled_out(self, questions: Questions) -> list[str]:
        """Why some of these questions are answered no, from the reasons that `Known` gives."""
        plain, taken, elsewhere = NONE, [], []
        for question in self.in_order(questions & self.known.no):
            reasons = self.known.against([question])
            placed = reasons & self.known.yes
            if not placed:
                plain |= reasons
            elif any(each.place == question.place for each in placed):
                taken.append(question)
            else:
                elsewhere.append(self._used_up(question.symbol))
        return [*self.answers(no=plain), *dict.fromkeys(elsewhere), *self._taken(taken)]

    def _taken(self, pegs: list[Question]) -> list[str]:
        """By name, so that each of a row's symbols can be ticked off, where that stays short."""
        if len(pegs) > 2 or any(self._guess.count(peg.symbol) != 1 for peg in pegs):
            return [f"{places_are(peg.place for peg in pegs)} taken"]
        holders = {each.place: symbol_name(each.symbol) for each in self.known.yes}
        return [
            f"{symbol_name(symbol)} cannot be {PLACE_NAMES[place - 1]} ({holders[place]} is)"
            for symbol, place, _ in pegs
        ]

    def _used_up(self, symbol: str) -> str:
        name, places = symbol_name(symbol), [each.place for each in self.known.placed(symbol)]
        if not self.rules.repeats:
            return f"{name} is already {ordinals(places)}"
        return f"the only {name}{' is' if len(places) == 1 else 's are'} {ordinals(places)}"

    def _in_or_out(self, answers: Questions, which: str) -> list[str]:
        uses = [question for question in answers if question.times == 1]
        return [f"{self.names(uses)} {is_or_are(len(uses))} {which}"] if uses else []

    def _there_are(self, limit: str, counts: dict[Question, int]) -> list[str]:
        """As in "there is at most one Red and one Blue"."""
        if not (uses := self.in_order(counts)):
            return []
        first = counts[uses[0]]
        things = listed(number_of(counts[use], symbol_name(use.symbol)) for use in uses)
        return [
            f"there {is_or_are(first)} {'' if first == self.rules.length else f'{limit} '}{things}"
        ]

    def _at(self, answers: Questions, verb: str, last: str) -> list[str]:
        places: dict[str, list[int]] = {}
        for question in self.in_order(answers):
            if question.place:
                places.setdefault(question.symbol, []).append(question.place)
        return [f"{symbol_name(s)} {verb} {ordinals(at, last)}" for s, at in places.items()]


def _name(question: Question) -> str:
    name = symbol_name(question.symbol)
    if question.place:
        return f"{name} {PLACE_NAMES[question.place - 1]}"
    return name if question.times == 1 else f"a {PLACE_NAMES[question.times - 1]} {name}"
