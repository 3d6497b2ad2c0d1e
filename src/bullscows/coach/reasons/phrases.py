"""The sentences that all ways of reasoning share: what a row says, what is known, what follows.

Their blanks hold lists of `pieces`, as in "5", "a second Red" and "3 in place 1".
"""

from collections.abc import Iterable, Iterator

from bullscows.coach.reasons.knowledge import NONE, Known, Question, Questions
from bullscows.coach.reasons.pegs import peg
from bullscows.coach.reasons.tallies import Counting, Tally
from bullscows.text.messages import Message, listed, t, tn

Sentences = Iterator[str]

_REPEATS = (
    Message("a second {symbol}"),
    Message("a third {symbol}"),
    Message("a fourth {symbol}"),
    Message("a fifth {symbol}"),
    Message("a sixth {symbol}"),
    Message("a seventh {symbol}"),
    Message("an eighth {symbol}"),
)


def tightest(yes: Questions, no: Questions) -> tuple[Questions, Questions]:
    """Without the answers that others imply, as two Reds imply one."""
    return (
        frozenset(q for q in yes if q.place or q._replace(times=q.times + 1) not in yes),
        frozenset(q for q in no if q.place or q._replace(times=q.times - 1) not in no),
    )


class Phrases:
    """Words for what is known. Symbols are named in the order of a guess, to be read along."""

    def __init__(self, known: Known, guess: str = "") -> None:
        self.known = known
        self.rules = known.grid.rules
        self._order = guess + self.rules.alphabet

    def in_order(self, questions: Iterable[Question]) -> list[Question]:
        return sorted(questions, key=lambda q: (q.place, self._order.index(q.symbol), q.times))

    def names(self, questions: Questions, last: str = "and") -> str:
        """As in "3 and 4", "Red or a second Blue", "3 in place 1 or 2" and "3 or 4 in place 1"."""
        ordered = sorted(self.in_order(questions), key=lambda each: each.times > 1)
        places = sorted({each.place for each in questions})
        if all(places) and 1 in (len(places), len({each.symbol for each in questions})):
            return _in_places(self.symbols(questions, last), places, last)
        return listed(map(_name, ordered), last)

    def symbols(self, questions: Questions, last: str = "and") -> str:
        """The symbols that the questions are about."""
        return self.names(frozenset(Question(each.symbol, times=1) for each in questions), last)

    def pieces(self, questions: Questions) -> str:
        """As `names`, but "Red twice" for Red and a second Red."""
        whole = [
            each for each in self.in_order(questions) if Question(each.symbol, times=1) in questions
        ]
        times = {each.symbol: each.times for each in whole if each.times}
        # Those with a count come first, so that "twice" is never read as being about two colours.
        names = [_so_often(s, times[s]) for s in sorted(times, key=lambda s: times[s] == 1)]
        others = (each for each in self.in_order(questions) if each.place or each not in whole)
        return listed([*names, *map(_name, others)])

    def has(self, tally: Tally) -> Sentences:
        """What a tally says."""
        row, count, length = tally.number, tally.total, self.rules.length
        if tally.counting is Counting.CODE:
            yield tn("The code has {count} place.", "The code has {count} places.", length)
        elif tally.counting is Counting.PLACE:
            yield must_be_filled([min(tally.questions).place])
        elif tally.counting is Counting.OUTSIDE:
            yield _matches(row, length - count)
            if count:
                yield t("The code needs {number} more from outside that row.", number=count)
            else:
                yield t("That fills the code.")
        elif tally.counting is Counting.RIGHT:
            yield _matches(row, count)
        elif count:
            yield tn("Row {row} has {count} bull.", "Row {row} has {count} bulls.", count, row=row)
        else:
            yield t("Row {row} has no bulls.", row=row)

    def found(self, questions: Questions) -> Sentences:
        if found := questions & self.known.yes:
            yield t("We already have {pieces}.", pieces=self.pieces(found))

    def ruled_out(self, questions: Questions) -> Sentences:
        """Why some of these questions are answered no, from the reasons that `Known` gives."""
        reasons, taken = NONE, set()
        for question in questions & self.known.no:
            against = self.known.against([question])
            if any(each.place == question.place for each in against & self.known.yes):
                taken.add(question.place)
            else:
                reasons |= against
        for some in apart(reasons & self.known.no):
            if min(some).place:
                yield t("The code cannot have {pieces}.", pieces=self.names(some, "nor"))
            else:
                yield t("We have ruled out {pieces}.", pieces=self.names(some))
        yield from self.found(reasons)
        if taken := taken - {each.place for each in reasons & self.known.yes}:
            places = listed(sorted(taken))
            yield tn(
                "Place {places} is taken.", "Places {places} are taken.", len(taken), places=places
            )

    def so(self, yes: Questions, no: Questions) -> Sentences:
        """What follows."""
        yes, no = tightest(yes, no)
        if yes and no:
            kept, dropped = self.names(yes), self.names(no, "nor")
            yield t("So the code has {pieces}, but not {others}.", pieces=kept, others=dropped)
            return
        for number, some in enumerate(apart(yes | no)):
            count, names = len(some), self.names(some)
            if all(each.times == 1 for each in some):
                yield (
                    tn("So {pieces} is in.", "So {pieces} are in.", count, pieces=names)
                    if yes
                    else tn("So {pieces} is out.", "So {pieces} are out.", count, pieces=names)
                )
            elif yes:
                yield t("So the code has {pieces}.", pieces=names)
            elif number:
                yield t("Nor can it have {pieces}.", pieces=self.names(some, "nor"))
            else:
                yield t("So the code cannot have {pieces}.", pieces=self.names(some, "nor"))


def apart(questions: Questions) -> list[Questions]:
    """In lists that cannot be misread: uses, symbols with one place, and each with several."""
    lists: dict[tuple[bool, str], set[Question]] = {}
    for each in questions:
        places = sum(other.symbol == each.symbol for other in questions if other.place)
        key = bool(each.place), each.symbol if each.place and places > 1 else ""
        lists.setdefault(key, set()).add(each)
    return [frozenset(lists[key]) for key in sorted(lists)]


def must_be_filled(places: list[int]) -> str:
    return tn(
        "Something must go in place {places}.",
        "Something must go in places {places}.",
        len(places),
        places=listed(places),
    )


def _matches(row: int, count: int) -> str:
    if not count:
        return t("Row {row} scored nothing.", row=row)
    return tn("Row {row} has {count} match.", "Row {row} has {count} matches.", count, row=row)


def _name(question: Question) -> str:
    symbol, place, times = question
    if place:
        return _in_places(peg(symbol), [place])
    return peg(symbol) if times == 1 else _REPEATS[times - 2](symbol=peg(symbol))


def _in_places(symbols: str, places: list[int], last: str = "and") -> str:
    return tn(
        "{symbol} in place {places}",
        "{symbol} in places {places}",
        len(places) if last == "and" else 1,
        symbol=symbols,
        places=listed(places, last),
    )


def _so_often(symbol: str, times: int) -> str:
    if times < 3:
        return peg(symbol) if times == 1 else t("{symbol} twice", symbol=peg(symbol))
    return tn("{symbol} {count} time", "{symbol} {count} times", times, symbol=peg(symbol))
