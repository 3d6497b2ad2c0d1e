"""What a player's choices cost, and how many fitted."""

import json

import pytest

import bullscows
from bullscows import Game, Rules
from bullscows.play import games, players, starting
from bullscows.play.solo import coaching, progress, results
from bullscows.play.solo.choices import RECENT_GAMES, choices, find_cost

ME = "me"
SMALL = Rules("colours", "easy")


def win(backend, *misses, player=ME, hint=False):
    """Each miss is a code that is not the secret, and the same each time that it is named."""
    saved = starting.new_game(backend, player, SMALL)
    others = [code for code in SMALL.codes() if code != saved.game.secret]
    if hint:
        coaching.hint(backend, player, saved.id)
    for guess in (*(others[miss] for miss in misses), saved.game.secret):
        saved = games.guess(backend, player, saved.id, guess)
    return saved


def cost_of(saved):
    game = Game(SMALL, saved.game.secret, [row.guess for row in saved.game.rows])
    return sum(move.cost for move in bullscows.review(game).moves)


def with_costs(backend):
    for game_id in choices(backend, ME, SMALL).unknown:
        find_cost(backend, ME, game_id)
    return choices(backend, ME, SMALL)


def test_the_figures_are_of_the_last_20_games_with_no_help(backend):
    earlier = [win(backend, 0, 0, 0) for _ in range(3)]
    latest = [win(backend, 8) for _ in range(RECENT_GAMES - 1)] + [win(backend, 8, 8)]
    win(backend, 0, 0, hint=True)
    games.guess(backend, ME, starting.new_game(backend, ME, SMALL, "RRR").id, "RRR")
    starting.new_game(backend, ME, SMALL)
    before = choices(backend, ME, SMALL)
    assert (before.latest.cost, before.latest.fitted) == (None, round(100 * 40 / 41, 1))
    assert before.unknown == [saved.id for saved in reversed(earlier + latest)]
    found = with_costs(backend)
    assert found.latest.cost == pytest.approx(sum(map(cost_of, latest)) / 20, abs=0.005)
    assert (found.earlier.games, found.earlier.fitted) == (3, 50)
    assert [each.cost for each in found.trend] == [round(cost_of(s), 2) for s in earlier + latest]
    worst = found.mistakes[0]
    assert (worst.game, worst.row, worst.cost) == (latest[-1].id, 2, 1)
    assert results.stats(backend, ME, SMALL).with_help == 1


def test_a_cost_is_found_once_outlasts_a_note_and_goes_with_a_reset(backend, monkeypatch):
    saved = win(backend, 3, 3)
    cost = find_cost(backend, ME, saved.id)
    games.set_notes(backend, ME, saved.id, "R", "out")
    monkeypatch.delattr(coaching, "review")
    assert find_cost(backend, ME, saved.id) == cost >= 1
    results.reset_stats(backend, ME, SMALL)
    after = progress.stats_and_choices(backend, ME, SMALL)
    assert (after.cost, after.fitted) == (None, None)


def test_a_played_hint_is_not_the_players_choice(backend):
    saved = starting.new_game(backend, ME, Rules())
    while saved.game.status == "playing":
        saved = games.guess(backend, ME, saved.id, coaching.hint(backend, ME, saved.id).guess)
    assert find_cost(backend, ME, saved.id) == 0


def test_the_command_and_the_api_give_the_cost_and_the_share_that_fitted(
    backend, visitor, secret, command_here
):
    chosen = ["stats", "--mode", "colours", "--level", "easy"]
    assert json.loads(command_here(*chosen, "--json").stdout)["fitted"] is None
    saved = win(backend, 5, 5, player=players.local_player(backend))
    told = json.loads(command_here(*chosen, "--json").stdout)
    assert (told["cost"], told["fitted"]) == (round(cost_of(saved), 2), 66.7)
    shown = command_here(*chosen).stdout
    for words in (f"cost {told['cost']:.2f}", "66.7%", "in row 2", "Days in a row: 0", "Puzzles"):
        assert words in shown
    player = visitor()
    game = player.ok("POST", "/api/games", mode="colours", level="easy")["id"]
    miss = "RRR" if secret(game) != "RRR" else "GGG"
    for guess in (miss, miss, secret(game)):
        player.ok("POST", f"/api/games/{game}/guesses", guess=guess)
    answer = player.ok("GET", "/api/stats?mode=colours&level=easy")
    assert answer.keys() == told.keys()
    assert (answer["cost"] > 1, answer["fitted"]) == (True, 66.7)
    assert visitor().post(f"/internal/games/{game}/cost").status_code == 404
