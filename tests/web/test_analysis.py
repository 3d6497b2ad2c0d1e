"""Slow work never holds up what is quick, and stops when nobody wants it."""

import socket
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from bullscows.play.solo import coaching
from bullscows.play.together import computer
from tests.serving import Visitor, serving


@pytest.fixture
def endless_reviews(monkeypatch):
    """A review that goes on for as long as it is wanted. Counts those begun and ended."""
    begun, ended = threading.Semaphore(0), threading.Semaphore(0)

    def review(backend, player, game_id, progress):
        begun.release()
        try:
            for _ in range(6000):
                progress(0, 1)
                threading.Event().wait(0.01)
        except Exception:
            ended.release()
            raise

    monkeypatch.setattr(coaching, "review", review)
    return begun, ended


def test_abandoned_reviews_stop_and_give_up_their_places(served, visitor, endless_reviews):
    player, (begun, ended) = visitor(), endless_reviews
    path = f"/internal/games/{player.play('4561', secret='4561')['id']}/review"
    cookie = f"{served.cookie}={player.cookies[served.cookie]}"
    for _ in range(6):
        with socket.create_connection(("127.0.0.1", served.reach.port)) as page:
            page.sendall(
                f"GET {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nCookie: {cookie}\r\n\r\n".encode()
            )
            assert begun.acquire(timeout=30)
        assert ended.acquire(timeout=30)


def test_a_review_under_way_is_told_that_the_server_has_stopped(backend, endless_reviews):
    begun, ended = endless_reviews
    with ThreadPoolExecutor() as pool:
        with serving(backend) as served:
            player = Visitor(served.url)
            game = player.play("4561", secret="4561")["id"]
            answer = pool.submit(player.get, f"/internal/games/{game}/review")
            assert begun.acquire(timeout=30)
        assert answer.result().json()["error"]["code"] == "stopped"
    player.close()
    assert ended.acquire(timeout=30)


def test_hints_and_aids_do_not_queue_behind_the_computer(visitor, monkeypatch):
    thinking, done = threading.Event(), threading.Event()

    def choose(*_):
        thinking.set()
        done.wait(60)
        return "0123"

    monkeypatch.setattr(computer, "choose", choose)
    rival, player = visitor(), visitor()
    duel = f"/internal/duels/{rival.ok('POST', '/internal/duels', rules={}, opponent='hard')['id']}"
    rival.ok("POST", f"{duel}/secret", seat=0, secret="4561")
    rival.ok("POST", f"{duel}/guesses", seat=0, guess="0123")
    with ThreadPoolExecutor() as pool:
        move = pool.submit(rival.post, f"{duel}/computer")
        assert thinking.wait(30)
        game = player.play("1234", secret="4561")["id"]
        assert player.ok("POST", f"/internal/games/{game}/aids")["codes_left"] == [1260]
        assert player.ok("POST", f"/api/games/{game}/hint")["guess"]
        assert not move.done()
        done.set()
