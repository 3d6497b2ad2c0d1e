"""Two tabs on one game, put through random mishaps.

Every row that was entered must end up played once, after just the rows that its player saw, or
be handed back. Every note must be kept, and every tab must show the same half-typed row.
"""

from contextlib import ExitStack
from random import Random

import pytest
from playwright.sync_api import expect

from bullscows import Rules
from tests.pages.playing import (
    ask,
    both_editions,
    draft,
    guess_elsewhere,
    open_game,
    rows_kept,
    second_tab,
    visit,
)
from tests.serving import serving

SECRET = "9876"
# All in one go, so that no answer can arrive between the keys. Gives what is then on show.
PRESS = """keys => {
    const rows = () => [...document.querySelectorAll(":is(.played, .waiting) .pegs")];
    const before = rows().length;
    for (const key of keys)
        document.body.dispatchEvent(new KeyboardEvent("keydown", {...key, bubbles: true}));
    return rows().length > before && rows().map(row => row.textContent);
}"""
LAST_EDIT = "game => JSON.parse(localStorage[`pending-1 ${game}`] ?? '{}').editedAt ?? 0"
# Notes every row that is shown as handed back, in the tray or in the row beside a refusal.
WATCH = """new MutationObserver(() => {
    const back = ".tray :is(.button, strong), .board:has(.refusal) .current .pegs";
    for (const row of document.querySelectorAll(back)) localStorage[`back ${row.textContent}`] = 1;
}).observe(document, {subtree: true, childList: true})"""
# The pocket edition's only outage is a store that takes nothing.
FILL_ON_DEMAND = """{
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (saved) {
        if (localStorage.full && !window.isElsewhere) this.transaction.abort();
        else put.call(this, saved);
    };
}"""


class Machine:
    """The player, and what they were shown."""

    def __init__(self, context, random):
        self.context, self.random = context, random
        self.entered, self.notes, self.last_edit = [], {}, 0
        self.unused = [code for code in Rules().codes() if code != SECRET]
        random.shuffle(self.unused)
        context.add_init_script(WATCH)
        self.tabs = [context.new_page()]
        visit(self.tabs[0], "/progress")
        self.game = open_game(self.tabs[0], SECRET, guesses=30)
        self.tabs.append(second_tab(self.tabs[0], self.game))
        self.elsewhere = context.new_page()
        self.elsewhere.goto("./offline/" if hasattr(context, "is_pocket") else "/join")
        self.elsewhere.evaluate("window.isElsewhere = true")

    def press(self, tab, keys):
        # No hand is at another tab before the browser has passed on what was stored.
        tab.wait_for_function(f"game => ({LAST_EDIT})(game) >= {self.last_edit}", arg=self.game)
        rows = tab.evaluate(PRESS, [{"key": key} if isinstance(key, str) else key for key in keys])
        self.last_edit = tab.evaluate(LAST_EDIT, self.game)
        return rows

    def enter(self, tab, guess=None):
        keys = [*["Backspace"] * 4, *(guess or self.unused.pop()), "Enter"]
        if len(self.entered) < 25 and (rows := self.press(tab, keys)):
            self.entered.append(rows)

    def enter_the_last_row_again(self, tab):
        self.enter(tab, self.entered[-1][-1] if self.entered else None)

    def type_half_a_row(self, tab):
        half = self.unused.pop()[:2]
        self.press(tab, [*["Backspace"] * 4, *half])
        self.random.choice([self.reload, self.close])(tab)
        for each in self.tabs:
            expect(draft(each)).to_have_text(half)

    def note(self, tab):
        digit = self.random.choice("012")
        name = f"Note for {digit}"
        shown = {None: "none", "out": "ruled out", "in": "confirmed"}[self.notes.get(digit)]
        expect(tab.get_by_role("button", name=f"{name}: {shown}")).to_be_visible()
        self.press(tab, [{"key": "!", "code": f"Digit{digit}", "shiftKey": True}])
        self.notes[digit] = {None: "out", "out": "in", "in": None}[self.notes.get(digit)]

    def move_elsewhere(self, _):
        guess = self.unused.pop()
        if len(self.entered) < 25:
            rows = guess_elsewhere(self.elsewhere, self.game, guess)["rows"]
            self.entered.append([row["guess"] for row in rows])

    def reload(self, tab):
        tab.reload()
        expect(draft(tab)).to_be_visible()

    def close(self, tab):
        self.tabs.remove(tab)
        tab.close()
        self.tabs.append(second_tab(self.tabs[0], self.game))

    def run(self):
        steps = {
            self.enter: 9,
            self.enter_the_last_row_again: 2,
            self.note: 4,
            self.type_half_a_row: 1,
            self.change_the_weather: 5,
            self.reload: 2,
            self.close: 1,
            self.move_elsewhere: 2,
            self.restart: 1,
        }
        for step in self.random.choices(list(steps), list(steps.values()), k=36):
            step(self.random.choice(self.tabs))
        self.clear_up()
        for tab in self.tabs:
            tab.wait_for_function(
                "game => !JSON.parse(localStorage[`pending-1 ${game}`]).notes.length", arg=self.game
            )
            expect(tab.locator(".waiting")).to_have_count(0)


class AtAServer(Machine):
    def __init__(self, stack, browser, backend, random):
        self.backend, self.mishaps = backend, []
        self.server = stack.enter_context(ExitStack())
        self.port = self.server.enter_context(serving(backend)).reach.port
        context = stack.enter_context(browser.new_context(base_url=f"http://127.0.0.1:{self.port}"))
        context.route("**/entries", self.carry)
        super().__init__(context, random)

    def carry(self, route):
        mishap = self.mishaps[0] if self.mishaps else None
        if mishap not in (None, "away"):
            self.mishaps.pop(0)
        if mishap == "locked":
            route.fulfill(status=503, json={"error": {"code": "store_busy", "message": "Locked."}})
        elif mishap == "lost reply":
            route.fetch(max_retries=3)
            route.abort()
        elif mishap == "away":
            route.abort()
        else:
            route.continue_()

    def change_the_weather(self, _):
        self.mishaps = self.random.choices(["away", "lost reply", "locked", None], k=2)

    def restart(self, _):
        self.mishaps = ["away"]
        self.tabs[0].evaluate("() => new Promise(requestAnimationFrame)")
        self.server.close()
        self.server.enter_context(serving(self.backend, port=self.port))

    def clear_up(self):
        self.mishaps = []


class InThePocket(Machine):
    def __init__(self, context, random):
        context.add_init_script(FILL_ON_DEMAND)
        super().__init__(context, random)

    def change_the_weather(self, _):
        self.elsewhere.evaluate("full => localStorage.full = full", self.random.choice(["", "yes"]))

    def restart(self, _):
        for tab in self.tabs:
            self.reload(tab)

    def clear_up(self):
        self.elsewhere.evaluate("localStorage.full = ''")


@both_editions
@pytest.mark.parametrize(
    "seed", [1, *(pytest.param(n, marks=pytest.mark.wide) for n in range(2, 7))]
)
def test_each_row_is_played_once_or_handed_back(request, browser, backend, edition, seed):
    with ExitStack() as stack:
        if edition == "full":
            machine = AtAServer(stack, browser, backend, Random(seed))
        else:
            context = request.getfixturevalue("device")("/offline").context
            machine = InThePocket(context, Random(seed))
        machine.run()
        tab = machine.tabs[0]
        played = rows_kept(tab, machine.game)
        notes = ask(tab, "GET /api/games/{game_id}", {"game_id": machine.game})["notes"]
        machine.reload(tab)
        back = {key.removeprefix("back ") for key in tab.evaluate("Object.keys(localStorage)")}
    as_played = [played[: turn + 1] for turn in range(len(played))]
    assert played
    assert [rows for rows in as_played if rows not in machine.entered] == []
    lost = [rows for rows in machine.entered if played[len(rows) - 1 :][:1] != rows[-1:]]
    assert [rows for rows in lost if rows[-1] not in back] == []
    assert notes == {digit: note for digit, note in machine.notes.items() if note}


def test_a_key_outlasts_its_tab_and_a_late_write_from_another(page):
    game = open_game(page, SECRET)
    other, late = second_tab(page, game), page.context.new_page()
    late.goto("/join")
    page.keyboard.type("4")
    older = page.evaluate("key => localStorage[key]", f"pending-1 {game}")
    page.keyboard.type("3")
    expect(draft(other)).to_have_text("43")
    page.close()
    late.wait_for_function("key => localStorage[key].includes('\"3\"')", arg=f"pending-1 {game}")
    late.evaluate("([key, older]) => localStorage[key] = older", [f"pending-1 {game}", older])
    late.wait_for_function("key => localStorage[key].includes('\"3\"')", arg=f"pending-1 {game}")
    other.reload()
    expect(draft(other)).to_have_text("43")


def test_a_note_that_one_tab_had_confirmed_stays_in_another_that_is_cut_off(page):
    game = open_game(page, SECRET)
    other = second_tab(page, game)
    other.route("**/entries", lambda route: route.abort())
    page.keyboard.press("Shift+Digit7")
    other.wait_for_function(
        "key => JSON.parse(localStorage[key] ?? '{}').notes?.length === 0", arg=f"pending-1 {game}"
    )
    expect(other.locator("#away")).not_to_be_empty()
    expect(other.get_by_role("button", name="Note for 7: ruled out")).to_be_visible()
