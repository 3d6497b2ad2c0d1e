"""Our own Python, zipped for the sandbox. The model answers are templates, and so are not in it."""

import io
from functools import cache
from hashlib import sha256
from pathlib import Path
from zipfile import ZipFile, ZipInfo

import bullscows
from bullscows.languages.catalogues import compiled
from bullscows.text.messages import ENGLISH, LANGUAGE

_MODULES = (
    "__init__.py",
    "text/*.py",
    "game/*.py",
    "files/*.py",
    "teach/__init__.py",
    "teach/steps.py",
    "teach/runner/*.py",
    "teach/judge/*.py",
    "teach/judge/*.json",
    "teach/marking/*.py",
    "teach/pupils_tests/*.py",
    "teach/workshop/__init__.py",
    "teach/workshop/listener.py",
)


def bundle() -> bytes:
    """The one that speaks the reader's language."""
    return _bundle(LANGUAGE.get().tag)


def bundle_place() -> str:
    """Where it is served, beside the runtime's files."""
    return f"bullscows-{sha256(bundle()).hexdigest()[:16]}-{LANGUAGE.get().tag}/bullscows.zip"


@cache
def _bundle(tag: str) -> bytes:
    """The same bytes for the same source, so that its name changes only when it does."""
    root = Path(bullscows.__file__).parent
    content = io.BytesIO()
    with ZipFile(content, "w") as zipped:
        for pattern in _MODULES:
            for path in sorted(root.glob(pattern)):
                zipped.writestr(
                    ZipInfo(path.relative_to(root.parent).as_posix()), path.read_bytes()
                )
        if tag != ENGLISH.tag:
            zipped.writestr(ZipInfo(f"bullscows/teach/workshop/{tag}.mo"), compiled(tag))
    return content.getvalue()
