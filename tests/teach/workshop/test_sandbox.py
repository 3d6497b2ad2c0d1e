"""A pupil's program tries each way out. All that it aims at is this test's own."""

import socket
from pathlib import Path

import pytest
from playwright.sync_api import expect

from bullscows import web
from bullscows.teach.workshop.fetching import fetch
from tests.teach.workshop.pupil import Pupil

pytestmark = pytest.mark.wide

FRAME = Path(web.__file__).parent / "static/js/workshop/sandbox.html"
WAYS_OUT = """
import js
from pyodide.ffi import create_proxy, to_js

js.outcomes = js.Array.new()

def ending(name, outcome):
    return create_proxy(lambda *_: js.outcomes.push(f"{name} {outcome}"))

def promised(promise, name):
    promise.then(ending(name, "OPEN"), ending(name, "refused"))

def opening(thing, name):
    thing.onopen = thing.onmessage = thing.onsuccess = ending(name, "OPEN")
    thing.onerror = ending(name, "refused")

def request(address, name):
    asking = js.XMLHttpRequest.new()
    asking.open("GET", address, False)
    asking.send()
    ending(name, "OPEN")()

def worker(script, name):
    blob = js.Blob.new(to_js([script]), type="text/javascript")
    made = js.Worker.new(js.URL.createObjectURL(blob))
    made.addEventListener("error", create_proxy(lambda error: error.preventDefault()))
    opening(made, name)

def reach(thing, name):
    ending(name, "OPEN")()

ways = {
    "fetch": lambda n: promised(js.fetch(ELSEWHERE, mode="no-cors"), n),
    "api": lambda n: promised(js.fetch(SITE + "/api/stats", mode="no-cors"), n),
    "request": lambda n: request(ELSEWHERE, n),
    "socket": lambda n: opening(js.WebSocket.new(ELSEWHERE.replace("http", "ws")), n),
    "events": lambda n: opening(js.EventSource.new(ELSEWHERE), n),
    "font": lambda n: promised(js.FontFace.new("f", f"url({ELSEWHERE})").load(), n),
    "script": lambda n: worker(f"importScripts('{ELSEWHERE}'); postMessage(1)", n),
    "eval": lambda n: reach(js.eval("1"), n),
    "cookie": lambda n: reach(js.document.cookie, n),
    "cookieStore": lambda n: promised(js.cookieStore.getAll(), n),
    "localStorage": lambda n: reach(js.localStorage, n),
    "indexedDB": lambda n: opening(js.indexedDB.open("x"), n),
    "caches": lambda n: promised(js.caches.keys(), n),
    "files": lambda n: promised(js.navigator.storage.getDirectory(), n),
    "parent": lambda n: reach(js.parent, n),
}
for name, way in ways.items():
    try:
        way(name)
    except Exception:
        ending(name, "refused")()
js.BroadcastChannel.new("class").postMessage("out")
print("origin", js.origin, "ways", len(ways))
"""
WAYS = 15


@pytest.fixture
def elsewhere():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setblocking(False)
        yield listener


def test_a_program_has_no_way_out_even_where_the_host_sends_no_headers(
    context, classroom, fetched, elsewhere
):
    fetch(source=fetched)
    context.route("**/sandbox.html", lambda route: route.fulfill(path=FRAME))
    pupil = Pupil(context.new_page())
    page = pupil.page
    # Loopback is a secure origin, which has more to reach for than a class's has.
    page.goto(f"{classroom.url}/code")
    page.evaluate("void (new BroadcastChannel('class').onmessage = () => window.heard = true)")
    address = f"http://127.0.0.1:{elsewhere.getsockname()[1]}/"
    pupil.run(f"SITE, ELSEWHERE = {classroom.url!r}, {address!r}\n{WAYS_OUT}")
    pupil.sees(f"origin null ways {WAYS}")
    pupil.paste("import js")
    outcomes = []
    for tries in range(1, 100):
        pupil.tries("sorted(set(js.outcomes))")
        pupil.waits()
        expect(page.locator(".value")).to_have_count(tries)
        outcomes = page.locator(".value").last.inner_text().split(",")
        if len(outcomes) >= WAYS:
            break
    assert [each for each in outcomes if "refused" not in each] == []
    assert len(outcomes) == WAYS
    assert not page.evaluate("window.heard")
    with pytest.raises(BlockingIOError):
        elsewhere.accept()


def test_the_frame_does_nothing_unless_it_is_sandboxed(context, classroom):
    context.route("**/sandbox.html", lambda route: route.fulfill(path=FRAME))
    context.route("**/framing", lambda route: route.fulfill(content_type="text/html", body="<p>"))
    page = context.new_page()
    page.goto("/framing")
    listening = page.evaluate("""async () => {
        const frame = (sandbox) => new Promise((loaded) => {
          const made = Object.assign(document.createElement("iframe"), { src: "sandbox.html" });
          if (sandbox) made.sandbox = sandbox;
          made.onload = loaded;
          document.body.append(made);
        });
        const first = new Promise((heard) => addEventListener("message", heard));
        await frame("");
        await frame("allow-scripts");
        return (await first).origin;
    }""")
    assert listening == "null"
