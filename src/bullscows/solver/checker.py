"""Check a strategy tree without trusting the solver: `python -m bullscows.solver.checker FILE`.

This is plain Python. It lists the codes itself and shares only the scorer, so it shows that the
total can be reached, within any limit on guesses that the tree records. That none is
lower rests on the search.
"""

import json
import sys
from itertools import product
from pathlib import Path
from types import NoneType
from typing import Any

from bullscows.game.scoring import score


class Flaw(Exception):
    """The tree does not do what it claims."""


def check(claim: dict[str, Any]) -> list[int]:
    """Play the tree against every code, and return the games' lengths. Raises Flaw."""
    rules = claim["rules"]
    if type(rules.get("guesses")) not in (int, NoneType):
        raise TypeError("The limit must be a whole number.")
    codes = [
        "".join(code)
        for code in product(rules["alphabet"], repeat=rules["length"])
        if (rules["repeats"] or len(set(code)) == len(code))
        and (rules["leading_zero"] or code[0] != rules["alphabet"][0])
    ]
    legal = set(codes)
    lengths = [_play(claim["tree"], secret, legal, claim["fitting"]) for secret in codes]
    if sum(lengths) != claim["total"]:
        raise Flaw(f"it takes {sum(lengths):,} guesses, but claims {claim['total']!a}")
    # A tree that records no limit may take any number of guesses.
    limit, worst = rules.get("guesses"), max(lengths)
    if limit is not None and worst > limit:
        late = codes[lengths.index(worst)]
        raise Flaw(f"it takes {worst} guesses to find {late!a}, but its limit is {limit!a}")
    return lengths


def _play(node: dict[str, Any], secret: str, legal: set[str], fitting: bool) -> int:
    played: list[str] = []
    while True:
        guess = node["guess"]
        if guess not in legal:
            raise Flaw(f"it guesses {guess!a}, which the rules do not allow")
        if fitting and any(score(guess, earlier) != score(secret, earlier) for earlier in played):
            raise Flaw(f"it guesses {guess!a} after {played!a}, when that cannot be the code")
        played.append(guess)
        if guess == secret:
            return len(played)
        bulls, cows = score(secret, guess)
        if f"{bulls}b{cows}c" not in node["next"]:
            raise Flaw(f"it never finds {secret!a}: it has no guess after {played!a}")
        node = node["next"][f"{bulls}b{cows}c"]


def main(arguments: list[str]) -> int:
    """Exit 0 for a sound tree, 1 for a flawed one and 2 for anything that is not a tree."""
    advice = "Give one file written by `bullscows prove --tree FILE` or `evaluate --tree FILE`."
    if len(arguments) != 1 or arguments[0] in ("-h", "--help"):
        print(f"Usage: python -m bullscows.solver.checker FILE\n{advice}", file=sys.stderr)
        return 2
    try:
        lengths = check(json.loads(Path(arguments[0]).read_bytes()))
        worst = max(lengths)
    except Flaw as flaw:
        print(f"The tree is wrong: {flaw}.", file=sys.stderr)
        return 1
    except OSError as error:
        print(f"That file cannot be read: {error.strerror}. {advice}", file=sys.stderr)
        return 2
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        print(f"That file is not a strategy tree. {advice}", file=sys.stderr)
        return 2
    print(
        f"The tree finds all {len(lengths):,} codes in {sum(lengths):,} guesses, {worst} at most."
    )
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
