"""Setting up Minesweeper: its rules in words, its options, and pasting a board."""

import datetime
import random
from typing import Any, ClassVar

from solvecade.app.catalog import RACE
from solvecade.app.controls import Command, link
from solvecade.app.games.cells import custom_size, size_options
from solvecade.app.games.game import (
    SOLO_KEYS,
    GameType,
    Manual,
    OnlyForStudyError,
    Pasted,
    Proposal,
    print_link,
)
from solvecade.app.games.mines.game import MinesGame
from solvecade.app.games.mines.rules import MinesPresentation
from solvecade.app.names import HOSTS_NAME, names_for_an_invitation
from solvecade.app.options import ON_OFF, Chosen, Option, choices_of, whole_number
from solvecade.core.clues.logic import Logic
from solvecade.core.display import count_of
from solvecade.core.errors import InputError
from solvecade.core.limit import Limit
from solvecade.mines.board import Board
from solvecade.mines.engine.engine import mines_kernel
from solvecade.mines.formats import board_in, cell_from_json, is_minesweeper
from solvecade.mines.position import Position
from solvecade.mines.rules import SIZES, FirstClick, Level, Rules, usual_mines
from solvecade.mines.tatham import read_id

_MANUAL = Manual(
    rules={
        "The game": "Open every cell that has no mine. A number counts the mines in the eight "
        "cells around it. Flag the mines, if you like. Opening a number that has all its flags "
        "opens the rest around it.",
        "Logic and luck": "A board with no guessing can be graded. Easy takes one number at a "
        "time, medium two, hard three or the mine count, and evil that three times. With fair "
        "guesses, a guess is safe if no cell can be proved safe, and otherwise loses.",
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


def rules_from(chosen: Chosen) -> Rules:
    if chosen["level"] != "custom":
        width, height, mines = SIZES[chosen["level"]]
    else:
        width, height = custom_size(chosen)
        mines = whole_number(chosen["mines"].strip() or str(_usual_mines(chosen)), "mines")
    no_guess = chosen["no_guess"]
    logic, is_fair = (chosen["logic"], False) if no_guess else (None, chosen["fair"])
    return Rules(width, height, mines, chosen["first_click"], no_guess, logic, is_fair)


def _usual_mines(chosen: Chosen) -> int:
    return usual_mines(*custom_size(chosen))


_LEVELS, _CUSTOM = choices_of([*Level, "custom"]), {"level": "custom"}
_CLICKS = {FirstClick.SAFE: "Is safe", FirstClick.ZERO: "Opens a zero"}
_FLAGS = {False: "One per mine", True: "No limit"}
_LOGIC = {None: "Any logic"} | {logic: f"{logic} logic".capitalize() for logic in Logic}
_FAIR = {False: "Usual", True: "Fair mode"}
_DAILY = Rules(*SIZES[Level.INTERMEDIATE], FirstClick.ZERO, logic=Logic.MEDIUM)

_OPTIONS = (
    Option("level", "Level", Level.BEGINNER, _LEVELS, "The board's size, and its mines."),
    *size_options("24", "20", _CUSTOM),
    Option("mines", "Mines", "", when=_CUSTOM, placeholder=_usual_mines, check=rules_from),
    Option("first_click", "First click", FirstClick.SAFE, _CLICKS, "A zero opens a patch."),
    Option(
        "no_guess", "No guessing", False, ON_OFF, "Logic alone clears it, from any first click."
    ),
    Option("logic", "Logic", None, _LOGIC, when={"no_guess": True}, is_asked=False),
    Option("fair", "Fair mode", False, _FAIR, when={"no_guess": False}, is_asked=False),
    Option("free_flags", "Flags", False, _FLAGS, "Whether there can be more flags than mines."),
)


class MinesType(GameType):
    MANUAL, PASTE_LABEL = _MANUAL, "Paste a board"
    OPTIONS: ClassVar[tuple[Option, ...]] = _OPTIONS
    TIME_DIGITS, OPENS_REPLAYS = MinesPresentation.TIME_DIGITS, True
    OTHER_USES: ClassVar[tuple[Command, ...]] = (
        link(f"new/{RACE.kind}", "Race", "friend", about="race a friend on the same board"),
        print_link(MinesGame.KIND),
    )
    NOT_ON_THE_SITE = (
        "To race, or to open a replay that is not RAWVF, you need the installed program."
    )

    def propose(self, chosen: Chosen, seed: int | None, draw: int) -> Proposal:
        mines_kernel()  # The solver compiles while the player chooses.
        size, free_flags = rules_from(chosen), chosen["free_flags"]
        words = f"{size.width} columns, {size.height} rows and {count_of(size.mines, 'mine')}"
        return Proposal(
            str(size), words, lambda _: MinesGame(size, free_flags, random.Random(seed))
        )

    def from_settings(self, settings: dict[str, Any]) -> MinesGame:
        width, height, mines = (int(settings[key]) for key in ("width", "height", "mines"))
        first_click = FirstClick(settings["first_click"])
        logic, is_fair = settings.get("logic") and Logic(settings["logic"]), settings.get("fair")
        no_guess, board = bool(settings["no_guess"]), None
        size = Rules(width, height, mines, first_click, no_guess, logic, bool(is_fair))
        if settings["board"] is not None:
            opened, flagged = (
                tuple(map(cell_from_json, settings[k])) for k in ("opened", "flagged")
            )
            board = Board(width, height, read_id(settings["board"]).mines, opened, flagged)
            if len(board.mines) != size.mines:
                raise InputError("its board has another number of mines")
        is_given, daily = bool(settings.get("given")), str(settings.get("daily", ""))
        return MinesGame(size, bool(settings["free_flags"]), None, board, is_given, daily)

    def daily(self, day: datetime.date, limit: Limit) -> MinesGame:
        return MinesGame(_DAILY, rng=random.Random(f"mines {day}")).with_a_start(limit, str(day))

    def recognises(self, text: str) -> bool:
        return bool(is_minesweeper(text))

    def from_text(self, pasted: Pasted) -> MinesGame:
        try:
            board = board_in(pasted.text)
        except InputError:
            analysis = "solvecade.app.games.mines.analysis:MinesAnalysis"
            raise OnlyForStudyError(analysis, Position.parse(pasted.text)) from None
        return MinesGame.on(board, pasted.chosen["free_flags"], random.Random(pasted.seed))


class RaceType(MinesType):
    PASTE_LABEL, OPENS_REPLAYS, OTHER_USES = "", False, ()
    OPTIONS = (
        HOSTS_NAME,
        Option("level", "Level", Level.BEGINNER, choices_of(Level), "The board's size, and mines."),
        Option("logic", "Logic", Logic.MEDIUM, choices_of(Logic), "It never needs a guess."),
    )

    def propose(self, chosen: Chosen, seed: int | None, draw: int) -> Proposal:
        mines_kernel()
        size = Rules(*SIZES[chosen["level"]], FirstClick.ZERO, logic=chosen["logic"])
        host, _ = names_for_an_invitation(chosen["name"])
        return Proposal(f"{host} vs a friend", str(size), lambda _: MinesGame(size))
