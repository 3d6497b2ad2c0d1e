"""Chromium, with one feature at a time taken away."""

import re
from importlib.resources import files

import pytest
from playwright.sync_api import expect

LACKS = {
    "Safari 15": "delete AbortSignal.timeout",
    "Safari 16.3": "const real = matchMedia; matchMedia = (q) => real(q.replace('>=', '?'))",
    "Firefox 120": "CSS.supports = (condition) => !condition.includes(':has')",
    "Chrome 111": "FormData = class extends FormData { constructor(form) { super(form) } }",
}


@pytest.mark.parametrize("old", LACKS)
def test_an_old_browser_is_told_so_and_nothing_else(browser, served, old):
    with browser.new_context() as context:
        context.add_init_script(LACKS[old])
        page = context.new_page()
        page.goto(served.url)
        expect(page.locator("body > *")).to_have_text([re.compile("This browser is too old")])


def test_the_check_has_no_syntax_newer_than_es5():
    script = (files("bullscows.web") / "static/js/too-old.js").read_text(encoding="utf-8")
    code = re.sub(r"//.*", "", script)
    assert not re.search(r"=>|`|\?[.?]|\.\.\.|,\s*\)|\b(const|let|of|async)\b|catch \{", code)


def test_the_theme_follows_the_system_where_storage_is_forbidden(browser, served):
    with browser.new_context(color_scheme="dark") as context:
        context.add_init_script(
            "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException() }})"
        )
        page = context.new_page()
        page.goto(served.url)
        expect(page.locator("html")).to_have_attribute("data-theme", "dark")
