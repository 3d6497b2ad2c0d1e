"""Earlier days' codes, and the streak of days."""

from datetime import date

import pytest

from bullscows import BadInput, Rules
from bullscows.game.daily import daily_code
from bullscows.play import games, starting
from bullscows.play.solo import days, results

ME, DAY = "me", 24 * 3600


def win(backend, mode="numbers", day=None):
    saved = starting.daily(backend, ME, Rules(mode), day).saved
    return games.guess(backend, ME, saved.id, saved.game.secret)


def streaks(backend):
    calendar = days.calendar(backend, ME)
    return calendar.streak, calendar.best_streak


def test_any_code_keeps_its_day_and_an_earlier_day_mends_nothing(backend, clock):
    for mode in ("numbers", "colours"):
        assert days.is_code_waiting(backend, ME)
        win(backend, mode)
        assert not days.is_code_waiting(backend, ME)
        clock.now += DAY
    assert streaks(backend) == (2, 2)
    starting.daily(backend, ME, Rules())  # Looked at, and left.
    clock.now += DAY
    assert streaks(backend) == (0, 2)
    win(backend, day="2026-12-27")
    win(backend)
    assert streaks(backend) == (1, 2)
    assert results.stats(backend, ME, Rules()).played == 2


def test_a_game_begun_before_midnight_keeps_its_day(backend, clock):
    clock.now += DAY / 2 - 60
    saved = games.start_clock(backend, ME, starting.daily(backend, ME, Rules()).saved.id)
    games.guess(backend, ME, saved.id, "9876")
    clock.now += 120
    assert win(backend, day="2026-12-25").id == saved.id
    assert streaks(backend) == (1, 1)


def test_an_earlier_day_has_its_own_code_and_one_try(backend):
    saved = win(backend, day=" 2026/1/1")
    assert saved.game.secret == daily_code("numbers", date(2026, 1, 1))
    assert starting.daily(backend, ME, Rules(), "2026-01-01").saved.id == saved.id


@pytest.mark.parametrize(
    ("day", "cause"),
    [
        ("2026-12-26", "not come yet"),
        ("2025-12-31", "first daily code"),
        ("2026-02-30", "not a day"),
        ("", "not a day"),
    ],
)
def test_a_day_without_a_code_is_refused(backend, day, cause):
    with pytest.raises(BadInput, match=cause):
        starting.daily(backend, ME, Rules(), day)


def test_the_api_and_the_terminal_take_a_day(visitor, command):
    player = visitor()
    assert player.play(day="2026-12-25")["id"] == player.play(daily=True)["id"]
    assert [player.play(day="2026-12-20")[name] for name in ("kind", "daily")] == [
        "daily",
        "2026-12-20",
    ]
    played = command("play", "--day", "2026-01-02", typed=daily_code("numbers", date(2026, 1, 2)))
    assert "earlier day's code, so this game is not in your statistics" in played.stdout


def test_a_code_left_untouched_in_a_tab_becomes_an_earlier_days(backend, clock):
    saved = starting.daily(backend, ME, Rules()).saved
    games.start_clock(backend, ME, saved.id)
    clock.now += 5 * DAY
    assert games.guess(backend, ME, saved.id, saved.game.secret).game.status == "won"
    assert (results.stats(backend, ME, Rules()).played, streaks(backend)) == (0, (0, 0))


def test_a_try_begun_on_its_day_counts_however_late_it_ends_and_the_calendar_says_so(
    backend, clock
):
    saved = games.guess(backend, ME, starting.daily(backend, ME, Rules()).saved.id, "9876")
    clock.now += 2 * DAY
    games.guess(backend, ME, starting.daily(backend, ME, Rules(), "2026-12-26").saved.id, "9876")
    said = {day.day: each.tries["numbers"] for day, each in days.calendar(backend, ME).days.items()}
    assert (said[25].counts, said[26].counts) == (True, False)
    assert starting.reopen(backend, ME, saved.id).id == win(backend, day="2026-12-25").id
    win(backend, day="2026-12-26")
    assert [day.kept for day in days.calendar(backend, ME).days.values()] == [True, False]
    assert results.stats(backend, ME, Rules()).played == 1


@pytest.mark.parametrize(("hours", "day"), [(1, "2026-12-25"), (8, "2026-12-26")])
def test_an_untouched_board_reopens_on_a_code_that_counts(backend, clock, hours, day):
    looked_at = starting.daily(backend, ME, Rules()).saved
    clock.now += DAY / 2 + hours * 3600
    saved = starting.reopen(backend, ME, looked_at.id)
    assert saved.daily == day
    games.start_clock(backend, ME, saved.id)
    games.guess(backend, ME, saved.id, saved.game.secret)
    assert (results.stats(backend, ME, Rules()).won, streaks(backend)) == (1, (1, 1))


def test_today_is_missed_only_when_its_last_code_is_lost(backend, clock):
    win(backend)
    clock.now += DAY
    for mode, guess in (("numbers", "9876"), ("colours", "RRRR"), ("classic", "9876")):
        assert (days.calendar(backend, ME).today_is, streaks(backend)) == ("open", (1, 1))
        saved = games.guess(backend, ME, starting.daily(backend, ME, Rules(mode)).saved.id, guess)
        games.give_up(backend, ME, saved.id)
    assert (days.calendar(backend, ME).today_is, streaks(backend)) == ("missed", (0, 1))
