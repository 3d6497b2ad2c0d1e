"""Moving games between the terminal and a server."""

import json
import socket
import sys
from functools import partial

import pytest

from bullscows.play.moving.games_file import LARGEST_FILE
from tests.play.moving.lives import long_history
from tests.play.moving.test_file import RELEASED, SOUND


def test_from_a_server_to_the_terminal_and_on(visitor, command, tmp_path):
    first, second = visitor(), visitor()
    first.play("0123", "1045", daily=True)
    (tmp_path / "my games.json").write_bytes(first.get("/api/export").content)
    merged = {"added": 1, "skipped": 0, "second_tries": 0, "reset": 0}
    assert json.loads(command("import", "my games.json", "--json").stdout) == merged
    assert "1045" in command("review").stdout
    assert command("export", "my games.json").stdout.startswith("Saved 1 game and 0 puzzles")
    answer = second.post("/api/import", content=(tmp_path / "my games.json").read_bytes())
    assert answer.json() == merged
    assert second.ok("GET", "/api/stats") == first.ok("GET", "/api/stats")

    first.ok("POST", "/internal/stats/reset", mode="numbers")
    (tmp_path / "reset.json").write_bytes(first.get("/api/export").content)
    assert "left out of your statistics: 1." in command("import", "reset.json").stdout


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has a device that is always full.")
def test_no_room_for_the_upload_is_a_503(visitor, monkeypatch):
    monkeypatch.setattr(
        "bullscows.web.routes.moving.by_file.TemporaryFile", partial(open, "/dev/full", "r+b")
    )
    answer = visitor().post("/api/import", content=RELEASED)
    assert (answer.status_code, answer.json()["error"]["code"]) == (503, "store_full")


def test_export_loses_no_file(command, tmp_path):
    for content, why in ((RELEASED, "Import it first"), (b"My essay", "not an earlier export")):
        (tmp_path / "file").write_bytes(content)
        result = command("export", "file")
        assert (result.returncode, why in result.stderr) == (2, True)
        assert (tmp_path / "file").read_bytes() == content
    assert "cannot be written" in command("export", "nowhere/file").stderr


def test_import_names_what_is_wrong(command, tmp_path, home):
    with (tmp_path / "film").open("wb") as file:
        file.truncate(LARGEST_FILE + 1)
    for name, code in (("film", "file_too_large"), ("missing", "cannot_read")):
        result = command("import", name, "--json")
        assert (result.returncode, json.loads(result.stdout)["error"]["code"]) == (2, code)
    assert not home.exists()


def test_import_has_a_size_limit_of_its_own(served, visitor):
    player = visitor()
    file = json.dumps(long_history(900))
    assert len(file) > served.limits.body_bytes
    assert player.post("/api/import", content=file).json()["added"] == 900
    assert player.post("/api/games", content=file).status_code == 413
    assert player.post("/api/import", content=file[:-1]).json()["error"]["code"] == "damaged_file"
    with socket.create_connection(("127.0.0.1", served.reach.port)) as line:
        head = f"POST /api/import HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Length: {LARGEST_FILE + 1}"
        line.sendall(f"{head}\r\n\r\n".encode())
        assert line.recv(12) == b"HTTP/1.1 413"


def test_every_imported_game_opens_and_leads_to_no_missing_contest(visitor):
    player = visitor()
    player.post("/api/import", content=RELEASED)
    summaries = player.ok("GET", "/internal/history?finished=true")["summaries"]
    assert len(summaries) == len(SOUND["games"])
    for summary in summaries:
        game = summary["review"]
        pages = (f"/?game={game}", f"/projector/{game}")
        assert summary["page"] in (None, *pages)
        assert player.ok("GET", f"/internal/games/{game}")["page"] in pages
        assert "None" not in player.ok("GET", f"/internal/games/{game}/ending")["share"]
        assert player.ok("POST", f"/internal/games/{game}/again", row=1)["status"] == "playing"
