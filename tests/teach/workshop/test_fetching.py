"""Fetching the runtime, with small files of our own on a local server in place of the real ones."""

import functools
import io
import json
import os
import shutil
import ssl
import subprocess
import sys
import tarfile
import threading
import time
from hashlib import sha1, sha256
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from zipfile import ZipFile

import pytest
from click.testing import CliRunner

from bullscows.game.errors import BadInput, Unavailable
from bullscows.teach.lesson import lesson_file
from bullscows.teach.workshop import runtime
from bullscows.teach.workshop.bundle import bundle, bundle_place
from bullscows.teach.workshop.fetching import fetch
from bullscows.terminal.workshop import workshop

OPENSSL = shutil.which("openssl")
CONTENTS = {"build/small.js": b"// small", "large.wasm": bytes(range(256)) * 1000}


class Handler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        if not self.path.startswith("/mirror/"):
            self.server.asked.append(self.path)


@pytest.fixture
def makers(tmp_path, monkeypatch):
    """A server with a release on it, pinned in place of the real ones. Its mirror is bare."""
    release = tmp_path / "release"
    server = ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(Handler, directory=release))
    server.release, server.asked = release, []
    package = runtime.Package("thing", "1.2.3", f"http://127.0.0.1:{server.server_port}/", "MIT")
    pins = []
    for path, content in CONTENTS.items():
        (release / path).parent.mkdir(parents=True, exist_ok=True)
        (release / path).write_bytes(content)
        pins.append(runtime.Pinned(package, path, len(content), sha256(content).hexdigest()))
    monkeypatch.setattr(runtime, "FILES", tuple(pins))
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("NPM_CONFIG_REGISTRY", f"{package.url}mirror/")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    threading.Thread(target=server.serve_forever, args=[0.01]).start()
    yield server
    server.shutdown()
    server.server_close()


def kept():
    return {file.path: (runtime.folder() / file.place).read_bytes() for file in runtime.FILES}


def put_on_the_mirror(makers, contents):
    """The release, as a package mirror would have it."""
    packed = makers.release / "mirror" / "thing.tgz"
    packed.parent.mkdir()
    with tarfile.open(packed, "w:gz") as package:
        about = {"name": "thing", "version": "1.2.3"}
        for path, content in {**contents, "package.json": json.dumps(about).encode()}.items():
            member = tarfile.TarInfo(f"package/{path}")
            member.size = len(content)
            package.addfile(member, io.BytesIO(content))
    dist = {
        "tarball": f"http://127.0.0.1:{makers.server_port}/mirror/thing.tgz",
        "shasum": sha1(packed.read_bytes()).hexdigest(),
    }
    versions = {"1.2.3": {**about, "dist": dist}}
    listing = {"name": "thing", "dist-tags": {"latest": "1.2.3"}, "versions": versions}
    packed.with_name("thing").write_text(json.dumps(listing))


def test_files_are_downloaded_once_with_progress(makers):
    progress = []
    fetch(progress.append)
    assert kept() == CONTENTS
    assert progress == sorted(progress)
    assert len(set(progress)) > 3
    assert progress[-1] == sum(map(len, CONTENTS.values()))
    fetch()
    assert makers.asked == ["/build/small.js", "/large.wasm"]


def test_a_damaged_file_is_fetched_again(makers):
    fetch()
    small = runtime.folder() / runtime.FILES[0].place
    small.write_bytes(b"// SMALL")
    os.utime(small, (1, 1))
    fetch()
    assert kept() == CONTENTS
    assert makers.asked[2:] == ["/build/small.js"]


@pytest.mark.parametrize(
    ("content", "code"), [(b"Sign in", "wrong_download"), (None, "cannot_fetch")]
)
def test_a_failed_download_keeps_nothing_wrong_and_says_what_to_do(makers, content, code):
    large = makers.release / "large.wasm"
    large.write_bytes(content) if content else large.unlink()
    with pytest.raises(Unavailable, match="--from FOLDER") as refused:
        fetch()
    assert refused.value.code == code
    assert [path.name for path in runtime.folder().rglob("*.*") if path.is_file()] == ["small.js"]


def fetch_from(monkeypatch, address):
    package = runtime.Package("thing", "1.2.3", address, "MIT")
    files = tuple(file._replace(package=package) for file in runtime.FILES)
    monkeypatch.setattr("bullscows.teach.workshop.fetching._install_from_npm", lambda _: None)
    monkeypatch.setattr(runtime, "FILES", files)
    fetch()


def test_a_filters_certificate_is_named_until_the_system_trusts_it(makers, tmp_path, monkeypatch):
    key, certificate = tmp_path / "key.pem", tmp_path / "filter.pem"
    options = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=Filter"
    names = ["-addext", "subjectAltName=IP:127.0.0.1", "-keyout", key, "-out", certificate]
    subprocess.run([OPENSSL, *options.split(), *names], check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    plain = makers.socket
    makers.get_request = lambda: (context.wrap_socket(plain.accept()[0], server_side=True), ("", 0))
    address = f"https://127.0.0.1:{makers.server_port}/"
    with pytest.raises(Unavailable, match="does not trust"):
        fetch_from(monkeypatch, address)
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    fetch()
    assert kept() == CONTENTS


@pytest.mark.parametrize("scheme", ["http", "https"], ids=["the site", "a proxy"])
def test_a_refusal_is_not_called_being_offline(makers, monkeypatch, scheme):
    for method in ("do_GET", "do_CONNECT"):
        monkeypatch.setattr(Handler, method, lambda self: self.send_error(403), raising=False)
    if scheme == "https":
        monkeypatch.setenv("https_proxy", f"http://127.0.0.1:{makers.server_port}")
        monkeypatch.setenv("no_proxy", "")
    with pytest.raises(Unavailable, match=r"error 403\. .* web filter"):
        fetch_from(monkeypatch, f"{scheme}://127.0.0.1:{makers.server_port}/")


def test_a_download_that_is_cut_short_is_blamed_on_the_connection(makers, monkeypatch):
    monkeypatch.setattr(Handler, "copyfile", lambda _, source, to: to.write(source.read(3)))
    with pytest.raises(Unavailable, match="online"):
        fetch()


def test_a_folder_that_cannot_be_written_is_named(makers, home):
    home.write_text("A file is in the way.")
    with pytest.raises(Unavailable, match="cannot be written"):
        fetch()


@pytest.mark.parametrize(
    ("packed", "downloaded"),
    [
        (CONTENTS, []),
        (CONTENTS | {"large.wasm": b"wrong"}, ["/large.wasm"]),
        ({}, ["/build/small.js", "/large.wasm"]),
    ],
)
def test_a_mirror_is_used_with_no_node_and_is_held_to_the_hashes(makers, packed, downloaded):
    put_on_the_mirror(makers, packed)
    fetch()
    assert kept() == CONTENTS
    assert makers.asked == downloaded


def test_the_command_prepares_an_offline_computer_from_anothers_folder(makers, tmp_path):
    online = CliRunner().invoke(workshop, catch_exceptions=False)
    assert str(runtime.folder()) in online.output
    stick = shutil.move(runtime.folder(), tmp_path / "stick")
    makers.asked.clear()
    CliRunner().invoke(workshop, ["--from", str(stick)], catch_exceptions=False)
    assert kept() == CONTENTS
    assert makers.asked == []


def test_check_with_nothing_to_fetch_from_says_to_bring_a_folder(makers, command_here, tmp_path):
    (makers.release / "large.wasm").unlink()
    (tmp_path / "game.py").write_text("print('Hello')")
    done = command_here("check", "game.py", "--json")
    assert "workshop --from FOLDER" in json.loads(done.stdout)["error"]["message"]


def test_a_folder_without_the_right_files_is_refused(makers):
    (makers.release / "large.wasm").write_bytes(b"another version")
    with pytest.raises(BadInput, match=r"no large\.wasm from thing 1\.2\.3"):
        fetch(source=makers.release)
    assert makers.asked == []


def fetched_by_the_page(pupil):
    view = pupil.ok("POST", "/internal/workshop")
    while view["fetching"]:
        time.sleep(0.01)
        view = pupil.ok("GET", "/internal/workshop")
    return view


def test_the_page_fetches_on_first_use_and_a_failure_harms_nothing_else(makers, visitor, caplog):
    pupil, large = visitor(), makers.release / "large.wasm"
    address = f"/static/workshop/{runtime.FILES[1].place}"
    large.unlink()
    assert 'id="first-use"' in pupil.get("/code").text
    failed = fetched_by_the_page(pupil)
    assert not failed["ready"]
    assert "error 404" in failed["problem"]
    assert failed["problem"] in caplog.text
    assert pupil.get(address).status_code == 404
    assert pupil.play("0123")["rows"]
    large.write_bytes(CONTENTS["large.wasm"])
    assert fetched_by_the_page(pupil) == {
        "fetching": False,
        "ready": True,
        "done": 1,
        "problem": "",
    }
    for encoding in ("gzip", "identity"):
        served = pupil.get(address, headers={"Accept-Encoding": encoding})
        assert served.content == CONTENTS["large.wasm"]
        assert "immutable" in served.headers["cache-control"]
    assert pupil.get("/static/workshop/..%2Fbullscows.sqlite3").status_code == 404


def test_the_bundle_runs_and_checks_by_itself_and_holds_no_model_answer(visitor, tmp_path):
    served = visitor().get(f"/static/workshop/{bundle_place()}").content
    assert served == bundle()
    (tmp_path / "bundle.zip").write_bytes(served)
    script = """import sys; sys.path.append("bundle.zip")
import json
from bullscows.teach.workshop.listener import Listener
def ask(listener, **request):
    sent = []
    listener.hear(json.dumps(request), sent.append)
    return json.loads(sent[-1])["result"]
judge, runner = Listener(), Listener()
step = ask(judge, judge=sys.stdin.read(), extension=None)
while "ask" in step:
    step = ask(judge, reply=ask(runner, runner=step["ask"]))
print(step["report"]["passed"])"""
    answer = subprocess.check_output(
        [sys.executable, "-I", "-S", "-c", script],
        input=lesson_file("solution.py"),
        cwd=tmp_path,
        text=True,
    )
    assert answer == "True\n"
    with ZipFile(io.BytesIO(served)) as zipped:
        assert [name for name in zipped.namelist() if "lesson" in name] == []
        assert not any(b"def bulls_and_cows(number" in zipped.read(f) for f in zipped.namelist())


def test_the_server_never_loads_what_runs_in_the_browser():
    script = """import sys, bullscows.web.server
from bullscows.web.routes.teach.workshop import code
code()
print(*sys.modules)"""
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert "teach.workshop.bundle" in loaded
    assert "teach.workshop.listener" not in loaded
    assert "teach.runner" not in loaded
