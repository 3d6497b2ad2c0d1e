"""What a game was, against whom, and how it ended."""

import pytest

from bullscows import Rules
from bullscows.game.errors import Conflict, NotFound
from bullscows.play import games, starting
from bullscows.play.classroom import pupils, rooms, rounds
from bullscows.play.solo import coaching, history, results
from bullscows.play.together import challenges, duels

ME, FRIEND = "me", "friend"
SMALL = Rules("colours", "easy")


def listed(backend, finished=True, player=ME):
    return [(each.what, each.outcome) for each in history.entries(backend, player, finished)[0]]


def duel(backend, opponent, *guesses, **options):
    duel_id = duels.start(backend, ME, SMALL, opponent, **options).saved.id
    seats = [ME, FRIEND if opponent == "link" else ME]
    for seat, secret in enumerate(("RRR", "GGG")):
        table = duels.hide(backend, seats[seat], duel_id, seat, secret)
    for turn, guess in enumerate(guesses):
        table = duels.guess(backend, seats[turn % 2], duel_id, turn % 2, guess, None)
    return table


def test_a_duel_is_one_entry_with_its_result_and_its_opponent(backend):
    drawn = duel(backend, "link", "GGG", "RRR", answering_turn=True)
    duel(backend, "here", "BBB", "RRR")
    duels.resign(backend, FRIEND, duel(backend, "link", "BBB").saved.id, 1)
    assert listed(backend) == [
        ("duel against a friend", "Your friend resigned. You won"),
        ("duel at one device", "Player 2 won in 1 guess"),
        ("duel against a friend", "Drawn after 1 guess each"),
    ]
    assert listed(backend, player=FRIEND)[0][1] == "You resigned. Your friend won"
    share = results.ending(backend, drawn.games[0]).share
    assert share == "Bullscows Colours, easy, duel against a friend: 1/10, drawn\n1. 🟡🟡🟡"


def test_every_unfinished_game_has_a_way_back_to_its_own_board(backend):
    waiting = duels.start(backend, ME, SMALL, "link").saved.id
    begun = duel(backend, "link", "BBB").saved.id
    for _ in range(6):
        duel(backend, "here", "GGG")
    board = starting.class_game(backend, ME, SMALL, None).id
    room = rooms.open_room(backend, FRIEND, SMALL, False).id
    rounds.start_round(backend, FRIEND, room, "RRR")
    rounds.guess(backend, ME, room, pupils.join(backend, ME, room, "Otter").game.id, "RRR", 1)
    starting.resume(backend, ME, Rules())
    daily = games.guess(backend, ME, starting.daily(backend, ME, Rules()).saved.id, "0123").id
    assert [(each.page, each.outcome) for each in history.entries(backend, ME, False)[0]] == [
        (f"/duel/{waiting}", "Waiting for your code"),
        (f"/?game={daily}", "In play, 1 guess"),
        (f"/race/{room}", "Won in 1 guess"),
        (f"/projector/{board}", "No guess yet"),
        (f"/duel/{begun}", "Your friend to play"),
    ]
    assert len(duels.unfinished(backend, ME)) == 2


@pytest.mark.parametrize("finished", [True, False])
def test_pages_of_entries_miss_nothing(backend, monkeypatch, finished):
    monkeypatch.setattr(history, "ENTRIES_A_PAGE", 2)
    made = [starting.new_game(backend, ME, SMALL, "RRR").id for _ in range(5)]
    for game in made:
        games.guess(backend, ME, game, "RRR" if finished else "GGG")
    pages, before = [], ""
    while before is not None:
        summaries, before = history.entries(backend, ME, finished, before)
        pages += [each.page for each in summaries]
    assert pages == [f"/?game={game}" for game in reversed(made)]


def test_a_game_is_listed_under_the_day_that_it_was_played(backend, clock):
    saved = starting.resume(backend, ME, SMALL)
    clock.now += 5 * 24 * 3600
    games.guess(backend, ME, saved.id, saved.game.secret)
    assert history.entries(backend, ME, True)[0][0].played_at == clock.now


def test_a_review_says_whose_guesses_they_are(backend):
    table = duel(backend, "link", "BBB", "RRR")
    mine, theirs = (coaching.review(backend, ME, saved.id).summary for saved in table.games)
    assert "Your friend" in theirs
    assert "Your friend" not in mine
    assert "gave up" not in mine


def test_the_sender_of_a_challenge_sees_the_tries_of_those_who_were_told(backend):
    challenge = challenges.set_code(backend, ME, SMALL, "RRR", False).id
    untold, named, nameless = (
        challenges.accept(backend, player, challenge, nickname)
        for player, nickname in (("early", ""), (FRIEND, " Otter "), ("other", ""))
    )
    with games.changing(backend, "early", untold.id) as saved:
        saved.nickname = None  # As 1.0.0 stored it.
    for saved, guess in ((untold, "RRR"), (named, "RRR"), (nameless, "GGG")):
        games.guess(backend, saved.player, saved.id, guess)
    (sent,) = challenges.sent(backend, ME, 10)
    assert [(each.guesser, each.outcome, each.review) for each in sent.tries] == [
        ("A friend", "In play, 1 guess", None),
        ("Otter", "Won in 1 guess", named.id),
    ]
    assert sent.others == 1
    assert "Otter" in coaching.review(backend, ME, named.id).summary
    for reader, saved in ((ME, untold), ("other", named)):
        with pytest.raises(NotFound):
            games.finished(backend, reader, saved.id)
    with pytest.raises(Conflict, match="your own"):
        challenges.accept(backend, ME, challenge)


def test_a_race_keeps_its_order_when_the_clock_goes_back(backend, clock):
    room = rooms.open_room(backend, ME, SMALL, False).id
    for name in "cba":
        pupils.join(backend, name, room, name)
    rounds.start_round(backend, ME, room, "RRR")
    for name, seconds in (("a", 60), ("b", -30), ("c", -3600)):
        clock.now += seconds
        rounds.guess(backend, name, room, rounds.pupils_view(backend, name, room).game.id, "RRR", 1)
    assert [each.nickname for each in rounds.standings(backend, ME, room)[1]] == ["a", "b", "c"]
