"""Minesweeper's rules in words, and its options."""

from solvecade.mines.replays.reading import PROGRAMS
from solvecade.mines.rules import SIZES, FirstClick, Level, Rules, usual_mines
from solvecade.play.game import SOLO_KEYS, Manual
from solvecade.play.games.cells import custom_size, size_options
from solvecade.play.options import ON_OFF, Chosen, Option, choices_of, whole_number

ADVICE = (
    "Click to open a cell, and right-click to flag it. Click a number that has all its flags to "
    "open the rest around it. Arrows, Space and F do the same."
)

MANUAL = Manual(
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
    paste="Paste a board",
    files=",".join(f".{ending}" for ending in PROGRAMS),
)


def rules_from(chosen: Chosen) -> Rules:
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
_FLAGS = {False: "One a mine", True: "No limit"}

OPTIONS = (
    Option("level", "Level", Level.BEGINNER, _LEVELS, "The board's size, and its mines."),
    *size_options("24", "20", _CUSTOM),
    Option("mines", "Mines", "", when=_CUSTOM, blank=_usual_mines, check=rules_from),
    Option("first_click", "First click", FirstClick.SAFE, _CLICKS, "A zero opens a patch."),
    Option(
        "no_guess", "No guessing", False, ON_OFF, "Logic alone clears it, from any first click."
    ),
    Option("free_flags", "Flags", False, _FLAGS, "How many may be placed."),
)
