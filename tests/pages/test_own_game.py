"""Each language is its community's game, and each side of a duel has its own."""

import pytest
from playwright.sync_api import expect

from tests.made_up import TAG, made_up
from tests.pages.playing import open_game, play, press, start_duel, status

pytestmark = pytest.mark.wide

# With the longest notation that a real language has.
WHAT_STICKS_OUT = """() => {
    for (const each of document.querySelectorAll(".played .notation")) each.textContent = "0S 0B";
    return [...document.querySelectorAll(".played :is(.notation, .count)")].filter((each) => {
        const words = document.createRange();
        words.selectNodeContents(each);
        const box = each.closest(".rows-box").getBoundingClientRect();
        return words.getBoundingClientRect().right > box.right;
    }).map((each) => each.textContent);
}"""


def test_the_name_and_the_notation_are_shown_outside_english(made_up_language, device):
    page = device(size=(360, 640))
    page.evaluate("localStorage.setItem('counts', 'on')")
    open_game(page, "1234")
    play(page, "1325")
    expect(page).to_have_title("Bullscows")
    expect(page.locator(".notation, .brand small")).to_have_count(0)
    page.goto(f"{page.url}?lang={TAG}")
    name = made_up("Bulls and Cows")
    expect(page).to_have_title(f"{name} · Bullscows")
    expect(page.locator(".brand small")).to_have_text(name)
    for secret, guess in (("12345", "13267"), ("12345678", "13290456")):
        open_game(page, secret, length=len(secret))
        play(page, guess)
        expect(page.locator(".played .count")).not_to_be_empty()
        score = {"bulls": 1, "cows": 2 if len(secret) == 5 else 5}
        short = made_up("{bulls}b{cows}c").format(**score)
        expect(page.locator(".played .notation")).to_have_text(short)
        assert page.evaluate(WHAT_STICKS_OUT) == []


def test_each_side_of_a_duel_reads_its_own_language(made_up_language, device):
    host = device()
    start_duel(host, "link", "1357")
    guest = device(f"{host.locator('.link').inner_text()}?lang={TAG}")
    press(guest, made_up("Pick one for me"))
    expect(status(host)).to_have_text("Your turn.")
    press(host, "Resign")
    press(host, "Resign")
    expect(guest.locator(".ending h2")).to_contain_text(made_up("Your friend resigned."))
    press(guest, made_up("Rematch"))
    expect(host.locator(".ending")).to_contain_text("Rematch: Waiting for your code.")
    press(host, "Join the rematch")
    press(guest, made_up("Pick one for me"))
    press(host, "Pick one for me")
    for player, words in ((host, str), (guest, made_up)):
        names = player.locator(".table-name > :first-child")
        expect(names).to_have_text([words("You"), words("Friend")])
    assert "⟦" not in host.locator("body").inner_text()
