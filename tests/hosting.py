"""A plain web host on loopback, for the pocket edition."""

import gzip
import os
import re
import threading
from contextlib import contextmanager
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO
from pathlib import Path
from types import SimpleNamespace

from bullscows.web.pocket.files import pocket_files
from bullscows.web.pocket.folder import save_site

PATH = "some/where/"


@cache
def files(with_workshop, *languages):
    """In English and these languages alone, which is quicker."""
    return pocket_files(with_workshop, ["en", *languages])


class Plain(SimpleHTTPRequestHandler):
    """What `python -m http.server` does."""

    def log_request(self, code="-", size="-"):
        self.server.asked.append((self.path, int(code)))

    def log_error(self, *_):
        pass


class Compressing(Plain):
    """As most hosts do."""

    def send_head(self):
        path = Path(self.translate_path(self.path))
        path = path / "index.html" if path.is_dir() else path
        content = gzip.compress(path.read_bytes(), 6)
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", len(content))
        self.end_headers()
        return BytesIO(content)


class Meddling(Plain):
    """Every odd way at once. It takes the slash off a folder, answers HEAD with 404, knows few
    endings, and rewrites pages, scripts and styles."""

    def do_HEAD(self):
        self.send_error(404)

    def send_head(self):
        address, mark, query = self.path.partition("?")
        path = Path(self.translate_path(address))
        path = path / "index.html" if path.is_dir() else path
        if address.endswith("/"):
            self.send_response(302)
            self.send_header("Location", address.removesuffix("/") + mark + query)
            return self.end_headers()
        if path.suffix in (".mjs", ".wasm") or not path.is_file():
            return self.send_error(404)
        content = path.read_bytes()
        if path.suffix in (".js", ".css"):
            content = b"/* Served by us */\r\n" + content.replace(b"\n", b"\r\n")
        if path.suffix == ".html":
            content = re.sub(rb"</body>\s*</html>", b'<script src="/ours.js"></script>', content)
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(path))
        self.end_headers()
        return BytesIO(content)


class Host(ThreadingHTTPServer):
    request_queue_size = 128

    def handle_error(self, request, client_address):
        """A page that is left drops its connections."""


@contextmanager
def hosting(root, handler=Plain, port=0):
    """Serves `root`. The edition goes in `folder`, at `url`. `asked` lists paths and statuses."""
    with Host(("127.0.0.1", port), partial(handler, directory=root)) as host:
        host.asked, port = [], host.server_port
        thread = threading.Thread(target=host.serve_forever, args=[0.02])
        thread.start()
        url = f"http://127.0.0.1:{port}/{PATH}"
        try:
            yield SimpleNamespace(url=url, port=port, folder=Path(root, PATH), asked=host.asked)
        finally:
            host.shutdown()
            thread.join()


def publish(host, upload):
    """The host dates files to the second, so each upload is dated after the last."""
    later = (host.folder / "index.html").stat().st_mtime + 100
    save_site(host.folder, upload)
    for path in upload:
        os.utime(host.folder / path, (later, later))


def renamed(upload, version):
    """The same files, as a later release would name them."""
    old = re.search(r"static-(\w+)/", upload["index.html"].decode())[1]
    return {
        path.replace(old, version): content.replace(old.encode(), version.encode())
        for path, content in upload.items()
    }
