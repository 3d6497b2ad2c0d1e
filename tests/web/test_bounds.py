"""Every limit on a request, through a real server. A client's address comes as a proxy gives it."""

import asyncio
import http.client
import json
import socket
import threading
import unicodedata
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from bullscows.game.errors import OverLimit, Unavailable
from bullscows.play import games
from bullscows.play.backend import Share, current_address
from bullscows.play.moving import by_file
from bullscows.play.players import new_token
from bullscows.play.solo import results
from bullscows.web.app import create_app
from bullscows.web.bounds import LONG_REQUESTS
from bullscows.web.limits import AtOnce, InProgress, Limits, Places, Turns, network_of
from tests.play.moving.lives import long_history
from tests.serving import Visitor, serving

SCHOOL, ELSEWHERE = "127.0.0.2", "127.0.0.3"


class Clients:
    def __init__(self, served, stack):
        self.served, self.stack = served, stack

    def player(self, address=SCHOOL):
        player = self.stack.enter_context(Visitor(self.served.url))
        player.headers["X-Forwarded-For"] = address
        return player

    def raw(self, data=b""):
        client = socket.create_connection(("127.0.0.1", self.served.reach.port), timeout=60)
        self.stack.enter_context(client).sendall(data)
        return client


@pytest.fixture
def limited(backend):
    """Start a server with these limits."""
    with ExitStack() as stack:
        yield lambda **limits: Clients(
            stack.enter_context(serving(backend, Limits(**limits))), stack
        )


def head(line="GET /api/stats", *headers, address=SCHOOL):
    lines = [f"{line} HTTP/1.1", "Host: 127.0.0.1", f"X-Forwarded-For: {address}", *headers]
    return "\r\n".join([*lines, "", ""]).encode()


def answer(client):
    response = http.client.HTTPResponse(client)
    response.begin()
    return response


def refusal(client):
    response = answer(client)
    return response.status, json.load(response)["error"]["code"]


def read_to_the_end(client):
    """It raises TimeoutError unless the server hangs up."""
    received = b""
    try:
        while piece := client.recv(65_536):
            received += piece
    except ConnectionError:
        pass
    return received


@pytest.mark.parametrize(
    "data",
    [
        head()[:-2] + b"Endless: " + b"x" * 3_000_000,
        b"GET /" + b"x" * 40_000,
        head("GET /", *["Many: x"] * 101),
        head("GET /api/stats?" + "&".join(map(str, range(102)))),
    ],
    ids=["header", "address", "headers", "fields"],
)
def test_too_large_a_head_is_refused_without_waiting_for_its_end(limited, data):
    assert refusal(limited().raw(data)) == (431, "head_too_large")


def test_each_request_on_a_connection_may_have_a_large_head_and_body(limited):
    client, body = limited().raw(), b" " * 100_000 + b"{}"
    headers = "Cookie: other=" + "x" * 24_000, "Content-Type: application/json"
    for _ in range(3):
        client.sendall(head("POST /api/games", *headers, f"Content-Length: {len(body)}") + body)
        assert json.load(answer(client))["status"] == "playing"


def test_a_body_of_very_many_values_is_refused_and_one_of_many_commas_is_not(visitor):
    player = visitor()
    many = player.post("/internal/assistant/advice", json={"rules": {}, "rows": [{}] * 1_000})
    assert many.status_code == 413
    assert player.post("/api/games", json={"secret": ",{" * 2_000}).status_code == 422


def test_a_client_that_goes_quiet_is_not_waited_for(limited):
    clients = limited(patience_seconds=0.5)
    silent, blank, half_a_head = clients.raw(), clients.raw(b"\r\n"), clients.raw(head()[:30])
    no_body = clients.raw(head("POST /api/games", "Content-Length: 2"))
    half_a_file = clients.raw(head("POST /api/import", "Content-Length: 900000") + b" " * 400_000)
    refused = clients.raw(head("POST /api/games", "Content-Length: 900000"))
    for client in (half_a_head, no_body, half_a_file):
        assert refusal(client) == (408, "too_slow")
    assert read_to_the_end(silent) == read_to_the_end(blank) == b""
    assert read_to_the_end(refused).startswith(b"HTTP/1.1 413")


def test_a_stream_outlasts_the_wait_for_a_quiet_client(limited):
    clients = limited(patience_seconds=0.5)
    teacher = clients.player()
    teacher.headers["Connection"] = "close"
    room = f"/internal/rooms/{teacher.ok('POST', '/internal/rooms', rules={})['id']}"
    stream = answer(clients.raw(head(f"GET {room}/pupil/events")))
    read_to_the_end(clients.raw())
    teacher.ok("POST", f"{room}/start")
    assert any(b'"racing":true' in line.replace(b" ", b"") for line in stream)


def test_an_answer_holds_its_share_of_memory_only_until_its_reader_is_given_up(
    limited, monkeypatch
):
    monkeypatch.setattr(by_file, "export", lambda *_: by_file.Exported(b" " * 30_000_000, 0, 0))
    room_for_one = AtOnce(10**9, 40_000_000, 10**9)
    clients = limited(bytes_in_transit=room_for_one)
    assert answer(clients.raw(head("GET /api/export"))).status == 200
    assert refusal(clients.raw(head("GET /api/export"))) == (429, "too_many_at_once")
    assert len(clients.player(ELSEWHERE).get("/api/export").content) == 30_000_000
    clients = limited(bytes_in_transit=room_for_one, patience_seconds=0.5)
    assert answer(clients.raw(head("GET /api/export"))).status == 200
    for _ in range(20):
        read_to_the_end(clients.raw())
        if answer(clients.raw(head("GET /api/export"))).status == 200:
            return
    pytest.fail("A client that reads nothing keeps its share.")


def test_a_few_requests_may_be_sent_ahead_of_their_answers(limited):
    clients = limited()
    last = head("GET /api/stats", "Connection: close")
    assert read_to_the_end(clients.raw(head() * 3 + last)).count(b"HTTP/1.1 200") == 4
    assert read_to_the_end(clients.raw(head() * 200 + last)).count(b"HTTP/1.1 200") < 200


def test_idle_connections_give_way(limited):
    clients = limited(connections=3)
    idle = [clients.raw() for _ in range(3)]
    assert clients.player().play("1234")["rows"]
    assert read_to_the_end(idle[0]) == b""


def test_the_address_with_the_most_places_gives_one_up():
    places, ended = Places(in_all=4, each_address=3), []
    for name in ("a1", "b1", "b2", "b3", "b4", "c1", "c2"):
        places.take(name[0], lambda name=name: ended.append(name))
    assert ended == ["b1", "b2", "b3"]


def test_idle_streams_shut_out_nobody_and_end_only_their_own(limited):
    clients = limited(streams=AtOnce(4, 3, 1))
    teacher = clients.player()
    room = f"/internal/rooms/{teacher.ok('POST', '/internal/rooms', rules={})['id']}"
    events = f"GET {room}/pupil/events"
    other_school = answer(clients.raw(head(events, address=ELSEWHERE)))
    idle = []
    for _ in range(5):
        idle.append(clients.raw(head(events)))
        assert idle[-1].recv(12) == b"HTTP/1.1 200"
    with teacher.stream("GET", f"{room}/events") as projector:
        assert projector.status_code == 200
        assert teacher.get(f"{room}/events").status_code == 429
    read_to_the_end(idle[0])
    teacher.ok("POST", f"{room}/start")
    assert any(b'"racing":true' in line.replace(b" ", b"") for line in other_school)


def test_requests_that_send_no_body_take_no_turn_and_no_place_among_imports(limited):
    clients = limited(moves=AtOnce(1, 1, 1), turns=AtOnce(1, 1, 1))
    for path in ("/api/import", "/api/games") * 3:
        client = clients.raw(head(f"POST {path}", "Content-Length: 99", "Expect: 100-continue"))
        assert client.recv(12) == b"HTTP/1.1 100"
    player = clients.player()
    assert player.ok("POST", "/api/import", **long_history(1))["added"] == 1
    assert player.play("1234")["rows"]


def test_an_address_has_only_so_many_requests_under_way(limited):
    clients = limited(requests=AtOnce(9, 1, 1))
    client = clients.raw(head("POST /api/games", "Content-Length: 9", "Expect: 100-continue"))
    assert client.recv(12) == b"HTTP/1.1 100"
    assert clients.player().get("/api/stats").status_code == 429
    assert clients.player(ELSEWHERE).get("/api/stats").status_code == 200


def test_a_pool_refuses_a_player_and_then_an_address_before_it_is_full():
    pool = InProgress(AtOnce(3, 2, 1))

    def take(stack, address, player):
        stack.callback(current_address.reset, current_address.set(address))
        try:
            stack.enter_context(pool.take(player))
        except (OverLimit, Unavailable) as error:
            return error.message.split(" too much")[0][:18]

    for _ in range(2):
        with ExitStack() as stack:
            told = [take(stack, *each) for each in ("a1", "a1", "a2", "a3", "b4", "c5")]
        assert told == [None, "You have", None, "Your network has", None, "The server is busy"]


def test_addresses_and_players_take_turns():
    async def order(askers):
        turns, served = Turns(AtOnce(1, 1, 1)), []

        async def ask(name):
            current_address.set(name[0])
            async with turns.take(name):
                served.append(name)
                for _ in range(3):
                    await asyncio.sleep(0)

        await asyncio.gather(*map(ask, askers))
        return served

    served = asyncio.run(order(["a1"] * 9 + ["a2", "a3", "b1"]))
    assert served[:4] == ["a1", "b1", "a2", "a3"]


def test_long_requests_leave_the_threads_to_guesses(limited, monkeypatch):
    begun, done, stats = threading.Semaphore(0), threading.Event(), results.stats

    def endless(*arguments):
        begun.release()
        done.wait(60)
        return stats(*arguments)

    monkeypatch.setattr(results, "stats", endless)
    clients = limited()
    cookies = [f"Cookie: {clients.served.cookie}={new_token()}" for _ in range(50)]
    asked = [clients.raw(head("GET /api/stats", cookie)) for cookie in cookies]
    assert begun.acquire(timeout=30)
    assert clients.player().play("1234")["rows"]
    done.set()
    assert {answer(client).status for client in asked} == {200}


def test_a_guess_whose_page_has_gone_is_played_and_a_list_is_not_made(limited, monkeypatch):
    begun, done, calls, get = threading.Event(), threading.Event(), [], games.get

    def slow(*arguments):
        calls.append(begun.set())
        done.wait(60)
        return get(*arguments)

    clients = limited(turns=AtOnce(1, 1, 1))
    player = clients.player()
    path, body = f"/api/games/{player.play()['id']}", b'{"guess": "1234"}'
    cookie = f"Cookie: {clients.served.cookie}={player.cookies[clients.served.cookie]}"
    monkeypatch.setattr(games, "get", slow)
    clients.raw(head(f"GET {path}", cookie))
    assert begun.wait(30)
    headers = cookie, "Content-Type: application/json", f"Content-Length: {len(body)}"
    gone = [clients.raw(head(f"POST {path}/guesses", *headers) + body)]
    gone.append(clients.raw(head(f"GET {path}", cookie)))
    player.get("/api/stats")  # It goes by another line, after the server has read those two.
    for client in gone:
        client.shutdown(socket.SHUT_WR)
        read_to_the_end(client)
    done.set()
    assert player.ok("GET", path)["rows"]
    assert len(calls) == 2


def test_waiting_in_a_queue_takes_no_turn(limited, monkeypatch):
    begun, done = threading.Event(), threading.Event()
    monkeypatch.setattr(by_file, "export", lambda *_: (begun.set(), done.wait(60), b"{}")[-1])
    clients = limited(turns=AtOnce(1, 1, 1), hints=AtOnce(0, 1, 1))
    with ThreadPoolExecutor() as pool:
        export = pool.submit(clients.player().get, "/api/export")
        assert begun.wait(30)
        player = clients.player()
        assert player.post(f"/api/games/{player.play('1234')['id']}/hint").status_code == 503
        assert not export.done()
        done.set()


def test_a_huge_nickname_is_refused_before_it_is_normalised(visitor, monkeypatch):
    lengths, normalise = [], unicodedata.normalize
    monkeypatch.setattr(
        unicodedata,
        "normalize",
        lambda form, text: lengths.append(len(text)) or normalise(form, text),
    )
    body = {"nickname": "a" + "\u0301\u0316" * 15_000}
    assert "too long" in visitor().post("/internal/challenges/any/game", json=body).text
    assert max(lengths) < 1_000


def test_every_long_request_is_a_route(served):
    paths = create_app(served).openapi()["paths"]
    routes = {f"{method.upper()} {path}" for path in paths for method in paths[path]}
    assert set(LONG_REQUESTS) - routes == {"GET /openapi.json", "GET /static/workshop/{place:path}"}


def test_one_network_is_one_address():
    assert network_of("2001:db8::1") == network_of("2001:db8::2") != network_of("2001:db8:1::1")
    assert [*map(network_of, ("::ffff:127.0.0.2", "::1", SCHOOL))] == [SCHOOL, "::1", SCHOOL]


def test_new_cookies_import_no_more_than_their_address_may_and_their_school_plays_on(
    backend, limited, clock
):
    backend.share = Share(imports=100_000, forgotten_each_day=10**6)
    clients, file = limited(), long_history(100)

    def import_from(address):
        cookie = {"Cookie": f"{clients.served.cookie}={new_token()}"}
        return clients.player(address).post("/api/import", json=file, headers=cookie).status_code

    statuses = [import_from(SCHOOL) for _ in range(5)]
    assert (statuses[0], statuses[-1]) == (200, 429)
    assert clients.player(SCHOOL).play("1234")["rows"]
    assert import_from(ELSEWHERE) == 200
    clock.now += 24 * 3600
    assert import_from(SCHOOL) == 200
