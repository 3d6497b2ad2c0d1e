"""Shorthand for tests that need pupils with work."""

from itertools import count

from bullscows import Rules
from bullscows.play.classroom import classwork, pupils, rooms
from bullscows.records.work import Checked, MarkReport, Verdict
from bullscows.teach.steps import FUNCTIONS

_IDS = count()


def open_class(backend, *names, teacher="teacher"):
    """Each pupil is signed in on a browser of their own name."""
    room = rooms.open_room(backend, teacher, Rules("classic"), False, name="8B").id
    for name in names:
        pupils.join(backend, name, room, name)
    return room


def checked(working, message="Mend it."):
    statuses = {name: "pass" if at < working else "fail" for at, name in enumerate(FUNCTIONS)}
    return Checked(statuses, [*FUNCTIONS, ""][working], message, 3)


def report(working):
    statuses = checked(working).statuses.items()
    checks = [Verdict(name, status, "Mend it.", 3, False) for name, status in statuses]
    return MarkReport(checks, checks[-1], [], [*checks, None][working])


def save(backend, player, program, working=None, task="lesson"):
    """A new version, from a browser that is up to date."""
    pupil = pupils.in_class_here(backend, player)
    where = backend, player, pupil.room, pupil.number, task
    after = max((each.number for each in classwork.versions(*where)), default=0)
    check = None if working is None else checked(working)
    return classwork.save(*where, classwork.Sent(f"v{next(_IDS)}", 1, after, program, check))


def hand_in(visitor, room, number, program, **more):
    """The same, through the server."""
    body = {"id": f"v{next(_IDS)}", "edit": 1, "after": 0, "program": program, **more}
    return visitor.ok("POST", f"{room}/pupils/{number}/work/lesson/versions", **body)
