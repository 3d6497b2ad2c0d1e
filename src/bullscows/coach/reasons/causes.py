"""The cause of each sort of deduction, as the part of its sentence that comes before "so"."""

from collections.abc import Callable

from bullscows.coach.reasons.deductions import Deduction, Tactic
from bullscows.coach.reasons.knowledge import NONE, Questions
from bullscows.coach.reasons.phrases import (
    Phrases,
    is_or_are,
    number_of,
    ordinals,
    places_are,
    tightest,
)
from bullscows.coach.reasons.tallies import Counting, Tally
from bullscows.game.rules import symbol_name, symbol_word
from bullscows.text.messages import listed
from bullscows.text.words import spelled


def joined(first: str, link: str, clauses: list[str]) -> str:
    return f"{first}, {link} {listed(clauses)}" if clauses else first


def goes_through_a_count(deduction: Deduction) -> bool:
    """Whether what one row says of the symbols that it shares with another is a step of its own.

    A count cannot speak of bulls or of repeats, and a row's own score needs no step.
    """
    if deduction.tactic not in (Tactic.SHARED_FILL, Tactic.SHARED_FALL_SHORT):
        return False
    witness = deduction.tallies[1]
    obvious = deduction.tactic is Tactic.SHARED_FALL_SHORT and deduction.share == witness.total
    return witness.counting is Counting.RIGHT and not (
        deduction.before.grid.rules.repeats or obvious
    )


def beside(say: Phrases, tally: Tally, group: Questions) -> str:
    """What a row says, and how little of that can come from outside a group of its symbols."""
    symbols = {use.symbol for use in group}
    rest = frozenset(use for use in tally.questions if use.symbol not in symbols)
    limited = {use.symbol for use in rest & say.known.no}
    limits = say.ruled_out(rest)
    if others := frozenset(use for use in rest if use.symbol not in limited):
        limits.append(f"{say.pieces(others)} can give only {spelled(len(others))}")
    return joined(say.has(tally), "but", limits)


def _all_found(say: Phrases, deduction: Deduction) -> str:
    (tally,), found = deduction.tallies, deduction.needs
    if tally.counting is Counting.CODE:
        return f"we have found the code's {number_of(len(found), say.piece)} ({say.pieces(found)})"
    if tally.counting is Counting.OUTSIDE:
        return joined(say.has(tally), "and", _the_others_are(say, found))
    if tally.counting is Counting.RIGHT and not found:
        return f"row {tally.number} scored nothing"
    if len(limits := tightest(NONE, deduction.no)[1]) == 1 and min(limits).times > 1:
        return _repeat_spare(say, deduction)
    return joined(say.has(tally, only=True), "and", say.found(found))


def _all_needed(say: Phrases, deduction: Deduction) -> str:
    (tally,), left = deduction.tallies, deduction.yes
    if tally.counting is Counting.OUTSIDE:
        return f"{say.has(tally, only=True)}, and {_left(say, left)} outside it"
    if tally.counting is Counting.CODE and not say.rules.repeats:
        if not deduction.needs:
            return f"{say.has(tally)}, and there are no more to choose from"
        return f"{say.has(tally)}, and every {symbol_word(say.rules)} but {say.names(left)} is out"
    return joined(say.has(tally), "but", say.ruled_out(tally.questions))


def _repeat_needed(say: Phrases, deduction: Deduction) -> str:
    (tally,) = deduction.tallies
    if tally.counting is Counting.RIGHT:
        return beside(say, tally, deduction.yes)
    return joined(say.has(tally), "but", say.answers(no=deduction.needs))


def _repeat_spare(say: Phrases, deduction: Deduction) -> str:
    (tally,), symbol = deduction.tallies, min(deduction.no).symbol
    tried = number_of(tally.row.guess.count(symbol), symbol_name(symbol))
    right = number_of(tally.total, f"right {say.piece}")
    others = say.found(deduction.needs.difference(say.known.grid.uses[symbol]))
    return joined(f"row {tally.number} has {tried} but only {right}", "and", others)


def _not_a_cow(say: Phrases, deduction: Deduction) -> str:
    (tally,), cows = deduction.tallies, deduction.group
    symbol = min(deduction.yes | deduction.no).symbol
    pegs = tally.questions & say.known.grid.places_for[symbol]
    used = deduction.needs.intersection(say.known.grid.uses[symbol]) if deduction.yes else NONE
    about = listed([*say.found(used), *say.ruled_out(pegs)])
    link = "and" if deduction.yes else f"which makes its {symbol_name(symbol)} a bull or out, but"
    if not cows:
        return f"row {tally.number} has no cows, {link} {about}"
    symbols = {cow.symbol for cow in cows}
    places = [peg.place for peg in tally.questions if peg.symbol in symbols]
    wrong = ordinals(places, "or") if len(symbols) == 1 else "in those places"
    which = f"{'cow is' if len(cows) == 1 else 'cows are'} {say.pieces(cows)}"
    return f"row {tally.number}'s only {which} (in, but not {wrong}), {link} {about}"


def _stays_put(say: Phrases, deduction: Deduction) -> str:
    (number,), moved = deduction.rows, say.symbols(deduction.no, "or")
    return f"row {number} has no cows, and {moved} in another place would be a cow"


def _only_place(say: Phrases, deduction: Deduction) -> str:
    symbol = min(deduction.yes).symbol
    (used,) = say.found(deduction.needs.intersection(say.known.grid.uses[symbol]))
    taken, not_at = _barred_places(say, symbol)
    free = set(range(1, say.rules.length + 1)) - taken
    but_not = f" but not {ordinals(not_at, 'or')}" if not_at else ""
    if len(deduction.yes) > 1:
        places = say.known.grid.places_for[symbol]
        return joined(used, "but", say.ruled_out(places))
    if not taken:
        return f"we know that {used}{but_not}"
    if len(taken) < len(free):
        return f"{places_are(taken)} taken, and {used}{but_not}"
    return f"only {places_are(free)} free, and {used}{but_not}"


def _only_symbol(say: Phrases, deduction: Deduction) -> str:
    return _no_other_symbol(say, deduction.tallies[0])


def _no_place(say: Phrases, deduction: Deduction) -> str:
    (use,) = deduction.no
    another = "another " if use.times > 1 else ""
    why = _no_room_as(say, use.symbol)
    return f"no place is left for {another}{symbol_name(use.symbol)} ({why})"


def _some_of(say: Phrases, deduction: Deduction) -> str:
    (tally,) = deduction.tallies
    if say.rules.repeats:
        return beside(say, tally, deduction.group)
    known = say.found(tally.questions) + say.ruled_out(tally.questions)
    return joined(say.has(tally), "and", known)


def _swapped(say: Phrases, deduction: Deduction) -> str:
    better, worse = deduction.tallies
    gained, lost = better.questions - worse.questions, worse.questions - better.questions
    return (
        f"row {better.number} has the same {say.piece}s as row {worse.number}, but with "
        f"{say.pieces(gained)} instead of {say.pieces(lost)}, "
        f"and gets {spelled(len(gained))} more right"
    )


def _fill_the_code(say: Phrases, deduction: Deduction) -> str:
    (one, other), shared = deduction.tallies, deduction.group
    found, both = deduction.needs & say.known.yes, one.questions & other.questions
    held = say.of_the_code(say.rules.length - len(found))
    if shared:
        held += f" ({_sum_of(deduction)}, and only {say.pieces(shared)} can count twice)"
    elif both:
        held += f" (they share {say.pieces(both)}, but {listed(say.ruled_out(both))})"
    return joined(
        f"rows {one.number} and {other.number} together hold {held}",
        "and",
        _the_others_are(say, found),
    )


def _fall_short(say: Phrases, deduction: Deduction) -> str:
    (one, other), shared = deduction.tallies, deduction.group
    doubtful = say.known.unanswered(one.questions & other.questions)
    held = say.of_the_code(deduction.share, "at most " if doubtful else "only ")
    if shared:
        held += f" ({_sum_of(deduction)}, but that counts {say.pieces(shared)} twice)"
    return (
        f"rows {one.number} and {other.number} hold {held}, "
        f"and {_left(say, deduction.yes)} outside them"
    )


def _shared_fill(say: Phrases, deduction: Deduction) -> str:
    row, witness = deduction.tallies
    needs = f"row {witness.number} needs {say.some(deduction.share, deduction.group)}"
    if witness.counting is Counting.BULLS:
        needs, ruled_out = f"{needs} among its bulls", say.ruled_out(witness.questions)
    else:
        ruled_out = say.answers(no=deduction.needs & say.known.no)
    if ruled_out and not goes_through_a_count(deduction):
        needs += f" (as {listed(ruled_out)})"
    found = row.questions & say.known.yes
    that = f"with {say.pieces(found)} that" if found else "that"
    thing = say.counted_by(row)
    whole = f"only {thing}" if row.total == 1 else number_of(row.total, thing)
    return f"{needs}, and {that} uses up row {row.number}'s {whole}"


def _shared_fall_short(say: Phrases, deduction: Deduction) -> str:
    row, witness = deduction.tallies
    some = f"{spelled(deduction.share)} of {say.names(deduction.group)}"
    allows = f"row {witness.number} allows only {some}"
    if (found := say.found(witness.questions)) and not goes_through_a_count(deduction):
        allows += f" (as {listed(found)})"
    return joined(say.has(row), "but", [*say.ruled_out(row.questions), allows])


def _too_many(say: Phrases, deduction: Deduction) -> str:
    (tally,) = deduction.tallies
    if tally.counting is Counting.OUTSIDE:
        total = spelled(say.rules.length - tally.total + len(deduction.needs))
        return f"{say.has(tally)}, and adding {say.pieces(deduction.needs)} makes {total}"
    found = listed(say.found(deduction.needs))
    return f"{say.has(tally, only=True)}, and now {found}, which is too many"


def _too_few(say: Phrases, deduction: Deduction) -> str:
    (tally,) = deduction.tallies
    left = tally.questions - say.known.no
    if tally.counting is Counting.PLACE:
        where = ordinals([min(tally.questions).place])
        return f"now {_no_other_symbol(say, tally)}, which leaves the {where} place empty"
    if tally.counting is Counting.OUTSIDE:
        rest = f"outside it to make up the other {spelled(tally.total)}"
        return f"{say.has(tally, only=True)}, and now {_left(say, left)} {rest}"
    if tally.counting is Counting.CODE and not say.rules.repeats:
        return f"{say.has(tally)}, and now {_left(say, left)}"
    leaves = f"only {spelled(len(left))}" if left else "none"
    return (
        f"{say.has(tally)}, and now {listed(say.ruled_out(tally.questions))}, which leaves {leaves}"
    )


def _no_room(say: Phrases, deduction: Deduction) -> str:
    (use,), (used,) = deduction.group, say.answers(yes=deduction.group)
    lack = "it has no place left" if use.times == 1 else "too few places are left"
    return f"{used}, and now {lack} ({_no_room_as(say, use.symbol)})"


def _sum_of(deduction: Deduction) -> str:
    """In words, since figures would be taken for the code's digits."""
    return " plus ".join(spelled(tally.total) for tally in deduction.tallies)


def _left(say: Phrases, uses: Questions) -> str:
    if not uses:
        return "nothing is left"
    return f"only {say.pieces(uses, counted=say.rules.repeats)} {is_or_are(len(uses))} left"


def _the_others_are(say: Phrases, uses: Questions) -> list[str]:
    others = "other is" if len(uses) == 1 else f"other {spelled(len(uses))} are"
    return [f"the {others} {say.pieces(uses)}"] if uses else []


def _barred_places(say: Phrases, symbol: str) -> tuple[set[int], set[int]]:
    """The places that other symbols have taken, and the rest where this one cannot be."""
    taken = {each.place for each in say.known.yes if each.place and each.symbol != symbol}
    barred = {each.place for each in say.known.grid.places_for[symbol] & say.known.no}
    return taken, barred - taken


def _no_room_as(say: Phrases, symbol: str) -> str:
    taken, not_at = _barred_places(say, symbol)
    clauses = [f"{symbol_name(symbol)} is not {ordinals(not_at, 'or')}"] if not_at else []
    return ", and ".join([*clauses, f"{places_are(taken)} taken"] if taken else clauses)


def _no_other_symbol(say: Phrases, place: Tally) -> str:
    """Why no symbol can be in a place, but for the one that may be left."""
    word, reasons = symbol_word(say.rules), say.known.against(place.questions)
    not_here, placed = place.questions & reasons, {use.symbol for use in reasons & say.known.yes}
    # That a symbol which may repeat is used up needs saying in full.
    used_up = frozenset(q for q in place.questions if q.symbol in placed and say.rules.repeats)
    in_play = not_here | used_up | place.questions - say.known.no
    where = ordinals([min(place.questions).place])
    barred = [f"{say.symbols(not_here)} {is_or_are(len(not_here))} not {where}"] if not_here else []
    barred += say.ruled_out(used_up - not_here)
    if in_play == place.questions:
        return joined(f"some {word} must be {where}", "but", barred)
    gone = "out or already placed" if placed and not used_up else "out"
    every = f"every {word} but {say.symbols(in_play)}" if in_play else f"every {word}"
    return joined(f"{every} is {gone}", "and", barred)


CAUSES: dict[Tactic, Callable[[Phrases, Deduction], str]] = {
    Tactic.NO_LEADING_ZERO: lambda *_: "in Classic the code never starts with 0",
    Tactic.ALL_FOUND: _all_found,
    Tactic.ALL_NEEDED: _all_needed,
    Tactic.REPEAT_NEEDED: _repeat_needed,
    Tactic.REPEAT_SPARE: _repeat_spare,
    Tactic.NOT_A_COW: _not_a_cow,
    Tactic.STAYS_PUT: _stays_put,
    Tactic.ONLY_PLACE: _only_place,
    Tactic.ONLY_SYMBOL: _only_symbol,
    Tactic.NO_PLACE: _no_place,
    Tactic.SOME_OF: _some_of,
    Tactic.SWAPPED: _swapped,
    Tactic.FILL_THE_CODE: _fill_the_code,
    Tactic.FALL_SHORT: _fall_short,
    Tactic.SHARED_FILL: _shared_fill,
    Tactic.SHARED_FALL_SHORT: _shared_fall_short,
    Tactic.TOO_MANY: _too_many,
    Tactic.TOO_FEW: _too_few,
    Tactic.NO_ROOM: _no_room,
}
