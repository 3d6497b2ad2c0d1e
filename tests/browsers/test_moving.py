"""Moving games: by a file, in both editions, and by a link."""

from datetime import date

import pytest

from bullscows.game.daily import daily_code
from bullscows.web.pocket.folder import save_site
from tests.hosting import files, hosting

pytestmark = pytest.mark.wide

# WebKit's driver has no say over downloads, so the file is taken as it is handed to the browser.
CATCH_THE_FILE = """
URL.createObjectURL = (file) => (window.exported = file, "");
HTMLAnchorElement.prototype.click = () => {};
"""


def export(player, file):
    player.find("button", "Export my games")
    player.driver.execute_script(CATCH_THE_FILE)
    player.press("Export my games")
    player.sees("Exported 1 game. Look for")
    file.write_text(player.driver.execute_script("return exported.text()"), encoding="utf-8")


def import_twice(player, file):
    for words in ("1 added, 0 here already", "0 added, 1 here already"):
        player.find("button", "Import a file")
        player.driver.find_element("id", "file").send_keys(str(file))
        player.sees(words)


def test_a_game_goes_from_the_pocket_edition_to_a_server_and_back(device, tmp_path):
    file = tmp_path / "games.json"
    with hosting(tmp_path) as host:
        save_site(host.folder, files(False))
        old = device(f"{host.url}?daily=numbers&day=2026-03-01")
        old.play(daily_code("numbers", date(2026, 3, 1)))
        old.open(f"{host.url}move/")
        export(old, file)

        new = device("/move")
        import_twice(new, file)
        export(new, file)
        new.open(f"{host.url}move/")
        import_twice(new, file)
        new.press("See your past games")
        new.sees("Won in 1 guess")


def test_two_devices_are_linked(device, secret):
    laptop = device()
    laptop.find(".current")
    laptop.play(secret()[::-1])
    laptop.open("/move")
    laptop.press("Use on another device")
    phone = device(laptop.find(".link").text)
    phone.press("Go on")
    assert phone.find(".link-number").text == laptop.find(".link-number").text
    for player in (phone, laptop):
        player.press("Link them")
    phone.sees("You are now the same player")
    phone.press("Play")
    phone.sees("Row 1:")
