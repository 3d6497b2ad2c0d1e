"""Write the rivals' table again from the solver: `python -m bullscows.teach.rival_games`."""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from bullscows.game.scoring import Row, score
from bullscows.solver import suggest
from bullscows.teach.judge.rivals import FILE, RIVALS, RULES, all_codes


def played(strategy: str, codes: Sequence[str], *rows: Row) -> Iterator[tuple[str, int]]:
    """Each of the codes, with the guesses that the solver takes to find it."""
    guess = suggest(RULES, rows, strategy).guess
    parts = defaultdict(list)
    for code in codes:
        if code == guess:
            yield code, len(rows) + 1
        else:
            parts[Row(guess, *score(code, guess))].append(code)
    for row, part in parts.items():
        yield from played(strategy, part, *rows, row)


if __name__ == "__main__":
    table = {
        rival.strategy: "".join(str(n) for _, n in sorted(played(rival.strategy, all_codes())))
        for rival in RIVALS
    }
    (Path(__file__).parent / "judge" / FILE).write_bytes(
        f"{json.dumps(table, indent=2)}\n".encode()
    )
