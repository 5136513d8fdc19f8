"""The terminal's menu, which asks for everything that a game needs."""

import random
from typing import Any

from solvecade.play.connect.series import Series
from solvecade.play.saving.store import Store
from solvecade.terminal.answers import one_of
from solvecade.terminal.connect.game import play_series
from solvecade.terminal.connect.menu import ask_for_settings
from solvecade.terminal.console import Console
from solvecade.terminal.hanoi import HanoiPrompt
from solvecade.terminal.mines import MinesPrompt
from solvecade.terminal.mosaic import MosaicPrompt
from solvecade.terminal.solo import SoloPrompt

_SOLO: dict[str, type[SoloPrompt[Any]]] = {
    "minesweeper": MinesPrompt,
    "mosaic": MosaicPrompt,
    "hanoi": HanoiPrompt,
}

_GAMES = """\
  1  connect      Connect-N: four in a row, or any line on any board
  2  minesweeper  Open every cell that has no mine
  3  mosaic       Find the mines from the numbers, which all show
  4  hanoi        The Tower of Hanoi

Press Enter to take the answer in brackets, or type quit to leave.
"""


def run_menu(console: Console, store: Store, seed: int | None) -> None:
    console.say(("Solvecade", "bold"), "\n\n", _GAMES)
    game = console.ask_for("Game", "connect", one_of("connect", *_SOLO), _GAMES)
    console.say()
    if game in _SOLO:
        _SOLO[game].from_menu(console, store, random.Random(seed))
    else:
        play_series(console, Series(ask_for_settings(console, seed), store))
