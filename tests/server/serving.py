"""The real server on loopback, and a client that speaks to it as a page does."""

import contextlib
import http.client
import itertools
import json
import signal
import subprocess
import tempfile
import urllib.parse

from websockets.sync.client import connect

from tests.command import COMMAND, ROOT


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
        """It gives what the server wrote to standard error."""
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


def cookie_from(url):
    return get(url).headers["Set-Cookie"].partition(";")[0]


class Line:
    """One page's socket. `fields` are what its screen would show."""

    def __init__(self, url, cookie, query="", origin=None, **options):
        self.url, self.cookie, self.query, self._ids = url, cookie, query, itertools.count()
        self.socket = connect(
            f"{url.replace('http', 'ws', 1)}socket{query}",
            origin=url.rstrip("/") if origin is None else origin or None,
            additional_headers={"Cookie": cookie},
            proxy=None,
            legacy=True,
            max_size=None,
            max_queue=None,
            close_timeout=0.2,
            **options,
        )
        self.fields, self.notices = {}, []

    def __getitem__(self, name):
        return self.fields[name]

    def hear(self):
        update = json.loads(self.socket.recv(120))
        self.fields = ({} if update["arrival"] else self.fields) | update["fields"]
        self.notices += update["notices"]
        return update

    def post(self, data):
        """It gives the words of any refusal."""
        self.socket.send(data)
        while "reply" not in (update := self.hear()):
            pass
        return update.get("refusal", {}).get("words")

    def send(self, kind, **fields):
        return self.post(json.dumps({"type": kind, "id": next(self._ids), **fields}))

    def go(self, place, table=""):
        assert self.send("go", place=place, table=table) is None
        return self

    def fresh(self):
        assert self.send("look", is_seen=True) is None
        return self

    def until(self, condition):
        while not condition(self.fields):
            self.hear()
        return self

    def attempt(self, action):
        return self.send("act", action=action, at=self.fresh().fields.get("at", ""))

    def act(self, *actions):
        for action in actions:
            assert self.attempt(action) is None
        return self

    def choose(self, choices):
        """Each is a field's text, or the words of its choice."""
        for name, words in choices.items():
            rows = self["rows"]
            [field] = (f for r in rows for g in r["groups"] for f in g if f["name"] == name)
            value = field["choices"].index(words) if field["choices"] else words
            assert self.send("choose", name=name, value=value) is None
        return self

    def start(self, kind, choices=()):
        self.go(f"new/{kind}").choose(dict(choices)).act("play")
        return self.until(lambda fields: "at" in fields)

    def again(self):
        """The same browser, on another page."""
        return Line(self.url, self.cookie, self.query).go(self["place"], self["table"])

    def close(self):
        self.socket.close()


def owner_of(served):
    return Line(served.url, cookie_from(served.link))


def visitor_to(link):
    url, _, query = link.partition("join")
    return Line(url, cookie_from(link), query).go("")


def friends_at(served, choices=()):
    """Ann has invited Bob, who has taken the seat."""
    host = owner_of(served).start("friend", {"name": "Ann", **dict(choices)})
    guest = visitor_to(host["invitation"]["local"])
    assert guest.send("join", name="Bob") is None
    return host.fresh(), guest


def take_turns(first, second, moves):
    for line, move in zip(itertools.cycle([first, second]), moves):
        line.act(move)
    return first.fresh(), second.fresh()
