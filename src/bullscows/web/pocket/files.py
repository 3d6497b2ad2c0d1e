"""The files of the pocket edition, by their paths in its folder.

English pages are at the top, and each other language's are in a folder named for its tag.
"""

import gzip
import json
from collections.abc import Sequence
from pathlib import Path

from bullscows.languages.catalogues import language, tags
from bullscows.teach.lesson import lesson_file
from bullscows.teach.workshop import runtime
from bullscows.teach.workshop.bundle import bundle, bundle_place
from bullscows.text.messages import ENGLISH, LANGUAGE, Message, speaking
from bullscows.web.frames import Edition, frame, workshop_values
from bullscows.web.guard import POLICY
from bullscows.web.pocket.bundling import UNNAMED, Files, minified, needed_by
from bullscows.web.pocket.facts import daily_lists, facts
from bullscows.web.pocket.listing import Part, with_worker
from bullscows.web.pocket.puzzle_facts import coach_facts, puzzle_files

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
_OFFLINE = Message(
    "You are offline, and this page has not been opened here before. Try it again online."
)
# A <meta> cannot say who may frame a page.
_POLICY = POLICY.replace(
    "frame-ancestors 'none'", "frame-src 'self'; worker-src 'self'; manifest-src 'self'"
)
_MANIFEST = {
    "name": "Bullscows",
    "description": Message("Bulls and Cows: find the secret code in ten guesses."),
    "start_url": ".",
    "display": "standalone",
    "background_color": "#f6f1e6",
    "theme_color": "#f6f1e6",
}
_MANIFEST_ICONS = {
    "round-192.png": {"sizes": "192x192", "type": "image/png"},
    "round-512.png": {"sizes": "512x512", "type": "image/png"},
    "filled-512.png": {"sizes": "512x512", "purpose": "maskable"},
}
# Python's files are only ever read as bytes, and plain hosts refuse endings that they do not know.
_UNKNOWN_ENDINGS = (".mjs", ".wasm")
_ICONS = Path(__file__).with_name("icons")


def pocket_files(with_workshop: bool, languages: Sequence[str] = ()) -> Files:
    """In the languages with these tags, or else in all. The workshop must have been fetched."""
    languages = languages or tags()
    folders = {
        path: "" if path == "/" else f"{name}/"
        for path, name in (_PAGES | (_WORKSHOP_PAGES if with_workshop else {})).items()
    } | {path: f"{path.removeprefix('/lesson/')}/" for path in _PAPERS}
    own: dict[str, Part] = {}
    for tag in languages:
        with speaking(language(tag)):
            game = _as_files(_game_pages(folders), languages) | _manifest()
            workshop = _as_files(_workshop_pages(folders), languages) if with_workshop else {}
            python = {f"workshop/{bundle_place()}": bundle()} if with_workshop else {}
            own[_language_folder()] = Part(game, workshop | python)
    game, workshop = needed_by(own[""].game), needed_by(own[""].workshop)
    workshop = {path: content for path, content in workshop.items() if path not in game}
    return with_worker(Part(game | _data(), workshop | (_runtime() if with_workshop else {})), own)


def _language_folder() -> str:
    return "" if LANGUAGE.get() is ENGLISH else f"{LANGUAGE.get().tag}/"


def _way_up(folder: str) -> str:
    """From one of the language's folders to the top of the site."""
    return "../" * (_language_folder() + folder).count("/") or "./"


def _game_pages(folders: dict[str, str]) -> dict[str, str]:
    pages = {folders[path]: _page(name, folders[path], folders) for path, name in _PAGES.items()}
    pages["offline/"] = _page("error", "offline/", folders, message=_OFFLINE())
    for path, name in _PAPERS.items():
        script = f"{_way_up(folders[path])}{UNNAMED}js/lib/paper-page.js"
        pages[folders[path]] = lesson_file(name, script, back=f"../{folders['/class']}")
    return pages


def _workshop_pages(folders: dict[str, str]) -> dict[str, str]:
    values = workshop_values(f"{_way_up(folders['/code'])}workshop/", _published)
    return {
        folders[path]: _page(name, folders[path], folders, **values)
        for path, name in _WORKSHOP_PAGES.items()
    }


def _as_files(pages: dict[str, str], languages: Sequence[str]) -> Files:
    """Each begins with a script of its own, before any address and before its policy."""
    start = '<meta charset="utf-8">'
    code = minified("js/pocket/any-host.js") + minified("js/pocket/own-language.js")
    script = '<script data-site="{}" data-languages="{}">{}</script>'
    return {
        f"{_language_folder()}{folder}index.html": page.replace(
            start, start + script.format(_way_up(folder), " ".join(languages), code), 1
        ).encode()
        for folder, page in pages.items()
    }


def _page(name: str, folder: str, folders: dict[str, str], **values: object) -> str:
    """Its addresses are all relative, as the folder may sit under any path."""
    top, site = "../" if folder else "./", _way_up(folder)
    edition = Edition(
        static=site + UNNAMED.rstrip("/"),
        at=lambda path: top + folders[path],
        pocket={
            "site": site,
            "top": top,
            "pages": folders,
            "is_workshop": name in _WORKSHOP_PAGES.values(),
            "facts": facts() | coach_facts(name),
        },
    )
    return frame(name, edition, policy=_POLICY, **values)


def _manifest() -> Files:
    """Its scope is the whole site, so that a change of language stays within the installed app."""
    site = _way_up("")
    icons = [{"src": f"{site}icons/{name}"} | icon for name, icon in _MANIFEST_ICONS.items()]
    manifest = _MANIFEST | {"lang": LANGUAGE.get().tag, "scope": site, "icons": icons}
    text = json.dumps(manifest, indent=2, default=str)
    return {f"{_language_folder()}manifest.json": text.encode()}


def _data() -> Files:
    puzzles = {f"puzzles/{name}": shelf for name, shelf in puzzle_files().items()}
    days = {f"daily/{number}": codes for number, codes in enumerate(daily_lists())}
    data = {
        f"{UNNAMED}{name}.json": json.dumps(content, separators=(",", ":")).encode()
        for name, content in (puzzles | days).items()
    }
    icons = {f"icons/{icon.name}": icon.read_bytes() for icon in sorted(_ICONS.glob("*.png"))}
    return data | icons


def _runtime() -> Files:
    files = {}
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
