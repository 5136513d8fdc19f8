"""Setting up Mosaic: its rules in words, its options, and pasting a puzzle."""

import functools
import random
from typing import Any

from solvecade.app.games.cells import custom_size, size_options
from solvecade.app.games.game import SOLO_KEYS, GameType, Manual, Pasted, Proposal
from solvecade.app.games.mosaic.game import MosaicGame
from solvecade.app.games.mosaic.rules import ADVICE
from solvecade.app.options import Chosen, Option, choices_of
from solvecade.core.sizes import parse_size
from solvecade.mosaic.formats import is_mosaic, puzzle_in
from solvecade.mosaic.generation import Clues

_MANUAL = Manual(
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
    touch="Tap or drag for mines (white), and press long for a safe cell (cyan), or change the "
    "brush. Pinch to zoom.",
)

_SIZES = choices_of(["5x5", "10x10", "15x15", "custom"])

_OPTIONS = (
    Option("size", "Size", "10x10", _SIZES, "Columns by rows."),
    *size_options("25", "15", {"size": "custom"}),
    Option("clues", "Clues", Clues.ALL, choices_of(Clues), "Every number, or only those needed."),
)


class MosaicType(GameType):
    MANUAL, OPTIONS, PASTE_LABEL, IS_SLOW_TO_MAKE = _MANUAL, _OPTIONS, "Paste a puzzle", True

    def propose(self, chosen: Chosen, seed: int | None, draw: int) -> Proposal:
        size, clues = chosen["size"], chosen["clues"]
        width, height = custom_size(chosen) if size == "custom" else parse_size(size)
        make = functools.partial(MosaicGame.new, width, height, clues, random.Random(seed))
        words = "It has one solution, and needs no guess."
        return Proposal(f"{width}x{height}, {clues} clues", words, make)

    def from_settings(self, settings: dict[str, Any]) -> MosaicGame:
        return MosaicGame(puzzle_in(settings["puzzle"]))

    def recognises(self, text: str) -> bool:
        return bool(is_mosaic(text))

    def from_text(self, pasted: Pasted) -> MosaicGame:
        return MosaicGame.on(puzzle_in(pasted.text), random.Random(pasted.seed))
