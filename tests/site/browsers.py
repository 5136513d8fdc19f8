"""Debian's Firefox and WebKit, which Playwright can't drive. Each speaks a form of WebDriver."""

import contextlib
import itertools
import json
import math
import os
import shutil
import socket
import subprocess
import time
import urllib.error
import urllib.request
from pathlib import Path

import psutil
from playwright.sync_api import Error
from websockets.sync.client import connect

from tests.site.hosting import PATIENCE, open_browser

# Or Firefox would look for updates and the like.
_FIREFOX_PREFERENCES = """
user_pref("network.dns.disabled", true);
user_pref("network.proxy.type", 0);
user_pref("dom.ipc.processPrelaunch.enabled", false);
"""
_CHOOSE_EXPERT = """(() => {
    const level = document.querySelector("select");
    level.selectedIndex = 2;
    return level.dispatchEvent(new Event("change"));
})()"""
_MIDDLE_OF = """(() => {
    const control = [...document.querySelectorAll("a, button, label, [data-at]")].find((control) =>
        new RegExp(%s).test(control.getAttribute("aria-label") ?? control.textContent));
    if (!control || control.disabled || control.getAttribute("aria-disabled") === "true") return;
    control.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = control.getBoundingClientRect();
    return [Math.round(x + width / 2), Math.round(y + height / 2)];
})()"""


class ScriptError(Exception):
    """A page that is being reloaded can't run a script."""


class Browser:
    """What the three have in common. Each adds `go`, `evaluate` and `click_at`."""

    page_process = ""
    """A part of the command line of each process that runs a page and its worker."""
    _last_point = 0, 0

    def wait_for(self, expression):
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            with contextlib.suppress(ScriptError):
                if value := self.evaluate(expression):
                    return value
            time.sleep(0.03)
        raise AssertionError(f"never {expression}, in: {self.evaluate('document.body.innerText')}")

    def sees(self, words):
        self.wait_for(f"document.body?.textContent.includes({json.dumps(words)})")

    def use(self, *patterns):
        for pattern in patterns:
            point = self.wait_for(_MIDDLE_OF % json.dumps(pattern))
            if math.dist(point, self._last_point) < 30:
                time.sleep(0.5)  # Or it would be a double click, which a new screen ignores.
            self.click_at(*point)
            self._last_point = point

    def open(self, address, words):
        self.evaluate(f"location.hash = {json.dumps(address)}")
        self.sees(words)

    def move(self, *patterns):
        position = "document.querySelector('main.table')?.dataset.position"
        before = self.wait_for(position)
        self.use(*patterns)
        self.wait_for(f"{position} !== {json.dumps(before)}")

    def megabytes(self):
        """The biggest page's own memory, without the browser's code that all its tabs share."""
        sizes = []
        for child in psutil.Process().children(recursive=True):
            with contextlib.suppress(psutil.NoSuchProcess):
                if self.page_process in " ".join(child.cmdline()):
                    memory = child.memory_info()
                    sizes.append(memory.rss - memory.shared)
        return max(sizes) / 1e6


class Chromium(Browser):
    page_process = "--type=renderer"

    def __init__(self, page):
        self.go, self.click_at, self._page = page.goto, page.mouse.click, page

    def evaluate(self, expression):
        try:
            return self._page.evaluate(expression)
        except Error as error:
            raise ScriptError from error


class Firefox(Browser):
    page_process = "-isForBrowser"

    def __init__(self, connection):
        self._connection, self._ids = connection, itertools.count()
        self._call("session.new", capabilities={})
        self._tab = self._call("browsingContext.getTree")["contexts"][0]["context"]

    def _call(self, method, **parameters):
        sent = {"id": next(self._ids), "method": method, "params": parameters}
        self._connection.send(json.dumps(sent))
        answer = json.loads(self._connection.recv(PATIENCE))
        if "error" in answer:
            raise ScriptError(answer)
        return answer["result"]

    def go(self, url):
        self._call("browsingContext.navigate", context=self._tab, url=url)

    def evaluate(self, expression):
        script, target = f"JSON.stringify(({expression}) ?? null)", {"context": self._tab}
        answer = self._call("script.evaluate", expression=script, target=target, awaitPromise=False)
        if answer["type"] != "success":
            raise ScriptError(answer)
        return json.loads(answer["result"]["value"])

    def click_at(self, x, y):
        self._call("input.performActions", context=self._tab, actions=_click(x, y))


class WebKit(Browser):
    page_process = "WebKitWebProcess"

    def __init__(self, port):
        self._url = f"http://127.0.0.1:{port}/session"
        self._url += "/" + self._call("", capabilities={})["sessionId"]

    def _call(self, path, **body):
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        try:
            with opener.open(self._url + path, json.dumps(body).encode(), PATIENCE) as answer:
                return json.load(answer)["value"]
        except urllib.error.HTTPError as error:
            raise ScriptError(error.read()) from error

    def go(self, url):
        self._call("/url", url=url)

    def evaluate(self, expression):
        return self._call("/execute/sync", script=f"return {expression}", args=[])

    def click_at(self, x, y):
        self._call("/actions", actions=_click(x, y))


@contextlib.contextmanager
def chromium(playwright, folder: Path):
    with open_browser(playwright, folder) as context:
        yield Chromium(context.new_page())


@contextlib.contextmanager
def firefox(playwright, folder: Path):
    (folder / "user.js").write_text(_FIREFOX_PREFERENCES)
    command = ["firefox-esr", "--headless", "--profile", folder, "--remote-debugging-port={}"]
    with (
        _listening(command, folder) as port,
        connect(f"ws://127.0.0.1:{port}/session", proxy=None, open_timeout=PATIENCE) as connection,
    ):
        yield Firefox(connection)


@contextlib.contextmanager
def webkit(playwright, folder: Path):
    with _listening(["xvfb-run", "-a", "WebKitWebDriver", "--port={}"], folder) as port:
        yield WebKit(port)


BROWSERS = {"Chromium": chromium, "Firefox": firefox, "WebKit": webkit}


def play_every_game(browser):
    """Each with its solver. It gives the most megabytes that the page had after any step."""
    sizes = []
    for kind, moves in {
        "connect": [["^Column 4"], ["^Column 3"]],
        "mines": [["^Column 5, row 5"], ["^Chances", "^Step"]],
        "mosaic": [["^Step"]],
        "hanoi": [["^Peg A", "^Peg C"], ["^Step"]],
    }.items():
        browser.evaluate(f"location.hash = 'new/{kind}'")
        browser.sees("New game of")
        if kind == "mines":
            browser.wait_for(_CHOOSE_EXPERT)
            browser.sees("99 mines")
        browser.use("^Play")
        for clicks in moves:
            browser.move(*clicks)
        sizes.append(browser.megabytes())
    for address, words in {
        "explore?pos=44443533212332": "Turning point",
        "explore?width=9&height=7&pos=55": "Move 2 of 2",
    }.items():
        browser.open(address, words)
        sizes.append(browser.megabytes())
    time.sleep(2)  # This search is far too long to end.
    browser.move("^previous move")
    return max(*sizes, browser.megabytes())


@contextlib.contextmanager
def _listening(command, home):
    """Run a command whose last argument takes a port, until it is done with."""
    assert shutil.which(command[0]), f"these tests need {command[0]}, which .ci/run installs"
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    process = psutil.Popen(
        [*command[:-1], command[-1].format(port)],
        env=os.environ | {"HOME": str(home), "TMPDIR": str(home)},
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    )
    try:
        deadline = time.monotonic() + PATIENCE
        while not _is_open(port):
            assert process.poll() is None, f"{command} has ended"
            assert time.monotonic() < deadline, f"{command} hasn't started"
            time.sleep(0.1)
        yield port
    finally:
        with contextlib.suppress(psutil.NoSuchProcess):
            for member in (*process.children(recursive=True), process):
                with contextlib.suppress(psutil.NoSuchProcess):
                    member.terminate()
        process.wait()


def _is_open(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def _click(x, y):
    steps = [{"type": "pointerMove", "x": x, "y": y}]
    steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
    return [{"type": "pointer", "id": "mouse", "actions": steps}]
