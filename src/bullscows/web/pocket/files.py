"""The files of the pocket edition, by their paths in its folder."""

import json
import re
from base64 import b64encode
from hashlib import sha256
from pathlib import Path

from bullscows.teach.lesson import lesson_file
from bullscows.teach.workshop import runtime
from bullscows.teach.workshop.bundle import bundle, bundle_place
from bullscows.web.frames import STATIC, Edition, frame, workshop_values
from bullscows.web.guard import POLICY
from bullscows.web.pocket.bundling import UNNAMED, Files, named, with_their_files
from bullscows.web.pocket.facts import daily_lists, facts, puzzle_files

WORKER = "service-worker.js"
_SITE = "self.SITE = "

# Each page's path on a server, with its template. That also names its folder.
_PAGES = {
    "/": "home",
    "/rules": "rules",
    "/today": "today",
    "/puzzles": "puzzles",
    "/puzzles/{id}": "puzzle",
    "/history": "history",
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
_ICONS = Path(__file__).with_name("icons")


def pocket_files(with_workshop: bool) -> Files:
    """The workshop's runtime must have been fetched. Pages come after what they need."""
    folders = {
        path: "" if path == "/" else f"{name}/"
        for path, name in (_PAGES | (_WORKSHOP_PAGES if with_workshop else {})).items()
    } | {path: f"{path.removeprefix('/lesson/')}/" for path in _PAPERS}
    game = with_their_files(_game_pages(folders)) | _data()
    workshop = with_their_files(_workshop_pages(folders)) | _runtime() if with_workshop else {}
    workshop = {path: content for path, content in workshop.items() if path not in game}

    script = (STATIC / "js/pocket/service-worker.js").read_bytes()
    everything = sorted((game | workshop | {"": script}).items())
    version = sha256(b"".join(path.encode() + content for path, content in everything)).hexdigest()[
        :12
    ]
    static = f"static-{version}/"
    game, workshop = named(game, static), named(workshop, static)
    site = {"static": static, "files": _listed(game), "workshop": _listed(workshop)}
    files = dict(sorted((game | workshop).items(), key=lambda file: file[0].endswith("index.html")))
    return files | {WORKER: f"{_SITE}{json.dumps(site)}\n".encode() + script}


def paths_listed_in(worker: bytes) -> set[str]:
    """The files that were written along with this service worker: none, unless it is ours."""
    try:
        site = json.loads(worker.partition(b"\n")[0].removeprefix(_SITE.encode()))
        addresses = [*site["files"], *site["workshop"]]
    except (ValueError, KeyError, TypeError):
        return set()
    return {WORKER, *(re.sub(r"(^|/)$", r"\1index.html", address) for address in addresses)}


def _listed(files: Files) -> dict[str, str]:
    """Each address with its hash, except where a host may add to a page or shrink a picture."""
    return {
        path.removesuffix("index.html"): ""
        if path.endswith((".html", ".png", "manifest.json"))
        else f"sha256-{b64encode(sha256(content).digest()).decode()}"
        for path, content in files.items()
    }


def _game_pages(folders: dict[str, str]) -> Files:
    pages = {folders[path]: _page(name, folders[path], folders) for path, name in _PAGES.items()}
    pages["offline/"] = _page("error", "offline/", folders, message=_OFFLINE)
    script = f"../{UNNAMED}js/pages/worksheet.js"
    for path, name in _PAPERS.items():
        pages[folders[path]] = lesson_file(name, script, back=f"../{folders['/class']}")
    return {f"{folder}index.html": page.encode() for folder, page in pages.items()}


def _workshop_pages(folders: dict[str, str]) -> Files:
    values = workshop_values("../workshop/")
    return {
        f"{folders[path]}index.html": _page(name, folders[path], folders, **values).encode()
        for path, name in _WORKSHOP_PAGES.items()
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
    files = {file.place: (runtime.folder() / file.place).read_bytes() for file in runtime.FILES}
    files[bundle_place()] = bundle()
    for package in {file.package for file in runtime.FILES}:
        credit = f"{package.name} {package.version}, unchanged, under {package.licence}\n"
        files[f"{package.name}-{package.version}/NOTICE.txt"] = credit.encode()
    return {f"workshop/{place}": content for place, content in sorted(files.items())}
