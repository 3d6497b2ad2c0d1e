"""Scripts and styles, sent without their comments: that is a fifth of a first visit."""

import os
from functools import lru_cache
from pathlib import Path

from rcssmin import cssmin  # type: ignore[import-untyped]
from rjsmin import jsmin  # type: ignore[import-untyped]
from starlette.responses import Response
from starlette.staticfiles import PathLike, StaticFiles
from starlette.types import Scope

_MINIFIERS = {".js": jsmin, ".css": cssmin}


def made_small(file: Path) -> str:
    return _made_small(file, file.stat().st_mtime_ns)


@lru_cache(maxsize=512)
def _made_small(file: Path, _changed_at: int) -> str:
    return str(_MINIFIERS.get(file.suffix, str)(file.read_text("utf-8")))


class SmallFiles(StaticFiles):
    def file_response(
        self, full_path: PathLike, stat_result: os.stat_result, scope: Scope, status_code: int = 200
    ) -> Response:
        whole = super().file_response(full_path, stat_result, scope, status_code)
        if whole.status_code != 200 or Path(full_path).suffix not in _MINIFIERS:
            return whole
        headers = {name: whole.headers[name] for name in ("content-type", "etag")}
        return Response(made_small(Path(full_path)), headers=headers)
