"""A file of saved games with something of every kind in it, and what can be read back from it.

`python -m tests.promises.release` keeps both in releases/, under this version's number.
"""

import json
import shutil
from dataclasses import asdict
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from bullscows import Rules, __version__
from bullscows.play import games, players, starting
from bullscows.play.backend import Backend
from bullscows.play.classroom import (
    attendance,
    classwork,
    desk,
    markbook,
    pupils,
    register,
    rooms,
    rounds,
    staff,
)
from bullscows.play.moving import by_file, devices
from bullscows.play.solo import coaching, history, puzzles, results
from bullscows.play.together import challenges, duels
from bullscows.records.work import Checked
from bullscows.store.database import Database
from bullscows.web.shapes import GameJson
from tests.play.classroom.school import report

RELEASES = Path(__file__).with_name("releases")
START = 1_798_200_000


def write(backend):
    """Returns the ids that reading needs."""
    me = players.local_player(backend)
    custom = Rules(length=6, symbols=8, repeats=True, guesses=12)
    for rules in (Rules("classic", "hard"), custom, Rules(length=3, zero=False)):
        saved = starting.resume(backend, me, rules)
        games.guess(backend, me, saved.id, coaching.hint(backend, me, saved.id).guess)
        games.give_up(backend, me, saved.id)
    results.reset_stats(backend, me, Rules("classic", "hard"))
    games.guess(backend, me, starting.daily(backend, me, Rules()).saved.id, "1045")
    games.guess(backend, me, starting.new_game(backend, me, Rules(), "0123").id, "0132")
    saved = starting.resume(backend, me, Rules("colours"))
    games.guess(backend, me, saved.id, "RRYG")
    games.set_notes(backend, me, saved.id, "RB", "out")
    duel = duels.start(backend, me, Rules(), "link", answering_turn=True).saved.id
    duels.hide(backend, me, duel, 0, "0123")
    duels.hide(backend, "friend", duel, 1, "4567")
    duels.guess(backend, me, duel, 0, "4567", None)
    challenge = challenges.set_code(backend, "friend", Rules("colours"), "GOGY", False).id
    games.guess(backend, me, challenges.accept(backend, me, challenge).id, "GOYG")
    room = rooms.open_room(backend, "friend", Rules(), False, name="8B").id
    rounds.start_round(backend, "friend", room, "4561")
    rounds.guess(backend, me, room, pupils.join(backend, me, room, "小龙").game.id, "4561", None)
    program, checked = (
        "def actual():\n    return '小龙'\n",
        Checked({"actual": "fail"}, "actual", "No."),
    )
    sent = classwork.Sent("browser", 1, 0, program, checked, {"beside": [1]})
    classwork.save(backend, me, room, 1, "lesson", sent)
    desk.comment(backend, "friend", room, 1, "lesson", "Use digits.")
    markbook.record(backend, "friend", room, 1, "lesson", program, report(1))
    register.add_names(backend, "friend", room, "Ada")
    staff.issue(backend, me, "Room 12")
    rooms.set_options(backend, "friend", room, locked=True)
    games.set_place_notes(backend, me, saved.id, "G", 2, True)
    games.guess(backend, me, starting.daily(backend, me, Rules(), "2026-12-20").saved.id, "0123")
    tried = puzzles.attempt(backend, me, puzzles.puzzle_named("numbers-easy-1"))
    puzzles.hint(backend, me, tried.saved.id, 1)
    puzzles.answer(backend, me, tried.saved.id, tried.puzzle.secret)
    own = challenges.set_code(backend, me, Rules(), "4561", False).id
    games.guess(backend, "friend", challenges.accept(backend, "friend", own, "Otter").id, "4561")
    starting.class_game(backend, me, Rules("classic"), "1235")
    by_file.import_file(backend, "phone", (RELEASES / "1.4.0-games.json").read_bytes())
    devices.link(backend, {me: "Firefox on Linux", "phone": "Chrome on Android"})
    return {"duel": duel, "challenge": challenge, "room": room}


def read(backend, ids):
    me = players.local_player(backend)
    table = duels.look(backend, "friend", ids["duel"])
    found = {
        "games": [
            GameJson.of(saved).model_dump() | {"hinted": saved.hinted_rows, "time": saved.seconds}
            for saved in history.games_of(backend, me, "", "", "", None, 100)
        ],
        "stats": [
            asdict(results.stats(backend, me, each)) for each in results.rules_played(backend, me)
        ],
        "sent": [
            [[each.guesser, each.review] for each in sent.tries]
            for sent in challenges.sent(backend, me, 9)
        ],
        "pages": [each.page for each in history.entries(backend, me, finished=False).summaries],
        "work": read_work(backend, me, ids["room"]),
        "puzzles": asdict(puzzles.solved_in(backend, me, "numbers", "easy")),
        "devices": [each.name for each in devices.linked_with(backend, me)],
        "phone": [
            each.secret for each in history.entries(backend, "phone", finished=True).summaries
        ],
        "remembered": players.remembered_rules(backend, me).mode,
        "duel": [table.turn, table.saved.secrets, table.saved.answering_turn],
        "challenge": challenges.accept(backend, "newcomer", ids["challenge"]).game.secret,
        "room": [asdict(pupil) for pupil in rounds.standings(backend, "friend", ids["room"])[1]],
    }
    for game in found["games"]:
        # Wording is not something that was stored.
        del game["rules"]["title"], game["rules"]["description"]
    return found


def read_work(backend, me, room):
    if pupils.in_class_here(backend, me) is None:
        return None
    attendance.attend(backend, me, room, 1, "lesson", "", True)
    panel = desk.panel(backend, "friend", room, 1, "lesson")
    checks, version = panel.attendance.checks["lesson"], panel.in_use
    return {
        **{name: getattr(panel.attendance, name) for name in ("id", "seen_at", "progress_at")},
        "most_working": checks.most_working,
        "result": asdict(checks.last),
        "version": version.number,
        "writer": version.id,
        "program": version.program,
        "extras": version.extras,
        "comments": [each.text for each in panel.comments],
        "mark": panel.mark and asdict(panel.mark),
        "register": [each.name for each in register.everyone(backend, "friend", room)[1]],
        "staff": [each.name for each in staff.links(backend, me)],
    }


def kept_parts(now, then):
    """What there is now, without any fields that have been added since."""
    if isinstance(then, dict):
        return {key: kept_parts(now[key], value) for key, value in then.items()}
    if isinstance(then, list):
        return [kept_parts(*pair) for pair in zip(now, then, strict=True)]
    return now


def read_copy(file, folder, ids):
    store = Database(Path(shutil.copy(file, folder)))
    try:
        return read(Backend(store, lambda: START + 3600), ids)
    finally:
        store.close()


if __name__ == "__main__":
    file = RELEASES / f"{__version__}.sqlite3"
    assert not file.exists(), "A release's file is never written again."
    ids = write(Backend(Database(file), count(START).__next__, Random(0)))
    with TemporaryDirectory() as folder:
        kept = {"ids": ids, "contents": read_copy(file, folder, ids)}
    file.with_suffix(".json").write_text(json.dumps(kept, indent=1) + "\n", encoding="utf-8")
