"""`bullscows site`."""

import json
import re

import pytest
from rjsmin import jsmin

from bullscows.game.errors import BadInput
from bullscows.languages.catalogues import tags
from bullscows.teach.files import save
from bullscows.web.pocket.folder import save_site
from bullscows.web.pocket.listing import paths_listed_in
from bullscows.web.scripts import STATIC
from tests.hosting import files


def contents(folder):
    found = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in found}


def version(name, *more):
    files = dict.fromkeys(["index.html", f"static-{name * 12}/a.js", *more], name.encode())
    listed = {"files": [path.removesuffix("index.html") for path in files], "workshop": []}
    return files | {"service-worker.js": f"self.SITE = {json.dumps(listed)}\n".encode()}


def test_it_is_the_same_files_whatever_the_salt_and_needs_no_network(command, tmp_path, home):
    nothing_reachable = {"PATH": "", "https_proxy": "unusable://"}
    result = command(
        "site", "www", "--no-workshop", env={"BULLSCOWS_DAILY_SALT": "pepper"} | nothing_reachable
    )
    assert result.returncode == 0, result.stderr
    assert contents(tmp_path / "www") == files(False, *tags()[1:])
    assert not home.exists()
    assert not [path for path in files(False) if "workshop" in path or "code/" in path]


def test_minifying_spares_the_words_of_a_template_inside_another():
    """rjsmin reads them as code. If this fails, give the inner template a name of its own."""

    def inner_words(script):
        inner = re.findall(r"\$\{[^}`]*`([^`]*)`", script)
        return [re.split(r"\$\{.*?\}", each, flags=re.DOTALL) for each in inner]

    for path in STATIC.rglob("*.js"):
        script = path.read_text("utf-8")
        assert inner_words(jsmin(script)) == inner_words(script), path


def test_a_folder_knows_which_files_were_written_in_it(made_up_language):
    written = files(False, made_up_language.tag)
    assert paths_listed_in(written["service-worker.js"]) == written.keys()


@pytest.mark.parametrize("mine", ["code/index.html", "code", "code/index.html/notes.txt"])
def test_a_file_of_somebody_elses_is_never_replaced(tmp_path, mine):
    save_site(tmp_path, version("a"))
    save(tmp_path / mine, b"Mine")
    before = contents(tmp_path)
    with pytest.raises(BadInput, match="is in the way"):
        save_site(tmp_path, version("b", "code/index.html"))
    assert contents(tmp_path) == before


def test_writing_again_keeps_other_files_and_one_version_before(tmp_path):
    mine = "workshop/bullscows-year8/marks.csv"
    save(tmp_path / mine, b"Mine")
    save_site(tmp_path, version("a", "code/index.html", "workshop/bullscows-1/bullscows.zip"))
    for name in "bcc":
        save_site(tmp_path, version(name))
    assert contents(tmp_path).keys() == {*version("b"), *version("c"), mine}
    assert not (tmp_path / "code").exists()
