"""Mosaic's rules in words, and its options."""

from solvecade.core.sizes import parse_size
from solvecade.mosaic.generation import Clues
from solvecade.play.game import SOLO_KEYS, Manual
from solvecade.play.games.cells import custom_size, size_options
from solvecade.play.options import Chosen, Option, choices_of

ADVICE = (
    "A number counts the mines in its 3x3 block, itself included. Click or drag for mines (white), "
    "and right-click for safe cells (cyan). A middle click, or A, marks what a number settles."
)

MANUAL = Manual(
    rules={
        "The puzzle": "Mosaic is Minesweeper with the numbers showing. Each counts the mines in "
        "its 3x3 block, its own cell included. Mark every mine to win. There is one solution, and "
        "it needs no guess.",
        "Marking": f"{ADVICE} A number fades once it is done, and is ringed if it can't be met.",
        "Hint and the solver": "Hint points out a wrong mark, or lights up the numbers that "
        "settle some cells. Step and Solve let the solver mark them. A game with any of these is "
        "practice.",
    },
    keys={
        "Arrows": "Choose a cell",
        "Space": "Mine, safe, then blank",
        "F, X": "Mine, safe",
        "A": "Mark what it settles",
        "R, F2": "Restart, new puzzle",
        "+, -": "Zoom",
        **SOLO_KEYS,
    },
    typing={
        "m 3 7": "mark a mine at column 3 of row 7; 3 7 and f 3 7 do the same",
        "s 3 7": "mark it safe; either, given again, clears the mark",
        "a 3 7": "mark all that the number there settles",
    },
    paste="Paste a puzzle",
)


def size_from(chosen: Chosen) -> tuple[int, int]:
    return custom_size(chosen) if chosen["size"] == "custom" else parse_size(chosen["size"])


_SIZES = choices_of(["5x5", "10x10", "15x15", "custom"])

OPTIONS = (
    Option("size", "Size", "10x10", _SIZES, "Columns by rows."),
    *size_options("25", "15", {"size": "custom"}),
    Option("clues", "Clues", Clues.ALL, choices_of(Clues), "Every number, or only those needed."),
)
