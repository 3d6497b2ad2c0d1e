"""Write the books again from the search: `python -m bullscows.solver.rebuild`."""

import json
from collections.abc import Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from bullscows.game.rules import MODES, Rules
from bullscows.game.scoring import Row
from bullscows.solver import book, exact, hard_book, hard_lines, rules_of_thumb
from bullscows.solver.loading import kernel
from bullscows.solver.position import Position, Twin
from bullscows.solver.search import Search
from bullscows.solver.tree_file import branch_name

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
            for guess in rules_of_thumb.distinct(position, position.space.all()).tolist():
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
        entries = dict(zip(map(book.key, wanted), answers, strict=True))
    _save(book.file_name(rules, fitting=fitting), entries)


def write_hard(*, fitting: bool) -> None:
    """Follow the strategy from the start, a row at a time, and note each guess."""
    entries: dict[str, tuple[str, int | None]] = {}
    latest = [Position.of(hard_book.RULES)]
    with ThreadPoolExecutor(kernel().CORES) as pool:
        while wanted := _distinct(p for p in latest if hard_book.could_hold(p, fitting=fitting)):
            answers = pool.map(partial(hard_answer, fitting=fitting), wanted.values())
            latest = []
            for (key, position), (guess, total) in zip(wanted.items(), answers, strict=True):
                twin = Twin.of(hard_book.RULES, position.clues)
                entries[key] = twin.translate(position.space.text(guess)), total
                latest += position.after(guess)
    _save(hard_book.file_name(fitting=fitting), entries)


def hard_answer(position: Position, *, fitting: bool) -> tuple[int, int | None]:
    """The guess that `hard_lines` gives, with no total; or else the search's guess and total."""
    lines = hard_lines.HINT if fitting else hard_lines.PERFECT
    if guess := lines.get(" ".join(branch_name(row.score) for row in position.rows)):
        return position.space.index(guess), None
    solution = Search(position, fitting=fitting).solve()
    assert solution, "A search with no budget always ends."
    return solution


def _distinct(positions: Iterable[Position]) -> dict[str, Position]:
    return {book.key(Twin.of(p.space.rules, p.clues).rows): p for p in positions}


def _save(name: str, entries: Mapping[str, object]) -> None:
    lines = ",\n".join(f'"{key}": {json.dumps(answer)}' for key, answer in entries.items())
    (book.FOLDER / name).write_bytes(f"{{\n{lines}\n}}\n".encode())
    print(f"{name}: {len(entries):,} positions", flush=True)


if __name__ == "__main__":
    for fitting in (True, False):
        for mode in MODES:
            write(Rules(mode), fitting=fitting)
        write_hard(fitting=fitting)
