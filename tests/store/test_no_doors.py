"""Nothing in the file or a backup lets anybody in, and what was given out before still does."""

import re
import shutil
import sqlite3
import stat
from contextlib import closing
from hashlib import sha256
from random import Random

import pytest

from bullscows.play import local
from bullscows.play.classroom.room_codes import in_fours, new_return_code, new_teachers_key
from bullscows.store import digests
from bullscows.store.database import Database, default_path
from bullscows.web.limits import Limits, Rate
from tests.promises.release import RELEASES
from tests.serving import Visitor, serving

HTML = {"Accept": "text/html"}


class OldFile:
    """The file of 1.4.0, whose terminal teaches a class that has a key."""

    def __init__(self, path):
        path.parent.mkdir(exist_ok=True)
        shutil.copy(RELEASES / "1.4.0.sqlite3", path)
        random = Random(0)
        self.key, self.pupils_token = new_teachers_key(random), "p" * 43
        self.codes = [new_return_code(random) for _ in range(12)]
        with closing(sqlite3.connect(path)) as db, db:
            (self.token,) = db.execute("SELECT token FROM local_player").fetchone()
            (self.room,) = db.execute("SELECT id FROM rooms").fetchone()
            db.execute("UPDATE rooms SET teachers_key = ?", [self.key])
            db.execute("UPDATE teachers SET player = ?", [digests.of_token(self.token)])
            players = [digests.of_token(self.pupils_token), *"abcdefghijk"]
            for player, code in zip(players, self.codes, strict=True):
                values = [self.room, player, player[:5], code]
                db.execute("INSERT INTO pupils VALUES (NULL, ?, ?, ?, ?)", values)
            # A row that grows leaves a copy of itself behind.
            db.execute("PRAGMA secure_delete = OFF")
            db.execute("UPDATE pupils SET nickname = 'Brave ' || nickname WHERE number % 2")
            self.codes += db.execute("SELECT return_code FROM pupils WHERE number = 1").fetchone()
        self.cookie = f"bullscows-{sha256(f'cookie {self.token}'.encode()).hexdigest()[:8]}"

    def left_in(self, file):
        contents = file.read_bytes()
        return [each for each in (self.token, self.key, *self.codes) if each.encode() in contents]


@pytest.fixture
def old(home):
    return OldFile(default_path())


def holding(visitor, cookie, token):
    browser = visitor()
    browser.cookies.set(cookie, token, domain="127.0.0.1")
    return browser


def enter(browser, code):
    return browser.post("/internal/join-code", json={"code": code})


def rooms_of(browser):
    return [room["id"] for room in browser.ok("GET", "/internal/rooms")]


def values_in(file):
    with closing(sqlite3.connect(file)) as db:
        tables = db.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        values = {
            v for (name,) in tables for row in db.execute(f"SELECT * FROM {name}") for v in row
        }
    texts = {v.hex() if isinstance(v, bytes) else v for v in values if isinstance(v, str | bytes)}
    return {word for text in texts for word in re.findall(r"[A-Za-z0-9_-]{6,100}", text)}


@pytest.mark.wide
def test_no_value_in_a_migrated_file_or_a_backup_lets_anybody_in(old, backend, tmp_path):
    plenty = Rate(10_000, 60)
    limits = Limits(wrong_codes_each_player=plenty, wrong_codes_each_address=plenty)
    with (
        serving(backend, limits) as served,
        Visitor(served.url) as teacher,
        Visitor(served.url) as other,
    ):
        teacher.get(served.first_link)
        room = teacher.ok("POST", "/internal/rooms", rules={}, name="8B")["id"]
        key = teacher.ok("POST", f"/internal/rooms/{room}/key")
        code = teacher.ok("POST", f"/internal/rooms/{room}/pupil", nickname="Otter")["return_code"]
        teacher.ok("POST", f"/internal/rooms/{room}/register", names="Ada")
        card = teacher.ok("POST", f"/internal/rooms/{room}/cards", replaced=[])["cards"][1]["code"]
        link = teacher.ok("POST", "/internal/staff/links", name="Room 12").partition("=")[2]
        local.back_up(tmp_path / "backup")
        values = values_in(default_path()) | values_in(tmp_path / "backup")
        assert len(values) > 50
        assert not values & {teacher.cookies[served.cookie], link, *map(plain, (key, code, card))}
        for value in values:
            other.cookies.clear()
            cookies = {"Cookie": f"{served.cookie}={value}; bullscows={value}"}
            other.get("/", params={"key": value}, headers=cookies)
            other.get("/class", params={"staff": value}, headers=cookies)
            enter(other, value)
            for headers in (cookies, {}):
                assert other.get("/api/games", headers=headers).json()["games"] == []
                assert other.get("/internal/rooms", headers=headers).json() == []
                assert other.get("/internal/pupil", headers=headers).json() is None
                assert other.get("/lesson/notes", headers=headers).status_code == 403
            if len(value) == len(room):
                for path in ("/api/games/{}", "/internal/rooms/{}/marks"):
                    assert other.get(path.format(value)).status_code in (403, 404)
    assert old.left_in(default_path()) == old.left_in(tmp_path / "backup") == []


def plain(code):
    return code.replace("-", "")


def test_a_backup_of_an_older_file_has_no_codes_and_leaves_it_as_it_is(old, tmp_path):
    before = default_path().read_bytes()
    local.back_up(tmp_path / "backup")
    assert old.left_in(tmp_path / "backup") == []
    assert default_path().read_bytes() == before


def test_old_codes_are_hashed_with_the_file_unlocked(old, monkeypatch):
    hashed = []

    def of_code(salt, code):
        with closing(sqlite3.connect(default_path(), timeout=30)) as other:
            other.execute("BEGIN IMMEDIATE")
        hashed.append(code)
        return code[::-1]

    monkeypatch.setattr(digests, "of_code", of_code)
    Database(default_path()).close()
    assert sorted(hashed) == sorted([old.key, *old.codes])


def test_the_terminals_old_token_is_no_login_and_the_link_brings_all_back(old, served, visitor):
    assert (served.cookie, old.left_in(default_path())) == (old.cookie, [])
    for name in (old.cookie, "bullscows"):
        thief = holding(visitor, name, old.token)
        assert thief.get("/internal/rooms").json()["error"]["code"] == "link_needed"
        assert "open the link" in thief.get("/class", headers=HTML).text
        assert rooms_of(thief) == []
    owner = holding(visitor, old.cookie, old.token)
    owner.get(served.first_link, headers=HTML)
    assert owner.cookies[old.cookie] != old.token
    assert rooms_of(owner) == [old.room]
    assert owner.ok("GET", "/api/games")["games"]
    with serving(served.backend) as restarted:
        assert owner.get(f"{restarted.url}/internal/rooms").json()[0]["id"] == old.room


def test_an_old_key_works_until_it_is_replaced(old, visitor):
    teacher, thief, path = visitor(), visitor(), f"/internal/rooms/{old.room}/key"
    for browser in (teacher, thief):
        enter(browser, in_fours(old.key).lower())
        assert browser.ok("POST", path) == in_fours(old.key)
    new = teacher.ok("PUT", path)
    assert teacher.ok("POST", path) == new
    assert (enter(thief, old.key).status_code, rooms_of(thief)) == (404, [])
    assert thief.put(path).status_code == 403
    assert enter(thief, new).is_success


def test_an_old_return_code_is_shown_once_typed_and_can_be_replaced(old, visitor):
    pupil, code = holding(visitor, old.cookie, old.pupils_token), old.codes[0]
    view = f"/internal/rooms/{old.room}/pupil"
    assert pupil.ok("GET", view)["return_code"] is None
    path = f"{view}s/{pupil.ok('GET', '/internal/pupil')['number']}/return-code"
    new = pupil.ok("POST", path)
    assert pupil.ok("POST", path) == pupil.ok("GET", view)["return_code"] == new
    assert enter(visitor(), code).status_code == 404
    assert visitor().post(path).status_code == 403
    # The next pupil at the same computer.
    enter(pupil, old.codes[1])
    assert pupil.ok("GET", view)["return_code"] == in_fours(old.codes[1])


def test_codes_can_be_seen_again_after_the_link_but_not_from_another_browser(served, visitor):
    first, second = visitor(), visitor()
    path = f"/internal/rooms/{first.ok('POST', '/internal/rooms', rules={})['id']}"
    given = [
        first.ok("POST", f"{path}/key"),
        first.ok("POST", f"{path}/pupil", nickname="Otter")["return_code"],
    ]
    assert all(given)
    for browser, shown in ((first, given), (second, [None, None])):
        browser.get(served.new_link())
        view = browser.ok("GET", f"{path}/pupil")
        assert [browser.ok("POST", f"{path}/key"), view["return_code"]] == shown


@pytest.mark.parametrize("exists", [False, True])
def test_the_file_its_journal_and_its_backups_are_their_owners_alone(home, tmp_path, exists):
    home.mkdir()
    backup = tmp_path / "backup"
    if exists:
        OldFile(default_path())
        backup.touch()
        for file in (default_path(), backup):
            file.chmod(0o666)
    with closing(Database(default_path())) as store:
        local.back_up(backup)
        with store.write() as db:
            db.execute("INSERT INTO local_browsers VALUES ('')")
            modes = [stat.S_IMODE(file.stat().st_mode) for file in (backup, *home.iterdir())]
    assert modes == [0o600] * 3
