"""The pocket edition in the player's language, on a plain host."""

import re
from datetime import date
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from bullscows import Rules, solver
from bullscows.coach.puzzles import puzzle
from bullscows.coach.reasons.pegs import MARKED, marking_pegs
from bullscows.game.daily import daily_code
from bullscows.languages import catalogues
from bullscows.languages.dates import day_words
from bullscows.play import summaries
from bullscows.text.messages import Language, speaking
from bullscows.web.pocket.bundling import minified
from bullscows.web.pocket.folder import save_site
from tests.hosting import PATH, Meddling, Plain, files, hosting, publish, renamed
from tests.made_up import TAG, made_up
from tests.pages.keeper_cases import Player
from tests.pages.playing import ask, draft, play
from tests.pages.test_keeper import WITH_MODULES, agree

A_DAY, ITS_CODE = "?daily=numbers&day=2026-01-02", daily_code("numbers", date(2026, 1, 2))
KEPT = """async page => {
    while (!(await caches.match(page))) await new Promise(wake => setTimeout(wake, 50));
}"""
# The script is given a page of its own, and says where it would go from there.
CHOOSE = """([script, languages, cases]) => cases.map(wanted => {
    let to = "http://site/en/";
    const given = {
        document: {
            currentScript: {dataset: {site: "./", languages}}, documentElement: {lang: "en"}},
        location: {href: "http://site/", replace: address => to = address},
        navigator: {languages: wanted},
        stop() {},
    };
    new Function(...Object.keys(given), script)(...Object.values(given));
    return to.split("/")[3];
})"""
OURS = ["en", "es", "ja", "ko", "ru", "zh-Hans", "zh-Hant"]


@pytest.fixture
def upload(made_up_language):
    return files(False, TAG)


@pytest.fixture
def phone(browser):
    """Gives a page in a browser that is set to a language. The test fails on a script error."""
    contexts, errors = [], []

    def in_language(locale):
        contexts.append(context := browser.new_context(locale=locale, reduced_motion="reduce"))
        context.is_pocket = True
        context.on("weberror", lambda event: errors.append(event.error))
        return context.new_page()

    yield in_language
    for context in contexts:
        context.close()
    assert not errors


def go(page, address, tag):
    page.goto(address, wait_until="commit")
    expect(page.locator(f"html[lang={tag}] main")).to_be_visible()
    page.wait_for_load_state()


def pages_asked_of(host):
    paths = [urlsplit(path).path.removeprefix(f"/{PATH}") for path, _ in host.asked]
    return {path for path in paths if not re.match(r"static-|icons/|service-worker|/", path)}


def test_a_page_matches_the_browsers_languages_as_the_server_does(phone, monkeypatch):
    monkeypatch.setattr(catalogues, "tags", lambda: OURS)
    chinese = "zh zh-CN zh-SG zh-TW zh-hk zh_MO zh-Hant zh-Hans-HK zh-Hant-CN"
    others = "en-US es-419 es-CO ko-KR ja RU-ru fr kok e"
    cases = [[tag] for tag in f"{chinese} {others}".split()]
    cases += [[], [""], [" ko "], ["fr", "ru", "en"], ["en-GB", "ko"]]
    given = [minified("js/pocket/own-language.js"), " ".join(OURS), cases]
    assert phone("en").evaluate(CHOOSE, given) == [
        catalogues.best_of(wanted) or "en" for wanted in cases
    ]


def test_the_server_words_a_day_as_a_browser_does(phone):
    days, page = [date(2026, month, month * 2) for month in range(1, 13)], phone("en")
    script = """([tag, days, year]) => days.map(day => new Date(day).toLocaleDateString(tag,
        {day: "numeric", month: "long", year: year ? "numeric" : undefined, timeZone: "UTC"}))"""
    for tag in OURS[1:]:
        for with_year in (True, False):
            told = page.evaluate(script, [tag, list(map(str, days)), with_year])
            with speaking(Language(tag)):
                ours = [day_words(day, with_year) for day in days]
            assert [each.split() for each in ours] == [each.split() for each in told]


def test_a_link_opens_in_the_browsers_language_which_alone_is_kept_for_offline(
    phone, upload, tmp_path
):
    page = phone(TAG)
    with hosting(tmp_path) as host:
        save_site(host.folder, upload)
        go(page, f"{host.url}rules/?from=chat#keys", TAG)
        assert page.url == f"{host.url}{TAG}/rules/?from=chat#keys"
        page.wait_for_function("() => navigator.serviceWorker.controller")
        devtools = page.context.new_cdp_session(page)
        faults = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {fault["errorId"] for fault in faults} <= {"in-incognito"}
        assert not devtools.send("Page.getAppManifest")["errors"]
    assert {path for path in pages_asked_of(host) if not path.startswith(TAG)} == {"rules/"}
    devtools.send("Network.clearBrowserCache")
    go(page, host.url + A_DAY, TAG)
    play(page, ITS_CODE[::-1])
    assert page.url == f"{host.url}{TAG}/{A_DAY}"
    expect(page.locator("#away")).to_be_empty()

    go(page, f"{page.url}&lang=en", TAG)
    expect(page.locator("#away")).to_have_text(
        made_up("You are offline. The language will change once you are online.")
    )
    play(page, ITS_CODE)
    expect(page.locator(".ending")).to_contain_text(made_up("Well done, you won!"))
    with hosting(tmp_path, port=host.port):
        go(page, page.url, "en")
        expect(page.locator(".played")).to_have_count(2)


@pytest.mark.wide
@pytest.mark.parametrize("handler", [Plain, Meddling])
def test_a_choice_is_remembered_on_every_page_and_outlasts_an_update(
    phone, upload, tmp_path, handler
):
    page = phone("en-US")
    with hosting(tmp_path, handler) as host:
        save_site(host.folder, upload)
        go(page, f"{host.url}{TAG}/today/", "en")
        page.evaluate(KEPT, host.url)
        go(page, f"{host.url}today/?lang={TAG}", TAG)
        assert page.url == f"{host.url}{TAG}/today/"
        page.evaluate(KEPT, f"{host.url}{TAG}/")
        go(page, f"{host.url}handout/", TAG)
        go(page, f"{host.url}index.html", TAG)
        publish(host, renamed(upload, "0123456789ab"))
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        expect(page.locator(".update")).to_have_text(made_up("Update"))
    for tag in (TAG, "en"):
        go(page, f"{host.url}?lang={tag}", tag)
        expect(draft(page)).to_be_visible()
        assert "static-0123456789ab" in page.content()


@pytest.mark.wide
def test_a_shared_result_has_the_local_name_and_scores_and_links_to_no_one_language(
    phone, upload, tmp_path
):
    page, elsewhere = phone(TAG), "http://school.test/games/"
    with hosting(tmp_path) as host:
        save_site(host.folder, upload)
        page.context.route(
            "**/*",
            lambda route: route.fulfill(
                response=route.fetch(url=route.request.url.replace(elsewhere, host.url))
            ),
        )
        go(page, f"{elsewhere}{TAG}/{A_DAY}", TAG)
        play(page, ITS_CODE)
        game_id = page.evaluate("history.state.game")
        ending = ask(page, "GET /internal/games/{game_id}/ending", {"game_id": game_id})
        page.context.unroute_all(behavior="ignoreErrors")
    heading, row, link = ending["share"].splitlines()
    assert heading.startswith(made_up("Bulls and Cows"))
    assert row == "1. 🟡🟡🟡🟡 " + made_up("{bulls}b{cows}c").format(bulls=4, cows=0)
    assert link == elsewhere + A_DAY


@pytest.mark.wide
def test_the_keeper_says_what_the_server_does_in_another_language(
    phone, upload, tmp_path, visitor, backend, monkeypatch
):
    monkeypatch.setattr(solver, "suggest_at_once", lambda *given: solver.suggest(*given, "greedy"))
    # Browsers have no dates in the made-up language.
    monkeypatch.setattr(summaries, "day_words", lambda day, _: str(day))
    page = phone(TAG)
    page.add_init_script(
        "Date.prototype.toLocaleDateString = function () { return this.toJSON().slice(0, 10) }"
    )
    someone = Player(visitor(), backend, 1)
    someone.visitor.headers["Page-Language"] = TAG
    for _ in range(8):
        someone.sit()
    someone.look_round()
    someone.send(b"{}")
    assert made_up("Your first win!") in str(someone.cases)
    with hosting(tmp_path) as host:
        save_site(host.folder, upload)
        go(page, f"{host.url}{TAG}/offline/", TAG)
        agree(lambda script, given: page.evaluate(WITH_MODULES % script, given), someone)


@pytest.mark.wide
def test_a_puzzle_s_steps_are_worded_in_the_page_from_files_that_have_no_words(
    phone, upload, tmp_path, made_up_language
):
    with speaking(made_up_language), marking_pegs():
        first = puzzle(Rules(), "easy", 1).steps()[0].text
    page = phone(TAG)
    with hosting(tmp_path) as host:
        save_site(host.folder, upload)
        go(page, f"{host.url}puzzles/", TAG)
        page.locator("#easy .actions a").click()
        page.get_by_role("button", name=made_up("Hint")).click()
        expect(page.locator(".step-words .reason")).to_have_text(MARKED.sub(r"\1", first))
    assert made_up("So {pieces} is out.").encode() not in upload[f"{TAG}/index.html"]
    assert not [path for path in upload if path.endswith(".json") and b" is out" in upload[path]]
