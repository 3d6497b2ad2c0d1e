"""The files of the pocket edition, by their paths in its folder."""

import gzip
import json
from pathlib import Path

from bullscows.teach.lesson import lesson_file
from bullscows.teach.workshop import runtime
from bullscows.teach.workshop.bundle import bundle, bundle_place
from bullscows.web.frames import Edition, frame, workshop_values
from bullscows.web.guard import POLICY
from bullscows.web.pocket.bundling import UNNAMED, Files, minified, with_their_files
from bullscows.web.pocket.facts import daily_lists, facts, puzzle_files
from bullscows.web.pocket.listing import with_worker

# Each page's path on a server, with its template. That also names its folder.
_PAGES = {
    "/": "home",
    "/rules": "rules",
    "/today": "today",
    "/puzzles": "puzzles",
    "/puzzles/{id}": "puzzle",
    "/progress": "progress",
    "/review/{id}": "review",
    "/move": "move",
    "/class": "class",
    "/projector/{id}": "projector",
}
_WORKSHOP_PAGES = {"/code": "code", "/mark": "mark"}
# The teacher's notes have the answers to the handout, so they stay out.
_PAPERS = {"/lesson/handout": "handout.html", "/lesson/extra-help": "extra_help.html"}
_OFFLINE = "You are offline, and this page has not been opened here before. Try it again online."
# A <meta> cannot say who may frame a page.
_POLICY = POLICY.replace(
    "frame-ancestors 'none'", "frame-src 'self'; worker-src 'self'; manifest-src 'self'"
)
_MANIFEST = {
    "name": "Bullscows",
    "description": "Bulls and Cows: find the secret code in ten guesses.",
    "start_url": ".",
    "display": "standalone",
    "background_color": "#f6f1e6",
    "theme_color": "#f6f1e6",
    "icons": [
        {"src": "icons/round-192.png", "sizes": "192x192", "type": "image/png"},
        {"src": "icons/round-512.png", "sizes": "512x512", "type": "image/png"},
        {"src": "icons/filled-512.png", "sizes": "512x512", "purpose": "maskable"},
    ],
}
# Python's files are only ever read as bytes, and plain hosts refuse endings that they do not know.
_UNKNOWN_ENDINGS = (".mjs", ".wasm")
_ICONS = Path(__file__).with_name("icons")


def pocket_files(with_workshop: bool) -> Files:
    """The workshop's runtime must have been fetched."""
    folders = {
        path: "" if path == "/" else f"{name}/"
        for path, name in (_PAGES | (_WORKSHOP_PAGES if with_workshop else {})).items()
    } | {path: f"{path.removeprefix('/lesson/')}/" for path in _PAPERS}
    game = with_their_files(_game_pages(folders)) | _data()
    workshop = with_their_files(_workshop_pages(folders)) | _runtime() if with_workshop else {}
    workshop = {path: content for path, content in workshop.items() if path not in game}
    return with_worker(game, workshop)


def _game_pages(folders: dict[str, str]) -> Files:
    pages = {folders[path]: _page(name, folders[path], folders) for path, name in _PAGES.items()}
    pages["offline/"] = _page("error", "offline/", folders, message=_OFFLINE)
    script = f"../{UNNAMED}js/lib/paper-page.js"
    for path, name in _PAPERS.items():
        pages[folders[path]] = lesson_file(name, script, back=f"../{folders['/class']}")
    return _as_files(pages)


def _workshop_pages(folders: dict[str, str]) -> Files:
    values = workshop_values("../workshop/", _published)
    return _as_files(
        {
            folders[path]: _page(name, folders[path], folders, **values)
            for path, name in _WORKSHOP_PAGES.items()
        }
    )


def _as_files(pages: dict[str, str]) -> Files:
    """Each begins with a script of its own, before any address and before its policy."""
    start = '<meta charset="utf-8">'
    script = f"<script>{minified('js/pocket/any-host.js')}</script>"
    return {
        f"{folder}index.html": page.replace(start, start + script, 1).encode()
        for folder, page in pages.items()
    }


def _page(name: str, folder: str, folders: dict[str, str], **values: object) -> str:
    """Its addresses are all relative, as the folder may sit under any path."""
    top = "../" if folder else "./"
    edition = Edition(
        static=top + UNNAMED.rstrip("/"),
        at=lambda path: top + folders[path],
        pocket={
            "top": top,
            "pages": folders,
            "is_workshop": name in _WORKSHOP_PAGES.values(),
            "facts": facts(),
        },
    )
    return frame(name, edition, policy=_POLICY, **values)


def _data() -> Files:
    puzzles = {f"puzzles/{name}": shelf for name, shelf in puzzle_files().items()}
    days = {f"daily/{number}": codes for number, codes in enumerate(daily_lists())}
    data = {
        f"{UNNAMED}{name}.json": json.dumps(content, separators=(",", ":")).encode()
        for name, content in (puzzles | days).items()
    }
    icons = {f"icons/{icon.name}": icon.read_bytes() for icon in sorted(_ICONS.glob("*.png"))}
    return data | icons | {"manifest.json": json.dumps(_MANIFEST, indent=2).encode()}


def _runtime() -> Files:
    files = {bundle_place(): bundle()}
    for file in runtime.FILES:
        content = (runtime.folder() / file.place).read_bytes()
        is_packed = file.place.endswith(_UNKNOWN_ENDINGS)
        files[_published(file.place)] = gzip.compress(content, 6, mtime=0) if is_packed else content
    for package in {file.package for file in runtime.FILES}:
        credit = (
            f"{package.name} {package.version}, under {package.licence}\n"
            "Files that end in .bin are gzipped, and the others' code has only an end mark added.\n"
        )
        files[f"{package.name}-{package.version}/NOTICE.txt"] = credit.encode()
    return {f"workshop/{place}": content for place, content in sorted(files.items())}


def _published(place: str) -> str:
    """No host compresses a .bin, so those are gzipped here and unpacked by `sandbox.js`."""
    return f"{place}.bin" if place.endswith(_UNKNOWN_ENDINGS) else place
