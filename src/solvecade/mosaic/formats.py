"""Puzzles from a file, an argument or the clipboard, and a puzzle as Simon Tatham's game id."""

import re

from solvecade.core.board_text import game_named_in, is_typed_in
from solvecade.core.text import LONGEST_LINE, TextFile, decode
from solvecade.mosaic.puzzle import Puzzle
from solvecade.mosaic.reading import JSON_LIST, Format, read_text


def is_mosaic(text: str) -> bool:
    """Whether pasted text may be meant for this game, even if it can't be read."""
    start = text[:LONGEST_LINE]
    if game := game_named_in(start):
        return game == "Mosaic"
    if re.search(r"""(?i)["'](clues|grid)["']""", start) or JSON_LIST.match(start):
        return True
    lines = [re.sub(r"None|null|[xX]|\s#.*", "", line) for line in start.splitlines()]
    rows = [line for line in lines if re.search("[0-9]", line) and not re.search("[A-Za-z]", line)]
    has_discs = re.search(r"(?<![a-z])O(?![a-z])|[🔴🟡]", start)
    return len(rows) > 1 and not has_discs


def load_puzzle(source: str, format: Format | None = None) -> Puzzle:
    """`source` is a file's name, an id or a link."""
    return puzzle_in(
        source if is_typed_in(source) else decode(TextFile(source).read_board()), format
    )


def puzzle_in(text: str, format: Format | None = None) -> Puzzle:
    return Puzzle(read_text(text, format))


def write_id(puzzle: Puzzle) -> str:
    cells = re.sub(r"\.{1,26}", lambda gap: chr(ord("a") + len(gap[0]) - 1), "".join(puzzle.rows))
    return f"{puzzle.width}x{puzzle.height}:{cells}"
