"""Using a session as a front end does, with no screen, and with a clock that the test moves."""

import time

from solvecade.app.activities.play import Play
from solvecade.app.context import AppContext
from solvecade.app.controls import Command, Field
from solvecade.app.games.connect.game import ConnectGame
from solvecade.app.games.connect.settings import Settings, Start
from solvecade.app.messages import Back, Go, Paste, Press, SetField, Tick, Visible
from solvecade.app.record import Record
from solvecade.app.registry import Registry
from solvecade.app.screen import Row, Table, parts_of
from solvecade.app.session import Session
from solvecade.app.storage.store import Store
from solvecade.connect.shape import Shape
from solvecade.desktop import run_in_thread


class Clock:
    now = 100.0

    def __call__(self):
        return self.now


class Loopback:
    """The addresses of a server that isn't there."""

    url, outside_urls = "http://127.0.0.1:7640/", ()

    def open_to_the_network(self):
        self.outside_urls = ["http://192.168.0.2:7640/"]


def new_registry(host="terminal", seed=1, store=None):
    """As the terminal, the window or the server has it."""
    network = Loopback() if host == "server" else None
    context = AppContext(store or Store(), run_in_thread, seed, network)
    context.clock = Clock()
    if host != "terminal":
        context.use_graphics()
    return Registry(context)


class Person:
    """Each method waits until the session has nothing more to do by itself."""

    def __init__(self, host="terminal", registry=None, code="", key="", **more):
        self.registry = registry or new_registry(host, **more)
        self.context, self.store = self.registry.context, self.registry.context.store
        self.session = Session(self.registry, code, key)

    @property
    def screen(self):
        return self.session.screen

    @property
    def view(self):
        return self.screen.view

    @property
    def address(self):
        return self.screen.location.address

    @property
    def activity(self):
        return self.session._route.opened.activity

    @property
    def record(self):
        return self.activity.record

    @property
    def moves(self):
        return [step.move for step in self.record.steps()]

    @property
    def text(self):
        """All the words on the screen."""
        return "\n".join(filter(None, parts_of(self.screen, str)))

    def parts(self, kind):
        return list(parts_of(self.screen, kind))

    def command(self, name):
        return next((c for c in self.parts(Command) if c.name == name), None)

    def send(self, *messages):
        for message in messages:
            self.session.handle(message)
            self.settle()
        return self

    def settle(self):
        """In the window and the page, a move that is paced waits for `wait` to move the clock."""
        give_up = time.monotonic() + 120
        while self._is_busy(self.session.handle(Tick())):
            assert time.monotonic() < give_up, "it never settled"
            if self.session.next_tick != 0:
                self.session.wait(0.02)
        return self

    def _is_busy(self, screen):
        if screen.is_loading or (screen.view and self.activity._tasks.running):
            return True
        is_paced = self.context.is_graphical and self.session.next_tick != 0
        return screen.view and screen.view.is_playing_itself and not is_paced

    def go(self, address, key=""):
        return self.send(Go(address, key))

    def back(self):
        return self.send(Back())

    def press(self, *names):
        return self.send(*map(Press, names))

    def act(self, *names):
        """Press them, and return the view after the last."""
        return self.press(*names).view

    def paste(self, text):
        return self.send(Paste(text))

    def fill_in(self, choices):
        """Each is a field's label, with its text or the words of its choice."""
        for label, words in dict(choices).items():
            [field] = (field for field in self.parts(Field) if field.label == label)
            self.send(SetField(field.name, field.choices.index(words) if field.choices else words))
        return self

    def start(self, kind, choices=()):
        return self.go(f"new/{kind}").fill_in(choices).press("play")

    def wait(self, seconds):
        """A page says that it is still there once a second."""
        while seconds > 0:
            self.context.clock.now += min(seconds, 1)
            seconds -= 1
            self.send(Visible(self.session.visitor.is_visible))
        return self

    def show(self, activity):
        self.session.show(activity)
        return self.settle()

    def play(self, game):
        return self.show(Play(self.context, Record(game)))

    def connect(self, first="human", second="human", shape=(7, 6, 4), **settings):
        """Straight to a game that the first seat starts."""
        settings = {"start": Start.FIRST, "players": (first, second), **settings}
        return self.play(ConnectGame.new(Settings(shape=Shape(*shape), **settings)))

    def another_page(self):
        visitor = self.session.visitor
        return Person(registry=self.registry, code=visitor.code, key=visitor.key)

    def after_a_restart(self):
        """The same page, once its server has been killed and started again."""
        host = "server" if self.context.is_remote else "window"
        location = self.screen.location
        return Person(host).go(location.address, location.key)


def connect(*seats, **settings):
    return Person().connect(*seats, **settings)


def playing(game):
    return Person().play(game)


def statuses():
    """How each saved game stands, the last one played first."""
    rows = Person().go("history?show=true").parts(Row)
    return [row.below.split("  ·  ")[-1] for row in rows]


def score_rows():
    tables = Person().go("scores").parts(Table)
    return {name.heading: figures for table in tables for name, figures in table.rows}
