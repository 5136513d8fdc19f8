"""RAWVF, the replay format that is text: options, then `Board:` and its rows, then `Events:`.

It records the mouse's buttons, so the game is played again to find what each click did.
"""

import itertools
import re
from collections.abc import Iterator
from typing import NamedTuple

from solvecade.core.errors import InputError, NoEffectError, quote
from solvecade.core.grids import Cell
from solvecade.core.text import Line, Lines
from solvecade.mines.board import Board
from solvecade.mines.field import Field
from solvecade.mines.replays.clicks import Click, Replay

_TIME = r"-?[0-9]{1,9}(?:\.[0-9]++)?"
_MOUSE_EVENT = re.compile(
    rf"({_TIME}) +([lrm][cr]|mv|sc|mt)(?: +-?[0-9]++){{0,2}} *"
    r"\((-?[0-9]{1,9}) +(-?[0-9]{1,9})\)(?: *\([lrm]*+\))?"
)
"""The column and row before the pixels are not used: programs count them from 0 or from 1."""
_GAME_EVENT = re.compile(rf"(?:{_TIME} +)?(start|won|lost|boom|blast|defeat|nonstandard)")
_CELL_EVENT = re.compile(
    r"(?:number[0-8]|closed|flag|pressed|questionmark|pressedqm|blast) +[0-9]++ +[0-9]++"
)
_OTHER_RULES = ("Autoflag", "Lawnmower", "ElmarTechnique", "NonoMouse", "SuperFlag")


class _Event(NamedTuple):
    time: float
    kind: str
    cell: Cell


def read_rawvf(text: str) -> Replay:
    options, rows, events = _sections(text)
    for name in _OTHER_RULES:
        if options.get(name.lower()) == "on":
            raise InputError(f"it was played with {name} on, which Solvecade's rules don't have")
    board = _board_in(rows, options)
    game = _Game(board, options)
    for event in _mouse_events(events, board, options.get("squaresize", "16")):
        if not game.field.is_over:
            game.step(event)
    if not (game.field.open_count or game.field.exploded):
        raise InputError("no click in it opens a cell")
    results = {options.get("status"), *(line.text.split()[-1].lower() for line in events)}
    is_lost = not results.isdisjoint(("lost", "loss", "boom", "blast"))
    if ("won" in results and not game.field.is_won) or (is_lost and not game.field.exploded):
        raise InputError("its clicks don't lead to the result that it gives, so it may be cut off")
    clicks = [click._replace(time=max(0.0, click.time - game.start)) for click in game.clicks]
    if re.fullmatch(_TIME, options.get("time", "")):
        return Replay(board, clicks, max(0.0, float(options["time"])))
    return Replay(board, clicks, clicks[-1].time)


def _sections(text: str) -> tuple[dict[str, str], list[Line], list[Line]]:
    """The options in lower case, the board's rows, and the events."""
    lines = [line for line in Lines.of(text) if not line.is_blank]
    names = [line.text.strip().lower() for line in lines]
    if names.count("board:") > 1:
        raise InputError("it has more than one board, and a review is of one game")
    if "board:" not in names:
        raise InputError("it has no line Board:, so it is not RAWVF, or is cut off")
    top = names.index("board:") + 1
    pairs = (name.partition(":") for name in names[: top - 1])
    options = {key.strip(): value.strip() for key, _, value in pairs}
    rows = [*itertools.takewhile(lambda line: not re.search("[ :]", line.text), lines[top:])]
    # FreeSweeper writes no line Events:.
    events = [line for line in lines[top + len(rows) :] if line.text.lower() != "events:"]
    return options, rows, events


def _board_in(lines: list[Line], options: dict[str, str]) -> Board:
    rows = [line.text.strip() for line in lines]
    width = len(rows[0]) if rows else 0
    for line, row in zip(lines, rows, strict=True):
        if len(row) != width or row.strip("0*"):
            raise InputError(f"line {line.number}: a row of the board is {width} of 0 and *")
    mines = {(x, y) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell == "*"}
    for name, actual in (("width", width), ("height", len(rows)), ("mines", len(mines))):
        if options.get(name, str(actual)) != str(actual):
            raise InputError(
                f"it gives {name} as {quote(options[name])}, but its board has {actual}"
            )
    return Board(width, len(rows), frozenset(mines))


def _mouse_events(lines: list[Line], board: Board, square_size: str) -> Iterator[_Event]:
    """Every place off the board is given as the cell past its bottom right corner."""
    if not re.fullmatch("[1-9][0-9]{0,3}", square_size):
        raise InputError(f"its SquareSize is {quote(square_size)}, not a number of pixels")
    for line in lines:
        text = line.text.strip().lower()
        if found := _MOUSE_EVENT.fullmatch(text):
            x, y = int(found[3]) // int(square_size), int(found[4]) // int(square_size)
            is_inside = 0 <= x < board.width and 0 <= y < board.height
            cell = (x, y) if is_inside else (board.width, board.height)
            yield _Event(float(found[1]), found[2], cell)
        elif not (_GAME_EVENT.fullmatch(text) or _CELL_EVENT.fullmatch(text)):
            raise InputError(f"line {line.number}: {quote(line.text)} is no event of a plain game")


class _Game:
    """A right click acts as its button goes down, and a left click as it comes up. Both buttons,
    the middle one, or the left with Shift make a chord, which acts at the first release."""

    def __init__(self, board: Board, options: dict[str, str]) -> None:
        self.field, self.start = Field.on(board), 0.0
        self.clicks: list[Click] = []
        self._left_chords = options.get("superclick") == "on"
        self._has_question_marks = options.get("marks") == "on"
        self._question_marks: set[Cell] = set()
        self._held: set[str] = set()
        self._release_makes: str | None = "left"

    def step(self, event: _Event) -> None:
        button, action = event.kind[0].replace("s", "l"), event.kind[1]
        if event.kind == "mt":
            self._has_question_marks = not self._has_question_marks
        elif action == "c":
            self._held.add(button)
            if self._held == {"r"}:
                self._release_makes = None
                self._right_click(event)
            elif self._held == {"l"} and event.kind != "sc":
                self._release_makes = "left"
            else:
                self._start_chord()
        elif action == "r":
            self._held.discard(button)
            if self._release_makes:
                self._open(event, is_chord=self._release_makes == "double")
            self._release_makes = None

    def _start_chord(self) -> None:
        """A right click that did nothing, and is still held, was only the chord's first half."""
        is_held = "r" in self._held and self._release_makes is None and self.clicks
        if is_held and self.clicks[-1].button == "right" and not self.clicks[-1].has_effect:
            self.clicks.pop()
        self._release_makes = "double"

    def _right_click(self, event: _Event) -> None:
        """With question marks, a cell goes from a flag to a question mark, and then to neither."""
        shown = self._shown(event.cell)
        has_effect = shown in ("H", "F") and event.cell not in self._question_marks
        self._question_marks.discard(event.cell)
        if has_effect:
            self.field.toggle_flag(event.cell)
        if shown == "F" and self._has_question_marks:
            self._question_marks.add(event.cell)
        self.clicks.append(Click("right", event.cell, event.time, has_effect))

    def _open(self, event: _Event, is_chord: bool) -> None:
        shown = self._shown(event.cell)
        is_chord = is_chord or (self._left_chords and shown.isdigit())
        has_effect = shown.isdigit() if is_chord else shown == "H"
        if not self.field.open_count:
            self.start = event.time
        try:
            if has_effect:
                self.field.reveal(event.cell)
        except NoEffectError:
            has_effect = False
        self.clicks.append(
            Click("double" if is_chord else "left", event.cell, event.time, has_effect)
        )

    def _shown(self, cell: Cell) -> str:
        return self.field.shown(cell) if cell[0] < self.field.width else ""
