"""The built site on a plain file server, and a browser that can be closed and opened again."""

import functools
import gzip
import http.server
import threading
from pathlib import Path

import psutil
from playwright.sync_api import expect

from tests.browser.driver import DESKTOP, FLAGS, chromium_path
from tests.command import ROOT

SITE = ROOT / "site"
SUB_FOLDER = "/some/one's arcade/"
PATIENCE = 30
"""The seconds to wait for anything."""


class Host:
    """It serves `folder` under `SUB_FOLDER`, on loopback. The browser may not cache its answers,
    so whatever works without it was kept by the service worker."""

    def __init__(self, folder=SITE):
        assert (folder / "index.html").exists(), "build the site first, with `make site`"
        self.folder, self.asked = folder, []
        self.may_send = lambda name: True
        """It may wait. If it is false for a file, the answer is 404."""
        handler = functools.partial(_Handler, self)
        self._server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler)
        self._server.socket.listen(128)
        self._server.handle_error = lambda *_: None  # A browser may hang up at any time.
        self.url = f"http://127.0.0.1:{self._server.server_port}{SUB_FOLDER.replace(' ', '%20')}"
        threading.Thread(target=self._server.serve_forever, args=[0.01], daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.stop()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()

    def compressed_bytes(self):
        """The size of every answer so far, as a host that uses gzip would send it."""
        paths = [self.folder / (name or "index.html") for name in self.asked]
        return sum(len(gzip.compress(path.read_bytes(), 6)) for path in paths if path.is_file())


class _Handler(http.server.SimpleHTTPRequestHandler):
    def __init__(self, host, *arguments):
        self._host = host
        super().__init__(*arguments, directory="/")

    def translate_path(self, path):
        name = super().translate_path(path).removeprefix(SUB_FOLDER)
        is_sent = not name.startswith("/") and self._host.may_send(name)
        self._host.asked.append(name)
        return str(self._host.folder / (name if is_sent else "missing"))

    def end_headers(self):
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def log_message(self, *arguments):
        pass


def open_browser(playwright, profile: Path, device=DESKTOP):
    expect.set_options(timeout=1000 * PATIENCE)
    context = playwright.chromium.launch_persistent_context(
        profile, executable_path=chromium_path(), args=FLAGS, **device
    )
    context.set_default_timeout(1000 * PATIENCE)
    return context


def wait_until_loaded(tab):
    expect(tab.page.locator("#loading")).to_be_attached()
    expect(tab.page.locator("#loading")).to_have_attribute("hidden", "")


def renderers():
    """The processes in which this program's browsers run pages and their workers."""
    children = psutil.Process().children(recursive=True)
    alive = (child for child in children if child.status() != psutil.STATUS_ZOMBIE)
    return [child for child in alive if "--type=renderer" in " ".join(child.cmdline())]
