"""Draws the pocket edition's icons from icon.svg: `python -m docs.icons`."""

from playwright.sync_api import sync_playwright

from bullscows.web.scripts import STATIC
from tests import chromium

ROUND = (STATIC / "icon.svg").read_text("utf-8")
# A phone cuts its own shape out of this one, so the bull keeps well inside.
FILLED = ROUND.replace('viewBox="0 0 32 32"', 'viewBox="-4 -3.5 40 40"').replace(
    'width="32" height="32" rx="8"', 'x="-9" y="-9" width="50" height="50"'
)

if __name__ == "__main__":
    with sync_playwright() as driver:
        page = chromium.launch(driver).new_page()
        for name, picture, sizes in (("round", ROUND, (192, 512)), ("filled", FILLED, (180, 512))):
            for size in sizes:
                page.set_viewport_size({"width": size, "height": size})
                page.set_content(f'<body style="margin: 0; display: grid">{picture}')
                path = STATIC.parent / f"pocket/icons/{name}-{size}.png"
                page.screenshot(path=path, omit_background=True)
