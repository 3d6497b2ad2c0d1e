"""The API's schema. `python -m tests.schema FILE` writes it, for the pages' types."""

import json
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from bullscows.play.backend import Backend
from bullscows.store.database import Database
from bullscows.web.app import create_app
from bullscows.web.reach import Reach
from bullscows.web.state import ServerState


def api_schema():
    with TemporaryDirectory() as folder, closing(Database(Path(folder, "empty.sqlite3"))) as store:
        return create_app(ServerState(Backend(store), Reach("127.0.0.1", 0))).openapi()


if __name__ == "__main__":
    file = Path(sys.argv[1])
    file.parent.mkdir(exist_ok=True)
    file.write_text(json.dumps(api_schema()), encoding="utf-8")
