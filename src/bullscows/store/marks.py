"""A teacher's marks and comments."""

import json
import sqlite3
from dataclasses import asdict
from typing import Any

from bullscows.records.work import Comment, MarkReport, TaskMark, Verdict
from bullscows.store.database import Transaction


def save(db: Transaction, mark: TaskMark) -> None:
    report = mark.report and json.dumps(asdict(mark.report))
    values = [mark.pupil, mark.task, mark.marked_at, mark.by_hand, report]
    db.execute("REPLACE INTO marks VALUES (?, ?, ?, ?, ?)", values)


def of_pupil(db: Transaction, pupil: int) -> dict[str, TaskMark]:
    """By task."""
    query = "SELECT * FROM marks WHERE pupil = ? AND (by_hand IS NOT NULL OR report IS NOT NULL)"
    return {row["task"]: _mark(row) for row in db.execute(query, [pupil])}


def add_comment(db: Transaction, comment: Comment) -> None:
    values = ":id, :pupil, :task, :text, :written_at, :is_read"
    db.execute(f"INSERT OR IGNORE INTO comments VALUES ({values})", vars(comment))


def delete_comment(db: Transaction, pupil: int, comment_id: str) -> None:
    db.execute("DELETE FROM comments WHERE pupil = ? AND id = ?", [pupil, comment_id])


def note_read(db: Transaction, pupil: int, comment_id: str) -> None:
    db.execute("UPDATE comments SET is_read = 1 WHERE pupil = ? AND id = ?", [pupil, comment_id])


def comments_to(db: Transaction, pupil: int) -> list[Comment]:
    """Oldest first."""
    rows = db.execute("SELECT * FROM comments WHERE pupil = ? ORDER BY rowid", [pupil])
    columns: list[dict[str, Any]] = [dict(row, is_read=bool(row["is_read"])) for row in rows]
    return [Comment(**each) for each in columns]


def _mark(row: sqlite3.Row) -> TaskMark:
    mark = TaskMark(row["pupil"], row["task"], row["marked_at"], row["by_hand"])
    if row["report"]:
        report = json.loads(row["report"])
        report["checks"] = [Verdict(**each) for each in report["checks"]]
        report["game"] = Verdict(**report["game"])
        report["next"] = report["next"] and Verdict(**report["next"])
        mark.report = MarkReport(**report)
    return mark
