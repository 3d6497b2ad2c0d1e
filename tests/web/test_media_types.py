import mimetypes
from pathlib import Path

from bullscows import web
from tests.serving import Visitor, serving

RIGHT = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def test_static_files_have_their_types_whatever_the_system_says(backend, monkeypatch):
    mimetypes.init()
    for ending in RIGHT:
        monkeypatch.setitem(mimetypes.types_map, ending, "text/plain")
    assert mimetypes.guess_type("base.css")[0] == "text/plain"
    static = Path(web.__file__).parent / "static"
    examples = {file.suffix: file.relative_to(static) for file in static.rglob("*.*")}
    with serving(backend) as served, Visitor(served.url) as visitor:
        for ending, right in RIGHT.items():
            response = visitor.get(f"/static/{examples[ending].as_posix()}")
            assert response.headers["content-type"].split(";")[0] == right
