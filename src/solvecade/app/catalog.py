"""The one list of games. Each is loaded only when it is needed, so that starting stays quick."""

import pkgutil
from typing import TYPE_CHECKING, NamedTuple

from solvecade.core.errors import InputError, quote

if TYPE_CHECKING:
    from solvecade.app.games.game import GameType
    from solvecade.app.learning.trainer import Trainer


class CatalogEntry(NamedTuple):
    """`kind` is the game's name in commands and saved files. Classes are named `module:Class`."""

    kind: str
    title: str
    blurb: str
    type_class: str
    trainer_class: str = ""
    has_a_daily_board: bool = False

    @property
    def type(self) -> "GameType":
        found: GameType = pkgutil.resolve_name(self.type_class)()
        return found

    def new_trainer(self) -> "Trainer":
        if not self.trainer_class:
            raise InputError(f"{self.title} has no puzzles or lessons yet")
        found: Trainer = pkgutil.resolve_name(self.trainer_class)()
        return found


GAMES = [
    CatalogEntry(
        "connect",
        "Connect-N",
        "Four in a row, or any line on any board, with ten levels of computer and a coach.",
        "solvecade.app.games.connect.set_up:ConnectType",
        "solvecade.app.games.connect.training:ConnectTrainer",
    ),
    CatalogEntry(
        "mines",
        "Minesweeper",
        "Clear the field, with no-guess boards, hints that say why, and exact chances.",
        "solvecade.app.games.mines.set_up:MinesType",
        "solvecade.app.games.mines.training:MinesTrainer",
        has_a_daily_board=True,
    ),
    CatalogEntry(
        "mosaic",
        "Mosaic",
        "Minesweeper with the numbers showing. Find every mine by logic alone.",
        "solvecade.app.games.mosaic.set_up:MosaicType",
        has_a_daily_board=True,
    ),
    CatalogEntry(
        "hanoi",
        "Tower of Hanoi",
        "Move the tower on 3 to 8 pegs, and see the shortest way out of any position.",
        "solvecade.app.games.hanoi.set_up:HanoiType",
    ),
]

TAUGHT = [entry for entry in GAMES if entry.trainer_class]
"""The games that have puzzles and lessons."""

FRIEND = CatalogEntry(
    "friend",
    "Play a friend",
    "Connect-N, by a link or a QR code.",
    "solvecade.app.games.connect.set_up:FriendType",
)
BY_LINK = CatalogEntry(
    "link",
    "Play by link",
    "Connect-N with a friend. Send a link after each move.",
    "solvecade.app.games.connect.set_up:LinkType",
)
RACE = CatalogEntry(
    "race",
    "Race a friend",
    "Minesweeper, on the same board.",
    "solvecade.app.games.mines.set_up:RaceType",
)
WITH_A_FRIEND = {entry.kind: entry for entry in (FRIEND, BY_LINK, RACE)}
"""Each is set up like a game of its own, and saved as the game that it is played with."""


def find_entry(kind: str) -> CatalogEntry | None:
    return next((entry for entry in GAMES if entry.kind == kind), None)


def entry_of(kind: str) -> CatalogEntry:
    if found := find_entry(kind):
        return found
    kinds = ", ".join(entry.kind for entry in GAMES)
    raise InputError(f"this version of Solvecade has no game {quote(kind)}: it has {kinds}")


def title_of(kind: str) -> str:
    return found.title if (found := find_entry(kind)) else kind
