"""Take the pictures for the README and the docs: `python -m docs.pictures`."""

from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from bullscows.play.backend import Backend
from bullscows.store.database import Database
from bullscows.teach.steps import STEP_OF
from bullscows.teach.workshop.fetching import fetch
from tests import chromium
from tests.conftest import Clock
from tests.pages.playing import LAPTOP, PHONE, choose, draft, open_game, open_room, play, press
from tests.play.classroom.school import checked, hand_in
from tests.serving import Visitor, serving
from tests.teach.gaps import filled_in
from tests.teach.workshop.pupil import Pupil

FOLDER = Path(__file__).with_name("pictures")
NICKNAMES = (
    "Otter Badger Kestrel Newt Pixel Maple Comet Wren Biscuit Quasar Fern Puffin Mango Acorn "
    "Nimbus Pebble Taco Lynx Orbit Juniper Waffles Moth Sprocket Yak Heron Clover Gecko Walnut "
    "Zephyr Marmot"
)


def board(page, _):
    page.goto("/")
    play(page, "1234", "5678", "2679", "3581")
    for digit in "26793355":
        page.keyboard.press(f"Shift+Digit{digit}")
    page.keyboard.type("38")


def review(page, _):
    open_game(page, "GOGY", mode="colours")
    play(page, "rryy", "rgbb", "gpyo", "rboy", "gogy")
    page.get_by_role("link", name="Review").click()
    page.locator(".move[open]").wait_for()


def room(page, served):
    open_room(page)
    path, random = page.url.replace("/room/", "/internal/rooms/"), Random(2)
    page.request.post(f"{path}/start", data={"secret": "4561"})
    for nickname in NICKNAMES.split():
        with Visitor(served.url) as pupil:
            game = pupil.ok("POST", f"{path}/pupil", nickname=nickname)["game"]["id"]
            misses = random.randint(1, 7)
            for guess in ["1234"] * misses + ["4561"] * (misses > 4):
                served.backend.clock.now += random.randint(10, 40)
                pupil.ok("POST", f"{path}/guesses", game=game, guess=guess)
    page.get_by_text(nickname).wait_for()


def workshop(page, _):
    page.goto("/code")
    page.wait_for_selector("#starting", state="hidden")
    pupil = Pupil(page)
    pupil.paste(filled_in(6).replace("elif", "if"))
    pupil.press("Whole file")
    pupil.step("bulls_and_cows")
    page.click("#tests summary")
    for count, test in enumerate([('"4561", "1234"', "(0, 2)"), ('"4561", "4610"', "(1, 2)")], 1):
        pupil.add_test(*test)
        pupil.sees(f"1 of {count} pass", page.locator("#tests"))
    pupil.press("Try it")
    pupil.sees("(1, 3)")
    page.locator("#tests").evaluate("tests => tests.scrollTo(0, 0)")


def teacher(page, served):
    page.goto("/class")
    page.get_by_label("A new class's name").fill("8B Computing")
    press(page, "Start the class")
    page.wait_for_url("**/desk/*")
    path, random = page.url.replace("/desk/", "/internal/rooms/"), Random(3)
    for at, nickname in enumerate(NICKNAMES.split()[:6]):
        with Visitor(served.url) as pupil:
            done = random.randint(1, 7)
            check = vars(checked(done, "It returned None. Use return, not print."))
            statuses = ["pass"] * done + ["fail"] + ["missing"] * 6
            check["statuses"] = dict(zip(STEP_OF, statuses, strict=False))
            check["next"] = [*STEP_OF, ""][done]
            number = pupil.ok("POST", f"{path}/pupil", nickname=nickname)["pupil"]["number"]
            hand_in(pupil, path, number, "pass", checked=check)
            pupil.ok("PUT", f"{path}/pupils/{number}/help", wanted=at in (0, 3))
    page.locator("#grid").get_by_text(nickname).wait_for()


def phone(page, _):
    page.goto("/")
    draft(page).wait_for()
    choose(page, "Colours")
    page.locator(".key .colour").first.wait_for()
    play(page, "rryg", "bbpr", "ygoo")
    page.keyboard.type("go")


if __name__ == "__main__":
    shots = {
        "board": (board, LAPTOP, "light"),
        "phone": (phone, PHONE, "dark"),
        "review": (review, (1000, 1290), "light"),
        "room": (room, LAPTOP, "light"),
        "workshop": (workshop, (1366, 650), "light"),
        "teacher": (teacher, (1000, 740), "light"),
    }
    fetch()
    with TemporaryDirectory() as home, sync_playwright() as driver:
        backend = Backend(Database(Path(home, "pictures.sqlite3")), Clock(), Random(4))
        browser = chromium.launch(driver)
        with serving(backend, public_url="http://192.168.1.20:4561") as served:
            for name, (arrange, (width, height), theme) in shots.items():
                size = {"width": width, "height": height}
                page = browser.new_page(viewport=size, color_scheme=theme, base_url=served.url)
                arrange(page, served)
                page.evaluate("document.activeElement.blur()")
                page.wait_for_timeout(1000)
                page.screenshot(path=FOLDER / f"{name}.png")
                page.close()
        backend.store.close()
