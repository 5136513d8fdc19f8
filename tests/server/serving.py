"""The real server on loopback, and a client that speaks to it as a page does."""

import collections
import contextlib
import http.client
import itertools
import json
import re
import signal
import subprocess
import tempfile
import urllib.parse

from websockets.sync.client import connect

from tests.command import COMMAND, ROOT


def command_after(code):
    """The command, in a process that has first run some Python."""
    return [COMMAND[0], "-c", f"{code}\nfrom solvecade.cli.main import main\nmain()"]


class Served:
    """`solvecade serve`, which comes back on the same port."""

    def __init__(self, flags="", command=COMMAND, cwd=ROOT):
        self._command = [*command, "serve", "--json", "--no-browser", *flags.split()]
        self._cwd, self.port = cwd, 0

    def start(self):
        self._errors = tempfile.TemporaryFile("w+")  # noqa: SIM115
        self.process = subprocess.Popen(
            [*self._command, "--port", str(self.port)],
            stdout=subprocess.PIPE,
            stderr=self._errors,
            cwd=self._cwd,
        )
        with self.process.stdout as output:
            self.told = json.loads(output.readline() or "null")
        assert self.told, self.stop()
        self.link, self.port = self.told["url"], self.told["port"]
        self.url = self.link.partition("?")[0]

    def stop(self, how=signal.SIGKILL):
        """It returns what the server wrote to standard error."""
        self.process.send_signal(how)
        self.process.wait(30)
        with self._errors as errors:
            errors.seek(0)
            return errors.read()

    def restart(self):
        assert "Traceback" not in self.stop()
        self.start()

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        if not self._errors.closed:
            errors = self.stop()
            assert "Traceback" not in errors, errors


def get(url, **headers):
    """The response, with its `text`. A redirect is not followed."""
    parts = urllib.parse.urlsplit(url)
    with contextlib.closing(http.client.HTTPConnection(parts.netloc, timeout=60)) as connection:
        connection.request("GET", f"{parts.path}?{parts.query}", headers=headers)
        response = connection.getresponse()
        response.text = response.read().decode(errors="replace")
        return response


def token_from(link):
    """What the page at this link hands to its script."""
    return re.search('name="token" content="(.*)"', get(link).text)[1]


def cookie_from(link):
    return get(link).headers["Set-Cookie"].partition(";")[0]


def changed(whole, path, value):
    """A copy, with another value at the end of the path."""
    if not path:
        return value
    whole = whole.copy()
    whole[path[0]] = changed(whole[path[0]], path[1:], value)
    return whole


def parts_of(value, key):
    """Every object with that key, however deep."""
    if isinstance(value, dict):
        if key in value:
            yield value
        value = list(value.values())
    for part in value if isinstance(value, list) else ():
        yield from parts_of(part, key)


class Line:
    """One page's socket. `line[name]` is a field of its screen, or of a part such as the board."""

    def __init__(self, url, token="", cookie="", query="", origin=None, **options):
        self.url, self.token, self.cookie, self.query = url, token, cookie, query
        self.socket = connect(
            f"{url.replace('http', 'ws', 1)}socket{query}",
            origin=url.rstrip("/") if origin is None else origin or None,
            subprotocols=["solvecade", token] if token else ["solvecade"],
            additional_headers={"Cookie": cookie},
            proxy=None,
            legacy=True,
            max_size=None,
            max_queue=None,
            close_timeout=0.2,
            **options,
        )
        self.screen, self.notices, self._ids = None, [], itertools.count()

    def __getitem__(self, name):
        screen, view = self.screen, self.screen["view"] or {}
        parts = screen, screen["location"], screen["series"], view, view.get("board")
        return collections.ChainMap(*filter(None, (*parts, view.get("play"))))[name]

    @property
    def text(self):
        return json.dumps(self.screen, ensure_ascii=False)

    @property
    def share(self):
        return next(parts_of(self.screen, "local_link"))

    def hear(self):
        update = json.loads(self.socket.recv(120))
        for path, value in update["changes"]:
            self.screen = changed(self.screen, path, value)
        self.notices += update["notices"]
        return update

    def post(self, data):
        """It returns the words of any refusal."""
        self.socket.send(data)
        while "reply" not in (update := self.hear()):
            pass
        return update.get("refusal", {}).get("words")

    def send(self, kind, **fields):
        return self.post(json.dumps({"type": kind, "id": next(self._ids), **fields}))

    def go(self, address, key=""):
        assert self.send("Go", address=address, key=key) is None
        return self

    def fresh(self):
        assert self.send("Visible", is_visible=True) is None
        return self

    def until(self, condition):
        while not condition(self):
            self.hear()
        return self

    def attempt(self, name):
        return self.send("Press", name=name, stamp=self.fresh()["stamp"])

    def act(self, *names):
        for name in names:
            assert (refusal := self.attempt(name)) is None, refusal
        return self

    def choose(self, choices):
        """Each is a field's name, with its text or the words of its choice."""
        for name, words in choices.items():
            [field] = (f for f in parts_of(self.screen, "longest") if f["name"] == name)
            value = field["choices"].index(words) if field["choices"] else words
            assert self.send("SetField", name=name, value=value) is None
        return self

    def start(self, kind, choices=()):
        self.go(f"new/{kind}").choose(dict(choices)).act("play")
        return self.until(lambda line: not line["is_loading"])

    def again(self):
        """The same browser, on another page."""
        other = Line(self.url, self.token, self.cookie, self.query)
        return other.go(self["address"], self["key"])

    def close(self):
        self.socket.close()


def owner_of(served):
    return Line(served.url, served.link.partition("token=")[2])


def visitor_to(link):
    url, _, query = link.partition("join")
    return Line(url, cookie=cookie_from(link), query=query).go("")


def friends_at(served, choices=()):
    """Ann has invited Bob, who has taken the seat."""
    host = owner_of(served).start("friend", {"name": "Ann", **dict(choices)})
    guest = visitor_to(host.share["local_link"]).choose({"name": "Bob"}).act("join")
    return host.fresh(), guest


def take_turns(first, second, moves):
    for line, move in zip(itertools.cycle([first, second]), moves):
        line.act(move)
    return first.fresh(), second.fresh()
