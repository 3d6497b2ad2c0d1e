import time

import pytest
from playwright.sync_api import expect, sync_playwright

from bullscows.web.pocket.folder import save_site
from tests import chromium
from tests.hosting import files, hosting
from tests.pages.playing import PHONE, call, visit

# Generous, because the first hint may wait for the search to be compiled.
expect.set_options(timeout=30_000)

# The pocket edition as a classroom's host gives it, on the tests' own day.
OVER_PLAIN_HTTP = """{
    const realNow = Date.now;
    Date.now = () => realNow() + %d;
    for (const name of ["serviceWorker", "storage"]) delete Navigator.prototype[name];
    delete Crypto.prototype.subtle;
    delete window.caches;
}"""


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        yield browser
        browser.close()


@pytest.fixture(scope="package")
def host(tmp_path_factory):
    """The pocket edition, without its workshop, under a path."""
    with hosting(tmp_path_factory.mktemp("host")) as host:
        save_site(host.folder, files(False))
        yield host


@pytest.fixture
def edition():
    """`both_editions` and `pocket_only` choose otherwise."""
    return "full"


@pytest.fixture
def device(request, browser, edition, clock):
    """Open a page on a new device. The test fails on a script error or a request elsewhere."""
    contexts, faults = [], []
    url = request.getfixturevalue("served" if edition == "full" else "host").url

    def open_page(path="/", size=PHONE, **options):
        options = {"reduced_motion": "reduce", "base_url": url, **options}
        context = browser.new_context(viewport={"width": size[0], "height": size[1]}, **options)
        contexts.append(context)
        context.on("weberror", lambda event: faults.append(event.error))
        context.on("console", lambda said: "Security Policy" in said.text and faults.append(said))
        context.on("request", lambda sent: sent.url.startswith(url) or faults.append(sent.url))
        if edition == "pocket":
            context.is_pocket = True
            context.add_init_script(OVER_PLAIN_HTTP % (1000 * (clock.now - time.time())))
        page = context.new_page()
        visit(page, path)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def secret(request, edition, secret):
    if edition == "full":
        return secret
    page = request.getfixturevalue("page")
    return lambda: call(page, "keeper/store.js", "allGames")[-1]["secret"]


@pytest.fixture
def page(device):
    """The board, with a game of Numbers ready."""
    page = device(has_touch=True)
    expect(page.locator(".current")).to_be_visible()
    return page
