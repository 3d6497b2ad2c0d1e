"""The made-up language, through every page of both editions."""

import re

import pytest
from playwright.sync_api import expect

from bullscows.teach.steps import STEP_OF
from tests.languages.reading import CLIPPED, WORDS, read_in
from tests.made_up import TAG
from tests.pages import tours
from tests.pages.playing import visit
from tests.teach.workshop import tours as python_tours

pytestmark = pytest.mark.wide

SIZES = ((360, 640), (1366, 650))
TOURS = [
    ("full", tours.solo_tour),
    ("full", tours.coach_tour),
    ("full", tours.together_tour),
    ("full", tours.moving_tour),
    ("full", python_tours.lesson_tour),
    ("full", python_tours.marking_tour),
    ("full", python_tours.teachers_tour),
    ("full", python_tours.pupils_tour),
    ("pocket", tours.solo_tour),
]
PEOPLE = {"Otter", "Wren", "Ada", "Ben", "Cy"}
NAMES = {"Bullscows", "Python", "Chrome", "Ctrl", "Enter", "True", "False", *STEP_OF, *PEOPLE}
# Addresses, files' names, codes, and what Python itself says.
NOT_WORDS = re.compile(
    r"\w+Error:.*|.*object is not subscriptable|http\S+|\S+/join|\S+\.(py|zip|png)\b|\b[A-Z\d]+\b"
)


def stray_words(page):
    return {
        text.strip()
        for text in page.evaluate(WORDS)
        if set(re.findall(r"(?<!\w)[A-Za-z_]{2,}(?!\w)", NOT_WORDS.sub("", text))) - NAMES
    }


@pytest.mark.parametrize(("edition", "tour"), TOURS)
def test_no_word_is_left_in_english_or_clipped(made_up_language, reader, tour, monkeypatch):
    read_in(made_up_language, monkeypatch)
    page, faults = reader(TAG), {}
    for shown in tour(page, reader(TAG)):
        expect(page.locator(shown).first).to_be_visible(timeout=90_000)
        expect(page.locator("html")).to_have_attribute("lang", TAG)
        faults |= dict.fromkeys(stray_words(page), f"in English, at {shown}")
        for width, height in SIZES:
            page.set_viewport_size({"width": width, "height": height})
            faults |= dict.fromkeys(page.evaluate(CLIPPED), f"clipped at {width}, at {shown}")
    assert not faults, "\n".join(f"{where}: {words}" for words, where in faults.items())


def test_a_stray_word_and_a_clipped_one_are_found(made_up_language, reader):
    page = reader(TAG)
    visit(page, "/join")
    page.locator("main").evaluate("""main => {
        const heading = main.appendChild(document.createElement("h2"));
        heading.textContent = "Left behind";
        Object.assign(heading.style, {width: "20px", overflow: "hidden", whiteSpace: "nowrap"});
    }""")
    assert stray_words(page) == {"Left behind"}
    assert page.evaluate(CLIPPED) == ["Left behind"]
