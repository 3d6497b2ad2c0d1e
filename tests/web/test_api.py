import pytest

from bullscows.game.scoring import score
from tests.serving import Visitor, serving


def refusal(response):
    assert set(response.json()) == {"error"}
    assert response.json()["error"]["message"]
    return response.status_code, response.json()["error"]["code"]


def test_a_whole_game_keeps_its_secret_until_the_end(visitor, secret):
    player = visitor()
    created = player.post("/api/games")
    assert created.status_code == 201
    path = f"/api/games/{created.json()['id']}"
    miss = secret()[::-1]
    answers = [
        created,
        player.post(f"{path}/guesses", json={"guess": miss}),
        player.put(f"{path}/notes/7", json={"note": "out"}),
        player.get(path),
        player.get("/api/games"),
        player.post("/internal/resume", json={}),
    ]
    for answer in answers:
        assert answer.is_success
        assert f'"{secret()}"' not in answer.text
    game = player.ok("GET", path)
    assert game["rows"] == [{"guess": miss, "bulls": 0, "cows": 4}]
    assert (game["secret"], game["guesses_left"], game["notes"]) == (None, 9, {"7": "out"})
    won = player.ok("POST", f"{path}/guesses", guess=secret())
    assert (won["status"], won["secret"]) == ("won", secret())
    assert player.ok("GET", "/api/stats?mode=&level=")["distribution"][:2] == [0, 1]
    assert refusal(player.post(f"{path}/guesses", json={"guess": miss})) == (409, "game_over")


def test_a_retry_is_harmless_and_a_stale_tab_gets_409(visitor):
    player = visitor()
    guesses = f"/api/games/{player.play(secret='0123')['id']}/guesses"
    for typed in ("1234", "1 2 3 4"):
        assert len(player.ok("POST", guesses, guess=typed, turn=1)["rows"]) == 1
    for turn in (1, 3):
        assert refusal(player.post(guesses, json={"guess": "5678", "turn": turn}))[0] == 409
    for _ in range(2):
        assert player.ok("POST", guesses, guess="0123", turn=2)["status"] == "won"


def test_a_daily_game_already_begun_comes_back_with_200(visitor):
    player = visitor()
    first, second = (player.post("/api/games", json={"daily": True}) for _ in range(2))
    assert (first.status_code, second.status_code) == (201, 200)
    assert first.json() == second.json()
    assert first.json()["daily"] == "2026-12-25"
    assert visitor().play("YOOR", daily=True, mode="Colors")["status"] == "won"


def test_the_hint_fits_and_giving_up_shows_the_code(visitor):
    player = visitor()
    path = f"/api/games/{player.play('4089', secret='1235')['id']}"
    assert score(player.ok("POST", f"{path}/hint")["guess"], "4089") == (0, 0)
    lost = player.ok("POST", f"{path}/give-up")
    assert (lost["status"], lost["secret"]) == ("lost", "1235")


def test_games_are_listed_newest_first_in_pages(visitor):
    player = visitor()
    ids = [player.play(mode="colours")["id"] for _ in range(5)][::-1]
    won = player.play("012", level="easy", secret="012")["id"]
    visitor().play(mode="colours")

    def listed(query):
        page = player.ok("GET", f"/api/games?{query}")
        return [game["id"] for game in page["games"]], page["next"]

    assert listed("mode=colors&limit=3") == (ids[:3], ids[2])
    assert listed(f"mode=colours&limit=3&before={ids[2]}") == (ids[3:], None)
    assert listed("status=won") == listed("level=Easy") == ([won], None)
    assert listed("mode=&level=&status=") == ([won, *ids], None)


@pytest.mark.parametrize(
    ("method", "path", "body", "expected"),
    [
        ("POST", "/api/games", '{"mode": "words"}', (422, "bad_rules")),
        ("POST", "/api/games", '{"mood": "colours"}', (422, "bad_request")),
        ("POST", "/api/games", '{"secret": 1234}', (422, "bad_request")),
        ("POST", "/api/games", '{"secret": ""}', (422, "empty_code")),
        ("POST", "/api/games", '{"daily": true, "secret": "1234"}', (422, "daily_secret")),
        ("POST", "/api/games", "{not json", (422, "bad_request")),
        ("POST", "/api/games/ID/guesses", '{"guess": "1123"}', (422, "repeated_symbol")),
        ("POST", "/api/games/ID/guesses", '{"guess": "\\ud800"}', (422, "unknown_symbol")),
        ("PUT", "/api/games/ID/notes/R", '{"note": "in"}', (422, "unknown_symbol")),
        ("PUT", "/api/games/ID/notes/1", '{"note": "maybe"}', (422, "bad_request")),
        ("GET", "/api/games?status=drawn", None, (422, "bad_request")),
        ("GET", "/api/games?mod=colours", None, (422, "bad_request")),
        ("GET", "/api/games?before=none", None, (404, "no_game")),
        ("GET", "/api/games/none", None, (404, "no_game")),
        ("GET", "/api/nothing", None, (404, "not_found")),
        ("DELETE", "/api/games", None, (405, "method_not_allowed")),
    ],
    ids=lambda value: str(value)[:30],
)
def test_every_refusal_has_one_shape(visitor, method, path, body, expected):
    player = visitor()
    path = path.replace("ID", player.play()["id"])
    headers = {"Content-Type": "application/json"}
    assert refusal(player.request(method, path, content=body, headers=headers)) == expected


def test_deeply_nested_json_is_refused(visitor):
    headers = {"Content-Type": "application/json"}
    answer = visitor().post("/api/games", content="[" * 50_000, headers=headers)
    # An older Python finds it too deep. A newer one reads to the end, and finds it unclosed.
    assert refusal(answer) in [(400, "bad_request"), (422, "bad_request")]


def test_the_countdown_of_yesterdays_game_is_over(visitor):
    waits = [visitor().ok("GET", f"/internal/next-code{day}") for day in ("", "?day=2026-12-24")]
    assert waits == [12 * 3600, 0]


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("rooms", {}),
        ("duels", {"opponent": "link"}),
        ("challenges", {"secret": "1234"}),
        ("class-games", {}),
    ],
)
def test_a_request_that_is_tried_again_makes_one_thing(visitor, path, body):
    def make(player, key):
        headers = {"Idempotency-Key": key}
        return player.post(f"/internal/{path}", json={"rules": {}, **body}, headers=headers).json()

    player = visitor()
    assert make(player, "one") == make(player, "one") != make(player, "two")
    assert make(player, "one") != make(visitor(), "one")


def test_a_class_board_keeps_its_released_kind(visitor):
    player = visitor()
    game = player.ok("POST", "/internal/class-games", rules={})["id"]
    assert player.ok("GET", f"/api/games/{game}")["kind"] == "chosen"


def test_a_size_that_is_no_whole_number_gets_a_plain_sentence(visitor):
    player = visitor()
    for answer in (
        player.post("/api/games", json={"length": 4.5}),
        player.get("/api/stats?length=x"),
    ):
        assert answer.json()["error"]["message"] == "The length must be a whole number from 2 to 8."


def test_a_shared_result_carries_its_link_only_where_others_can_open_it(backend):
    def last_line(**reach):
        with serving(backend, **reach) as served, Visitor(served.url) as player:
            game = player.play("1045", daily=True)["id"]
            return player.ok("GET", f"/internal/games/{game}/ending")["share"].splitlines()[-1]

    assert last_line() == "1. 🟡🟡🟡🟡"
    public = "http://games.example.org"
    assert last_line(public_url=public) == f"{public}/?daily=numbers&day=2026-12-25"
