"""Write the books again from the search: `python -m bullscows.solver.rebuild`."""

import json
from concurrent.futures import ThreadPoolExecutor

from bullscows.game.rules import MODES, Rules
from bullscows.game.scoring import Row
from bullscows.solver import book, exact, one_step
from bullscows.solver.loading import kernel
from bullscows.solver.position import Position, Twin

# After two rows, only `perfect` is ever slow, and only with at least this many codes left.
_SLOW = 200


def positions(rules: Rules, *, fitting: bool) -> list[tuple[Row, ...]]:
    """The rows of every position that belongs in a book, one for each symmetry class."""
    deep = not fitting and rules.mode != "colours"
    found: list[tuple[Row, ...]] = [()]
    latest = found.copy()
    for smallest in [exact.SMALLEST_TWINNED, _SLOW][: 1 + deep]:
        twins = set()
        for rows in latest:
            position = Position.of(rules, rows)
            for guess in one_step.distinct(position, position.space.all()).tolist():
                for part in position.after(guess):
                    if len(part.codes) >= smallest and len(part.clues) > len(rows):
                        twins.add(Twin.of(rules, part.clues).rows)
        latest = sorted(twins)
        found += latest
    return found


def write(rules: Rules, *, fitting: bool) -> None:
    wanted = positions(rules, fitting=fitting)
    with ThreadPoolExecutor(kernel().CORES) as pool:
        answers = pool.map(lambda rows: exact.searched(rules, rows, fitting), wanted)
        entries = zip(map(book.key, wanted), answers, strict=True)
        lines = ",\n".join(f'"{key}": {json.dumps(answer)}' for key, answer in entries)
    file = book.FOLDER / book.file_name(rules, fitting=fitting)
    file.write_bytes(f"{{\n{lines}\n}}\n".encode())
    print(f"{file.name}: {len(wanted):,} positions", flush=True)


if __name__ == "__main__":
    for mode in MODES:
        for fitting in (True, False):
            write(Rules(mode), fitting=fitting)
