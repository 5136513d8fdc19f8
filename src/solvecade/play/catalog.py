"""The one list of games. Each is loaded only when it is needed, so that starting stays quick."""

import pkgutil
from typing import TYPE_CHECKING, Any, NamedTuple

from solvecade.core.errors import InputError, quote

if TYPE_CHECKING:
    from solvecade.play.game import Game
    from solvecade.play.learning.trainer import Trainer


class Listing(NamedTuple):
    """`kind` is its name in commands and saved games, and `place` is its `module:Class`."""

    kind: str
    title: str
    blurb: str
    place: str
    trainer: str = ""
    """The place of its trainer, if it has one."""

    def new_trainer(self) -> "Trainer":
        if not self.trainer:
            raise InputError(f"{self.title} has no puzzles or lessons yet")
        found: Trainer = pkgutil.resolve_name(self.trainer)()
        return found

    @property
    def game(self) -> "type[Game[Any]]":
        found: type[Game[Any]] = pkgutil.resolve_name(self.place)
        return found


GAMES = [
    Listing(
        "connect",
        "Connect-N",
        "Four in a row, or any line on any board, with ten levels of computer and a coach.",
        "solvecade.play.games.connect.game:ConnectGame",
        "solvecade.play.games.connect.training:ConnectTrainer",
    ),
    Listing(
        "mines",
        "Minesweeper",
        "Clear the field, with no-guess boards, hints that say why, and exact chances.",
        "solvecade.play.games.mines.game:MinesGame",
        "solvecade.play.games.mines.training:MinesTrainer",
    ),
    Listing(
        "mosaic",
        "Mosaic",
        "Minesweeper with the numbers showing. Find every mine by logic alone.",
        "solvecade.play.games.mosaic.game:MosaicGame",
    ),
    Listing(
        "hanoi",
        "Tower of Hanoi",
        "Move the tower on 3 to 8 pegs, and see the shortest way out of any position.",
        "solvecade.play.games.hanoi.game:HanoiGame",
    ),
]

TAUGHT = [listing for listing in GAMES if listing.trainer]

FRIEND = Listing(
    "friend",
    "Play a friend",
    "Connect-N, by a link or a QR code.",
    "solvecade.play.games.connect.friend:FriendGame",
)
"""It is set up like a game of its own, and saved as Connect-N."""


def listing_of(kind: str) -> Listing:
    if found := next((listing for listing in GAMES if listing.kind == kind), None):
        return found
    kinds = ", ".join(listing.kind for listing in GAMES)
    raise InputError(f"this version of Solvecade has no game {quote(kind)}: it has {kinds}")


def title_of(kind: str) -> str:
    return next((listing.title for listing in GAMES if listing.kind == kind), kind)
