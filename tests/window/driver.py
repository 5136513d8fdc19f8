"""Using the window as a person does, by posting events to its real loop."""

import contextlib
import time

import pygame

from solvecade.app.activities.play import Play
from solvecade.app.controls import Command
from solvecade.app.games.connect.game import ConnectGame
from solvecade.app.games.connect.settings import Settings, Start
from solvecade.app.messages import Go, Resize
from solvecade.app.record import Record
from solvecade.app.screen import parts_of
from solvecade.connect.shape import Shape
from solvecade.desktop import open_context
from solvecade.window.launch import arcade, open_display
from solvecade.window.toolkit import clipboard
from solvecade.window.toolkit.canvas import Canvas
from tests.app.driver import Clock


@contextlib.contextmanager
def opened(size=(800, 600), seed=1):
    with open_context(seed) as context:
        browsed = []
        context.clock, context.open_in_browser = Clock(), browsed.append
        with arcade(open_display(size), context) as app:
            yield Driver(app, browsed)


class Driver:
    """The app's clock stands still, but for `wait` and `until`."""

    def __init__(self, app, browsed):
        self.app, self.host, self.browsed = app, app.host, browsed
        self.context, self.controls = app.host.context, app.host.controls
        self.store = self.context.store
        self._step()

    @property
    def title(self):
        """It is empty on the menu."""
        return self.host.screen.title

    @property
    def view(self):
        return self.host.screen.view

    @property
    def board(self):
        return self.app.layout.board

    @property
    def activity(self):
        return self.host.session._route.opened.activity

    @property
    def record(self):
        return self.activity.record

    @property
    def state(self):
        return self.record.state

    @property
    def moves(self):
        return "".join(step.move for step in self.record.steps())

    @property
    def remark(self):
        return " ".join(f"{remark.heading}: {remark.words}" for remark in self.app.layout.remarks)

    @property
    def notice(self):
        return self.host.notices.showing

    @property
    def focus(self):
        return self.controls.focused.name

    @property
    def surface(self):
        return self.host.window.get_surface()

    def drawn(self):
        """Draw a frame, and return the arguments of each line of text: words, area, and so on."""
        lines, text = [], Canvas.text
        Canvas.text = lambda ui, *args, **more: lines.append(args) or text(ui, *args, **more)
        try:
            self.post(pygame.WINDOWEXPOSED)
        finally:
            Canvas.text = text
        return lines

    @property
    def words(self):
        return [line[0] for line in self.drawn()]

    def control(self, name):
        """Find a control by its own name, or by the label of its command."""
        listed, commands = self.controls.listed, parts_of(self.host.screen, Command)
        labelled = (c.name for c in commands if name in (c.label, c.full_label))
        return listed.get(name) or listed[next(filter(listed.__contains__, labelled), name)]

    def post(self, kind, **fields):
        pygame.event.post(pygame.Event(kind, fields))
        self._step()

    def wait(self, seconds=1.0):
        self.context.clock.now += seconds
        self._step()

    def _step(self):
        self.app.step()
        while self.host.screen.is_loading:
            self.host.session.wait(0.02)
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
        return {mark.at for mark in self.view.board.marks if mark.role is role}

    def key_down(self, key, mod=0, scancode=pygame.KSCAN_UNKNOWN):
        code = pygame.key.key_code(key)
        self.post(pygame.KEYDOWN, key=code, scancode=scancode, mod=mod, unicode="")

    def press(self, *keys, mod=0, scancode=pygame.KSCAN_UNKNOWN):
        for key in keys:
            self.key_down(key, mod, scancode)
            self.post(pygame.KEYUP, key=pygame.key.key_code(key), mod=mod)

    def type(self, text):
        self.post(pygame.TEXTINPUT, text=text)

    def paste(self, text):
        clipboard.copy(text)
        self.press("v", mod=pygame.KMOD_LCTRL)

    def point_in(self, name, across=0.5):
        return self.point_of(self.control(name).area, across)

    def point_of(self, area, across=0.5):
        scale = self.app._scale * self.surface.width / self.host.window.size[0]
        return round((area.x + across * area.w) * scale), round(area.centery * scale)

    def hover(self, name, across=0.5):
        self.post(pygame.MOUSEMOTION, pos=self.point_in(name, across))

    def click(self, name, across=0.5):
        self.click_at(self.point_in(name, across))

    def click_each(self, *names):
        """There is a pause before each, so that no two make a double click."""
        for name in names:
            self.wait()
            self.click(name)

    def click_at(self, point, button=1):
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.post(kind, pos=point, button=button)

    def cell_point(self, cell):
        return self.point_of(self.board.area_of(cell))

    def click_cell(self, cell, button=1):
        self.wait(0.5)  # Otherwise it might be the second half of a double click.
        self.click_at(self.cell_point(cell), button)

    def click_column(self, number):
        self.click("Board", (number - 0.5) / self.state.width)

    def drop(self, columns):
        for column in columns:
            self.press(column)
            self.wait()

    def resize(self, size):
        self.host.window.size = size
        self.post(pygame.WINDOWSIZECHANGED, x=size[0], y=size[1])

    def go(self, address=""):
        self.host.send(Go(address))
        self.wait()

    def prefer(self, name, value):
        self.context.set_preference(name, value)
        self.host.send(Resize(self.host.session.visitor.rows_per_page))  # It renews the screen.
        self.wait(0)

    def start(self, first="human", second="human", shape=(7, 6, 4), **settings):
        """Go straight to a game that the first seat starts, in red."""
        settings = {"start": Start.FIRST, "seed": 1, "players": (first, second)} | settings
        return self.play(ConnectGame.new(Settings(shape=Shape(*shape), **settings)))

    def play(self, game):
        self.host.session.show(Play(self.context, Record(game)))
        self.post(pygame.WINDOWEXPOSED)
        self.wait()
        return self.record
