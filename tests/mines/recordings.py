"""Games as a person might play them, and the replay files that other programs would save."""

import math
import struct
from typing import NamedTuple

from solvecade.core.grids import cells_of
from solvecade.mines import analyze
from solvecade.mines.board import Board
from solvecade.mines.field import Field
from solvecade.mines.generation import lay_mines
from solvecade.mines.rules import Rules
from tests.mines.reference import around

_PIXELS = 16
_PRESSES = {"left": ["l", ""], "right": ["r", ""], "double": ["r", "lr", "r", ""]}
"""The buttons that are down, at each moment of a click."""


class Recording(NamedTuple):
    """A click is a button, a cell, and the hundredths of a second since the first."""

    board: Board
    clicks: list


def recorded(rng, width=30, height=16, mine_count=99, slips=0.01):
    """It flags, chords, wastes some clicks and makes some needless guesses, but is never hit."""
    cell = rng.randrange(width), rng.randrange(height)
    board = Board(width, height, lay_mines(Rules(width, height, mine_count), cell, rng))
    field, clicks = Field.on(board), []

    def click(button, cell, effect=None):
        pause = 8 + round(rng.lognormvariate(2.8, 0.9))
        clicks.append((button, cell, clicks[-1][2] + pause if clicks else 0))
        if effect:
            effect(cell)

    click("left", cell, field.reveal)
    while not field.is_over:
        found, last = analyze(field.position), clicks[-1][1]
        lucky = _hidden(field, around(last, width, height) - board.mines)
        choices = lucky if lucky and rng.random() < slips else found.safe
        if not choices:
            cells = _hidden(field, {*cells_of(width, height)} - board.mines)
            choices = [min(cells, key=lambda cell: found.probabilities[cell[1]][cell[0]])]
        cell = min(choices, key=lambda cell: math.dist(cell, last))
        number = rng.choice(sorted(around(cell, width, height)))
        near = _hidden(field, around(number, width, height))
        if field.shown(number).isdigit() and {*near} <= {*found.safe, *found.mines}:
            for mine in sorted(board.mines.intersection(near)):
                click("right", mine, field.toggle_flag)
            click("double", number, field.reveal)
        else:
            click("left", cell, field.reveal)
        if rng.random() < 0.1 and not field.is_over:
            click(rng.choice(["left", "right"]), cell)
    return Recording(board, clicks)


def _hidden(field, cells):
    return sorted(cell for cell in cells if field.shown(cell) == "H")


def _events(clicks):
    """Each has the buttons down before it and after, the pointer's x and y, and the time."""
    for button, (x, y), time in clicks:
        for before, after in zip(["", *_PRESSES[button]], _PRESSES[button], strict=False):
            yield before, after, _PIXELS * x + 8, _PIXELS * y + 8, time


def _kind(before, after):
    """From 0: the left button goes down, or up, and then the same for the right."""
    return 2 * (("r" in before) != ("r" in after)) + (len(after) < len(before))


def _mines(board, first=0, order=1):
    return b"".join(bytes((x + first, y + first)[::order]) for x, y in sorted(board.mines))


def evf(recording):
    board, clicks = recording
    cells = [(x, y) in board.mines for y in range(board.height) for x in range(board.width)]
    bits = "".join("01"[is_mine] for is_mine in cells) + "0" * (-len(cells) % 8)
    sizes = board.height, board.width, len(board.mines), _PIXELS, 0, len(board.fewest_clicks)
    events = (
        bytes([2 + _kind(before, after)]) + (10 * time).to_bytes(3) + struct.pack(">HH", x, y)
        for before, after, x, y, time in _events(clicks)
    )
    head = b"\3\0\0" + struct.pack(">BBHBHH", *sizes) + (10 * clicks[-1][2]).to_bytes(3) + bytes(8)
    return head + int(bits, 2).to_bytes(len(bits) // 8) + b"".join(events) + b"\xff"


def avf(recording):
    board, clicks = recording
    head = bytes(5) + struct.pack(">BBBH", 6, board.width - 1, board.height - 1, len(board.mines))
    times = "1.1.2026.12:00:00:0000|1.12:01:00:0000"
    result = f"[3|Custom|{times}|B{len(board.fewest_clicks)}T{clicks[-1][2] / 100 + 1:.2f}]"
    events = b""
    for before, after, x, y, time in _events(clicks):
        code, (seconds, rest) = (3, 5, 9, 17)[_kind(before, after)], divmod(time + 100, 100)
        events += bytes([code, x >> 8, seconds & 255, x & 255, rest, y >> 8, seconds >> 8, y & 255])
    middle = bytes(24) + b"\x7f\0" + result.encode()
    return head + _mines(board, 1, -1) + middle + events + bytes(8) + b"Skin: plain\rA player\r"


def rmv(recording):
    """Its clock and its events start as the first button comes up."""
    board, clicks = recording
    head = b"*rmv\0\2\1\1" + bytes(12) + struct.pack(">HH", 7, 2) + bytes(12)
    sizes = struct.pack(">BBH", board.width, board.height, len(board.mines))
    properties = b"\0\0\0\3" + struct.pack("<HBH", len(board.fewest_clicks), _PIXELS, 0)
    events = (
        struct.pack(">BIHH", 2 + _kind(before, after), 10 * time << 8, x, y)
        for before, after, x, y, time in [*_events(clicks)][1:]
    )
    return head + sizes + _mines(board) + properties + b"".join(events) + b"\x10"


def mvf(recording):
    """A key, here 0, shuffles the 40 bits of each event."""
    board, clicks = recording
    root = math.sqrt(1000)
    waves = math.cos(root + 1000), math.sin(root**0.5), math.cos(root), math.sin(1000)
    digits = "".join(f"{round(abs(w) * 1e8):08}" for w in (*waves, math.cos((root + 1000) ** 0.5)))
    order, events = sorted(range(40), key=digits.__getitem__), []
    for _, down, x, y, time in _events(clicks):
        fields = ("r" in down) | (("l" in down) << 2) | (y << 3) | (x << 12)
        fields |= ((time % 100) << 21) | ((time // 100) << 28)
        shuffled = sum(((fields >> n) & 1) << place for n, place in enumerate(order))
        events.append(shuffled.to_bytes(5, "little"))
    head = b"\x11M" + bytes(25) + b"5" + bytes(46) + struct.pack(">BBH", 1, 1, 2026)
    head += b"\0\0\0\4\1\0\0\0" + len(board.fewest_clicks).to_bytes(2) + bytes(9)
    sizes = struct.pack(">BBH", board.width, board.height, len(board.mines))
    return head + sizes + _mines(board, 1) + bytes(3) + len(events).to_bytes(3) + b"".join(events)


def rawvf(recording):
    board, clicks = recording
    rows = (
        "".join("*" if (x, y) in board.mines else "0" for x in range(board.width))
        for y in range(board.height)
    )
    events = (
        f"{time / 100:.2f} {('lc', 'lr', 'rc', 'rr')[_kind(before, after)]} ({x} {y})"
        for before, after, x, y, time in _events(clicks)
    )
    return "\n".join(("RawVF_Version: Rev6", "Board:", *rows, "Events:", *events)).encode()


WRITERS = {"avf": avf, "evf": evf, "mvf": mvf, "rmv": rmv}


def saved(folder, recording, format="evf"):
    path = folder / f"game.{format}"
    path.write_bytes(WRITERS[format](recording))
    return path
