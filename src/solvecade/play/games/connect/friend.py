"""Setting up Connect-N for a friend who is elsewhere."""

import random

from solvecade.connect.shape import Shape
from solvecade.play.activities.friends import LONGEST_NAME, checked_name
from solvecade.play.game import Proposal
from solvecade.play.games.connect import guide
from solvecade.play.games.connect.game import ConnectGame, Series, shape_in_words
from solvecade.play.games.connect.settings import Colour, Settings, Start
from solvecade.play.options import Chosen, Option

_HOST, _GUEST = "Host", "Your friend"
_STARTERS = {Start.FIRST: "You", Start.SECOND: _GUEST, Start.RANDOM: "Random"}
_COLOURS = {Colour.RED: "Red", Colour.YELLOW: "Yellow"}


class FriendGame(ConnectGame):
    """The host has the first seat. Whoever starts, the starter is swapped for each rematch."""

    MANUAL = guide.MANUAL._replace(paste="")
    OPTIONS = (
        Option(
            "name", "Your name", "", {}, "Your friend sees it.", blank=_HOST, longest=LONGEST_NAME
        ),
        *(option for option in guide.OPTIONS if option.row == 1),
        Option("start", "Who starts", Start.FIRST, _STARTERS, row=2),
        Option("colour", "Your colour", Colour.RED, _COLOURS, row=2),
    )

    @classmethod
    def propose(cls, chosen: Chosen, seed: int | None, draw: int) -> Proposal:
        name = checked_name(chosen["name"].strip() or _HOST)
        settings = Settings(
            shape=Shape(chosen["width"], chosen["height"], chosen["connect"]),
            players=(f"human:{name}", f"human:{_GUEST}"),
            start=Start.ALTERNATE,
            colour=chosen["colour"],
            turn_limit=chosen["turn_limit"],
        )
        starter = {Start.FIRST: 0, Start.SECOND: 1}.get(chosen["start"], random.randrange(2))
        game = ConnectGame(Series(settings), starter, int(settings.colour is Colour.YELLOW))
        return Proposal(f"{name} vs a friend", shape_in_words(settings.shape), lambda _: game)
