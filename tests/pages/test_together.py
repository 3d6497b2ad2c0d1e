"""Several real browsers at once."""

import time
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from bullscows.play.classroom import pupils
from tests.pages.playing import (
    both_editions,
    choose,
    draft,
    hide,
    join_room,
    open_room,
    play,
    press,
    start_duel,
    status,
)
from tests.serving import ServerProcess


def test_a_duel_on_one_device(page):
    start_duel(page, "here", "1357", "2468")
    expect(status(page)).to_contain_text("Player 1's turn")
    expect(page.locator(".target")).to_have_count(0)
    page.keyboard.type("1234\n")
    expect(page.locator(".to-play h2")).to_have_text("Player 2")
    page.keyboard.type("9012\n5678\n1357\n")
    expect(page.locator(".ending h2")).to_have_text("Player 2 wins")
    expect(page.locator(".ending .pegs")).to_have_text(["1357", "2468"])
    page.get_by_role("link", name="Review Player 1").click()
    expect(page.locator(".move")).to_have_count(2)


@pytest.mark.wide
def test_a_duel_on_two_devices_with_a_third_visitor_and_a_rematch(device):
    host = device()
    start_duel(host, "link", "1357")
    expect(host.get_by_text("bullscows serve --share")).to_be_visible()
    link = host.locator(".link").inner_text()
    guest, third = device(link), device(link)
    hide(guest, "2468")
    expect(third.get_by_text("between two other players")).to_be_visible()
    expect(status(guest)).to_contain_text("Your friend's turn")
    expect(guest.get_by_role("button", name="Hint")).to_be_hidden()
    guest.keyboard.type("1375\n")
    expect(status(guest)).to_contain_text("not your turn")
    play(host, "2486")
    expect(status(guest)).to_contain_text("Friend: 2 bulls, 2 cows. Your turn")
    guest.keyboard.press("Enter")
    expect(host.locator(".played")).to_have_count(2)
    choose(host, "Duel")
    host.get_by_role("link", name="duel against a friend").click()
    press(host, "Resign")
    press(host, "Resign")
    expect(guest.locator(".ending h2")).to_have_text("Your friend resigned. You win!")
    press(guest, "Rematch")
    press(host, "Join the rematch")
    for player in (host, guest):
        press(player, "Pick one for me")
    expect(status(guest)).to_have_text("Your turn.")
    expect(guest.locator(".aim")).to_contain_text("Score: Friend 0, You 1.")
    press(guest, "Resign")
    press(guest, "Resign")
    expect(host.locator(".ending")).to_contain_text("Score: You 1, Friend 1.")
    host.goto(link)
    expect(host.locator(".ending")).to_contain_text("Rematch: Your friend resigned. You won.")
    expect(host.get_by_role("button", name="See the rematch")).to_be_visible()


@pytest.mark.wide
def test_an_invitation_and_a_challenge_can_be_closed(device):
    host = device()
    start_duel(host, "link", "1357")
    guest = device(host.locator(".link").inner_text())
    expect(guest.get_by_text("You are invited")).to_be_visible()
    expect(guest.get_by_text("Cancel the duel")).to_be_hidden()
    press(host, "Cancel the duel")
    press(host, "Cancel it")
    expect(guest.get_by_text("This duel was cancelled")).to_be_visible()
    host.get_by_label("Your code").fill("1234")
    press(host, "Make the link")
    link = host.locator("dialog .link").inner_text()
    press(host, "Close")
    press(host, "Close the challenge")
    press(host, "Close it")
    expect(host.locator("#sent, #duels").locator("visible=true")).to_have_count(0)
    guest.goto(link)
    expect(guest.get_by_text("This challenge was closed")).to_be_visible()


@pytest.mark.wide
@pytest.mark.parametrize(("width", "text"), [(320, 16), (390, 32), (700, 16)])
@pytest.mark.wide
def test_a_duel_of_eight_digits_is_whole_on_a_phone(device, width, text):
    page = device(size=(width, 640))
    sizes = {"fontSizes": {"standard": text}}
    page.context.new_cdp_session(page).send("Page.setFontSizes", sizes)
    duel = page.request.post("/internal/duels", data={"rules": {"length": 8}, "opponent": "easy"})
    page.goto(f"/duel/{duel.json()['id']}")
    hide(page, "12345678")
    play(page, "01234567")
    expect(status(page)).to_contain_text("Computer: ")
    assert page.locator(".table-name *, .played .peg, .played .mark").evaluate_all(
        """parts => parts.every(part => {
            const own = part.getBoundingClientRect();
            const room = part.closest(".table").getBoundingClientRect();
            return own.left >= room.left && own.right <= room.right;
        })"""
    )
    assert page.locator(".played .peg").last.bounding_box()["width"] >= 14


@pytest.mark.wide
def test_a_duel_goes_on_after_the_server_restarts(browser, home):
    with ServerProcess(home) as server:
        host, guest = (browser.new_page(base_url=server.url) for _ in range(2))
        start_duel(host, "link", "1357")
        guest.goto(host.locator(".link").inner_text())
        hide(guest, "2468")
        expect(status(host)).to_have_text("Your turn.")
        server.kill()
    expect(guest.locator("#away")).to_contain_text("Cannot reach")
    with ServerProcess(home, port=server.port):
        play(host, "2468")
        expect(status(guest)).to_contain_text("one guess to draw")
        guest.keyboard.type("0123\n")
        expect(guest.locator(".ending h2")).to_have_text("Your friend wins")
    host.close()
    guest.close()


def test_the_computer_answers(page):
    start_duel(page, "medium", "1357")
    play(page, "0123")
    expect(status(page)).to_contain_text("Computer: ")


@pytest.mark.wide
@pytest.mark.wide
def test_a_challenge_is_sent_to_two_friends_and_both_results_are_read(device):
    sender = device("/together")
    form = sender.locator("#challenge")
    form.get_by_label("Mode").select_option("colours")
    for colour in ("Green", "Orange", "Green", "Yellow"):
        form.get_by_role("button", name=colour).click()
    press(sender, "Make the link")
    link = sender.locator("dialog .link").inner_text()
    assert "GOGY" not in link
    for nickname, guesses in (("<i>Otter", ["rryy", "gogy"]), ("", ["bbbb"])):
        friend = device(link)
        expect(friend.get_by_text("will see your result")).to_be_visible()
        friend.get_by_label("Your nickname").fill(nickname)
        press(friend, "Start")
        play(friend, *guesses)
        friend.reload()
        expect(friend.locator(".played")).to_have_count(len(guesses))
        assert friend.url == link
    sender.goto(link)
    expect(sender.locator(".tries .about")).to_have_text(
        ["A friendIn play, 1 guess", "<i>OtterWon in 2 guesses"]
    )
    expect(sender.locator(".sent .link")).to_have_text(link)
    sender.get_by_role("link", name="Review").click()
    expect(sender.get_by_text("Guesses by: <i>Otter")).to_be_visible()


@both_editions
@pytest.mark.wide
def test_one_board_for_the_class_with_the_codes_left(device):
    page = device("/class", size=(1920, 1080))
    page.get_by_label("Code (leave").fill("1235")
    press(page, "Show the board")
    page.get_by_label("Codes left").check()
    play(page, "4089")
    expect(page.locator(".played .count")).to_have_text("360")
    play(page, "1235")
    page.get_by_role("link", name="Review").click()
    expect(page.locator("html")).to_have_class("for-the-room")


@pytest.mark.wide
def test_a_race_with_a_latecomer_a_reload_a_removal_and_the_results(device, secret):
    teacher, early, late = device(size=(1920, 1080)), device(), device()
    code = open_room(teacher)
    join_room(early, code.lower(), "<b>Otter</b>")
    expect(teacher.locator(".pupils li")).to_have_text(["<b>Otter</b>"])
    teacher.get_by_role("button", name="Start the round").dblclick(delay=150)
    expect(draft(early)).to_be_visible()
    play(early, secret()[::-1])
    early.reload()
    play(early, secret())
    join_room(late, code, "Rude")
    expect(teacher.locator(".pupils li")).to_have_count(2)
    teacher.get_by_role("link", name="Register").click()
    remove = teacher.get_by_role("button", name="Remove <b>Otter</b>").bounding_box()
    for _ in range(2):
        teacher.mouse.click(remove["x"] + 20, remove["y"] + 10)
        expect(early.get_by_text("Your teacher removed you")).to_be_visible()
    expect(teacher.locator(".register s")).to_have_text(["<b>Otter</b>"])
    press(teacher, "Undo the removal of <b>Otter</b>")
    press(early, "Yes, that is me")
    press(teacher, "Rename Rude")
    teacher.keyboard.type("小龙\n")
    expect(late.locator("#me")).to_have_text("小龙")
    play(late, secret())
    teacher.get_by_role("link", name="Race").click()
    expect(status(teacher)).to_contain_text("2 of 2 found the code")
    expect(teacher.locator("#reveal")).to_be_empty()
    teacher.clock.install()
    teacher.clock.pause_at(time.time() + 3600)
    press(teacher, "End the round")
    expect(teacher.locator("#reveal .pegs")).to_have_text(secret())
    teacher.keyboard.press("Enter")
    teacher.clock.resume()
    expect(teacher.locator(".pupils bdi")).to_have_text(["小龙", "<b>Otter</b>"])
    expect(early.locator(".ending")).to_contain_text("You came 2nd")
    with teacher.expect_download() as download:
        teacher.get_by_role("link", name="Results").click()
    assert "1,1,小龙,found,1" in download.value.path().read_text("utf-8-sig").replace('"', "")
    early.get_by_role("link", name="Review").click()
    press(teacher, "Next round")
    early.get_by_role("link", name="Go to the race").click()
    expect(early.locator(".aim")).to_contain_text("Round 2")
    play(early, secret())
    late.goto("/solve")
    expect(late.get_by_text("waits until the round ends")).to_be_visible()
    press(teacher, "End the round")
    press(teacher, "End it")
    expect(late.locator(".suggestion")).to_be_visible()
    for shown, first in (("Round 1", "小龙"), ("Final ranking", "<b>Otter</b>")):
        teacher.get_by_label("Ranking on show").select_option(label=shown)
        expect(teacher.locator("h1")).to_contain_text(shown)
        expect(teacher.locator(".pupils bdi").first).to_have_text(first)


@pytest.mark.wide
@pytest.mark.wide
def test_the_next_racer_at_a_computer_is_asked_and_can_join_once_it_is_unlocked(device):
    teacher, page = device(), device()
    code = open_room(teacher)
    join_room(page, code, "Otter")
    expect(page.get_by_text("You are in")).to_be_visible()
    teacher.get_by_role("link", name="Register").click()
    teacher.get_by_label("Lock it").check()
    page.goto("/join")
    page.get_by_label("The code").fill(code)
    press(page, "Join")
    press(page, "No, I am somebody else")
    expect(page.get_by_text("This room is locked")).to_be_visible()
    teacher.get_by_label("Lock it").uncheck()
    page.get_by_label("Everyone will see").fill("Wren")
    expect(page.get_by_text("This room is locked")).to_be_hidden()
    press(page, "Join")
    expect(page.locator("#me")).to_have_text("Wren")


@pytest.mark.wide
def test_an_impossible_worksheet_is_explained_in_place(device):
    page = device("/class")
    form = page.locator("#together")
    form.get_by_label("Level").select_option("custom")
    for symbols, words in (
        ("4.5", "whole number from 2 to 10"),
        ("3", "too few symbols to fill 4 places"),
    ):
        form.get_by_label("Symbols", exact=True).fill(symbols)
        press(page, "Make a sheet to print")
        expect(form.get_by_role("alert")).to_contain_text(words)


@pytest.mark.wide
def test_the_worksheet_keeps_its_seed_in_the_address(device):
    page = device("/class")
    press(page, "Make a sheet to print")
    page.wait_for_url("**/worksheet?*seed=*")
    sheet = page.content()
    page.reload()
    assert page.content() == sheet


@pytest.mark.wide
@pytest.mark.wide
def test_the_projector_shows_every_pupil_at_any_size_of_class(device, backend):
    page = device(size=(1920, 1080))
    open_room(page)
    room = page.url.rpartition("/")[2]
    press(page, "Start the round")
    for before, size in pairwise((0, 1, 19, 30, 35, 55, 79, 200)):
        for number in range(before, size):
            pupils.join(backend, f"pupil {number}", room, f"Pupil {number}")
        page.reload()
        expect(page.locator(".pupils li")).to_have_count(size)
        expect(page.locator(".pupils li").last).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize("size", [(1280, 720), (1024, 768)])
@pytest.mark.wide
def test_32_names_are_whole_and_large_on_the_projector(device, backend, size):
    page = device(size=size)
    open_room(page)
    for number in range(32):
        name = "W" * 20 if number == 9 else f"Muhammad {chr(65 + number % 26)}{'x' * (number > 25)}"
        pupils.join(backend, name, page.url.rpartition("/")[2], name)
    press(page, "Start the round")
    expect(page.locator(".pips")).to_have_count(32)
    names = page.locator(".pupils bdi").evaluate_all(
        """names => names.map(name => [parseFloat(getComputedStyle(name).fontSize),
            name.offsetWidth <= name.parentElement.offsetWidth])"""
    )
    assert all(fits for _, fits in names)
    assert sorted(pixels for pixels, _ in names)[1] >= 22
    for name in ("End the round", "End it"):
        press(page, name)
    result = page.locator(".state").first
    assert result.evaluate("result => parseFloat(getComputedStyle(result).fontSize)") >= 19


@pytest.mark.wide
def test_a_wrong_size_that_is_hidden_again_does_not_block_a_form(device):
    page = device("/together")
    form = page.locator("#duel")
    form.get_by_label("Level").first.select_option("custom")
    form.get_by_label("Length").fill("9")
    press(page, "Start the duel")
    expect(form).to_contain_text("from 2 to 8")
    form.get_by_label("Level").first.select_option("medium")
    press(page, "Start the duel")
    expect(page.get_by_label("Secret code")).to_be_visible()
