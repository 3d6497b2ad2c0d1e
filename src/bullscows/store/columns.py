"""Turning values into columns and back."""

import sqlite3
from collections.abc import Container, Mapping
from functools import lru_cache
from typing import Any

from bullscows.game.rules import Rules
from bullscows.store.database import Transaction
from bullscows.store.failures import DAMAGED

_NO_ZERO = " no-zero"


def rules_text(rules: Rules) -> str:
    """Sizes and not a level's name, so that a stored game never depends on what a level means."""
    text = f"{rules.mode} {rules.length} {rules.symbols} {rules.repeats:d} {rules.guesses}"
    return text if rules.zero else text + _NO_ZERO


@lru_cache(maxsize=256)
def rules_from(text: str) -> Rules:
    try:
        mode, *sizes = text.removesuffix(_NO_ZERO).split()
        length, symbols, repeats, guesses = map(int, sizes)
        return Rules(
            mode,
            length=length,
            symbols=symbols,
            repeats=bool(repeats),
            guesses=guesses,
            zero=not text.endswith(_NO_ZERO),
        )
    except ValueError as error:
        raise DAMAGED.error() from error


def put(
    db: Transaction, table: str, columns: Mapping[str, object], fixed: Container[str] = ("id",)
) -> None:
    """Insert a row, or update the one with its id, apart from its `fixed` columns."""
    values = [rules_text(v) if isinstance(v, Rules) else v for v in columns.values()]
    changes = ", ".join(f"{name} = excluded.{name}" for name in columns if name not in fixed)
    db.execute(
        f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({', '.join('?' * len(values))}) "
        f"ON CONFLICT (id) DO UPDATE SET {changes}",
        values,
    )


def fields(row: sqlite3.Row) -> dict[str, Any]:
    """The reverse of `put`, for a table with rules."""
    return dict(row, rules=rules_from(row["rules"]))
