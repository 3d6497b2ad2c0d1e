"""What a release of the pocket edition kept in a browser opens, whole, in every later one."""

import json

import pytest

from tests.pages.playing import pocket_only
from tests.promises import pocket
from tests.promises.release import RELEASES, kept_parts

FILES = sorted(RELEASES.glob("*-pocket.json"))
pytestmark = pocket_only


def shape(stored):
    tables = {
        name: (table["key"], table["indexes"], {frozenset(each) for each in table["records"]})
        for name, table in stored["tables"].items()
    }
    return stored["version"], tables, stored["local"].keys()


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_released_storage_opens_whole(device, file):
    kept, page = json.loads(file.read_text("utf-8")), device("/puzzles/none")
    page.evaluate(pocket.RESTORE, kept["stored"])
    assert kept_parts(pocket.read(page, kept["ids"]), kept["contents"]) == kept["contents"]


def test_the_newest_of_them_has_todays_shape(device):
    page = device("/puzzles/none")
    pocket.write(page)
    newest = json.loads(FILES[-1].read_text("utf-8"))
    assert shape(page.evaluate(pocket.DUMP)) == shape(newest["stored"])
