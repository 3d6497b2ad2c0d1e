import json
import re
from dataclasses import asdict
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bullscows import BullscowsError, Game, Rules, coach, solver
from bullscows.coach.aids import Misfit
from bullscows.coach.review import Part, last_move
from bullscows.coach.review import review as review_of
from bullscows.game.scoring import score
from tests.coach.positions import codes_of, fitting

COLOURS = Rules("colours")


def finished(rules, secret, guesses):
    game = Game(rules, secret)
    for guess in guesses:
        if game.status == "playing":
            game.guess(guess)
    if game.status == "playing":
        game.give_up()
    return game


def test_the_figures_of_a_known_game():
    steps = []
    game = Game(COLOURS, "GOGY", ["RRYY", "RGBB", "GPYO", "RBOY", "GOGY"])
    review = review_of(game, progress=lambda *step: steps.append(step))
    assert (round(review.par, 4), review.exact) == (4.3403, True)
    assert [
        (m.before, m.after, m.fits, round(m.cost, 4), round(m.luck, 4), m.grade)
        for m in review.moves
    ] == [
        (1296, 256, True, 0.0594, -0.1081, "good"),
        (256, 44, True, 0.0195, -0.1545, "good"),
        (44, 7, True, 0.0682, -0.25, "good"),
        (7, 1, False, 0, 0, "clever"),
        (1, 1, True, 0, 0, "best"),
    ]
    assert review.summary == (
        "Perfect play averages 4.3 guesses. Your choices cost 0.1. Bad luck cost 0.6."
    )
    assert review.costliest == 3
    assert [m.contradicts for m in review.moves] == [None, None, None, Misfit(1, 2, 0), None]
    assert [set(m.codes) for m in review.moves] == [
        set(),
        set(),
        fitting(COLOURS, game.rows[:3]),
        {"GOGY"},
        {"GOGY"},
    ]
    assert last_move(COLOURS, game.rows[:3]) == review.moves[2]
    assert steps == sorted(steps)
    assert set(steps) == {(done, 5) for done in range(6)}
    assert json.loads(json.dumps(asdict(review)))["moves"][0]["split"][0]["codes"] == 256


@given(st.data(), st.sampled_from(["colours", "classic"]), st.integers(0, 3))
@settings(max_examples=30)
def test_every_won_game_adds_up(data, mode, spare):
    guesses = data.draw(st.lists(codes_of(Rules(mode, "easy")), min_size=1, max_size=7))
    rules = Rules(mode, "easy", guesses=len(guesses) + spare)
    game = finished(rules, guesses[-1], guesses)
    review = review_of(game)
    assert review.par + sum(m.cost - m.luck for m in review.moves) == pytest.approx(len(game.rows))
    for number, move in enumerate(review.moves):
        before = fitting(rules, game.rows[:number])
        assert move.cost >= 0
        assert move.fits == (move.guess in before)
        assert Part(move.bulls, move.cows, move.after) in move.split
        for split in (move.split, move.best_split):
            assert sum(part.codes for part in split) == move.before == len(before)
            assert [(p.bulls, p.cows) for p in split] == sorted({(p.bulls, p.cows) for p in split})


@pytest.mark.parametrize(
    ("rules", "secret", "opening"),
    [
        (COLOURS, "RRRO", ["RRRR"]),
        (COLOURS, "GOGY", []),
        (Rules(), "0129", ["4567", "0123"]),
        (Rules(level="easy"), "019", ["012"]),
    ],
)
def test_following_the_hint_is_never_a_mistake(rules, secret, opening):
    game = Game(rules, secret, opening)
    while game.status == "playing":
        game.guess(solver.suggest(rules, game.rows).guess)
    hinted = range(len(opening) + 1, len(game.rows) + 1)
    told, untold = (review_of(game, hinted=h).moves[len(opening) :] for h in (hinted, ()))
    assert {move.grade for move in told} == {"hinted"}
    assert {move.grade for move in untold} <= {"best", "good"}
    assert any(move.cost for move in told)


@pytest.mark.parametrize(
    ("given_help", "words", "costliest"),
    [
        ({"hinted": range(1, 6)}, "Every guess was a hint. The hints cost 0.1. Bad luck", None),
        ({"hinted": [3]}, "1 guess was a hint, which cost 0.1. Your own choices cost 0.1.", 1),
        ({"aided": True}, "With help from Why? or a training aid, the choices cost 0.1.", 3),
    ],
)
def test_help_is_never_praised_as_the_player_s_choice(given_help, words, costliest):
    game = Game(COLOURS, "GOGY", ["RRYY", "RGBB", "GPYO", "RBOY", "GOGY"])
    review = review_of(game, **given_help)
    assert words in review.summary
    assert "Your choices" not in review.summary
    assert review.costliest == costliest


def test_poor_guesses_are_told_why():
    moves = review_of(finished(COLOURS, "GOGY", ["RRRR", "RRRR", "RRRY"])).moves
    assert [move.grade for move in moves] == ["mistake", "wasted", "mistake"]
    assert (moves[1].cost, moves[1].luck) == (pytest.approx(1), 0)
    assert "it was tried in row 1" in moves[1].comment
    assert "row 1 would have scored 3 bulls" in moves[2].comment


@pytest.mark.parametrize(
    ("rules", "codes", "grade", "cost"),
    [
        (Rules(), "6735 1725 1726 1728 7125 5721 8725 8527 8721 8125 4725", "wasted", 1),
        (Rules(level="easy"), "509 420 429 924 129 192 189 109 019 409 609", "best", 0),
        (Rules(), "1239 1234 1243 1324 2134 4231 3214 1432 4321 1342 5678", "wasted", 1),
        (Rules("colours", guesses=4), "GOGY RRYY RGBB GPYO RBOY", "wasted", 1),
        (Rules(length=6, guesses=2), "012345 678901 678902", "wasted", 1),
    ],
)
def test_on_the_last_allowed_row_only_a_guess_that_fits_is_best(rules, codes, grade, cost):
    secret, *guesses = codes.split()
    game = Game(rules, secret, guesses)
    last = review_of(game).moves[-1]
    assert (last.grade, last.cost) == (grade, cost)
    assert coach.ruled_out(game.rows[:-1], last.best) is None
    assert last.luck < 0 if last.fits else last.luck == 0


def test_with_two_rows_left_a_sure_win_beats_a_quick_one():
    rules, opening = Rules("classic", "easy", guesses=5), ["124", "567", "128"]
    assert fitting(rules, Game(rules, "123", opening).rows) == {"120", "123", "129"}
    risky = review_of(finished(rules, "123", [*opening, "120"])).moves[-1]
    assert (risky.grade, risky.cost) == ("mistake", pytest.approx(1 / 3))
    assert "could find 2 of the 3 codes" in risky.comment
    assert len({score(code, risky.best) for code in ("120", "123", "129")}) == 3


@cache
def found_in_time(rules, codes, left, guess=None):
    """By brute force: the most codes that can be found, after this guess or the best."""
    if not left or not codes:
        return 0
    if guess is None:
        return max(found_in_time(rules, codes, left, each) for each in rules.codes())
    parts = {}
    for code in codes - {guess}:
        parts.setdefault(score(code, guess), set()).add(code)
    later = (found_in_time(rules, frozenset(part), left - 1) for part in parts.values())
    return (guess in codes) + sum(later)


@given(st.data(), st.sampled_from([(2, 6, False), (3, 3, True), (4, 4, False)]), st.integers(1, 5))
@settings(max_examples=30)
def test_grade_cost_and_best_guess_agree_and_never_favour_a_loss(data, sizes, allowed):
    chosen = dict(zip(("length", "symbols", "repeats"), sizes, strict=True))
    plain, rules = Rules(**chosen), Rules(**chosen, guesses=allowed)
    secret, *guesses = data.draw(st.lists(codes_of(rules), min_size=allowed + 1, max_size=6))
    game = finished(rules, secret, guesses)
    for row, move in enumerate(review_of(game, hinted=[2]).moves):
        codes, left = fitting(rules, game.rows[:row]), allowed - row
        assert found_in_time(plain, codes, left, move.best) == found_in_time(plain, codes, left)
        assert (move.cost == 0) == (move.best == move.guess)
        assert (move.grade == "best") == (move.cost == 0 and move.fits and not move.hinted)
        assert (move.contradicts is None) == move.fits
        if not move.cost:
            assert move.grade in ("best", "clever", "hinted")
        if move.grade == "wasted":
            assert (move.cost, move.luck) == (1, 0)
        if found_in_time(plain, codes, left, move.guess) < found_in_time(plain, codes, left):
            assert move.grade not in ("best", "clever")
        instead = review_of(finished(rules, secret, [*guesses[:row], move.best]))
        assert instead.moves[row].cost == 0


def test_a_review_can_be_abandoned_in_the_middle_of_a_row():
    steps = []

    def progress(done, rows):
        steps.append(done)
        if len(steps) == 10:
            raise TimeoutError

    with pytest.raises(TimeoutError):
        review_of(finished(COLOURS, "GOGY", ["RRYY"]), progress=progress)
    assert set(steps) == {0}


def test_an_estimated_par_allows_for_an_opening_that_tells_more_than_later_guesses():
    rules = Rules(length=8, symbols=2, repeats=True)
    review = review_of(Game(rules, "01101001", ["00001111", "01101001"]))
    assert not review.exact
    assert review.par == pytest.approx(1104 / 256, abs=0.3)


def test_a_game_given_up_at_once():
    review = review_of(finished(COLOURS, "GOGY", []))
    assert review.moves == ()
    assert review.summary.startswith("You gave up before the first guess.")


def test_a_game_in_play_is_refused():
    with pytest.raises(BullscowsError, match="still in play"):
        review_of(Game(COLOURS, "GOGY", ["RRYY"]))


def test_estimates_are_named_and_still_add_up():
    game = Game(Rules(level="hard"), "01234", ["56780", "12390", "21403", "01234"])
    review = review_of(game)
    assert [review.exact, review.moves[0].exact, review.moves[-1].exact] == [False, False, True]
    assert "about" in review.summary
    assert "are estimates" in review.summary
    assert review.par + sum(m.cost - m.luck for m in review.moves) == pytest.approx(4)


@pytest.mark.parametrize(
    ("allowed", "options", "outcome"),
    [
        (2, {}, "You ran out of guesses"),
        (2, {"guesser": "Player 2", "stopped": True}, "Player 2 ran out of guesses"),
        (10, {}, "You gave up after 2 guesses"),
        (10, {"guesser": "Your friend"}, "Your friend gave up after 2 guesses"),
        (10, {"stopped": True}, "The game ended after 2 guesses"),
    ],
)
def test_the_summary_says_how_a_game_was_lost(allowed, options, outcome):
    game = finished(Rules("colours", guesses=allowed), "GOGY", ["RRYY", "RGBB"])
    assert review_of(game, **options).summary.startswith(f"{outcome}. 44 codes were left.")


@st.composite
def short_games(draw):
    """Games that often reach their last allowed rows, with repeated guesses and wins among them."""
    rules = Rules("colours", "easy", guesses=draw(st.integers(1, 6)))
    pool = draw(st.lists(codes_of(rules), min_size=3, max_size=6, unique=True))
    return finished(rules, pool[0], draw(st.lists(st.sampled_from(pool), min_size=1, max_size=6)))


@given(short_games(), st.booleans())
@settings(max_examples=25)
def test_nobody_is_told_that_another_player_s_guesses_are_theirs(game, stopped):
    review = review_of(game, hinted=[2], guesser="The computer", stopped=stopped)
    assert re.search("The computer's choices", review.summary)
    assert not re.search(r"\byour?\b", str(review), re.IGNORECASE)


@given(short_games())
@settings(max_examples=25)
def test_the_figures_of_a_summary_add_up_as_they_are_shown(game):
    review, left = review_of(game), len(fitting(game.rules, game.rows))

    def tenths(words):
        found = re.search(rf"(?:{words}) (\d+)\.(\d)", review.summary)
        return int(found[1] + found[2]) if found else 0

    luck = tenths("saved") - tenths("Bad luck cost")
    length = tenths("averages") + tenths("choices cost") - luck
    more = 10 if "Only one code was left" in review.summary else tenths("taken about")
    if game.status == "lost":
        assert abs(more / 10 - solver.guesses_needed(game.rules, game.rows).total / left) <= 0.0501
    if game.status == "won" or game.guesses_left:
        assert length == 10 * len(game.rows) + more
    assert abs(luck / 10 - sum(move.luck for move in review.moves)) <= 0.15
    assert tenths("That makes") == (length if game.status == "lost" and game.guesses_left else 0)


@pytest.mark.parametrize(
    ("allowed", "ending"),
    [
        (10, "Finding the code would have taken 1 more guess."),
        (11, "would have taken 1 more guess. That makes 11.0 in all."),
    ],
)
def test_one_code_left_takes_one_more_guess(allowed, ending):
    guesses = "2814 7860 1038 2604 1584 4082 8047 1042 4126 7159"
    game = finished(Rules("classic", guesses=allowed), "5894", guesses.split())
    summary = review_of(game).summary
    assert "Only one code was left." in summary
    assert summary.endswith(ending)
