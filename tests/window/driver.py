"""Using the window as a person does, by posting events to its real loop."""

import contextlib
import time

import pygame

from solvecade.connect.shape import Shape
from solvecade.app.activities.play import Play
from solvecade.app.games.connect.game import ConnectGame
from solvecade.app.games.connect.settings import Settings, Start
from solvecade.app.record import Record
from solvecade.app.room import Room
from solvecade.app.storage.store import Store
from solvecade.window.launch import arcade, open_display


@contextlib.contextmanager
def opened(size=(800, 600), seed=1, browse=str):
    with (
        contextlib.closing(Store()) as store,
        arcade(open_display(size), Room(store, seed), browse) as app,
    ):
        try:
            yield Driver(app)
        finally:
            app.screen.leave()


class Driver:
    """The app's clock stands still, but for `wait` and `until`."""

    def __init__(self, app):
        self.app, self._now = app, 1000.0
        app.room.clock = lambda: self._now
        app.step()

    @property
    def screen(self):
        return self.app.screen

    @property
    def where(self):
        return type(self.screen).__name__

    @property
    def store(self):
        return self.app.room.store

    @property
    def view(self):
        return self.screen.view

    @property
    def record(self):
        return self.screen.activity.record

    @property
    def state(self):
        return self.record.state

    @property
    def moves(self):
        return "".join(step.move for step in self.record.steps())

    @property
    def remark(self):
        return " ".join(f"{remark.heading}: {remark.words}" for remark in self.screen.remarks)

    @property
    def focus(self):
        return self.app.controls.focused.name

    @property
    def surface(self):
        return self.app.window.get_surface()

    def post(self, kind, **fields):
        pygame.event.post(pygame.Event(kind, fields))
        self.app.step()

    def wait(self, seconds=1.0):
        self._now += seconds
        self.app.step()

    def until(self, condition, tick=0.1):
        give_up = time.monotonic() + 120
        while not condition():
            assert time.monotonic() < give_up, "it never happened"
            time.sleep(0.005)
            self.wait(tick)

    def settle(self):
        self.wait()
        self.until(lambda: not (self.view.is_thinking or self.view.is_playing_itself))
        self.wait()

    def marked(self, role):
        return {mark.at for mark in self.view.marks if mark.role is role}

    def key_down(self, key, mod=0, scancode=pygame.KSCAN_UNKNOWN):
        code = pygame.key.key_code(key)
        self.post(pygame.KEYDOWN, key=code, scancode=scancode, mod=mod, unicode="")

    def press(self, *keys, mod=0, scancode=pygame.KSCAN_UNKNOWN):
        for key in keys:
            self.key_down(key, mod, scancode)
            self.post(pygame.KEYUP, key=pygame.key.key_code(key), mod=mod)

    def type(self, text):
        self.post(pygame.TEXTINPUT, text=text)

    def point_in(self, name, across=0.5):
        return self.point_of(self.app.controls.listed[name].area, across)

    def point_of(self, area, across=0.5):
        scale = self.app._scale * self.surface.width / self.app.window.size[0]
        return round((area.x + across * area.w) * scale), round(area.centery * scale)

    def hover(self, name, across=0.5):
        self.post(pygame.MOUSEMOTION, pos=self.point_in(name, across))

    def click(self, name, across=0.5):
        self.click_at(self.point_in(name, across))

    def click_at(self, point, button=1):
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.post(kind, pos=point, button=button)

    def cell_point(self, cell):
        return self.point_of(self.screen.board.area_of(cell))

    def click_cell(self, cell, button=1):
        self.wait(0.5)  # Or it might be the second half of a double click.
        self.click_at(self.cell_point(cell), button)

    def click_column(self, number):
        self.click("Board", (number - 0.5) / self.state.width)

    def drop(self, columns):
        for column in columns:
            self.press(column)
            self.wait()

    def resize(self, size):
        self.app.window.size = size
        self.post(pygame.WINDOWSIZECHANGED, x=size[0], y=size[1])

    def start(self, first="human", second="human", shape=(7, 6, 4), **settings):
        """Straight to a game that the first seat starts, in red."""
        settings = {"start": Start.FIRST, "seed": 1, "players": (first, second)} | settings
        return self.play(ConnectGame.new(Settings(shape=Shape(*shape), **settings)))

    def begin(self):
        """From a set-up."""
        self.click("Play")
        self.until(lambda: self.where != "SetUp", tick=0)

    def play(self, game):
        self.app.open(Play(self.app.room, Record(game)))
        self.wait()
        return self.record
