"""The few sentences that sum up a review."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from bullscows.text.messages import figures, sentences, t, tc, tn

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
    if totals.exact_par:
        opening = t("Perfect play averages {average} guesses.", average=_tenths(par))
    else:
        opening = t("Good play averages about {average} guesses.", average=_tenths(par))
    if not totals.played:
        return sentences(_never_begun(totals), opening)
    length = 10 * totals.played + round(10 * totals.still_needed)
    # Three figures rounded apart can miss their sum by a tenth, so luck takes what is left. But
    # what a last miss told counts as no luck, so then the figures make no sum.
    is_a_sum = totals.finish != "out_of_guesses"
    luck = par + cost - length if is_a_sum else round(10 * totals.luck)
    account = sentences(opening, *_costs(totals), _luck(luck))
    if totals.finish == "won":
        return account
    if totals.codes_left == 1:
        left = t("Only one code was left.")
        more = t("Finding the code would have taken 1 more guess.")
    else:
        left = tn("{count} code was left.", "{count} codes were left.", totals.codes_left)
        needed = _tenths(round(10 * totals.still_needed))
        more = t("Finding the code would have taken about {average} more guesses.", average=needed)
    in_all = t("That makes {total} in all.", total=_tenths(length)) if is_a_sum else ""
    return sentences(_ending(totals), left, account, more, in_all)


def _never_begun(totals: Totals) -> str:
    if totals.finish == "stopped":
        return t("The game ended before the first guess.")
    if totals.guesser:
        return t("{name} gave up before the first guess.", name=totals.guesser)
    return t("You gave up before the first guess.")


def _ending(totals: Totals) -> str:
    """For a game that was not won."""
    name, played = totals.guesser, totals.played
    if totals.finish == "out_of_guesses":
        return t("{name} ran out of guesses.", name=name) if name else t("You ran out of guesses.")
    if totals.finish == "stopped":
        return tn(
            "The game ended after {count} guess.", "The game ended after {count} guesses.", played
        )
    if name:
        return tn(
            "{name} gave up after {count} guess.",
            "{name} gave up after {count} guesses.",
            played,
            name=name,
        )
    return tn("You gave up after {count} guess.", "You gave up after {count} guesses.", played)


def _costs(totals: Totals) -> Iterator[str]:
    """Nobody is given the credit for a hint, or the blame."""
    name, hints_cost, own = totals.guesser, _spent(totals.hints_cost), _spent(totals.cost)
    if totals.hints == totals.played:
        yield t("Every guess was a hint. The hints cost {cost}.", cost=hints_cost)
        return
    if totals.hints:
        yield tn(
            "{count} guess was a hint, which cost {cost}.",
            "{count} guesses were hints, which cost {cost}.",
            totals.hints,
            cost=hints_cost,
        )
    if totals.aided:
        yield t("With help from Why? or a training aid, the choices cost {cost}.", cost=own)
    elif name:
        yield t("{name}'s choices cost {cost}.", name=name, cost=own)
    elif totals.hints:
        yield t("Your own choices cost {cost}.", cost=own)
    else:
        yield t("Your choices cost {cost}.", cost=own)


def _luck(luck: int) -> str:
    if luck > 0:
        return t("Luck saved {saving}.", saving=_tenths(luck))
    return t("Bad luck cost {cost}.", cost=_tenths(-luck)) if luck else t("Luck was average.")


def _spent(cost: float) -> str:
    if tenths := round(10 * cost):
        return _tenths(tenths)
    return tc("a cost below 0.05", "almost nothing") if cost else tc("a cost of 0", "nothing")


def _tenths(tenths: int) -> str:
    return figures(tenths / 10, 1)
