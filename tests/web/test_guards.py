import re
from contextlib import closing

import pytest

from bullscows import Rules
from bullscows.play import starting
from bullscows.play.backend import Backend
from bullscows.play.classroom import rooms
from bullscows.play.players import new_token, player_of
from bullscows.store.database import Database
from bullscows.web.app import create_app
from bullscows.web.limits import Limits, Rate
from bullscows.web.reach import Reach, read_public_url
from tests.pages.playing import entries
from tests.play.classroom.school import hand_in
from tests.serving import Visitor, serving

PASS = {"name": "game", "status": "pass", "message": "", "line": 0, "started": False}
BODIES = {
    "guesses": {"guess": "1234"},
    "{symbol}": {"note": "out"},
    "{place}": {"is_out": True},
    "answer": {"guess": "1234"},
    "entries": entries(guess="1234", notes=[("1", None, "out")], first_key_ago=1),
    "step": {"step": 1},
    "again": {"row": 1},
    "secret": {"seat": 1},
    "resignation": {"seat": 0},
    "versions": {"id": "a", "edit": 1, "after": 1, "program": "x"},
    "attendance": {"task": "lesson", "step": "", "is_here": True},
    "help": {"wanted": True},
    "run": {"task": "lesson", "line": 1, "error": "x"},
    "comments": {"text": "x"},
    "{task}": {"program": "x", "checks": [], "game": PASS, "notes": [], "next": None},
    "by-hand": {"value": 7},
    "register": {"names": "Intruder"},
    "name": {"name": "Intruder"},
    "removal": {"removed": True},
    "cards": {"replaced": [1]},
    "rules": {"rules": {}},
    "pupil": {"nickname": "Intruder"},
}
# Whoever has the link may use these. They are what an invitation is for.
BY_INVITATION = {
    "POST /internal/puzzles/{name}",
    "GET /internal/challenges/{challenge_id}",
    "POST /internal/challenges/{challenge_id}/game",
    "GET /internal/rooms/{room_id}/pupil",
    "GET /internal/rooms/{room_id}/pupil/events",
    "POST /internal/rooms/{room_id}/pupil",
}


def dump(backend):
    with backend.store.read() as db:
        return list(db.iterdump())


@pytest.mark.parametrize("guesses", [["1234"], ["1234", "4561"]], ids=["in play", "finished"])
def test_every_route_as_the_wrong_player(served, backend, visitor, guesses):
    owner, friend, stranger = visitor(), visitor(), visitor()
    game = owner.play(*guesses, secret="4561")["id"]
    duel = owner.ok("POST", "/internal/duels", rules={}, opponent="link")["id"]
    owner.ok("POST", f"/internal/duels/{duel}/secret", seat=0, secret="4561")
    friend.ok("POST", f"/internal/duels/{duel}/secret", seat=1, secret="4561")
    room = owner.ok("POST", "/internal/rooms", rules={}, name="8B")["id"]
    friend.ok("POST", f"/internal/rooms/{room}/pupil", nickname="Otter")
    owner.ok("POST", f"/internal/rooms/{room}/start", secret="4561")
    hand_in(friend, f"/internal/rooms/{room}", 1, "Otter")
    race = friend.ok("GET", f"/internal/rooms/{room}/pupil")["game"]["id"]
    ids = {"game_id": game, "duel_id": duel, "room_id": room, "symbol": 1, "place": 1, "number": 1}
    ids |= {"task": "lesson", "version_id": "a", "comment_id": "a"}
    ids["challenge_id"] = owner.ok("POST", "/internal/challenges", rules={}, secret="4561")
    ids["link_id"] = owner.ok("POST", "/internal/links")["id"]
    friend.ok("POST", f"/internal/links/{ids['link_id']}/device")
    for device in (owner, friend):
        device.ok("POST", f"/internal/links/{ids['link_id']}/confirmation")
    extras = {"duels": {"seat": 0}, "rooms": {"game": race}}
    before, walked = dump(backend), 0
    for template, methods in create_app(served).openapi()["paths"].items():
        for method in map(str.upper, methods):
            if "{" not in template or f"{method} {template}" in BY_INVITATION:
                continue
            _, _, family, *_, last = template.split("/")
            body = BODIES.get(last, {}) | (extras.get(family, {}) if last == "guesses" else {})
            answer = stranger.request(method, template.format(**ids), json=body, params={"row": 1})
            assert answer.status_code in (403, 404) or answer.text == "null", (method, template)
            walked += 1
    assert walked >= 41
    assert dump(backend) == before
    assert stranger.ok("GET", "/internal/pupil") is None
    for method, path in (
        ("GET", "grid"),
        ("GET", "marks"),
        ("GET", "handed-in/lesson"),
        ("POST", "key"),
        ("POST", "cards"),
        ("PUT", "pupils/1/marks/{task}"),
        ("PUT", "pupils/1/marks/{task}/by-hand"),
    ):
        address, body = f"/internal/rooms/{room}/{path}", BODIES.get(path.split("/")[-1])
        assert friend.request(method, address.format(**ids), json=body).status_code == 403
    for path in (
        "/api/games",
        "/internal/rooms",
        f"/internal/rooms/{room}/pupil",
        "/internal/challenges",
        "/internal/history?finished=true",
        "/internal/history?finished=false",
    ):
        assert not re.search(f'"4561"|{game}|Otter', stranger.get(path).text)
    assert stranger.ok("GET", "/api/stats")["played"] == 0


def first_event(player, path):
    with player.stream("GET", f"{path}/events") as stream:
        return next(line for line in stream.iter_lines() if line.startswith("data:"))


def test_no_answer_or_event_of_a_duel_holds_the_opponents_secret(visitor):
    host, guest = visitor(), visitor()
    path = f"/internal/duels/{host.ok('POST', '/internal/duels', rules={}, opponent='link')['id']}"
    host.ok("POST", f"{path}/secret", seat=0, secret="4561")
    seen = [guest.get(path).text, first_event(guest, path)]
    seen.append(guest.post(f"{path}/secret", json={"seat": 1, "secret": "9870"}).text)
    hosts_game = host.ok("POST", f"{path}/guesses", seat=0, guess="1234")["seats"][0]["game"]["id"]
    seen += [guest.get(path).text, first_event(guest, path), guest.get("/api/games").text]
    assert not any('"4561"' in text for text in seen)
    assert '"9870"' in seen[-2]
    assert '"9870"' not in first_event(host, path)
    assert guest.get(f"/internal/games/{hosts_game}/finished").status_code == 409


def test_the_projector_gives_away_no_guess_and_no_secret(visitor):
    teacher, pupil = visitor(), visitor()
    path = f"/internal/rooms/{teacher.ok('POST', '/internal/rooms', rules={})['id']}"
    teacher.ok("POST", f"{path}/start", secret="4561")
    game = pupil.ok("POST", f"{path}/pupil", nickname="Otter")["game"]["id"]
    pupil.ok("POST", f"{path}/guesses", game=game, guess="7890")
    assert '"4561"' not in first_event(pupil, f"{path}/pupil") + pupil.get("/api/games").text
    pupil.ok("POST", f"{path}/guesses", game=game, guess="4561")
    shown = first_event(teacher, path)
    assert '"guesses":2' in shown.replace(" ", "")
    assert not re.search('"4561"|"7890"', shown)
    assert pupil.post(f"{path}/end").status_code == 403


@pytest.mark.parametrize(
    ("headers", "code"),
    [
        ({"Host": "evil.example"}, "foreign_host"),
        ({"Host": "127.0.0.1.evil.example"}, "foreign_host"),
        ({"Host": "[oops"}, "foreign_host"),
        ({"Origin": "https://evil.example"}, "foreign_origin"),
        ({"Origin": "http://127.0.0.1:1"}, "foreign_origin"),
        ({"Origin": "null"}, "foreign_origin"),
    ],
)
def test_a_foreign_host_or_origin_is_refused(visitor, headers, code):
    answer = visitor().post("/api/games", headers=headers)
    assert (answer.status_code, answer.json()["error"]["code"]) == (403, code)
    assert "set-cookie" not in answer.headers


def test_cookies_and_the_content_security_policy(visitor):
    answer = visitor().get("/")
    cookie = answer.headers["set-cookie"]
    assert re.fullmatch(
        r"bullscows-\w+=[\w-]{43}; Max-Age=\d+; Path=/; HttpOnly; SameSite=Lax", cookie
    )
    policy = answer.headers["content-security-policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy
    proxied = visitor().get("/", headers={"X-Forwarded-Proto": "https"})
    assert proxied.headers["set-cookie"].endswith("; Secure")


def test_behind_a_reverse_proxy(backend):
    public = read_public_url("HTTPS://Games.Example.org:443/")
    with serving(backend, public_url=public) as served, Visitor(served.url) as player:
        for host in ("games.example.org", "127.0.0.1"):
            answer = player.post("/api/games", headers={"Host": host, "Origin": public})
            assert answer.status_code == 201
            assert answer.headers["set-cookie"].endswith("; Secure")
        # WebKit would drop a Secure cookie from the plain address that is printed.
        assert "Secure" not in player.get("/").headers["set-cookie"]
        invitation = player.ok("GET", "/internal/invitation?path=/duel/abc")
        assert invitation["url"] == "https://games.example.org/duel/abc"
        assert "key" not in served.first_link


def test_two_servers_on_one_host_keep_their_own_players(served, tmp_path):
    with closing(Database(tmp_path / "other.sqlite3")) as store, serving(Backend(store)) as other:
        browser = Visitor(served.url)
        game = browser.play("1234")["id"]
        browser.get(other.first_link)
        assert browser.get(f"/api/games/{game}").status_code == 200
        assert len(browser.cookies) == 2
        browser.close()


def test_a_cookie_of_the_first_release_is_still_the_same_player(served, backend, visitor):
    token, browser = new_token(), visitor()
    game = starting.new_game(backend, player_of(token), Rules()).id
    assert browser.get(f"/api/games/{game}", headers={"Cookie": f"bullscows={token}"}).is_success
    assert dict(browser.cookies) == {served.cookie: token}


def test_a_shared_server_answers_to_addresses_but_not_to_foreign_names():
    shared, private = Reach("0.0.0.0", 4561), Reach("127.0.0.1", 4561)
    assert shared.answers_to("192.168.1.20:4561")
    assert not shared.answers_to("evil.example:4561")
    assert not private.answers_to("192.168.1.20:4561")
    assert private.shared_url is None
    assert Reach("192.168.1.20", 80).shared_url == "http://192.168.1.20:80"


def test_bodies_past_the_limit_are_refused(visitor):
    assert visitor().post("/api/games", content=" " * 200_001).status_code == 413
    assert visitor().post("/api/games", content=iter([b"{}"])).status_code == 411


@pytest.mark.parametrize(
    ("rows", "limit"),
    [("1234=0b1c\n" * 101, "100"), ("\n" * 65_537, "64 KB")],
    ids=["rows", "size"],
)
def test_the_assistant_refuses_too_much(visitor, rows, limit):
    answer = visitor().post("/internal/assistant/rows", json={"rules": {}, "text": rows})
    assert answer.status_code == 422
    assert limit in answer.json()["error"]["message"]


def test_rates_are_limited_for_each_player_and_each_address(backend, clock):
    limits = Limits(requests_each_player=Rate(3, 10), requests_each_address=Rate(5, 10))
    with serving(backend, limits) as served, Visitor(served.url) as one, Visitor(served.url) as two:
        assert [one.get("/api/stats").status_code for _ in range(4)] == [200, 200, 200, 429]
        assert [two.get("/api/stats").status_code for _ in range(3)] == [200, 200, 429]
        clock.now += 10
        assert one.get("/api/stats").status_code == 200


def test_wrong_join_codes_stop_the_guesser_and_not_the_class(visitor, clock):
    room = visitor().ok("POST", "/internal/rooms", rules={})
    guesser, pupil = visitor(), visitor()

    def try_code(player, code):
        return player.post("/internal/join-code", json={"code": code}).status_code

    assert [try_code(guesser, "AAAAAA") for _ in range(11)] == [404] * 10 + [429]
    assert try_code(guesser, room["join_code"]) == 429
    assert {try_code(pupil, room["join_code"]) for _ in range(12)} == {200}
    clock.now += 60
    assert try_code(guesser, room["join_code"]) == 200


def test_one_device_that_floods_its_address_shuts_out_only_other_schools_rooms(backend):
    elsewhere = rooms.open_room(backend, "another teacher", Rules(), False).join_code
    with serving(backend, Limits(wrong_codes_each_address=Rate(3, 60))) as served:
        with Visitor(served.url) as teacher:
            here = teacher.ok("POST", "/internal/rooms", rules={})["join_code"]

        def try_code(code):
            with Visitor(served.url) as device:
                return device.post("/internal/join-code", json={"code": code}).status_code

        assert [try_code("AAAAAA") for _ in range(4)] == [404, 404, 404, 429]
        assert [try_code(here), try_code(elsewhere)] == [200, 429]


@pytest.mark.parametrize("typed", ["45617", "0561", "4566", "456x"])
def test_a_mistyped_secret_is_never_shown_back(visitor, typed):
    player, rules = visitor(), {"mode": "classic"}
    duel = player.ok("POST", "/internal/duels", rules=rules, opponent="here")["id"]
    room = player.ok("POST", "/internal/rooms", rules=rules)["id"]
    for path, body in (
        (f"duels/{duel}/secret", {"seat": 0}),
        (f"rooms/{room}/start", {}),
        ("class-games", {"rules": rules}),
        ("challenges", {"rules": rules}),
    ):
        error = player.post(f"/internal/{path}", json={"secret": typed, **body}).json()["error"]
        assert "4 different digits" in error["message"]
        assert not re.search("[1-9]", error["message"].replace("4 different digits", ""))
