import json

import pytest

GAME = ("--mode", "colours", "GOGY", "RRYY", "RGBB", "GPYO", "RBOY", "GOGY")


def test_review_unfolds_its_detail_on_request(command_here):
    plain, detailed = (
        command_here("review", *GAME).stdout,
        command_here("review", *GAME, "--detail").stdout,
    )
    assert "Perfect play averages 4.3 guesses." in plain
    assert "Cost:" not in plain
    for words in ("costliest guess was in row 3", "It contradicts row 1.", "Codes left: GOGY"):
        assert words in plain
    assert "Codes: 44 before, 7 after. Cost: 0.07. Luck: -0.25." in detailed
    assert "> 1b2c   7 #" in detailed


def test_review_counts_an_unfinished_game_as_given_up(command_here):
    review = json.loads(command_here("review", *GAME[:5], "--json").stdout)
    assert [move["after"] for move in review["moves"]] == [256, 44]
    assert "44 codes were left." in review["summary"]


def test_review_takes_the_last_game_played(command, command_here):
    assert command_here("review").returncode == 1
    command("play", "--mode", "colours", "--secret", "GOGY", typed="RRYY\nGOGY\n")
    review = json.loads(command_here("review", "--json").stdout)
    assert [move["guess"] for move in review["moves"]] == ["RRYY", "GOGY"]
    assert "other rules" in command_here("review", "--mode", "classic").stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["0123"], "Give the guesses too"),
        (["0123", "4567", "1123"], "Guess 2: 1123 repeats the digit 1"),
        (["0123", "0123", "4567"], "Guess 1 found the code"),
        (["--guesses", "1", "0123", "4567", "0123"], "ends after 1 guess"),
    ],
)
def test_review_refusals(command_here, arguments, message):
    result = command_here("review", *arguments)
    assert result.returncode == 2
    assert message in result.stderr
