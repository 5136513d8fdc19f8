"""Minesweeper's analysis board: a position to edit, with its chances and a reason."""

import contextlib
import dataclasses
import functools
import re
import urllib.parse
from collections.abc import Iterator
from typing import NamedTuple

from solvecade.app.activities.activity import Activity, Offer, offer_only
from solvecade.app.activities.commands import UNDO
from solvecade.app.boards import Mark, Minefield, Overlay, Role
from solvecade.app.context import AppContext
from solvecade.app.controls import Command, Effect, Group, Remark
from solvecade.app.games.cells import hint_from, read_cell_move, typed_cell
from solvecade.app.games.mines.solver import SECONDS, overlay_of
from solvecade.app.links import LONGEST_ADDRESS
from solvecade.app.registry import Visitor
from solvecade.app.screens.route import split_address
from solvecade.app.view import BoardView, Counter, Layout, Player, View
from solvecade.core.clues.proof import clashing_clues
from solvecade.core.errors import InputError, sentence
from solvecade.core.grids import check_cell, put
from solvecade.core.limit import Deadline, Limit, OutOfTimeError
from solvecade.mines.analysis import analyze
from solvecade.mines.hints import find_hint
from solvecade.mines.position import InvalidPositionError, Position, cells_showing, clues_of
from solvecade.mines.rules import SIZES, Level, Rules

_FACES = "H012345678"
_HOW = (
    "Click a cell to step through its numbers, or type a digit. Right-click to flag a hidden cell, "
    "or to hide a number."
)
_PASTE = Command("paste", "Paste", about="paste a position", icon="paste", effect=Effect.PASTE)


class _Findings(NamedTuple):
    remark: Remark
    marks: tuple[Mark, ...] = ()
    overlay: Overlay | None = None


def open_analysis(visitor: Visitor, address: str) -> "MinesAnalysis":
    text = split_address(address)[2].get("pos")
    position = Position.parse(text.replace("/", "\n")) if text else blank(Level.BEGINNER)
    return MinesAnalysis(visitor.registry.context, position)


def blank(level: Level) -> Position:
    width, height, mines = SIZES[level]
    return Position(mines, ("H" * width,) * height)


class MinesAnalysis(Activity):
    def __init__(self, context: AppContext, position: Position) -> None:
        super().__init__(context)
        self._earlier: list[Position] = []
        self._position = position
        self._found: _Findings | None = None

    @property
    def address(self) -> str:
        query = urllib.parse.urlencode({"pos": str(self._position).replace("\n", "/")}, safe="/")
        return f"minefield?{query}" if len(query) < LONGEST_ADDRESS - 20 else ""

    def view(self, seat: int | None) -> View:
        position, found = self._position, self._found or _Findings(Remark("Working it out…", _HOW))
        size = f"{position.width}x{position.height}"
        # A remark would hide the chance of the cell that is pointed at.
        has_remark = not (self.context.is_graphical and found.overlay)
        return View(
            layout=Layout.SOLO,
            title="Analysis",
            variant=size,
            board=BoardView(
                game="mines",
                contents=Minefield(position.rows),
                position=self.position,
                marks=found.marks,
                overlay=found.overlay,
                is_playable=True,
                may_move=seat is not None,
                takes_digits=True,
                prompt="Column, row, and what it shows: 0 to 8, h or f",
            ),
            seats=(Player("You"),),
            commands=self._commands(seat),
            remarks=(found.remark,) if has_remark else (),
            advice=found.remark,
            counters=(Counter("Mines", f"{position.mine_count:,}"),),
            is_thinking=bool(self._tasks.running),
        )

    def _offers(self, seat: int | None) -> Iterator[Offer]:
        position = self._position
        for name, icon, by in (("fewer", "less", -1), ("more", "more", 1)):
            count, label = position.mine_count + by, f"{name.capitalize()} mines"
            command = Command(name, "", "", Group.PACE, label.lower(), icon, label)
            is_past = not 0 <= count <= position.width * position.height
            change = functools.partial(self._change, mine_count=count)
            yield command.unless(is_past, "that is the limit"), change
        undo = Command("undo", "Undo", UNDO.key, about="take the last change back", icon="undo")
        yield undo.unless(not self._earlier, "there is nothing to undo"), self._undo
        clear = Command("clear", "Clear", about="hide every cell", icon="delete")
        rows = ("H" * position.width,) * position.height
        yield clear, functools.partial(self._change, rows=rows)
        sizes = {Rules(*size).size_in_words: blank(level) for level, size in SIZES.items()}
        larger = (item for item in sizes.items() if item[1].mine_count > position.mine_count)
        words, empty = next(larger, next(iter(sizes.items())))
        resize = Command("size", "Size", about=f"start again on {words}", icon="grid")
        yield resize, functools.partial(self._change, **vars(empty))
        yield offer_only(_PASTE)

    def _take_input(self, seat: int | None, text: str) -> None:
        """`r` steps a cell on, `f` flags or hides it, and a digit in their place sets it."""
        position, rows = self._position, [*self._position.rows]
        if typed := re.fullmatch(r"type (.+)[\s,]([0-8hfHF])", text):
            example, size = "a column, a row and a number, as in 3 7 2", (len(rows[0]), len(rows))
            cell, face = typed_cell(typed[1], "r", example, size)[1], typed[2].upper()
        elif text.startswith("type "):
            raise InputError("type a column, a row and what the cell shows, as in 3 7 2")
        else:
            letter, cell = read_cell_move(text.removeprefix("+"), "rfc0-8")
            check_cell(cell, position.width, position.height)
            shown = rows[cell[1]][cell[0]]
            following = _FACES[(_FACES.find(shown) + 1) % len(_FACES)]
            face = {"r": following, "c": shown, "f": "F" if shown == "H" else "H"}.get(
                letter, letter
            )
        put(rows, cell, face)
        self._change(rows=tuple(rows))

    def _change(self, **changes: object) -> None:
        self._earlier.append(self._position)
        self._show(dataclasses.replace(self._position, **changes))  # type: ignore[arg-type]

    def _undo(self) -> None:
        self._show(self._earlier.pop())

    def _show(self, position: Position) -> None:
        self._position, self._found = position, None
        self._tasks.cancel_all()
        self._note_a_new_position()

    def _start_jobs(self) -> None:
        if self._is_open and not (self._found or self._tasks.running):
            job = functools.partial(_look_at, self._position)
            self._tasks.start("analyse", job, functools.partial(setattr, self, "_found"), SECONDS)

    def _stop_after(self, failure: BaseException) -> None:
        self._found = _Findings(Remark("It can't be worked out", _HOW))


def _look_at(position: Position, limit: Limit) -> _Findings:
    try:
        found = analyze(position, limit)
    except InvalidPositionError as error:
        return _why_impossible(position, error, limit)
    if not cells_showing(position.rows, "0-8"):
        return _Findings(Remark("Enter a position, or paste one", _HOW))
    if found.best is None:
        return _Findings(Remark("Cleared", "Every hidden cell is a mine."))
    hint, overlay = hint_from(find_hint(position, limit)), overlay_of(found)
    heading = "The chances are exact" if found.exact else "The chances are estimates"
    marks = tuple(mark for mark in hint.marks if mark.role is Role.REASON)
    return _Findings(Remark(heading, hint.words), marks, Overlay(overlay.marks, hint.words))


def _why_impossible(position: Position, error: InvalidPositionError, limit: Limit) -> _Findings:
    clashing = []
    with contextlib.suppress(OutOfTimeError):
        clashing = clashing_clues(clues_of(position), Deadline.start(limit))
    words = (
        f"The {len(clashing)} lit numbers can't all be met." if clashing[1:] else sentence(error)
    )
    marks = tuple(Mark(Role.REASON, cell) for cell in clashing)
    return _Findings(Remark("This is impossible", words), marks)
