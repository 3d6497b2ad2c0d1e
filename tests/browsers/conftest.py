from contextlib import ExitStack

import pytest

from tests.browsers.engines import ENGINES
from tests.browsers.screen import Screen


@pytest.fixture(params=ENGINES)
def device(request, served, monkeypatch):
    """Open a page in a new browser, with its own cookies. The test runs once for each engine."""
    monkeypatch.setenv("SE_OFFLINE", "true")
    with ExitStack() as stack:

        def open_page(path="/"):
            driver = stack.enter_context(ENGINES[request.param]())
            driver.set_window_size(1280, 900)
            screen = Screen(driver, served.url)
            screen.open(path)
            return screen

        yield open_page
