import pytest
from playwright.sync_api import sync_playwright

from tests.chromium import launch


@pytest.fixture(scope="module")
def phone():
    """A page in Chromium, as narrow as the smallest phone."""
    with sync_playwright() as playwright:
        browser = launch(playwright)
        yield browser.new_page(viewport={"width": 320, "height": 640})
        browser.close()
