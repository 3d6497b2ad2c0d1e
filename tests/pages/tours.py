"""Tours of every page and dialog. Each goes through some states, and names each by a selector that
shows it has arrived. Its second page is another person's."""

from tests.pages.playing import (
    add_row,
    choose,
    is_pocket,
    join_room,
    open_game,
    open_room,
    play,
    press,
    start_duel,
    visit,
)


def solo_tour(page, _):
    open_game(page, "4561")
    yield ".current"
    play(page, "1234")
    for key in ("Shift+Digit2", "Shift+Digit1", "Shift+Digit1", "2", "2"):
        page.keyboard.press(key)
    yield ".refusal"
    page.keyboard.press("h")
    if not is_pocket(page):
        press(page, "Why?")
        page.get_by_text("All the steps").click()
        yield ".step-list"
        press(page, "Close")
    press(page, "New game")
    yield "dialog .danger"
    press(page, "Give up")
    yield ".ending h2"
    press(page, "Menu")
    yield ".menu"
    press(page, "Close")
    for item, shown in (("Settings", "dialog .choices"), ("Custom", ".sizes")):
        choose(page, item)
        yield shown
        press(page, "Close")
    open_game(page, "RYGBPOWT", mode="colours", length=8, symbols=10, repeats=False)
    page.keyboard.press("Shift+R")
    page.keyboard.type("rkm")
    yield ".warning"
    open_game(page, "RYGB", mode="colours")
    play(page, "rrpo", "rrpo", "rygb")
    yield ".ending h2"
    for path, shown in (
        ("/progress", "#finished .games"),
        ("/rules", ".row"),
        ("/offline", ".notice"),
        ("/today", "#codes a"),
        ("/puzzles", ".primary"),
        ("/puzzles/colours-hard-1", ".row"),
    ):
        visit(page, path)
        yield shown
    press(page, "Hint")
    press(page, "Notes by place")
    yield ".step-words span"


def coach_tour(page, _):
    open_game(page, "RYGB", mode="colours")
    play(page, "rrpo", "rrpo", "rygb")
    page.get_by_role("link", name="Review").click()
    page.locator("summary").first.click()
    yield ".split"
    page.goto("/solve")
    add_row(page, "1234", "0b0c")
    add_row(page, "1256", "3b0c")
    for summary in page.locator("summary").all():
        summary.click()
    yield ".conflict"


def together_tour(page, other):
    for path in ("/together", "/class", "/join", "/worksheet?seed=1", "/lesson/handout"):
        page.goto(path)
        yield "h1:visible"
    page.goto("/together")
    page.locator("#challenge").get_by_label("Mode").select_option("colours")
    page.get_by_label("Your code").fill("RYGB")
    press(page, "Make the link")
    link = page.locator("dialog .link").inner_text()
    other.goto(link)
    press(other, "Start")
    play(other, "rygb")
    press(page, "Close")
    yield ".tries a"
    challenge = other.request.post("/internal/challenges", data={"rules": {}, "secret": "1234"})
    page.goto(f"/challenge/{challenge.json()}")
    yield "#accept"
    start_duel(page, "link")
    yield "#hide"
    press(page, "Pick one for me")
    yield ".link"
    start_duel(page, "here", "1357", "2468")
    play(page, "1234")
    yield ".swapped"
    page.keyboard.type("1357\n")
    yield ".ending h2"
    page.goto("/class")
    press(page, "Show the board")
    yield ".current"
    join_room(page, open_room(other), "Otter")
    yield "#waiting h2"
    join_room(other, open_room(page), "Wren")
    yield ".pupils li"
    press(page, "Start the round")
    yield ".pips"
    press(page, "End the round")
    press(page, "End it")
    room = page.url.rpartition("/")[2]
    page.get_by_role("link", name="Register").click()
    page.get_by_label("The class's name").fill("8B")
    press(page, "Save")
    yield "#kept"
    number = other.request.get("/internal/pupil").json()["number"]
    checked = {"statuses": {"actual": "pass", "guess": "fail"}, "next": "guess", "message": "4?"}
    version = {"id": "a", "edit": 1, "after": 0, "program": "pass", "checked": checked}
    other.request.post(f"/internal/rooms/{room}/pupils/{number}/work/lesson/versions", data=version)
    for path, shown in (
        ("cards", ".sign-in-cards li"),
        ("totals", ".totals code"),
        ("desk", "#grid .name"),
    ):
        page.goto(f"/{path}/{room}")
        yield shown
    press(page, "Wren")
    yield ".listing-of-code"


def moving_tour(page, other):
    page.goto("/move")
    press(page, "Export my games")
    page.locator("#file").set_input_files({"name": "x", "mimeType": "", "buffer": b"x"})
    yield "#import .problem:not(:empty)"
    press(page, "Use on another device")
    yield ".link"
    page.goto(f"/link/{other.request.post('/internal/links').json()['id']}")
    yield ".advice"
    press(page, "Go on")
    yield ".link-number"
    press(page, "Link them")
    other.request.post(f"/internal/links/{page.url.rpartition('/')[2]}/confirmation")
    page.get_by_role("link", name="Your devices").click()
    yield ".devices li"
