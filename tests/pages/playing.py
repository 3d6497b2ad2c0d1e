"""What a player does on a page."""

import re

import pytest
from playwright.sync_api import expect

PHONE = (390, 844)
LAPTOP = (1366, 768)

# The editions share their pages, and test_keeper.py holds the keeper to the server's answers.
both_editions = pytest.mark.parametrize(
    "edition", ["full", pytest.param("pocket", marks=pytest.mark.wide)]
)
pocket_only = pytest.mark.parametrize("edition", ["pocket"])

CALL = """async ([module, name, given]) => {
    const beside = document.querySelector("script[src$='/theme.js']").src;
    return (await import(new URL(module, beside)))[name](...given);
}"""
# No page of the pocket edition starts a practice game, so this goes to the keeper itself.
ADD_A_GAME = """async ([secret, choices]) => {
    const beside = document.querySelector("script[src$='/theme.js']").src;
    const [{transact}, {add}, {rulesOf}, {KINDS}] = await Promise.all(
        ["store", "starting", "rules", "facts"].map(
            name => import(new URL(`keeper/${name}.js`, beside))));
    return transact(() => add(KINDS.chosen, rulesOf(choices), secret));
}"""


def is_pocket(page):
    return hasattr(page.context, "is_pocket")


def visit(page, path):
    """Open a page by its path on a server, in either edition."""
    if is_pocket(page):
        path = re.sub(r"^/puzzles/", "/puzzle?id=", path)
        path = re.sub(r"^/review/([^?]+)\??", r"/review?id=\1&", path)
        path = "." + re.sub(r"^/\w+", r"\g<0>/", path)
    page.goto(path)


def call(page, module, name, *given):
    """Call a function of one of the page's own modules."""
    page.wait_for_load_state()
    return page.evaluate(CALL, [module, name, given])


def ask(page, route, params, body=None):
    """Make a request behind the board's back."""
    return call(page, "lib/api.js", "request", route, params, *[body][: body is not None])


def guess_elsewhere(page, game_id, guess):
    return ask(page, "POST /api/games/{game_id}/guesses", {"game_id": game_id}, {"guess": guess})


def entries(turn=1, guess=None, notes=(), first_key_ago=None, guess_ago=0):
    """The body of the call by which a board plays. A note is a symbol, a place and the note."""
    marks = [dict(zip(("symbol", "place", "note"), note, strict=True)) for note in notes]
    times = {"first_key_ago": first_key_ago, "guess_ago": guess_ago}
    return {"turn": turn, "guess": guess, "notes": marks, **times}


def second_tab(page, game_id):
    other = page.context.new_page()
    visit(other, f"/?game={game_id}")
    expect(other.locator(".row").first).to_be_visible()
    return other


def rows_kept(page, game_id):
    return [
        row["guess"] for row in ask(page, "GET /api/games/{game_id}", {"game_id": game_id})["rows"]
    ]


def status(page):
    return page.get_by_role("status")


def draft(page):
    return page.locator(".current .pegs")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).last.click()


def play(page, *guesses):
    for guess in guesses:
        expect(draft(page)).to_be_visible()
        played = page.locator(".played").count()
        page.keyboard.type(f"{guess}\n")
        expect(page.locator(".played").nth(played)).to_be_visible()


def open_settings(page):
    press(page, "Menu")
    press(page, "Settings")


def choose(page, name):
    """An entry of the menu."""
    press(page, "Menu")
    page.get_by_role("dialog").get_by_text(name, exact=True).click()


def open_game(page, secret, **choices):
    if is_pocket(page):
        page.wait_for_load_state()
        game = page.evaluate(ADD_A_GAME, [secret, choices])
    else:
        game = page.request.post("/api/games", data={"secret": secret, **choices}).json()
    visit(page, f"/?game={game['id']}")
    expect(draft(page)).to_be_visible()
    return game["id"]


def start_duel(page, opponent, *secrets):
    page.goto("/together")
    page.get_by_label("Against").select_option(opponent)
    press(page, "Start the duel")
    for number, secret in enumerate(secrets, 1):
        if opponent == "here":
            expect(page.get_by_role("heading", name=f"Player {number}")).to_be_visible()
        hide(page, secret)


def hide(page, secret):
    page.get_by_label("Secret code").fill(secret)
    press(page, "Hide this code")


def open_room(page):
    page.goto("/class")
    press(page, "Start a race")
    return page.locator(".join-code").inner_text()


def join_room(page, code, nickname):
    page.goto("/join")
    page.get_by_label("The code").fill(code)
    press(page, "Join")
    page.get_by_label("Everyone will see").fill(nickname)
    press(page, "Join")


def add_row(page, guess, score):
    rows = page.locator(".entered li").count()
    expect(page.locator("#advice h2")).to_be_visible()
    page.get_by_label("Guess", exact=True).fill(guess)
    page.get_by_label("Score", exact=True).fill(score)
    press(page, "Add the row")
    expect(page.locator(".entered li")).to_have_count(rows + 1)
