"""Each part of the site once. A new page adds a step."""

import pytest

from bullscows.play.solo import puzzles

pytestmark = pytest.mark.wide


def test_a_game_the_menu_a_review_a_duel_and_a_room(device, secret):
    player = device()
    win_with_notes_and_a_hint(player, secret)
    review(player)
    use_the_menu(player)
    duel(player)
    race(device("/class"), player, secret)
    a_puzzle_and_today(player)


def win_with_notes_and_a_hint(player, secret):
    player.press("Note for 5")
    player.find("button", "5, ruled out")
    # These leave several codes, so the hint has work to do.
    code = secret()
    player.play(code[1:] + code[0])
    player.play(code[::-1])
    player.driver.refresh()
    player.find("button", "5, ruled out")
    player.press("Hint")
    player.press("Why?")
    player.press("Close")
    for key in (*["Backspace"] * 4, *code, "Enter"):
        player.press(key)
    player.sees("Found in 3 guesses")


def review(player):
    player.press("Review")
    player.until(lambda: player.count(".move") == 3, "a review of three guesses")


def use_the_menu(player):
    player.open("/")
    player.find(".pad, .ending")
    player.press("Menu")
    player.press("Settings")
    player.press("Dark")
    assert player.count("html[data-theme=dark]")
    player.press("Close")
    player.press("Menu")
    player.press("Colours")
    player.find("button", "Note for Red")
    player.press("Menu")
    player.press("Duel")


def duel(player):
    player.select("Against", "The computer: beginner")
    player.press("Start the duel")
    player.fill("Secret code", "1357")
    player.press("Hide this code")
    player.play("0123")
    player.sees("Computer: ")


def race(teacher, pupil, secret):
    teacher.press("Start a race")
    pupil.open("/join")
    pupil.fill("The code", teacher.until(lambda: teacher.find(".join-code").text, "a join code"))
    pupil.press("Join")
    pupil.fill("Your nickname", "Otter")
    pupil.press("Join")
    teacher.sees("Otter")
    teacher.press("Start the round")
    pupil.find(".current")
    pupil.play(secret())
    teacher.sees("1 of 1 found the code")
    teacher.press("End the round")
    pupil.sees("You came 1st")
    teacher.open("/class")
    teacher.fill("A new class's name", "8B")
    teacher.press("Start the class")
    teacher.press("Register")
    teacher.sees("8B")


def a_puzzle_and_today(player):
    player.open("/puzzles?mode=numbers")
    player.press("Play easy puzzle 1")
    player.press("Hint")
    player.sees("Step 1")
    player.press("Notes by place")
    player.press("7 is not in place 2")
    player.press("Done")
    player.play(puzzles.puzzle_named("numbers-easy-1").secret)
    player.sees("Solved, with")
    player.open("/today")
    player.sees("No streak yet")
