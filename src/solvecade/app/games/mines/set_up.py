"""Setting up Minesweeper: its rules in words, its options, and pasting a board."""

import random
from typing import Any

from solvecade.app.games.cells import custom_size, size_options
from solvecade.app.games.game import SOLO_KEYS, GameType, Manual, Pasted, Proposal
from solvecade.app.games.mines.game import MinesGame
from solvecade.app.games.mines.rules import MinesPresentation
from solvecade.app.options import ON_OFF, Chosen, Option, choices_of, whole_number
from solvecade.core.display import count_of
from solvecade.core.errors import InputError
from solvecade.mines.board import Board
from solvecade.mines.engine.engine import mines_kernel
from solvecade.mines.formats import board_in, cell_from_json, is_minesweeper
from solvecade.mines.rules import SIZES, FirstClick, Level, Rules, usual_mines
from solvecade.mines.tatham import read_id

_MANUAL = Manual(
    rules={
        "The game": "Open every cell that has no mine. A number counts the mines in the eight "
        "cells around it. Flag the mines, if you like. Opening a number that has all its flags "
        "opens the rest around it.",
        "Hint, Chances and the solver": "Hint lights up the numbers that prove a cell, and says "
        "why. Chances shows each cell's exact chance of a mine. Step and Solve let the solver "
        "play. None of them trusts your flags, and a game with any of them is practice. "
        "Afterwards, Review gives each click a verdict.",
        "Mosaic": "A starts a board on which every number shows, B solves it by backtracking "
        "while you watch, and C comes back to your game as it was.",
    },
    keys={
        "Arrows": "Choose a cell",
        "Space": "Open it, or chord",
        "F": "Flag it",
        "M": "Flag mode on or off",
        "V": "Chances on or off",
        "Enter, F2": "New game",
        "+, -": "Zoom",
        **SOLO_KEYS,
    },
    typing={
        "3 7": "open column 3 of row 7; on a number with all its flags, open the rest",
        "f 3 7": "flag it, or take the flag away",
    },
    touch="Tap to open a cell, and press long to flag it. Flag mode swaps the two. Tap a number "
    "that has all its flags to open the rest. Drag and pinch a big field.",
)


def _rules_from(chosen: Chosen) -> Rules:
    if chosen["level"] != "custom":
        width, height, mines = SIZES[chosen["level"]]
    else:
        width, height = custom_size(chosen)
        mines = whole_number(chosen["mines"].strip() or str(_usual_mines(chosen)), "mines")
    return Rules(width, height, mines, chosen["first_click"], chosen["no_guess"])


def _usual_mines(chosen: Chosen) -> int:
    return usual_mines(*custom_size(chosen))


_LEVELS, _CUSTOM = choices_of([*Level, "custom"]), {"level": "custom"}
_CLICKS = {FirstClick.SAFE: "Is safe", FirstClick.ZERO: "Opens a zero"}
_FLAGS = {False: "One per mine", True: "No limit"}

_OPTIONS = (
    Option("level", "Level", Level.BEGINNER, _LEVELS, "The board's size, and its mines."),
    *size_options("24", "20", _CUSTOM),
    Option("mines", "Mines", "", when=_CUSTOM, placeholder=_usual_mines, check=_rules_from),
    Option("first_click", "First click", FirstClick.SAFE, _CLICKS, "A zero opens a patch."),
    Option(
        "no_guess", "No guessing", False, ON_OFF, "Logic alone clears it, from any first click."
    ),
    Option("free_flags", "Flags", False, _FLAGS, "Whether there can be more flags than mines."),
)


class MinesType(GameType):
    MANUAL, OPTIONS, PASTE_LABEL = _MANUAL, _OPTIONS, "Paste a board"
    TIME_DIGITS, OPENS_REPLAYS = MinesPresentation.TIME_DIGITS, True
    NOT_ON_THE_SITE = "To open a replay that is not RAWVF, you need the installed program."

    def propose(self, chosen: Chosen, seed: int | None, draw: int) -> Proposal:
        mines_kernel()  # The solver compiles while the player chooses.
        size, free_flags = _rules_from(chosen), chosen["free_flags"]
        words = f"{size.width} columns, {size.height} rows and {count_of(size.mines, 'mine')}"
        return Proposal(
            str(size), words, lambda _: MinesGame(size, free_flags, random.Random(seed))
        )

    def from_settings(self, settings: dict[str, Any]) -> MinesGame:
        width, height, mines = (int(settings[key]) for key in ("width", "height", "mines"))
        first_click = FirstClick(settings["first_click"])
        size, board = Rules(width, height, mines, first_click, bool(settings["no_guess"])), None
        if settings["board"] is not None:
            opened, flagged = (
                tuple(map(cell_from_json, settings[k])) for k in ("opened", "flagged")
            )
            board = Board(width, height, read_id(settings["board"]).mines, opened, flagged)
            if len(board.mines) != size.mines:
                raise InputError("its board has another number of mines")
        return MinesGame(
            size, bool(settings["free_flags"]), None, board, bool(settings.get("given"))
        )

    def recognises(self, text: str) -> bool:
        return bool(is_minesweeper(text))

    def from_text(self, pasted: Pasted) -> MinesGame:
        rng = random.Random(pasted.seed)
        return MinesGame.on(board_in(pasted.text), pasted.chosen["free_flags"], rng)
