import pytest
from playwright.sync_api import expect, sync_playwright

from tests import chromium
from tests.pages.playing import PHONE

# Generous, because the first hint may wait for the search to be compiled.
expect.set_options(timeout=30_000)


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        yield browser
        browser.close()


@pytest.fixture
def device(browser, site):
    """Open a page on a new device. The test fails on a script error or a request elsewhere."""
    contexts, faults = [], []

    def open_page(path="/", size=PHONE, **options):
        options = {"reduced_motion": "reduce", "base_url": site.url, **options}
        context = browser.new_context(viewport={"width": size[0], "height": size[1]}, **options)
        contexts.append(context)
        context.on("weberror", lambda event: faults.append(event.error))
        context.on("console", lambda said: "Security Policy" in said.text and faults.append(said))
        context.on("request", lambda sent: sent.url.startswith(site.url) or faults.append(sent.url))
        page = context.new_page()
        page.goto(path)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def page(device):
    """The board, with a game of Numbers ready."""
    page = device(has_touch=True)
    expect(page.locator(".current")).to_be_visible()
    return page
