"""No address can use up the store, and no list or chore grows out of hand."""

from contextlib import contextmanager

import pytest

from bullscows import Rules
from bullscows.game.errors import OverLimit
from bullscows.play import games, players, starting
from bullscows.play.backend import Backend, Share, current_address
from bullscows.play.solo import history
from bullscows.play.together import challenges, duels
from bullscows.store import visitors
from bullscows.store.database import size_in_bytes

DAY = 24 * 3600


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(backend):
    backend.store._connection.execute("PRAGMA synchronous = OFF")


@contextmanager
def coming_from(address):
    token = current_address.set(address)
    yield
    current_address.reset(token)


def size(backend):
    with backend.store.read() as db:
        return size_in_bytes(db)


def flood(backend, name):
    """Start games with ever new cookies. Returns the refusal."""
    with pytest.raises(OverLimit) as refusal:
        for number in range(2_000):
            starting.new_game(backend, players.player_of(f"{name} {number}"), Rules())
    return refusal.value.code


def test_a_flood_of_new_players_stops_nobody_who_has_played_before(backend, clock):
    backend.share = Share(new_players=40_000, players=80_000, forgotten_each_day=80_000)
    with coming_from("school"):
        starting.new_game(backend, "pupil", Rules())
        clock.now += 2 * DAY
        assert flood(backend, "today") == "network_limit"
        assert starting.new_game(backend, "pupil", Rules())
        clock.now += DAY
        assert starting.new_game(backend, "newcomer", Rules())


def test_an_address_never_takes_the_last_of_the_room_and_freed_room_is_room(backend, clock):
    empty = size(backend)
    backend.most_bytes = empty + 200_000
    with coming_from("school"):
        begun = starting.new_game(backend, "pupil", Rules())
        assert flood(backend, "today") == "store_limit"
        assert games.guess(backend, "pupil", begun.id, "1234").game.rows
        clock.now += 400 * DAY
        restarted = Backend(backend.store, clock, most_bytes=backend.most_bytes)
        assert flood(restarted, "next year") == "store_limit"
    assert 140_000 < size(backend) - empty < 175_000
    with coming_from("elsewhere"):
        assert starting.new_game(backend, "another", Rules())
    list(players.clear_visitors(backend))
    with coming_from("school"):
        assert starting.new_game(backend, "pupil", Rules())
    with backend.store.read() as db:
        assert "school" not in "".join(db.iterdump())


def test_what_is_begun_cannot_grow_to_fill_the_store_either(backend):
    backend.most_bytes = 2_000_000
    with coming_from("school"), pytest.raises(OverLimit):
        starting.new_game(backend, "pupil", Rules())
        for _ in range(100):
            with backend.store.write() as db:
                db.execute("UPDATE games SET notes = notes || hex(zeroblob(20000))")
    assert size(backend) < backend.most_bytes


def test_housekeeping_is_linear_in_one_players_untouched_games(backend, clock, monkeypatch):
    monkeypatch.setattr(visitors, "ROWS_A_STEP", 10)

    def work_with(player, count):
        """In hundreds of SQLite's instructions."""
        for _ in range(count):
            last = starting.new_game(backend, player, Rules())
        games.guess(backend, player, last.id, "1234")
        clock.now += 31 * DAY
        ticks = []
        backend.store._connection.set_progress_handler(lambda: ticks.append(1), 100)
        list(players.clear_visitors(backend))
        assert len(history.games_of(backend, player, "", "", "", None, 999)) == count
        return len(ticks)

    assert 6 * work_with("few", 100) > work_with("many", 400)


def test_one_visitors_many_games_are_cleared_a_few_at_a_time(backend, clock, monkeypatch):
    monkeypatch.setattr(visitors, "ROWS_A_STEP", 3)
    for _ in range(7):
        starting.new_game(backend, "visitor", Rules())
    clock.now += 31 * DAY
    left = [
        len(history.games_of(backend, "visitor", "", "", "", None, 9))
        for _ in players.clear_visitors(backend)
    ]
    assert list(dict.fromkeys(left)) == [4, 1, 0]


def test_unfinished_duels_are_capped_for_host_and_guest(backend, monkeypatch):
    monkeypatch.setattr(duels, "MOST_UNFINISHED", 3)
    for _ in range(5):  # Those that were never begun at one device make way.
        duels.start(backend, "host", Rules(), "here")
    first, *_ = [duels.start(backend, "host", Rules(), "link").saved.id for _ in range(3)]
    another = duels.start(backend, "guest", Rules(), "link").saved.id
    with pytest.raises(OverLimit, match="3 unfinished duels"):
        duels.start(backend, "host", Rules(), "link")
    with pytest.raises(OverLimit, match="3 unfinished duels"):
        duels.hide(backend, "host", another, 1, None)
    duels.hide(backend, "host", first, 0, None)
    duels.hide(backend, "guest", first, 1, None)
    duels.resign(backend, "host", first, 0)
    assert duels.start(backend, "host", Rules(), "link")


@pytest.mark.parametrize("waiting", [3, 4])
def test_waiting_duels_are_paged_with_the_unfinished_games(backend, monkeypatch, waiting):
    monkeypatch.setattr(history, "ENTRIES_A_PAGE", 2)
    pages = [f"/?game={starting.new_game(backend, 'me', Rules(), '1234').id}" for _ in range(3)]
    pages += [
        f"/duel/{duels.start(backend, 'me', Rules(), 'link').saved.id}" for _ in range(waiting)
    ]
    listed, before = [], ""
    while before is not None:
        summaries, before = history.entries(backend, "me", False, before)
        assert 1 <= len(summaries) <= 2
        listed += [each.page for each in summaries]
    assert listed == pages[::-1]


def test_challenges_are_paged(visitor):
    sender = visitor()
    made = [sender.ok("POST", "/internal/challenges", rules={}, secret="1234") for _ in range(12)]
    first = sender.ok("GET", "/internal/challenges")
    last = sender.ok("GET", f"/internal/challenges?before={first['next']}")
    assert [each["id"] for each in first["challenges"] + last["challenges"]] == made[::-1]
    assert (len(last["challenges"]), last["next"]) == (2, None)


def test_a_challenge_has_only_so_many_tries(backend, monkeypatch):
    monkeypatch.setattr(challenges, "MOST_TRIES", 1)
    challenge = challenges.set_code(backend, "sender", Rules(), "1234", False).id
    begun = challenges.accept(backend, "first", challenge)
    with pytest.raises(OverLimit, match="its 1 try"):
        challenges.accept(backend, "second", challenge)
    assert challenges.accept(backend, "first", challenge).id == begun.id
