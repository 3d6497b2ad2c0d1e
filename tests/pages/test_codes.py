"""Seeing and replacing a teacher's key and return codes."""

import pytest
from playwright.sync_api import expect

from tests.pages.playing import join_room, open_room, press

pytestmark = pytest.mark.wide


def test_codes_that_cannot_be_shown_or_were_overheard_are_replaced(device, backend, visitor):
    teacher, pupil = device(size=(1366, 768)), device()
    join_room(pupil, open_room(teacher), "Otter")
    expect(pupil.get_by_text("You are in")).to_be_visible()
    teacher.get_by_role("link", name="Register").click()
    press(teacher, "Teacher's key")
    press(teacher, "Show it")
    old_key = teacher.locator(".private-code").inner_text()
    with backend.store.write() as db:  # As after an upgrade.
        db.execute("UPDATE teachers SET sealed_key = NULL")
        db.execute("UPDATE pupils SET sealed_code = NULL")

    pupil.reload()
    pupil.locator("#me").click()
    press(pupil, "Make a new return code")
    old_code = pupil.locator("dialog .private-code").inner_text()

    teacher.reload()
    for name in ("Teacher's key", "Show it"):
        press(teacher, name)
    expect(teacher.get_by_text("cannot be shown here")).to_be_visible()
    press(teacher, "Make a new key")
    press(teacher, "Make one")
    key = teacher.locator(".private-code").inner_text()
    press(teacher, "Close")
    teacher.get_by_role("link", name="Sign-in cards").click()
    for name in ("New codes for the blank cards", "Go ahead"):
        press(teacher, name)
    code = teacher.locator(".private-code").inner_text()

    typed = (old_key, old_code, key, code)
    answers = [visitor().post("/internal/join-code", json={"code": each}) for each in typed]
    assert [answer.status_code for answer in answers] == [404, 404, 200, 200]
