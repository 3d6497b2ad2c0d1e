import pytest
from playwright.sync_api import sync_playwright

from bullscows.play.backend import open_backend
from tests.serving import serving
from tests.teach.workshop.computers import PYTHON
from tests.teach.workshop.pupil import CHROMEBOOK, CLASSROOM, Pupil, launch


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        browser = launch(playwright)
        yield browser
        browser.close()


@pytest.fixture
def classroom(backend):
    """A server, with the address by which a class reaches it."""
    with serving(backend, host=CLASSROOM) as served:
        served.class_url = served.url.replace("127.0.0.1", CLASSROOM)
        yield served


@pytest.fixture
def context(browser, classroom):
    """A Chromebook. The test fails on a script error."""
    context = browser.new_context(viewport=CHROMEBOOK, base_url=classroom.class_url)
    errors = []
    context.on("weberror", lambda event: errors.append(event.error))
    yield context
    context.close()
    assert not errors


@pytest.fixture
def computer(browser, served, fetched, monkeypatch):
    """Opens a page on another Chromebook. Python is slow to start, so it must be asked for."""
    monkeypatch.setenv("BULLSCOWS_HOME", str(fetched.parent))
    contexts, errors = [], []

    def open_page(python=False):
        contexts.append(browser.new_context(viewport=CHROMEBOOK, base_url=served.url))
        contexts[-1].on("weberror", lambda event: errors.append(event.error))
        if not python:
            contexts[-1].route(PYTHON, lambda route: route.abort())
        return contexts[-1].new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert not errors


@pytest.fixture(scope="module")
def loaded(browser, fetched):
    """One page for many tests, as Python takes seconds to start. Its server has since stopped."""
    context = browser.new_context(viewport=CHROMEBOOK)
    pupil = Pupil(context.new_page())
    pupil.faults = []
    context.on("weberror", lambda event: pupil.faults.append(event.error))
    context.on("console", lambda said: said.type == "error" and pupil.faults.append(said.text))
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("BULLSCOWS_HOME", str(fetched.parent))
        backend = open_backend()
        with serving(backend, host=CLASSROOM) as served:
            pupil.page.goto(f"{served.url.replace('127.0.0.1', CLASSROOM)}/code")
            pupil.page.wait_for_selector("#starting", state="hidden")
        backend.store.close()
    yield pupil
    context.close()


@pytest.fixture
def pupil(loaded):
    """At the starter. The test fails on a script error, a missing file or a broken policy."""
    yield loaded
    faults, loaded.faults = loaded.faults, []
    loaded.page.set_viewport_size(CHROMEBOOK)
    loaded.page.get_by_text("Turn off").dispatch_event("click")
    loaded.page.get_by_text("Force a game").evaluate("each => each.parentElement.open = false")
    loaded.page.locator("[data-function]").first.click()
    loaded.file("Start again")
    loaded.press("Start again")
    loaded.sees("starter", loaded.report)
    assert not faults
