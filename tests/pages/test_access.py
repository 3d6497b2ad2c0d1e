"""Every page and dialog: axe, and the layout on small screens."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.pages.playing import (
    LAPTOP,
    PHONE,
    both_editions,
    draft,
    open_game,
    visit,
)
from tests.pages.tours import coach_tour, moving_tour, solo_tour, together_tour

SMALL = (320, 568)
ZOOMED = (683, 384)  # The laptop at 200%.
TOO_WIDE = "boxes => boxes.some(box => box.scrollWidth > box.clientWidth)"
STANDARDS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]


def violations(page):
    # Loading axe takes longer than running it, so it is loaded once for each document.
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    options = {"runOnly": STANDARDS, "resultTypes": ["violations"]}
    return page.evaluate("async options => (await axe.run(options)).violations", options)


@pytest.mark.wide
@pytest.mark.parametrize(
    ("edition", "tour"),
    [
        ("full", solo_tour),
        ("full", coach_tour),
        ("full", together_tour),
        ("full", moving_tour),
        ("pocket", solo_tour),
    ],
)
@pytest.mark.parametrize(("theme", "size"), [("light", SMALL), ("dark", LAPTOP)])
def test_axe_finds_nothing_and_nothing_scrolls_sideways(device, tour, theme, size):
    page = device(size=size, color_scheme=theme)
    found = []
    for shown in tour(page, device()):
        expect(page.locator(shown).first).to_be_visible()
        for violation in violations(page):
            found.append((shown, violation["id"], violation["nodes"][0]["html"]))
        for narrow in (ZOOMED, SMALL) if size == SMALL else (size,):
            page.set_viewport_size({"width": narrow[0], "height": narrow[1]})
            if page.locator("html, dialog").evaluate_all(TOO_WIDE):
                found.append((shown, "scrolls sideways", narrow, page.url))
    assert found == []


@pytest.mark.parametrize(
    "size",
    [
        PHONE,
        *(
            pytest.param(size, marks=pytest.mark.wide)
            for size in (LAPTOP, SMALL, ZOOMED, (667, 320))
        ),
    ],
)
def test_the_row_and_the_pad_stay_in_view_with_keys_of_44_px(device, size):
    page = device(size=size)
    for mode, secret, miss in (("numbers", "4561", "1234"), ("colours", "RYGB", "rrrr")):
        open_game(page, secret, mode=mode)
        page.keyboard.type(f"{miss}\n" * 8)
        expect(page.locator(".played")).to_have_count(8)
        rows = page.locator(".row").all() if size in (PHONE, LAPTOP) else [draft(page)]
        for part in (*rows, page.locator(".pad")):
            expect(part).to_be_in_viewport(ratio=0.99)
        assert page.evaluate("document.documentElement.scrollHeight") <= size[1]
        boxes = [key.bounding_box() for key in page.locator(".key").all()]
        notes = [note.bounding_box() for note in page.locator(".notes .note").all()]
        assert min(min(box["width"], box["height"]) for box in notes) >= 32
        assert min(min(box["width"], box["height"]) for box in boxes) >= 44


@both_editions
def test_text_at_twice_the_size_leaves_the_menu_on_a_phone(page):
    sizes = {"fontSizes": {"standard": 32}}
    page.context.new_cdp_session(page).send("Page.setFontSizes", sizes)
    page.reload()
    expect(page.get_by_role("button", name="Menu")).to_be_in_viewport(ratio=1)
    visit(page, "/today")
    expect(page.locator("#menu")).to_be_in_viewport(ratio=1)
