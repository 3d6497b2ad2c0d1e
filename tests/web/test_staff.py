"""The notes and answers are a teacher's alone, and `bullscows class` makes one."""

import pytest

from bullscows.game.errors import Unavailable
from bullscows.web import listening
from tests.serving import ServerProcess, Visitor

CLOSED = (
    "/lesson/notes",
    "/lesson/answers",
    "/worksheet?level=easy&seed=7&answers=true",
    "/worksheet?level=easy&seed=7&worked=true",
)


def statuses(browser):
    return {browser.get(path).status_code for path in CLOSED}


def test_the_host_gives_a_colleague_the_answers_and_takes_them_back(served, visitor):
    host, colleague, pupil = visitor(), visitor(), visitor()
    host.get(served.first_link)
    pupil.ok("POST", "/internal/rooms", rules={}, name="My own class")
    link = host.ok("POST", "/internal/staff/links", name="Room 12")
    colleague.get(link)
    assert [*map(statuses, (host, colleague, pupil))] == [{200}, {200}, {403}]
    assert "def main" in colleague.get("/lesson/answers").text
    assert colleague.post("/internal/staff/links", json={"name": "More"}).status_code == 403
    colleague.ok("DELETE", "/internal/staff")
    assert statuses(colleague) == {403}
    colleague.get(link)
    (issued,) = host.ok("GET", "/internal/staff")["links"]
    assert (issued["name"], issued["browsers"]) == ("Room 12", 1)
    host.ok("DELETE", f"/internal/staff/links/{issued['id']}")
    assert colleague.get(link).status_code == 404
    assert statuses(colleague) == {403}


def test_a_pupils_sheet_has_neither_its_number_nor_its_answers(visitor):
    sheet = visitor().get("/worksheet?level=easy&seed=987654321").text
    assert "Score the guesses" in sheet
    assert "987654321" not in sheet
    assert "answers" not in sheet.partition("</style>")[2].lower()


def test_the_command_opens_the_teachers_page_and_so_does_a_second(home, command):
    options = "--public-url", "https://games.example.org"
    with ServerProcess(home, "--host", "127.0.0.1", command="class") as server:
        with Visitor(server.url) as teacher, Visitor(server.url) as pupil:
            for browser in (teacher, pupil):
                assert browser.get(server.link, follow_redirects=True).url.path == "/class"
            assert [*map(statuses, (teacher, pupil))] == [{200}, {403}]
        assert "with other options" in " ".join(command("class").stderr.split())
    with ServerProcess(home, *options) as server, Visitor(server.url) as host:
        link = command("class", "--no-browser").stdout.split()[-1]
        assert link.startswith("https://games.example.org/class?key=")
        host.get(link.removeprefix("https://games.example.org"))
        assert statuses(host) == {200}


@pytest.mark.parametrize(("name", "host"), [("class", "0.0.0.0"), ("serve", "127.0.0.1")])
def test_only_a_class_is_served_to_the_network_unasked(command_here, monkeypatch, name, host):
    def refuse(asked, _):
        raise Unavailable("asked", f"Asked for {asked}")

    monkeypatch.setattr(listening, "listen", refuse)
    assert f"Asked for {host}" in command_here(name).stderr
