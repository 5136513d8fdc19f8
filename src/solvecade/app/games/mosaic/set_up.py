"""Setting up Mosaic: its rules in words, its options, and pasting a puzzle."""

import datetime
import functools
import random
import re
from typing import Any

from solvecade.app.controls import link
from solvecade.app.games.cells import custom_size, size_options
from solvecade.app.games.game import SOLO_KEYS, GameType, Manual, Pasted, Proposal, print_link
from solvecade.app.games.mosaic.game import MosaicGame, Recipe
from solvecade.app.games.mosaic.rules import ADVICE, Origin
from solvecade.app.options import Chosen, Option, choices_of
from solvecade.core.clues.logic import Logic
from solvecade.core.limit import Limit
from solvecade.core.sizes import parse_size
from solvecade.mosaic.formats import is_mosaic, puzzle_in
from solvecade.mosaic.generation import GRADES, Clues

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
_LOGIC = {None: "Any logic"} | {logic: f"{logic} logic".capitalize() for logic in GRADES}

_OPTIONS = (
    Option("size", "Size", "10x10", _SIZES, "Columns by rows."),
    *size_options("25", "15", {"size": "custom"}),
    Option("clues", "Clues", Clues.ALL, choices_of(Clues), "Every number, or only those needed."),
    Option("logic", "Logic", None, _LOGIC, when={"clues": Clues.FEWEST}, is_asked=False),
)
_DAILY: Recipe = 15, 15, Clues.FEWEST, Logic.MEDIUM


def recipe_from(chosen: Chosen) -> Recipe:
    size, clues = chosen["size"], chosen["clues"]
    width, height = custom_size(chosen) if size == "custom" else parse_size(size)
    return width, height, clues, chosen["logic"] if clues is Clues.FEWEST else None


class MosaicType(GameType):
    MANUAL, OPTIONS, PASTE_LABEL, IS_SLOW_TO_MAKE = _MANUAL, _OPTIONS, "Paste a puzzle", True
    OTHER_USES = (
        link("pictures", "Pictures", "picture", about="solve a picture, ours or your own"),
        print_link(MosaicGame.KIND),
    )

    def propose(self, chosen: Chosen, seed: int | None, draw: int) -> Proposal:
        width, height, clues, _ = recipe = recipe_from(chosen)
        make = functools.partial(MosaicGame.new, recipe, random.Random(seed))
        words = "It has one solution, and needs no guess."
        return Proposal(f"{width}x{height}, {clues} clues", words, make)

    def from_settings(self, settings: dict[str, Any]) -> MosaicGame:
        puzzle, colours = puzzle_in(settings["puzzle"]), str(settings.get("colours", ""))
        origin = Origin(
            settings.get("logic") and Logic(settings["logic"]),
            str(settings.get("daily", "")),
            str(settings.get("picture", "")),
            colours
            if re.fullmatch(f"[0-9a-f]{{{6 * len(''.join(puzzle.rows))}}}", colours)
            else "",
            int(settings.get("changed", 0)),
        )
        return MosaicGame(puzzle, origin=origin)

    def daily(self, day: datetime.date, limit: Limit) -> MosaicGame:
        puzzle = MosaicGame.new(_DAILY, random.Random(f"mosaic {day}"), limit).puzzle
        return MosaicGame(puzzle, origin=Origin(_DAILY[-1], str(day)))

    def recognises(self, text: str) -> bool:
        return bool(is_mosaic(text))

    def from_text(self, pasted: Pasted) -> MosaicGame:
        return MosaicGame.on(puzzle_in(pasted.text), random.Random(pasted.seed))
