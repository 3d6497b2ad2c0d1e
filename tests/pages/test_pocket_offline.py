"""The pocket edition and its host: playing offline, new versions, and hosts with odd ways."""

import os
import re
from datetime import date

import pytest
from playwright.sync_api import Error, expect

from bullscows.game.daily import daily_code
from bullscows.play.solo.puzzles import puzzle_named
from bullscows.web.pocket.folder import save_site
from tests.hosting import PATH, Meddling, Plain, files, hosting, publish, renamed
from tests.pages.playing import PHONE, draft, play, press, status

pytestmark = pytest.mark.wide

UPDATE = """async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    const coming = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(coming.state))
        await new Promise(resolve => coming.onstatechange = resolve);
    return coming.state;
}"""
KEPT = """async pages => {
    for (const page of pages)
        for (let tries = 0; !(await caches.match(page)); tries++) {
            if (tries > 600) throw new Error(`${page} was not kept.`);
            await new Promise(wake => setTimeout(wake, 50));
        }
}"""
EMPTY_EVERY_CACHE = "caches.keys().then(names => Promise.all(names.map(n => caches.delete(n))))"
A_DAY, ITS_CODE = "?daily=numbers&day=2026-01-02", daily_code("numbers", date(2026, 1, 2))


@pytest.fixture
def phone(browser):
    """A page with a service worker and the real clock. The test fails on a script error."""
    size = {"width": PHONE[0], "height": PHONE[1]}
    context, errors = browser.new_context(viewport=size, reduced_motion="reduce"), []
    context.is_pocket = True
    context.on("weberror", lambda event: errors.append(event.error))
    yield context.new_page()
    context.close()
    assert not errors


def first_visit(page, host, query=""):
    save_site(host.folder, files(False))
    page.goto(host.url + query)
    page.wait_for_function("() => navigator.serviceWorker.controller")


def versions_on(page):
    names = page.evaluate("performance.getEntriesByType('resource').map(each => each.name)")
    return set(re.findall(r"static-(\w+)/", " ".join(names)))


def offer(page):
    return page.get_by_role("button", name="Update")


def test_it_plays_with_no_host_after_one_visit_and_again_after_its_cache_is_emptied(
    phone, tmp_path
):
    with hosting(tmp_path) as host:
        first_visit(phone, host)
        devtools = phone.context.new_cdp_session(phone)
        faults = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {fault["errorId"] for fault in faults} <= {"in-incognito"}
        assert not devtools.send("Page.getAppManifest")["errors"]
        expect(offer(phone)).to_have_count(0)
    assert [path for path, code in host.asked if code > 304 or PATH not in path] == []
    phone.goto(f"{host.url}index.html?daily=colours&day=2026-01-02")
    expect(draft(phone)).to_be_visible()
    phone.keyboard.press("h")
    expect(draft(phone)).to_have_text("RRYG")
    play(phone, "", daily_code("colours", date(2026, 1, 2)).lower())
    expect(phone.locator(".ending")).to_contain_text("you won")

    phone.evaluate(EMPTY_EVERY_CACHE)
    devtools.send("Network.clearBrowserCache")
    for page in ("offline/", "the-schools-own-page.html"):
        with pytest.raises(Error, match=r"net::ERR_(FAILED|CONNECTION_REFUSED)"):
            phone.context.new_page().goto(host.url + page)
    with hosting(tmp_path, port=host.port):
        phone.goto(f"{host.url}progress/")
        phone.evaluate(KEPT, ["../puzzle/", "../today/"])
    phone.goto(f"{host.url}puzzle/?id=classic-hard-100")
    play(phone, puzzle_named("classic-hard-100").secret)
    expect(phone.locator(".stepper")).to_contain_text("Worked answer")
    phone.goto(f"{host.url}today?day=2026-01-02")
    expect(phone.locator("#day")).to_contain_text("2 January")

    # After a trial on this computer, the port is free for something else.
    (host.folder / "service-worker.js").unlink()
    (host.folder / "index.html").write_text("<h1>Another project</h1>")
    os.utime(host.folder / "index.html", (2**32, 2**32))
    with hosting(tmp_path, port=host.port):
        phone.goto(host.url, wait_until="commit")
        expect(phone.get_by_role("heading")).to_have_text("Another project")


def test_a_new_version_is_offered_in_mid_game_and_one_tap_takes_it(phone, tmp_path):
    with hosting(tmp_path) as host:
        first_visit(phone, host, A_DAY)
        old = versions_on(phone)
        play(phone, ITS_CODE[::-1])
        left_open = phone.context.new_page()
        left_open.goto(host.url)
        publish(host, renamed(files(False), "0123456789ab"))
        phone.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        expect(offer(phone)).to_be_visible()
    with phone.expect_navigation():
        press(phone, "Update")
    expect(phone.locator(".played")).to_have_count(1)
    play(phone, ITS_CODE)
    expect(phone.locator(".ending")).to_contain_text("you won")
    assert versions_on(phone) == {"0123456789ab"}
    expect(offer(phone)).to_have_count(0)

    expect(offer(left_open)).to_be_visible()
    left_open.keyboard.press("h")
    expect(status(left_open)).to_contain_text("could be the code")
    assert versions_on(left_open) == old


@pytest.mark.wide
def test_a_new_version_comes_whole_or_not_at_all(phone, tmp_path):
    old, new = files(False), renamed(files(False), "0123456789ab")
    script, sheet, puzzles = (
        f"static-0123456789ab/{path}"
        for path in ("js/board/board.js", "css/board_pad_reasons.css", "puzzles/all.json")
    )
    page = "rules/index.html"
    with hosting(tmp_path) as host:
        first_visit(phone, host)
        first = versions_on(phone)
        for half_done in (
            {path: new[path] for path in new if path != script},
            *(new | {path: new[path][:-99]} for path in (script, sheet, puzzles, page)),
            new | {page: old[page]},
            new | {page: new["index.html"]},
        ):
            publish(host, half_done)
            assert phone.evaluate(UPDATE) == "redundant"
        expect(offer(phone)).to_have_count(0)
        # One that is withdrawn again.
        for upload, offers in ((new, 1), (old, 0)):
            publish(host, upload)
            assert phone.evaluate(UPDATE) == "activated"
            expect(offer(phone)).to_have_count(offers)
    phone.reload()
    expect(draft(phone)).to_be_visible()
    assert versions_on(phone) == first


@pytest.mark.wide
def test_a_host_may_drop_slashes_refuse_head_and_rewrite_the_files(phone, tmp_path):
    with hosting(tmp_path, Meddling) as host:
        save_site(host.folder, files(False))
        phone.goto(host.url.removesuffix("/") + A_DAY)
        play(phone, ITS_CODE[::-1])
        phone.evaluate(KEPT, ["./", "progress/"])
        assert phone.evaluate(UPDATE) == "activated"
        phone.goto(f"{host.url}progress/")
        phone.evaluate(EMPTY_EVERY_CACHE)
        phone.goto(f"{host.url}handout/")
        phone.get_by_role("link", name="Back").click()
        expect(phone.get_by_role("button", name="Show the board")).to_be_visible()
        phone.evaluate(KEPT, ["../"])
    phone.goto(host.url + A_DAY)
    play(phone, ITS_CODE)
    expect(phone.locator(".played")).to_have_count(2)


def test_over_plain_http_a_folder_needs_no_slash_and_an_update_is_offered(phone, tmp_path):
    phone.add_init_script("delete Navigator.prototype.serviceWorker")
    with hosting(tmp_path, Meddling) as host:
        save_site(host.folder, files(False))
        phone.goto(host.url.removesuffix("/") + A_DAY)
        play(phone, ITS_CODE[::-1])
        publish(host, renamed(files(False), "0123456789ab"))
        phone.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        expect(offer(phone)).to_be_visible()


def test_a_host_that_sends_scripts_as_plain_text_is_told_what_to_do(phone, host):
    class Mistyping(Plain):
        extensions_map = Plain.extensions_map | {".js": "text/plain"}

    with hosting(host.folder, Mistyping) as other:
        phone.goto(other.url.removesuffix(PATH))
        expect(phone.get_by_role("main")).to_contain_text("send its .js files as text/javascript")


def test_opened_from_the_disk_it_says_that_it_needs_a_host(phone, host):
    phone.goto((host.folder / "index.html").as_uri())
    expect(phone.get_by_role("heading")).to_have_text("These files need a web host")
