"""What linked devices share, what they never do, and what unlinking leaves."""

import pytest

from bullscows import Rules
from bullscows.game.errors import Conflict, NotFound, OverLimit
from bullscows.play import games, players, starting
from bullscows.play.moving import devices
from bullscows.play.moving.handing_over import hand_over
from bullscows.play.solo import history, puzzles, results
from tests.play.moving.lives import (
    DAY,
    all_games,
    dump,
    exported,
    finish,
    imported,
    link,
    long_history,
    miss,
    past,
    play,
    play_alone,
    play_with_others,
    solve,
    standing,
    todays,
    unlink,
)


def played(backend, *who):
    return [results.stats(backend, player, Rules()).played for player in who]


def test_both_have_the_whole_history_and_each_others_games_in_play(backend):
    play_alone(backend, "laptop")
    begun = starting.resume(backend, "laptop", Rules("colours"))
    games.guess(backend, "laptop", begun.id, miss(begun))
    starting.resume(backend, "phone", Rules("colours"))
    puzzle = puzzles.attempt(backend, "laptop", puzzles.puzzle_named("numbers-easy-7"))
    before = standing(backend, "laptop"), past(backend, "laptop")
    old_address = history.last_finished(backend, "laptop").id
    link(backend, "laptop", "phone")
    for device in ("laptop", "phone"):
        assert (standing(backend, device), past(backend, device)) == before
        assert players.remembered_rules(backend, device) == Rules("colours")
        assert starting.resume(backend, device, Rules("colours")).id == begun.id
        assert puzzles.attempt(backend, device, puzzle.puzzle).saved.id == puzzle.saved.id
    assert games.finished(backend, "laptop", old_address).game.status == "won"

    backend.clock.now += DAY
    finish(backend, "laptop", todays(backend, "phone"))
    solve(backend, "phone", "numbers-easy-9")
    results.reset_stats(backend, "phone", Rules("classic"))
    assert standing(backend, "laptop") == standing(backend, "phone") != before[0]
    assert exported(backend, "laptop") == exported(backend, "phone")


def test_games_that_both_had_are_there_once(backend):
    play(backend, "laptop")
    imported(backend, "phone", exported(backend, "laptop"))
    play(backend, "phone")
    link(backend, "laptop", "phone")
    assert played(backend, "laptop", "phone") == [2, 2]


@pytest.mark.parametrize("pair", [("laptop", "phone"), ("phone", "laptop")])
def test_of_two_tries_in_play_the_lesser_is_kept_and_waits_for_the_further(backend, pair):
    lesser, further = todays(backend, "laptop"), todays(backend, "phone")
    games.guess(backend, "laptop", lesser.id, "0123")
    for guess in ("4567", "2389"):
        games.guess(backend, "phone", further.id, guess)
    assert link(backend, *pair).second_tries == 1
    assert todays(backend, "laptop").id == further.id
    assert games.get(backend, "laptop", lesser.id).second_try == "2026-12-25"
    with pytest.raises(Conflict, match="other try stands"):
        games.give_up(backend, "laptop", lesser.id)
    with pytest.raises(Conflict, match="other try stands"):
        games.guess(backend, "laptop", lesser.id, "4567")
    for saved in (further, lesser):
        finish(backend, "laptop", saved, misses=0)
    assert [len(saved["guesses"]) for saved in exported(backend, "phone")["games"]] == [3, 2]
    assert played(backend, "phone") == [1]


@pytest.mark.parametrize("pair", [("mine", "other"), ("other", "mine")])
@pytest.mark.parametrize("when", ["before", "after", "imported after"])
def test_no_game_with_other_people_crosses(backend, pair, when):
    if when == "before":
        play_with_others(backend, "mine")
    link(backend, *pair)
    if when == "after":
        play_with_others(backend, "mine")
    if when == "imported after":
        play_with_others(backend, "elsewhere")
        imported(backend, "mine", exported(backend, "elsewhere"))
    own = history.games_of(backend, "mine", "", "", "", None, 100)
    assert len(own) == len(past(backend, "mine")) == len(exported(backend, "mine")["games"]) == 5
    assert history.games_of(backend, "other", "", "", "", None, 100) == past(backend, "other") == []
    assert exported(backend, "other")["games"] == []
    for saved in own:
        with pytest.raises(NotFound):
            games.finished(backend, "other", saved.id)
    assert imported(backend, "other", exported(backend, "mine")) == (5, 0)


@pytest.mark.parametrize("by", ["laptop", "phone"])
def test_an_unlinked_device_keeps_every_game_and_plays_on(backend, by):
    for player in ("laptop", "laptop", "phone"):
        play(backend, player)
    link(backend, "laptop", "phone")
    together, begun = play(backend, "phone"), starting.resume(backend, "phone", Rules("colours"))
    games.guess(backend, "phone", begun.id, miss(begun))
    unlink(backend, by, "phone")
    assert played(backend, "laptop", "phone") == [4, 4]
    assert devices.linked_with(backend, "laptop") == devices.linked_with(backend, "phone") == []
    assert bool(devices.news_for(backend, "phone")) == (by == "laptop")
    assert games.finished(backend, "phone", together.id).game.status == "won"
    assert finish(backend, "phone", begun).game.status == "won"
    assert starting.next_game(backend, "phone", begun.id).game.rules == Rules("colours")
    assert len(games.get(backend, "laptop", begun.id).game.rows) == 1
    with pytest.raises(NotFound):
        games.get(backend, "phone", play(backend, "laptop").id)

    link(backend, "phone", "laptop")
    assert played(backend, "laptop", "phone") == [5, 5]
    assert games.get(backend, "laptop", begun.id).game.status == "won"
    assert devices.news_for(backend, "phone") is None
    with backend.store.read() as db:
        assert db.execute("SELECT count(*) FROM games").fetchone()[0] == 7


def test_a_game_that_both_played_on_while_apart_is_kept_twice(backend):
    link(backend, "laptop", "phone")
    begun = starting.new_game(backend, "phone", Rules(), "1234")
    unlink(backend, "laptop", "phone")
    games.guess(backend, "laptop", begun.id, "5678")
    games.guess(backend, "phone", begun.id, "9012")
    for _ in range(2):
        link(backend, "laptop", "phone")
        unlink(backend, "laptop", "phone")
        kept = all_games(backend, "phone")
        assert sorted(saved.game.rows[0].guess for saved in kept) == ["5678", "9012"]


def test_a_device_keeps_what_it_played_while_linked_to_an_earlier_one(backend):
    link(backend, "laptop", "old phone")
    play(backend, "old phone")
    unlink(backend, "laptop", "old phone")
    link(backend, "laptop", "stranger")
    unlink(backend, "stranger", "laptop")
    assert played(backend, "laptop") == [1]


def test_a_third_device_joins_from_either_end_but_two_sets_never_merge(backend):
    link(backend, "a", "b")
    play(backend, "c")
    link(backend, "c", "b")
    assert played(backend, *"abc") == [1, 1, 1]
    link(backend, "x", "y")
    for pair, words in (("ac", "linked already"), ("ax", "Unlink one of them")):
        with pytest.raises(Conflict, match=words):
            link(backend, *pair)
    with pytest.raises(NotFound):
        devices.unlink(backend, "x", devices.linked_with(backend, "a")[0].number)
    for device in "defghij":
        link(backend, "a", device)
    with pytest.raises(OverLimit):
        link(backend, "a", "k")


def test_too_many_games_between_them_changes_nothing(backend):
    backend.most_games_each = 3
    imported(backend, "laptop", long_history(3))
    play(backend, "phone")
    before = dump(backend)
    with pytest.raises(OverLimit):
        link(backend, "laptop", "phone")
    assert dump(backend) == before


def test_tidying_clears_only_linked_visitors_who_never_played(backend, clock):
    link(backend, "a", "b")
    link(backend, "x", "y")
    play(backend, "a")
    clock.now += 40 * DAY
    list(players.clear_visitors(backend))
    assert [len(devices.linked_with(backend, player)) for player in "bx"] == [2, 0]


@pytest.mark.parametrize(
    ("linked_to_phone", "on_phone"), [(None, 0), ("browser", 3), ("terminal", 3), ("both", 3)]
)
def test_a_browser_joins_the_terminal(backend, linked_to_phone, on_phone):
    terminal = players.local_player(backend)
    play(backend, "browser")
    imported(backend, terminal, exported(backend, "browser"))
    play(backend, terminal)
    for name, player in (("browser", "browser"), ("terminal", terminal)):
        if linked_to_phone in (name, "both"):
            link(backend, player, "phone")
    play(backend, "browser")
    play_with_others(backend, "browser")
    hand_over(backend, "browser", terminal)
    assert played(backend, terminal, "phone", "browser") == [3, on_phone, 0]
    assert len(past(backend, terminal)) == 3 + 5
    play(backend, terminal)
    assert played(backend, "phone") == [on_phone and 4]


def test_joining_the_terminal_links_the_devices_of_both_and_keeps_a_duel_once(backend):
    terminal = players.local_player(backend)
    link(backend, "browser", "phone")
    link(backend, terminal, "tablet")
    play(backend, "phone")
    play(backend, "tablet")
    play_with_others(backend, "browser")
    imported(backend, terminal, exported(backend, "browser"))
    hand_over(backend, "browser", terminal)
    assert played(backend, terminal, "phone", "tablet") == [2, 2, 2]
    assert len(devices.linked_with(backend, "phone")) == 3
    assert len(past(backend, terminal)) == 2 + 5
    assert not any(saved.has_lost_its_contest for saved in all_games(backend, terminal))
