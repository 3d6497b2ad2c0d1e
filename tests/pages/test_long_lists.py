"""Lists that come a page at a time."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.wide


def test_older_challenges_and_waiting_duels_can_all_be_reached(device):
    page = device()
    for _ in range(12):
        page.request.post("/internal/challenges", data={"rules": {}, "secret": "1234"})
    for _ in range(52):
        page.request.post("/internal/duels", data={"rules": {}, "opponent": "link"})
    for path, items, button, first, whole in (
        ("/together", "#sent .card", "Older challenges", 10, 12),
        ("/progress", "#unfinished li", "Older games", 50, 52),
    ):
        page.goto(path)
        expect(page.locator(items)).to_have_count(first)
        page.get_by_role("button", name=button).click()
        expect(page.locator(items)).to_have_count(whole)
        expect(page.get_by_role("button", name=button)).to_be_hidden()
