import pytest

from bullscows import Rules
from bullscows.game.stats import figures, tally


@pytest.mark.parametrize(
    ("won", "played", "rate", "shown"),
    [
        (0, 0, 0, "0%"),
        (0, 5, 0, "0%"),
        (1, 3000, 0.1, "1%"),
        (2, 3, 66.7, "67%"),
        (199, 200, 99.5, "99%"),
        (2999, 3000, 99.9, "99%"),
        (7, 7, 100, "100%"),
    ],
)
def test_a_win_rate_is_all_or_nothing_only_when_it_is(won, played, rate, shown):
    stats = tally(Rules(), [(game < won, 5, 0, 60, False) for game in range(played)])
    assert (stats.win_rate, figures(stats)["Win rate"]) == (rate, shown)
