"""The Tower of Hanoi's board, with the disk that is in the player's hand or in the air."""

import functools
import itertools

import pygame
from pygame import FRect, Vector2

from solvecade.app.boards import Towers
from solvecade.app.view import View
from solvecade.window.boards.board import Board
from solvecade.window.boards.tower_drawing import (
    Stand,
    draw_arrow,
    draw_disks,
    draw_goal,
    draw_stand,
)
from solvecade.window.toolkit.canvas import Canvas
from solvecade.window.toolkit.controls import Control
from solvecade.window.toolkit.ui import Ui

PEGS = "Pegs"

_SECONDS_TO_DROP, _SECONDS_TO_CARRY = 0.2, 0.45
_EMBLEM = (1, 2, 2, 0, 0, 0)


class TowerBoard(Board[Towers]):
    """`holding` is the peg of a lifted disk."""

    def set_out(self) -> None:
        self.holding: int | None = None
        self.stand = Stand(FRect(), 3, 1)
        self._is_carrying = self._has_left_its_peg = False
        """Whether the button that lifted the disk is still down, and has taken it elsewhere."""
        self._flight: tuple[int, list[Vector2], float, float] | None = None
        self._aloft: Vector2 | None = None
        self._is_dropping, self._last_move = False, 0.0

    @staticmethod
    def emblem(canvas: Canvas, area: FRect) -> None:
        stand = Stand(area.inflate(8, -area.h * 0.2).move(0, -area.h * 0.04), 3, len(_EMBLEM))
        draw_stand(canvas, stand)
        draw_disks(canvas, stand, _EMBLEM, labels=False)

    def follow(self, before: View) -> float:
        """A disk that has moved by itself flies, for as long as there was between moves."""
        if self.view.board.position == before.board.position or not isinstance(
            before.board.contents, Towers
        ):
            return 0
        old, new, now, stand = (
            before.board.contents.disks,
            self.contents.disks,
            self.host.now(),
            self.stand,
        )
        moved = [disk for disk, (a, b) in enumerate(zip(old, new, strict=False)) if a != b]
        seconds, self._last_move = min(_SECONDS_TO_CARRY, 0.9 * (now - self._last_move)), now
        self.holding = self._flight = None
        if self.view.board.last_move and len(moved) == 1 and self.is_animated:
            way = [stand.resting(old, moved[0]), stand.above(old[moved[0]])]
            if self._is_dropping:
                way, seconds = [self._aloft] if self._aloft else way, _SECONDS_TO_DROP
            if seconds > 0.05:
                self._flight = moved[0], [*way, stand.above(new[moved[0]])], now, seconds
        return 0

    def draw(self, ui: Ui, area: FRect) -> None:
        contents, is_on = self.contents, self.view.board.may_move
        self.stand = stand = Stand.fit(area, len(contents.pegs), len(contents.disks))
        if self.view.board.is_playable:
            mouse = self._mouse if is_on else None
            ui.controls.add(Control(PEGS, area, mouse=mouse, hover=self._hover, default=True))
            ui.ring(PEGS, FRect(-99, -99, 0, 0), 0)
        pointed = stand.peg_at(ui.controls.pointer.x) if ui.is_hovered(PEGS) else None
        if is_on and pointed is not None and not ui.controls.by_keyboard:
            ui.box(stand.column(pointed).inflate(-4, 0), ui.theme.card, 12)
        draw_stand(ui, stand, contents.pegs, [mark.at[0] for mark in self.view.board.marks])
        draw_goal(ui, stand, contents.goal)
        for arrow in (mark for mark in self.view.board.marks if mark.to):
            draw_arrow(ui, stand, *arrow.at, *arrow.to)
        aloft = self._in_hand(ui, pointed) or self._in_flight(ui)
        self._aloft = aloft[1] if aloft else None
        draw_disks(ui, stand, contents.disks, aloft)
        for peg in range(stand.pegs if is_on else 0):
            for key in (pygame.K_a + peg, pygame.K_1 + peg):
                ui.controls.shortcuts[key] = functools.partial(self._choose, peg)

    def _choose(self, peg: int) -> None:
        """The first choice lifts a disk, and the second puts it down."""
        source, names = self.holding, self.contents.pegs
        self.holding, self._flight = None, None
        if source is None and peg in self.contents.disks:
            self.holding = peg
        elif source != peg:  # A move from an empty peg is sent too, so that the rules say why not.
            self._is_dropping = True
            if self.send(f"{names[peg if source is None else source]} {names[peg]}"):
                self.host.play("tap")
            self._is_dropping = False

    def _in_hand(self, ui: Ui, pointed: int | None) -> tuple[int, Vector2] | None:
        if self.holding is None:
            return None
        disk = self.contents.disks.index(self.holding)
        if self._is_carrying and ui.controls.is_dragging and ui.controls.buttons_on(PEGS):
            return disk, Vector2(ui.area.clip(FRect(ui.controls.pointer, (1, 1))).topleft)
        peg = self.holding if pointed is None or ui.controls.by_keyboard else pointed
        return disk, self.stand.above(peg)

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
        points = [*way, way[-1], self.stand.resting(self.contents.disks, disk)]
        along = done**2 * (3 - 2 * done)
        if len(way) > 2:
            points.insert(1, way[1])
        while len(points) > 1:
            points = [a.lerp(b, along) for a, b in itertools.pairwise(points)]
        return disk, points[0]

    @property
    def _pointed_peg(self) -> int | None:
        controls = self.host.controls
        return self.stand.peg_at(controls.pointer.x) if controls.hovered == PEGS else None

    def _hover(self, _: Vector2) -> None:
        self._has_left_its_peg |= (
            self.host.controls.is_dragging and self._pointed_peg != self.holding
        )

    def _mouse(self, button: int, is_down: bool) -> None:
        """A drag that never leaves its peg counts as a click, so the disk stays lifted. One that
        ends off the board puts it back."""
        peg, was_carrying, self._is_carrying = self._pointed_peg, self._is_carrying, False
        if button != pygame.BUTTON_LEFT:
            self.holding = None
        elif is_down and peg is not None:
            self._is_carrying, self._has_left_its_peg = self.holding is None, False
            self._choose(peg)
        elif was_carrying and self._has_left_its_peg and self.holding is not None:
            self._choose(self.holding if peg is None else peg)
