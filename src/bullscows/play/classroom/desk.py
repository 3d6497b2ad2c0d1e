"""Helping one pupil from the teacher's desk: their program, comments, and the projector."""

import re
from dataclasses import dataclass
from unicodedata import normalize

from bullscows.game.errors import BadInput, NotFound, OverLimit
from bullscows.play.backend import Backend, new_id, require_space
from bullscows.play.classroom import pupils
from bullscows.play.classroom.attendance import task_named
from bullscows.play.classroom.rooms import taught, teaching
from bullscows.records.rooms import Pupil
from bullscows.records.work import Attendance, Comment, TaskMark, Version
from bullscows.store import marks, work
from bullscows.store.database import Transaction
from bullscows.teach.marking.owners import NAME_LABEL
from bullscows.text.messages import t, tn

LONGEST_COMMENT = 1_000
MOST_COMMENTS = 200

_NAME_LINE = re.compile(rf"(?im)^([ \t]*#[ \t]*{NAME_LABEL}[ \t]*[:：])(.*)$")
_COMMENT_OR_TEXT = re.compile(r"""(?s:("{3}|'{3}).*?(?:\1|\Z))|#.*|"[^"\n]*"?|'[^'\n]*'?""")


@dataclass(frozen=True)
class Panel:
    """One pupil's work on one task."""

    pupil: Pupil
    attendance: Attendance | None
    in_use: Version | None
    comments: list[Comment]
    mark: TaskMark | None


def panel(backend: Backend, teacher: str, room_id: str, number: int, task: str) -> Panel:
    with backend.store.read() as db:
        return Panel(
            pupils.numbered(db, taught(backend, db, teacher, room_id), number),
            work.attendance_of(db, number),
            work.in_use(db, number, task_named(task).name),
            [each for each in marks.comments_to(db, number) if each.task == task],
            marks.of_pupil(db, number).get(task),
        )


def comment(
    backend: Backend, teacher: str, room_id: str, number: int, task: str, text: str, key: str = ""
) -> None:
    """It answers their call for help, if they have made one."""
    with teaching(backend, teacher, room_id) as (db, room):
        pupils.numbered(db, room, number)
        task_named(task)
        if not 0 < len(text := text.strip()) <= LONGEST_COMMENT:
            message = tn(
                "Type a comment of up to {count} character.",
                "Type a comment of up to {count} characters.",
                LONGEST_COMMENT,
            )
            raise BadInput("bad_comment", message)
        if len(marks.comments_to(db, number)) >= MOST_COMMENTS:
            message = tn(
                "This pupil has {count} comment. Delete some old ones first.",
                "This pupil has {count} comments. Delete some old ones first.",
                MOST_COMMENTS,
            )
            raise OverLimit("too_many_comments", message)
        require_space(backend, db, teacher)
        made = Comment(new_id(teacher, key), number, task, text, backend.clock(), is_read=False)
        marks.add_comment(db, made)
        _take_off_the_queue(db, number)


def delete_comment(
    backend: Backend, teacher: str, room_id: str, number: int, comment_id: str
) -> None:
    with teaching(backend, teacher, room_id) as (db, room):
        marks.delete_comment(db, pupils.numbered(db, room, number).number, comment_id)


def note_helped(backend: Backend, teacher: str, room_id: str, number: int) -> None:
    with teaching(backend, teacher, room_id) as (db, room):
        _take_off_the_queue(db, pupils.numbered(db, room, number).number)


def project(backend: Backend, teacher: str, room_id: str, number: int, task: str) -> None:
    """Show the program as it is now, so that what its pupil types next is not on the big screen."""
    with teaching(backend, teacher, room_id) as (db, room):
        pupil = pupils.numbered(db, room, number)
        if (version := work.in_use(db, number, task)) is None:
            raise NotFound("no_program", t("This pupil has saved no program for this task."))
        room.projected = without_name(version.program, pupil.nickname)


def stop_projecting(backend: Backend, teacher: str, room_id: str) -> None:
    with teaching(backend, teacher, room_id) as (_, room):
        room.projected = None


def without_name(program: str, nickname: str) -> str:
    """Names go from comments and text. The code stays, or a pupil called Max would lose max()."""
    signed = [line[:100] for _, line in _NAME_LINE.findall(program)[:3]]
    words = {nickname, *re.findall(r"\w{2,}", " ".join([nickname, *signed]))}
    words |= {normalize(form, word) for word in words for form in ("NFC", "NFD")}
    choices = "|".join(map(re.escape, sorted(words, key=len, reverse=True)))
    # Chinese and Japanese put no spaces round a name, and Korean and Russian put endings on it.
    name = re.compile(rf"(?<![a-zà-ÿа-яё\d])(?:{choices})(?![a-zà-ÿ\d])", re.IGNORECASE)
    unsigned = _NAME_LINE.sub(r"\1", program)
    return _COMMENT_OR_TEXT.sub(lambda found: name.sub("…", found[0]), unsigned)


def _take_off_the_queue(db: Transaction, number: int) -> None:
    if attendance := work.attendance_of(db, number):
        attendance.asked_at = None
        work.save_attendance(db, attendance)
