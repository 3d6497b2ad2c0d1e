"""The versions of pupils' programs, and who is at work."""

import json
import sqlite3
import zlib
from dataclasses import asdict
from typing import Any

from bullscows.records.rooms import Room
from bullscows.records.work import Attendance, Checked, PupilsError, TaskChecks, Version
from bullscows.store.columns import put
from bullscows.store.database import Transaction


def save(db: Transaction, version: Version) -> None:
    columns = vars(version) | {
        "checked": version.checked and json.dumps(asdict(version.checked)),
        "extras": json.dumps(version.extras),
        "program": zlib.compress(version.program.encode()),
    }
    values = ":pupil, :task, :id, :edit, :number, :saved_at, :checked, :extras, :program"
    db.execute(f"REPLACE INTO versions VALUES ({values})", columns)


def delete(db: Transaction, version: Version) -> None:
    query = "DELETE FROM versions WHERE pupil = ? AND task = ? AND id = ?"
    db.execute(query, [version.pupil, version.task, version.id])


def versions(db: Transaction, pupil: int, task: str) -> list[Version]:
    """Newest first."""
    return _versions(db, "ORDER BY saved_at DESC, rowid DESC", pupil, task)


def in_use(db: Transaction, pupil: int, task: str) -> Version | None:
    found = _versions(db, "AND number > 0 ORDER BY number DESC LIMIT 1", pupil, task)
    return next(iter(found), None)


def by_id(db: Transaction, pupil: int, task: str, version_id: str) -> Version | None:
    return next(iter(_versions(db, "AND id = ?", pupil, task, version_id)), None)


def last_saved(db: Transaction, pupil: int) -> dict[str, float]:
    """By task."""
    query = "SELECT task, max(saved_at) FROM versions WHERE pupil = ? GROUP BY task"
    return dict(db.execute(query, [pupil]).fetchall())


def save_attendance(db: Transaction, attendance: Attendance) -> None:
    columns = asdict(attendance)
    columns["run_error"] = attendance.run_error and json.dumps(columns["run_error"])
    put(db, "attendance", columns | {"checks": json.dumps(columns["checks"])})


def attendance_of(db: Transaction, pupil: int) -> Attendance | None:
    row = db.execute("SELECT * FROM attendance WHERE id = ?", [pupil]).fetchone()
    return _attendance(row) if row else None


def attendance_in(db: Transaction, room: Room) -> dict[int, Attendance]:
    """By pupil."""
    query = "SELECT attendance.* FROM pupils JOIN attendance ON id = number WHERE room = ?"
    return {row["id"]: _attendance(row) for row in db.execute(query, [room.id])}


def _versions(db: Transaction, rest: str, *values: object) -> list[Version]:
    rows = db.execute(f"SELECT * FROM versions WHERE pupil = ? AND task = ? {rest}", values)
    return [_version(row) for row in rows]


def _version(row: sqlite3.Row) -> Version:
    columns: dict[str, Any] = dict(
        row,
        checked=row["checked"] and Checked(**json.loads(row["checked"])),
        extras=json.loads(row["extras"]),
        program=zlib.decompress(row["program"]).decode(),
    )
    return Version(**columns)


def _attendance(row: sqlite3.Row) -> Attendance:
    checks = {
        task: TaskChecks(**each | {"last": Checked(**each["last"])})
        for task, each in json.loads(row["checks"]).items()
    }
    run_error = row["run_error"] and PupilsError(**json.loads(row["run_error"]))
    columns: dict[str, Any] = dict(row, checks=checks, run_error=run_error)
    return Attendance(**columns)
