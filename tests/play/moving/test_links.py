"""The one-time link, through the server."""

import json
import re
import shutil
import sqlite3
from contextlib import closing

import pytest

from bullscows.store.database import Database
from bullscows.text.messages import speaking
from bullscows.web.device_names import device_name, in_words
from tests.made_up import made_up
from tests.play.classroom.school import hand_in
from tests.play.moving.lives import dump
from tests.promises.release import RELEASES


def offer(maker):
    return f"/internal/links/{maker.ok('POST', '/internal/links')['id']}"


def link(maker, taker):
    path = offer(maker)
    taker.ok("POST", f"{path}/device")
    for device in (maker, taker):
        stage = device.ok("POST", f"{path}/confirmation")["stage"]
    assert stage == "linked"


@pytest.mark.parametrize("first", [0, 1])
def test_nothing_changes_until_both_confirm(backend, visitor, first):
    pair = laptop, phone = visitor(), visitor()
    laptop.play("1045", daily=True)
    before, path = dump(backend), offer(laptop)
    assert laptop.post(f"{path}/confirmation").status_code == 409
    preview = visitor()
    preview.get(path.replace("/internal/links", "/link")).raise_for_status()
    assert preview.ok("GET", path)["number"] is None
    assert (
        preview.post(f"{path}/confirmation").status_code == preview.delete(path).status_code == 404
    )
    number = phone.ok("POST", f"{path}/device")["number"]
    assert re.fullmatch(r"\d{4}", number)
    assert laptop.ok("GET", path)["number"] == number
    for _ in range(2):
        assert pair[first].ok("POST", f"{path}/confirmation")["stage"] == "taken"
    assert dump(backend) == before
    cookies = [dict(device.cookies) for device in pair]
    for _ in range(2):
        assert pair[1 - first].ok("POST", f"{path}/confirmation")["stage"] == "linked"
    assert phone.ok("GET", "/api/stats")["won"] == 1
    assert [dict(device.cookies) for device in pair] == cookies
    for answer in (preview.get(path), preview.post(f"{path}/device")):
        assert "only once" in answer.text

    listed = phone.ok("GET", "/internal/devices")
    assert [each["is_this"] for each in listed] == [False, True]
    laptop.ok("DELETE", f"/internal/devices/{listed[1]['number']}")
    phone.ok("POST", f"{path}/confirmation")
    assert phone.ok("GET", "/internal/devices") == []


@pytest.mark.parametrize("end", ["late", "maker cancels", "taker cancels"])
def test_a_link_that_has_ended_links_nothing(backend, clock, visitor, end):
    laptop, phone = visitor(), visitor()
    before, path = dump(backend), offer(laptop)
    clock.now += 299
    phone.ok("POST", f"{path}/device")
    laptop.ok("POST", f"{path}/confirmation")
    if end == "late":
        clock.now += 1
    else:
        (laptop if end == "maker cancels" else phone).ok("DELETE", path)
    assert re.search("five minutes|cancelled", phone.post(f"{path}/confirmation").text)
    assert dump(backend) == before


def test_a_new_link_ends_the_one_before(visitor):
    laptop = visitor()
    first, second = offer(laptop), offer(laptop)
    assert [visitor().get(path).status_code for path in (first, second)] == [404, 200]


@pytest.mark.parametrize("who_makes_it", ["teacher", "pupil"])
def test_a_pupil_linked_to_a_teacher_gets_no_room_work_or_code(visitor, who_makes_it):
    teacher, pupil, otter = visitor(), visitor(), visitor()

    def teach():
        room = f"/internal/rooms/{teacher.ok('POST', '/internal/rooms', rules={}, name='8B')['id']}"
        for browser, name in ((otter, "Otter"), (pupil, "Wren")):
            number = browser.ok("POST", f"{room}/pupil", nickname=name)["pupil"]["number"]
            hand_in(browser, room, number, f"{name}'s")
        teacher.ok("POST", f"{room}/start", secret="4561")
        board = teacher.ok("POST", "/internal/class-games", rules={}, secret="4561")["id"]
        challenge = teacher.ok("POST", "/internal/challenges", rules={}, secret="4561")
        duel = teacher.ok("POST", "/internal/duels", rules={}, opponent="link")["id"]
        teacher.ok("POST", f"/internal/duels/{duel}/secret", seat=0, secret="4561")
        pupil.ok("POST", f"/internal/duels/{duel}/secret", seat=1, secret="9870")
        return room, board, challenge, f"/internal/duels/{duel}"

    earlier = teach()
    link(*((teacher, pupil) if who_makes_it == "teacher" else (pupil, teacher)))
    for room, board, challenge, duel in (earlier, teach()):
        for path in (room, f"{room}/grid", f"{room}/marks", f"{room}/pupils/1/work/lesson"):
            assert pupil.get(path).status_code == 403
        assert pupil.post(f"/api/games/{board}/give-up").status_code == 404
        assert not pupil.ok("GET", f"/internal/challenges/{challenge}")["is_sender"]
        assert pupil.post(f"{duel}/guesses", json={"seat": 0, "guess": "0123"}).status_code == 403
        lists = ("/api/games", "/api/export", "/internal/rooms", "/internal/challenges")
        for path in (duel, f"{room}/pupil", *lists):
            assert not re.search('"4561"|Otter', pupil.get(path).text)
            assert not re.search('"9870"|Wren', teacher.get(path).text)
        assert teacher.get(f"{room}/grid").status_code == 200


def test_the_terminal_is_linked_with_its_browser(served, visitor, command):
    browser, phone = visitor(), visitor()
    browser.get(served.first_link)
    link(browser, phone)
    phone.play("1045", daily=True)
    assert json.loads(command("stats", "--json").stdout)["won"] == 1
    assert "terminal" in phone.ok("GET", "/internal/devices")[0]["name"]


def test_practice_on_a_friends_code_from_an_earlier_version_is_not_shared(tmp_path):
    file = shutil.copy(RELEASES / "1.3.0.sqlite3", tmp_path)
    with closing(sqlite3.connect(file)) as db, db:
        db.execute("CREATE TEMP TABLE again AS SELECT * FROM games WHERE secret = 'GOGY'")
        db.execute("UPDATE again SET number = NULL, id = 'again', kind = 'chosen', contest = NULL")
        db.execute("INSERT INTO games SELECT * FROM again")
    with closing(Database(tmp_path / "1.3.0.sqlite3")) as store, store.read() as db:
        rows = db.execute("SELECT secret, kind FROM games WHERE kind IN ('chosen', 'replay')")
        assert dict(rows.fetchall()) == {"0123": "chosen", "GOGY": "replay"}


def test_device_names():
    webkit = "AppleWebKit/537.36 (KHTML, like Gecko)"
    for agent, name in {
        f"(Linux; Android 10; K) {webkit} Chrome/140.0 Mobile Safari/537.36": "Chrome on Android",
        f"(Windows NT 10.0) {webkit} Chrome/140.0 Safari/537.36 Edg/140.0": "Edge on Windows",
        f"(iPhone; CPU iPhone OS 18_6 like Mac OS X) {webkit} Safari/604.1": "Safari on an iPhone",
        "<script>": "A browser",
    }.items():
        assert device_name(agent) == name


def test_a_device_named_in_one_language_is_read_in_another(made_up_language):
    with speaking(made_up_language):
        stored = device_name("Firefox on Android", has_terminal=True)
        assert stored == "Firefox on Android, with its terminal"
        device = made_up("{browser} on Android").format(browser="Firefox")
        assert in_words(stored) == made_up("{device}, with its terminal").format(device=device)
    assert in_words(stored) == stored
