"""What the pocket edition keeps in a browser, and what can be read back from it.

`python -m tests.promises.pocket` keeps both in releases/, under this version's number.
"""

import json
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from bullscows import __version__
from bullscows.play.solo.puzzles import puzzle_named
from bullscows.web.pocket.folder import save_site
from tests import chromium
from tests.hosting import files, hosting
from tests.pages.playing import ask, entries
from tests.promises.release import RELEASES, START

# It knows nothing of the keeper, so that a later one meets the storage just as it was.
DUMP = """async () => {
    const done = asked => new Promise(resolve => asked.onsuccess = () => resolve(asked.result));
    const database = await done(indexedDB.open("bullscows")), tables = {};
    for (const name of database.objectStoreNames) {
        const table = database.transaction(name).objectStore(name);
        const indexes = [...table.indexNames].map(index => [index, table.index(index).keyPath]);
        tables[name] = {key: table.keyPath, indexes, records: await done(table.getAll())};
    }
    database.close();
    return {version: database.version, tables, local: {...localStorage}};
}"""
RESTORE = """({version, tables, local}) => new Promise(resolve => {
    Object.assign(localStorage, local);
    const opening = indexedDB.open("bullscows", version);
    opening.onupgradeneeded = () => {
        for (const [name, {key, indexes, records}] of Object.entries(tables)) {
            const table = opening.result.createObjectStore(name, {keyPath: key});
            for (const index of indexes) table.createIndex(...index);
            for (const record of records) table.put(record);
        }
    };
    opening.onsuccess = () => resolve(opening.result.close());
})"""


def write(page):
    """Something of every kind. Returns the ids of the games in play."""
    page.evaluate("now => void (Date.now = () => 1000 * ++now)", START)
    page.evaluate(
        """async text => {
        const api = new URL("lib/api.js", document.querySelector("[src$='/theme.js']").src);
        await (await import(api)).request("POST /api/import", {}, new Blob([text]));
    }""",
        (RELEASES / "1.4.0-games.json").read_text("utf-8"),
    )
    ids = []
    for route, body in (
        ("POST /internal/class-games", {"rules": {}, "secret": "5791"}),
        ("POST /internal/resume", {"rules": {}, "daily": True}),
        ("POST /internal/resume", {"rules": {"symbols": 9, "repeats": True, "guesses": 12}}),
    ):
        at = {"game_id": ask(page, route, {}, body)["id"]}
        ask(page, "POST /api/games/{game_id}/hint", at)
        ask(
            page,
            "POST /internal/games/{game_id}/entries",
            at,
            entries(1, "0123", [("1", None, "in"), ("2", 3, "out")]),
        )
        ids.append(at["game_id"])
    no_zero = {"rules": {"length": 3, "zero": False}, "secret": "918"}
    ids.append(ask(page, "POST /internal/class-games", {}, no_zero)["id"])
    ask(page, "POST /internal/games/{game_id}/entries", {"game_id": ids[-1]}, entries(1, "129"))
    for name, route, body in (
        ("colours-hard-1", "step", {"step": 2}),
        ("numbers-easy-2", "entries", entries(guess=puzzle_named("numbers-easy-2").secret)),
    ):
        at = {"game_id": ask(page, "POST /internal/puzzles/{name}", {"name": name})["game"]["id"]}
        ask(page, f"POST /internal/games/{{game_id}}/{route}", at, body)
    return ids


def read(page, ids):
    page.evaluate("now => void (Date.now = () => 1000 * now)", START + 3600)
    games = [ask(page, "GET /api/games/{game_id}", {"game_id": each}) for each in ids]
    puzzle = ask(page, "POST /internal/puzzles/{name}", {"name": "colours-hard-1"})
    return {
        "in play": [
            {name: game[name] for name in ("kind", "rows", "notes", "not_at")} for game in games
        ],
        "resumed": ask(page, "POST /internal/resume", {}, {})["id"],
        "steps shown": len(puzzle["steps"]),
        "solved": ask(page, "GET /internal/puzzles", {})["grades"][0]["solved"],
        "days": ask(page, "GET /internal/calendar", {})["days"],
        "wins": [
            ask(page, "GET /internal/stats", rules | {"level": "medium"})["distribution"]
            for rules in ask(page, "GET /internal/stats", {"mode": "numbers"})["all_rules"]
        ],
        "finished": ask(page, "GET /api/export", {})["games"],
    }


if __name__ == "__main__":
    file = RELEASES / f"{__version__}-pocket.json"
    assert not file.exists(), "A release's file is never written again."
    with TemporaryDirectory() as root, hosting(root) as host, sync_playwright() as driver:
        save_site(host.folder, files(False))
        page = chromium.launch(driver).new_page()
        page.goto(f"{host.url}puzzle/")  # With no puzzle named, it starts no game.
        ids = write(page)
        kept = {"ids": ids, "stored": page.evaluate(DUMP), "contents": read(page, ids)}
    file.write_text(json.dumps(kept) + "\n", encoding="utf-8")
