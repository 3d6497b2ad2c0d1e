import pytest
from playwright.sync_api import sync_playwright

from bullscows.web.pocket.folder import save_site
from tests import chromium
from tests.hosting import files, hosting


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        yield browser
        browser.close()


@pytest.fixture
def edition():
    return "full"


@pytest.fixture
def reader(browser, edition, served, fetched, monkeypatch, tmp_path):
    """Open the board on a phone whose browser is set to a language."""
    monkeypatch.setenv("BULLSCOWS_HOME", str(fetched.parent))
    contexts, errors = [], []
    with hosting(tmp_path / "host") as host:

        def open_page(tag):
            url = served.url if edition == "full" else host.url
            phone = {"viewport": {"width": 360, "height": 640}, "reduced_motion": "reduce"}
            contexts.append(browser.new_context(locale=tag, base_url=url, **phone))
            contexts[-1].on("weberror", lambda event: errors.append(event.error))
            if edition == "pocket":
                contexts[-1].is_pocket = True
                save_site(host.folder, files(False, tag))
            page = contexts[-1].new_page()
            page.goto(url)
            page.wait_for_selector(".current")
            return page

        yield open_page
        for context in contexts:
            context.close()
    assert not errors
