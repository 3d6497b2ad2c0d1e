"""`bullscows serve`, as a real process."""

import json
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress

from tests.serving import ServerProcess, Visitor


def test_the_printed_link_joins_one_browser_to_the_terminal(command, home):
    command("play", typed="0123\ngive up\n")
    with ServerProcess(home) as server, Visitor(server.url) as first, Visitor(server.url) as second:
        first.ok(
            "POST", f"/api/games/{first.play('RRRYY', mode='colours', level='hard')['id']}/give-up"
        )
        for browser in (first, second):
            assert browser.get(server.link, follow_redirects=True).url == f"{server.url}/"
        assert [b.ok("GET", "/api/stats")["played"] for b in (first, second)] == [1, 0]
        assert (
            json.loads(command("stats", "--mode", "colours", "--level", "hard", "--json").stdout)[
                "played"
            ]
            == 1
        )
        command("play", typed="9876\n")
        assert first.ok("POST", "/internal/resume")["rows"][0]["guess"] == "9876"
        (token,) = first.cookies.values()
    assert token not in server.output
    assert server.output.count(server.link) == 1


def test_a_taken_default_port_gives_way_to_another_and_a_chosen_one_is_an_error(command, home):
    with ExitStack() as stack:
        with suppress(OSError):
            stack.enter_context(socket.create_server(("127.0.0.1", 4561)))
        server = stack.enter_context(ServerProcess(home, port=None))
        assert server.url.startswith("http://127.0.0.1:")
        assert server.port != 4561
        elsewhere = {"BULLSCOWS_HOME": str(home / "another")}
        refused = command("serve", "--no-browser", "--port", server.port, env=elsewhere)
    assert refused.returncode == 1
    assert "Choose another with --port" in refused.stderr


def test_a_second_server_gives_a_link_to_the_first(command, home):
    command("play", typed="0123\ngive up\n")
    with ServerProcess(home) as server, Visitor(server.url) as browser:
        again, shared = (command("serve", "--no-browser", *more) for more in ([], ["--share"]))
        assert (again.returncode, shared.returncode) == (0, 1)
        assert "already running" in again.stdout
        assert f"already running at {server.url}" in " ".join(shared.stderr.split())
        browser.get(again.stdout.split()[-1])
        assert browser.ok("GET", "/api/stats")["played"] == 1
        server.kill()
    with ServerProcess(home) as server:
        assert "is ready" in server.output


def test_ctrl_c_with_a_stream_open_is_a_clean_stop(home):
    with ServerProcess(home) as server, Visitor(server.url) as teacher:
        room = teacher.ok("POST", "/internal/rooms", rules={})["id"]
        with teacher.stream("GET", f"/internal/rooms/{room}/events") as stream:
            lines = stream.iter_lines()
            assert next(lines).startswith("data:")
            server.stop()
            assert not any(lines)
    assert server.process.returncode == 0
    assert server.output.endswith("Ctrl-C to stop.\n\nStopped. Your games are saved.\n")


def test_sharing_prints_an_address_and_a_qr_code(home):
    with ServerProcess(home, "--share", "--public-url", "http://games.example.org") as server:
        assert "http://games.example.org" in server.output
        assert "##############" in server.output


def test_ctrl_c_while_a_review_waits_for_the_compiler_is_a_clean_stop(home, tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "empty cache"))
    with ServerProcess(home) as server, Visitor(server.url) as player, ThreadPoolExecutor() as pool:
        game = player.play("1234", "5678", "9012", "4561", secret="4561")["id"]
        path = f"/internal/games/{game}/review"
        review = pool.submit(player.get, path)
        while player.ok("GET", f"{path}/progress") is None and not review.done():
            pass
        server.stop()
        assert review.result().json()["error"]["code"] == "stopped"
    assert server.process.returncode == 0
    assert server.output.endswith("Ctrl-C to stop.\n\nStopped. Your games are saved.\n")
