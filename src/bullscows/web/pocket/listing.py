"""The service worker's list of files, by which it knows when a host has all of a version.

Hosts minify text, add to it and change its line ends, so a hash would refuse files that work.
Instead each page, script and stylesheet ends in a mark, which such a host keeps and which a file
that is half uploaded lacks.
"""

import json
import re
from base64 import b64encode
from hashlib import sha256
from typing import NamedTuple

from bullscows.web.pocket.bundling import UNNAMED, Files, named
from bullscows.web.scripts import STATIC

WORKER = "service-worker.js"
_SITE = "self.SITE = "
_WORDS = {
    ".js": "endOfScript",
    ".css": "--end-of-styles",
    ".svg": "</svg>",
    ".png": "",
    ".txt": "",
    "manifest.json": "",
}


class Part(NamedTuple):
    """What all languages share, or what is one language's own."""

    game: Files
    workshop: Files


def with_worker(shared: Part, own: dict[str, Part]) -> Files:
    """All the files, marked and named for their version. `own` is by each language's folder.

    Pages come after what they need, and the English ones last, as they lead to the others.
    """
    script = (STATIC / "js/pocket/service-worker.js").read_bytes()
    files: Files = {}

    def add(part: Part) -> dict[str, dict[str, str]]:
        game, workshop = map(_marked, part)
        files.update(game | workshop)
        return {"files": _listed(game), "workshop": _listed(workshop)}

    lists = add(shared) | {"own": {name: add(own[name]) for name in sorted(own, reverse=True)}}
    everything = sorted((files | {"": script}).items())
    digest = sha256(b"".join(path.encode() + content for path, content in everything))
    static = f"static-{digest.hexdigest()[:12]}/"
    site = json.dumps({"static": static, **lists})
    in_order = dict(sorted(files.items(), key=lambda file: file[0].endswith("index.html")))
    return named(in_order | {WORKER: f"{_SITE}{site}\n".encode() + script}, static)


def paths_listed_in(worker: bytes) -> set[str]:
    """The files that were written along with this service worker: none, unless it is ours."""
    try:
        site = json.loads(worker.partition(b"\n")[0].removeprefix(_SITE.encode()))
        parts = [site, *site.get("own", {}).values()]
        addresses = [address for part in parts for address in (*part["files"], *part["workshop"])]
    except (ValueError, KeyError, TypeError, AttributeError):
        return set()
    return {WORKER, *(re.sub(r"(^|/)$", r"\1index.html", address) for address in addresses)}


def _marked(files: Files) -> Files:
    def marked(path: str, content: bytes) -> bytes:
        sign = _sign(path, content)
        if path.endswith(".html"):
            start, end, rest = content.rpartition(b"</body>")
            return start + f'<template id="{sign}"></template>'.encode() + end + rest
        if path.endswith(".js"):
            return content + f"\n;self.{sign}=1".encode()
        return content + f":root{{{sign}:1}}".encode() if path.endswith(".css") else content

    return {path: marked(path, content) for path, content in files.items()}


def _listed(files: Files) -> dict[str, str]:
    return {path.removesuffix("index.html"): _sign(path, each) for path, each in files.items()}


def _sign(path: str, content: bytes) -> str:
    """What shows that a file is whole: words in it, or its hash. A picture may be shrunk."""
    if path.endswith(".html"):
        # A page's address is the same in every version, and a host may answer with another page.
        return f"end-of-{UNNAMED}{path.removeprefix(UNNAMED).removesuffix('.html')}"
    for ending, words in _WORDS.items():
        if path.endswith(ending):
            return words
    return f"sha256-{b64encode(sha256(content).digest()).decode()}"
