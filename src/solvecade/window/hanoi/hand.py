"""The disk that is in the player's hand, or in the air."""

import itertools
from collections.abc import Callable

import pygame
from pygame import FRect, Vector2

from solvecade.hanoi.rules import Move, State, top_of
from solvecade.window.app import App
from solvecade.window.hanoi.drawing import Stand, draw_disks, draw_goal, draw_stand
from solvecade.window.toolkit.controls import Control
from solvecade.window.toolkit.ui import Ui

PEGS = "Pegs"

_DRAG = 6
"""A press that strays further than this is a drag, and not a click."""


class Hand:
    """`move` is told of each move that the player tries. `holding` is the peg of a lifted disk."""

    def __init__(self, app: App, move: Callable[[Move], None]) -> None:
        self._app, self._move = app, move
        self.holding: int | None = None
        self.stand = Stand(FRect(), 3, 1)
        self._state: State = ()
        self._pressed_at: Vector2 | None = None
        self._flight: tuple[int, list[Vector2], float, float] | None = None
        self._aloft: Vector2 | None = None

    def let_go(self) -> None:
        self.holding = self._pressed_at = self._flight = None

    def choose(self, peg: int) -> None:
        """The first choice lifts a disk, and the second puts it down."""
        source = self.holding
        self.holding, self._flight = None, None
        if source is None and peg in self._state:
            self.holding = peg
        elif source != peg:  # From an empty peg, the rules give the reason.
            self._move((peg if source is None else source, peg))

    def fly(self, before: State, move: Move, seconds: float, from_the_hand: bool) -> None:
        """Show a move that was just made."""
        stand, (source, target), disk = self.stand, move, before.index(move[0])
        if self._app.animation.value and seconds > 0.05:
            way = [stand.resting(before, disk), stand.above(source)]
            way = [self._aloft] if from_the_hand and self._aloft else way
            self._flight = disk, [*way, stand.above(target)], self._app.now(), seconds

    def draw(
        self, ui: Ui, stand: Stand, state: State, goal: State, lit: tuple[int, ...], is_on: bool
    ) -> None:
        self.stand, self._state = stand, state
        area = stand.area.inflate(0, 60)
        ui.controls.add(Control(PEGS, area, mouse=self._mouse if is_on else None, default=True))
        ui.ring(PEGS, FRect(-99, -99, 0, 0), 0)
        pointed = stand.peg_at(ui.controls.pointer.x) if ui.is_hovered(PEGS) else None
        if is_on and pointed is not None and not ui.controls.by_keyboard:
            ui.box(stand.column(pointed).inflate(-4, 0), ui.theme.card, 12)
        draw_stand(ui, stand, lit=lit)
        draw_goal(ui, stand, goal)
        aloft = self._in_hand(ui, pointed) or self._in_flight(ui)
        self._aloft = aloft[1] if aloft else None
        draw_disks(ui, stand, state, aloft)

    def _in_hand(self, ui: Ui, pointed: int | None) -> tuple[int, Vector2] | None:
        if self.holding is None or (disk := top_of(self._state, self.holding)) is None:
            return None
        if self._is_dragging and ui.controls.buttons_on(PEGS):
            return disk, Vector2(ui.area.clip(FRect(ui.controls.pointer, (1, 1))).topleft)
        is_pointing = pointed is not None and not ui.controls.by_keyboard
        return disk, self.stand.above(
            pointed if is_pointing and pointed is not None else self.holding
        )

    def _in_flight(self, ui: Ui) -> tuple[int, Vector2] | None:
        if self._flight is None:
            return None
        disk, way, started, seconds = self._flight
        done = (ui.now - started) / seconds
        if done >= 1:
            self._flight = None
            return None
        ui.again()
        # A Bezier curve through the corners of its way, eased at both ends.
        points, along = (
            [*way, way[-1], self.stand.resting(self._state, disk)],
            done**2 * (3 - 2 * done),
        )
        if len(way) > 2:
            points.insert(1, way[1])
        while len(points) > 1:
            points = [a.lerp(b, along) for a, b in itertools.pairwise(points)]
        return disk, points[0]

    @property
    def _is_dragging(self) -> bool:
        pressed = self._pressed_at
        return pressed is not None and pressed.distance_to(self._app.controls.pointer) > _DRAG

    def _mouse(self, button: int, is_down: bool) -> None:
        controls = self._app.controls
        peg = self.stand.peg_at(controls.pointer.x)
        if button != pygame.BUTTON_LEFT:
            self.let_go()
        elif is_down and peg is not None:
            self._pressed_at = Vector2(controls.pointer) if self.holding is None else None
            self.choose(peg)
        elif self._is_dragging and self.holding is not None:
            self._pressed_at = None
            self.choose(self.holding if peg is None else peg)
        else:
            self._pressed_at = None
