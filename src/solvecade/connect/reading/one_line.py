"""A position that stands on one line: moves, a link, a grid or JSON. No two of them look alike."""

import dataclasses
import re
from string import ascii_lowercase

from solvecade.connect.board import Board, play_text
from solvecade.connect.errors import InvalidMoveError, InvalidPositionError
from solvecade.connect.notation import AFTER_A_GRID, are_cells
from solvecade.connect.reading import objects
from solvecade.connect.reading.entries import Entry, Flags
from solvecade.connect.reading.symbols import board_from, is_cell, symbols_in
from solvecade.connect.shape import Shape
from solvecade.core.errors import InputError, quote
from solvecade.core.json_objects import read_json, starts_an_object
from solvecade.core.links import is_link, parameters_of
from solvecade.core.sizes import parse_size
from solvecade.core.text import Line

_SCORE = re.compile(r"[-+\N{MINUS SIGN}]?[0-9]+(?:[.,]0+|\.\.-?[0-9]+)?")
_FLAG = re.compile(r"--(size|connect)[ =](\S+)")
_NEXT_ROW = re.compile(r"(?<=\]),? *(?=\[)|/")


def read_line(number: int, text: str, flags: Flags, scored: bool = True) -> Entry:
    """If the line may be `scored`, then `4 5` is one move and its score."""
    if text.isdecimal():
        return read_moves(number, text, flags)
    if starts_an_object(text):
        found, rest = read_json([Line(number, text)])
        if rest.strip(" \t,"):
            raise InputError(f"the JSON is followed by {quote(rest.strip())}")
        return objects.read_object(number, found, flags, read_field)
    if text[:6].lower() == "moves:":  # As the terminal prints a finished game.
        text = text[6:].strip()
    if "--" in text and (given := dict(_FLAG.findall(text))):
        text, flags = _FLAG.sub("", text).strip(), _with_flags(given, flags)
    if is_link(first := re.split(r"[\s;]", text.strip('"'), maxsplit=1)[0]):
        return _read_link(number, first, flags)
    if scored and not text.startswith("["):
        text = _without_score(text, flags.shape.width)
    return read_field(number, text, flags)


def read_field(number: int, text: str, flags: Flags) -> Entry:
    """Moves or a grid, with nothing else around it."""
    grid, _, moves = text.partition(AFTER_A_GRID)
    rows = _rows_of(grid, flags.shape) if "/" in grid or "[" in grid or "." in grid else None
    if rows is None:
        return read_moves(number, text, flags)
    board = board_from(rows, flags)
    check_size(board, flags.size)
    return Entry.drawn(number, play_text(board, moves))


def read_moves(number: int, text: str, flags: Flags) -> Entry:
    shape = flags.shape
    board = play_text(Board(shape.width, shape.height, shape.connect), text, flags.zero_based)
    if are_cells(text):
        return Entry.of(number, board)
    return Entry(number, board, text, flags.zero_based)


def check_size(board: Board, size: tuple[int, int] | None) -> None:
    if size and size != (board.width, board.height):
        raise InvalidPositionError(
            f"the grid is {board.width}x{board.height}, not {size[0]}x{size[1]}; "
            "give its size with --size"
        )


def is_words(text: str, width: int) -> bool:
    """Whether a line is for people. Letters that all name columns are moves, like `bad` on 7x6."""
    if re.match(r'"*[0-9,_.]+(?:[\s;"]|$)|\s*\{\s*["\']|\s*\[\s*[\[{]|\S*[?&#]pos=', text):
        return False
    text = _FLAG.sub("", text.lower()).removeprefix("moves:")
    words = re.findall(r"(?<![^\W_])[^\W\d_]{2,}+(?![^\W_])", text)
    is_prose = re.search(r"[^\W\d_]{2}\s++[^\W\d_]{2}", text)
    is_grid = "/" in text and _rows_of(text.split()[0].partition(AFTER_A_GRID)[0], Shape())
    return not is_grid and bool(is_prose or any(w.strip(ascii_lowercase[:width]) for w in words))


def _rows_of(text: str, shape: Shape) -> list[list[str]] | None:
    if len(text) > 30 * 26 * 26:
        return None
    rows = [symbols_in(row) for row in _NEXT_ROW.split(text.strip().removesuffix(","))]
    if not all(len(row) >= min(2, shape.width) and all(map(is_cell, row)) for row in rows):
        return None
    if text.count("[") != text.count("]"):
        raise InvalidPositionError("the grid is cut off, as its brackets don't match")
    if len(rows) == 1 and text.lstrip().startswith("[") and text.count("[") == 1:
        return objects.rows_of_flat(rows[0], shape)
    return rows if len(rows) > 1 or (shape.height == 1 and len(rows[0]) > 1) else None


def _read_link(number: int, link: str, flags: Flags) -> Entry:
    parameters = parameters_of(link)
    if "pos" not in parameters:
        raise InvalidMoveError("the link has no moves: a solver's link has them as in ?pos=4453")
    flags = dataclasses.replace(flags, zero_based=False, usual=flags.shape_in(parameters))
    return read_field(number, parameters["pos"] or ".", flags)


def _with_flags(given: dict[str, str], flags: Flags) -> Flags:
    """Copy puts these after the moves of any board but the standard one."""
    width, height = parse_size(given["size"]) if "size" in given else (Shape.width, Shape.height)
    fields = {"width": width, "height": height, "connect": given.get("connect", Shape.connect)}
    return dataclasses.replace(flags, usual=flags.shape_in(fields))


def _without_score(text: str, width: int) -> str:
    text = text.replace('"', "").strip(" \t;")
    fields = re.split(r"(?<!\s)\s*[\t;]\s*", text)
    if len(fields) == 1:
        fields = re.split(r"(?<![,\s])\s++(?![,\s])", text)
    if len(fields) == 2 and _SCORE.fullmatch(fields[1]):
        return fields[0]
    if are_cells(text):
        return text
    if len(fields) > 1 and any(re.fullmatch(r"[^,]{3,}|[^,0-9]{2}|-.*", field) for field in fields):
        are_scores = all(field == "-" or _SCORE.fullmatch(field) for field in fields[1:])
        if len(fields) == width + 1 and are_scores and not all(map(is_cell, fields)):
            return fields[0]  # As `analyze` writes it.
        raise InvalidMoveError(
            f"{quote(text)} is neither moves, nor moves and a score; "
            "for other fields, add a header that names the moves column"
        )
    return text.replace(";", ",")
