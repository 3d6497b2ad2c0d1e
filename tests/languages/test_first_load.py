"""What a first visit downloads, in each language."""

import pytest

from bullscows.languages.catalogues import tags
from bullscows.web.pocket.folder import save_site
from tests.hosting import Compressing, files, hosting

pytestmark = pytest.mark.wide


def first_load(browser, url, tag):
    """The bytes on the wire until the board is ready, with a redirect to the language if any."""
    with browser.new_context(locale=tag, service_workers="block") as context:
        page, sizes = context.new_page(), []
        devtools = context.new_cdp_session(page)
        devtools.send("Network.enable")
        devtools.on("Network.loadingFinished", lambda done: sizes.append(done["encodedDataLength"]))
        page.goto(url, wait_until="commit")
        page.wait_for_selector(f"html[lang={tag}] .current")
        page.wait_for_load_state("networkidle")
    return sum(sizes)


def test_the_board_is_under_100_kb_in_every_language_and_both_editions(browser, served, tmp_path):
    with hosting(tmp_path, Compressing) as host:
        save_site(host.folder, files(False, *tags()[1:]))
        sizes = {
            (edition, tag): first_load(browser, url, tag)
            for edition, url in (("full", served.url), ("pocket", host.url))
            for tag in tags()
        }
    assert {each: size for each, size in sizes.items() if not 50_000 < size < 100_000} == {}
