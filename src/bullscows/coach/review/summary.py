"""The few sentences that sum up a review."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from bullscows.text.words import counted

Finish = Literal["won", "out_of_guesses", "given_up", "stopped"]


@dataclass(frozen=True)
class Totals:
    """A game's figures, in guesses, and how it ended. With no `guesser`, it is the reader's own.

    `still_needed` is what finding the code would take on average, after the last row. `cost` is
    that of the guesser's own choices, which leaves out the `hints` that were played.
    """

    guesser: str | None
    finish: Finish
    played: int
    codes_left: int
    still_needed: float
    par: float
    exact_par: bool
    cost: float
    hints: int
    hints_cost: float
    aided: bool
    luck: float


def sum_up(totals: Totals) -> str:
    """The figures are shown in tenths, and add up as they are shown."""
    par, cost = round(10 * totals.par), round(10 * totals.cost) + round(10 * totals.hints_cost)
    average = "Perfect play averages" if totals.exact_par else "Good play averages about"
    opening = f"{average} {_tenths(par)} guesses."
    if not totals.played:
        return f"{_outcome(totals)} {opening}"
    if totals.finish == "out_of_guesses":
        # What the last miss told counts as no luck, so here the figures make no sum.
        figures = _cost_and_luck(totals, cost, round(10 * totals.luck))
        guesses = "guess" if totals.codes_left == 1 else "guesses"
        ending = f"Finding the code would have taken {_more(totals)} {guesses}."
        return f"{_outcome(totals)} {opening} {figures} {ending}"
    # Three figures rounded apart can miss their sum by a tenth, so luck takes what is left.
    length = 10 * totals.played + round(10 * totals.still_needed)
    figures = _cost_and_luck(totals, cost, par + cost - length)
    if totals.finish == "won":
        return f"{opening} {figures}"
    return (
        f"{_outcome(totals)} {opening} {figures} That makes {_tenths(length)}: "
        f"the {counted(totals.played, 'guess')} played, and {_more(totals)} to find the code."
    )


def _more(totals: Totals) -> str:
    if totals.codes_left == 1:
        return "1 more"
    return f"about {_tenths(round(10 * totals.still_needed))} more"


def _outcome(totals: Totals) -> str:
    """For a game that was not won."""
    who = totals.guesser or "You"
    ended = "The game ended" if totals.finish == "stopped" else f"{who} gave up"
    if not totals.played:
        return f"{ended} before the first guess."
    left = "only one code" if totals.codes_left == 1 else counted(totals.codes_left, "code")
    if totals.finish == "out_of_guesses":
        return f"{who} ran out of guesses, with {left} left."
    return f"{ended} after {counted(totals.played, 'guess')}, with {left} left."


def _cost_and_luck(totals: Totals, cost: int, luck: int) -> str:
    if totals.hints or totals.aided:
        return " ".join([*_with_help(totals), _luck_alone(luck)])
    whose = f"{totals.guesser}'s" if totals.guesser else "Your"
    if not luck:
        fortune = "luck was average"
    elif luck > 0:
        fortune = f"luck {'gave back' if cost else 'saved'} {_tenths(luck)}"
    else:
        fortune = f"bad luck cost {_tenths(-luck)}{' more' if cost else ''}"
    return f"{whose} choices cost {_spent(totals.cost)}, and {fortune}."


def _with_help(totals: Totals) -> Iterator[str]:
    """Nobody is given the credit for a hint, or the blame."""
    hints, hints_cost, own = totals.hints, _spent(totals.hints_cost), _spent(totals.cost)
    if hints == totals.played:
        yield f"Every guess was a hint. The hints cost {hints_cost}."
        return
    if hints == 1:
        yield f"One guess was a hint, which cost {hints_cost}."
    elif hints:
        yield f"{hints} guesses were hints, which cost {hints_cost}."
    if totals.aided:
        yield f"With help from Why? or a training aid, the choices cost {own}."
    elif totals.guesser:
        yield f"{totals.guesser}'s own choices cost {own}."
    else:
        yield f"Your own choices cost {own}."


def _luck_alone(luck: int) -> str:
    if luck > 0:
        return f"Luck saved {_tenths(luck)}."
    return f"Bad luck cost {_tenths(-luck)}." if luck else "Luck was average."


def _spent(cost: float) -> str:
    tenths = round(10 * cost)
    return _tenths(tenths) if tenths else "almost nothing" if cost else "nothing"


def _tenths(tenths: int) -> str:
    return f"{tenths / 10:.1f}"
