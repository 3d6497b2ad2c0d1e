from random import Random

import pytest

from bullscows import Game, Rules, solver
from bullscows.game.errors import Conflict, Forbidden, NotFound
from bullscows.game.scoring import score
from bullscows.play import games, players
from bullscows.play.solo import coaching, history, results
from bullscows.play.together import challenges, computer, duels
from bullscows.play.together.duel_results import duel_results


def begin(backend, rules=None, **options):
    """Host hides 1234 and guest hides 5678."""
    duel_id = duels.start(backend, "host", rules or Rules(), "link", **options).saved.id
    duels.hide(backend, "host", duel_id, 0, "1234")
    return duels.hide(backend, "guest", duel_id, 1, "5678")


def play(backend, table, *guesses):
    for guess in guesses:
        player = table.saved.players[table.turn]
        table = duels.guess(backend, player, table.saved.id, table.turn, guess, None)
    return table


@pytest.mark.parametrize(
    ("answering_turn", "guesses", "winner"),
    [
        (False, ["5678"], 0),
        (False, ["0123", "1234"], 1),
        (True, ["5678", "1234"], None),
        (True, ["5678", "0123"], 0),
        (True, ["0123", "1234"], 1),
        (False, ["0123"] * 4, None),
        (False, ["0123"] * 3 + ["1234"], 1),
    ],
)
def test_how_a_duel_ends(backend, answering_turn, guesses, winner):
    table = play(backend, begin(backend, Rules(guesses=2), answering_turn=answering_turn), *guesses)
    assert (table.is_over, table.duel.winner) == (True, winner)
    assert [table.shown_secret("guest", seat) for seat in (0, 1)] == ["1234", "5678"]
    assert results.rules_played(backend, "host") == []


def test_the_server_decides_turns_and_seats(backend):
    table = begin(backend)
    duel_id = table.saved.id
    with pytest.raises(Conflict, match="not your turn"):
        duels.guess(backend, "guest", duel_id, 1, "1234", None)
    with pytest.raises(Forbidden):
        duels.guess(backend, "guest", duel_id, 0, "5678", None)
    with pytest.raises(Forbidden):
        duels.hide(backend, "third", duel_id, 1, "9012")
    with pytest.raises(Conflict, match="already set"):
        duels.hide(backend, "guest", duel_id, 1, "9012")
    for shortcut in (lambda *mine: games.guess(*mine, "1234"), games.give_up):
        with pytest.raises(Conflict, match="part of a duel"):
            shortcut(backend, "guest", table.games[1].id)


def test_hints_are_off_unless_allowed(backend):
    for helping in (coaching.hint, coaching.aids, coaching.explain):
        with pytest.raises(Forbidden, match="Hints are off"):
            helping(backend, "host", begin(backend).games[0].id)
    assert (
        coaching.hint(backend, "host", begin(backend, hints_allowed=True).games[0].id).remaining
        == 5040
    )


def test_either_side_can_be_reviewed_but_only_at_the_end(backend):
    table = play(backend, begin(backend, Rules(symbols=9, guesses=1)), "0123")
    with pytest.raises(Conflict, match="still in play"):
        games.finished(backend, "host", table.games[0].id)
    play(backend, table, "0123")
    assert [games.finished(backend, "host", g.id).shown_secret for g in table.games] == [
        "5678",
        "1234",
    ]


def test_a_rematch_is_shared_and_has_the_other_player_first(backend):
    duel_id = begin(backend).saved.id
    assert duels.resign(backend, "host", duel_id, 0).duel.winner == 1
    again = duels.rematch(backend, "guest", duel_id).saved
    assert duels.rematch(backend, "host", duel_id).saved.id == again.id
    assert (again.first, again.secrets, again.players) == (1, [None, None], ["host", "guest"])


def test_clearing_visitors_leaves_a_played_duel_whole(backend, clock):
    table = play(backend, begin(backend), "5678")
    clock.now += 400 * 24 * 3600
    list(players.clear_visitors(backend))
    assert duels.look(backend, "guest", table.saved.id).duel.winner == 0


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_the_computer_sees_only_scores(backend, level):
    """Against different secrets, it plays the same guess for as long as the scores are the same."""
    rules = Rules("colours", "easy")
    replies = {}
    for secret in list(rules.codes())[::9]:
        backend.random = Random(3)
        duel_id = duels.start(backend, "me", rules, level).saved.id
        table = duels.hide(backend, "me", duel_id, 0, secret)
        miss = "RRR" if table.saved.secrets[1] != "RRR" else "YYY"
        while not table.is_over:
            seen = table.games[1].game.rows
            duels.guess(backend, "me", duel_id, 0, miss, None)
            table = duels.let_computer_play(backend, "me", duel_id)
            reply = table.games[1].game.rows[-1].guess
            assert replies.setdefault(seen, reply) == reply
    assert len(replies) > 24


def test_the_computers_levels_play_as_they_say():
    rules, random = Rules("colours", "easy"), Random(5)
    lengths, misfits = {}, {}
    for level in ("easy", "medium", "hard"):
        lengths[level] = misfits[level] = 0
        for secret in rules.codes():
            game = Game(rules, secret)
            while game.status == "playing":
                guess = computer.choose(level, rules, game.rows, random, seed=7)
                misfits[level] += any(score(guess, row.guess) != row.score for row in game.rows)
                game.guess(guess)
            lengths[level] += len(game.rows)
    assert misfits["easy"] > misfits["medium"] == 0
    assert lengths["easy"] > lengths["medium"] > lengths["hard"] == solver.prove(rules).total


@pytest.mark.parametrize("mode", ["numbers", "colours", "classic"])
def test_a_shuffle_keeps_every_code_legal_and_every_score(mode):
    rules = Rules(mode, "easy")
    codes = list(rules.codes())
    for seed in range(5):
        shuffle = computer.Shuffle(rules, seed)
        moved = [shuffle.apply(code) for code in codes]
        assert sorted(moved) == sorted(codes)
        assert [shuffle.undo(code) for code in moved] == codes
        assert [score(code, moved[77]) for code in moved] == [score(c, codes[77]) for c in codes]


@pytest.mark.parametrize("mode", ["numbers", "colours", "classic"])
def test_the_hard_computer_opens_differently_from_duel_to_rematch(backend, mode):
    table, openings = duels.start(backend, "me", Rules(mode), "hard"), set()
    for _ in range(8):
        duel_id = table.saved.id
        table = duels.hide(backend, "me", duel_id, 0, None)
        if table.turn == 0:
            play(backend, table, table.saved.secrets[0])
        table = duels.let_computer_play(backend, "me", duel_id)
        openings.add(table.games[1].game.rows[0].guess)
        if not table.is_over:
            duels.resign(backend, "me", duel_id, 0)
        table = duels.rematch(backend, "me", duel_id)
    assert len(openings) >= 7


def test_a_run_of_rematches_keeps_its_score_and_each_players_results(backend, monkeypatch):
    monkeypatch.setattr("bullscows.play.together.duel_results.DUELS_A_STEP", 2)
    table, scores = begin(backend, answering_turn=True), []
    for guesses in (["5678", "0123"], ["1234", "5678"], ["5678", "9012"], ["1234", "0123"]):
        scores.append(play(backend, table, *guesses).score)
        again = duels.rematch(backend, "host", table.saved.id).saved.id
        duels.hide(backend, "host", again, 0, "1234")
        table = duels.hide(backend, "guest", again, 1, "5678")
    assert scores == [((1, 0), 0), ((1, 0), 1), ((2, 0), 1), ((2, 1), 1)]
    assert table.score == scores[-1]
    assert [tuple(vars(*duel_results(backend, who)).values()) for who in ("host", "guest")] == [
        ("Friends", 2, 1, 1),
        ("Friends", 1, 1, 2),
    ]


def test_only_its_players_can_cancel_a_duel_and_only_before_it_begins(backend):
    duel_id = duels.start(backend, "host", Rules(), "link").saved.id
    with pytest.raises(Forbidden):
        duels.cancel(backend, "guest", duel_id)
    for _ in range(2):
        duels.cancel(backend, "host", duel_id)
    with pytest.raises(NotFound, match="cancelled"):
        duels.hide(backend, "guest", duel_id, 1, "5678")
    with pytest.raises(Conflict, match="begun"):
        duels.cancel(backend, "host", begin(backend).saved.id)


def test_a_closed_challenge_takes_no_new_try_and_keeps_those_begun(backend):
    challenge = challenges.set_code(backend, "host", Rules(), "1234", True).id
    begun = challenges.accept(backend, "guest", challenge).id
    with pytest.raises(Forbidden):
        challenges.close(backend, "guest", challenge)
    challenges.close(backend, "host", challenge)
    for way_in in (challenges.visit, challenges.accept):
        with pytest.raises(NotFound, match="closed"):
            way_in(backend, "third", challenge)
        assert way_in(backend, "guest", challenge)
    coaching.hint(backend, "guest", begun)
    games.guess(backend, "guest", begun, "1234")
    (sent,) = challenges.sent(backend, "host", 9)
    assert [each.outcome for each in sent.tries] == ["Won in 1 guess, with help"]


def test_a_duel_won_with_help_says_so_to_both(backend):
    table = begin(backend, hints_allowed=True)
    coaching.hint(backend, "host", table.games[0].id)
    play(backend, table, "5678")
    assert [history.entries(backend, who, True)[0][0].outcome for who in ("host", "guest")] == [
        "You won in 1 guess, with help",
        "Your friend won in 1 guess, with help",
    ]
    assert duel_results(backend, "host") == []
