import io
import os

import pytest
from PIL import Image
from playwright.sync_api import expect

from bullscows.languages.catalogues import language
from tests.languages.reading import CLIPPED, read_in
from tests.languages.test_every_page import TOURS, stray_words

TAG = os.environ["TAG"]
W = int(os.environ.get("W", 360))
DARK = os.environ.get("DARK")


@pytest.mark.parametrize(("edition", "tour"), [t for t in TOURS if t[0] == "full"])
def test_shots(request, edition, reader, tour, monkeypatch):
    if TAG == "el-CY":
        request.getfixturevalue("made_up_language")
    read_in(language(TAG), monkeypatch)
    page, pictures, name = reader(TAG), [], tour.__name__.removesuffix("_tour")
    page.set_viewport_size({"width": W, "height": 640})
    if DARK:
        page.emulate_media(color_scheme="dark")
    os.makedirs(f"/tmp/shots/{TAG}", exist_ok=True)
    try:
        for shown in tour(page, reader(TAG)):
            expect(page.locator(shown).first).to_be_visible(timeout=90_000)
            for words in page.evaluate(CLIPPED):
                print(f"CLIPPED {name} picture {len(pictures) + 1}: {words}")
            if TAG == "el-CY":
                for words in stray_words(page):
                    print(f"STRAY {name} {len(pictures) + 1}: {words}")
            one = Image.open(
                io.BytesIO(page.screenshot(full_page=not page.locator("dialog[open]").count()))
            )
            pictures.append(one.crop((0, 0, one.width, min(one.height, 1280))))
    finally:
        n = 5 if W < 500 else 2
        for at in range(0, len(pictures), n):
            some = pictures[at : at + n]
            sheet = Image.new(
                "RGB", (sum(p.width + 10 for p in some), max(p.height for p in some)), "magenta"
            )
            x = 0
            for p in some:
                sheet.paste(p, (x, 0))
                x += p.width + 10
            sheet.save(f"/tmp/shots/{TAG}/{name}{W if W != 360 else ''}-{at // n + 1}.png")
