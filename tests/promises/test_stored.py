"""What players stored with a release opens, whole, in every later one."""

import json
import sqlite3
from contextlib import closing

import pytest

from bullscows import __version__
from bullscows.solver.checker import check
from bullscows.store.database import default_path
from tests.promises.release import RELEASES, kept_parts, read_copy

FILES = sorted(RELEASES.glob("*.sqlite3"))


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_a_released_file_opens_whole(file, tmp_path):
    kept = json.loads(file.with_suffix(".json").read_text(encoding="utf-8"))
    contents = read_copy(file, tmp_path, kept["ids"])
    assert kept_parts(contents, kept["contents"]) == kept["contents"]


@pytest.mark.parametrize("version", ["1.0.0", "1.4.0"])
def test_a_released_tree_passes_the_checker(version):
    assert sum(check(json.loads((RELEASES / f"{version}-tree.json").read_bytes()))) == 21


def test_this_versions_file_has_todays_tables(backend):
    def tables(path):
        with closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True)) as db:
            return db.execute("SELECT sql FROM sqlite_master ORDER BY name").fetchall()

    assert tables(RELEASES / f"{__version__}.sqlite3") == tables(default_path())
