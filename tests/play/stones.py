"""A fifth game, as small as a game can be. Whoever takes the last stone wins."""

from dataclasses import dataclass

from solvecade.core.errors import InputError
from solvecade.play.catalog import Listing
from solvecade.play.game import Finding, Game, Manual, Outcome, Proposal, Reply
from solvecade.play.options import ON_OFF, Option, choices_of
from solvecade.play.view import Player

STONES = Listing("stones", "Stones", "Take the last one.", f"{__name__}:Stones")


@dataclass(frozen=True)
class Pile:
    stones: int


class Stones(Game):
    KIND = "stones"
    MANUAL = Manual(rules={"The game": "Take one, two or three stones."})
    OPTIONS = (
        Option("stones", "Stones", 10, choices_of(range(1, 21))),
        Option("rival", "A rival", False, ON_OFF),
    )

    def __init__(self, stones, rival):
        self.stones, self.rival = stones, rival
        self.players += (Player("Robin", is_human=False),) * rival

    @classmethod
    def propose(cls, chosen, seed, draw):
        return Proposal("Stones", "A pile of them.", lambda _: cls.from_settings(chosen))

    @classmethod
    def from_settings(cls, settings):
        return cls(settings["stones"], settings["rival"])

    @property
    def settings(self):
        return {"stones": self.stones, "rival": self.rival}

    @property
    def variant(self):
        return f"{self.stones} stones"

    def prepare(self):
        return {1: lambda state, limit: Reply("1")} if self.rival else {}

    def opening(self):
        return self.stones, 0

    def after(self, state, move):
        if move not in ("1", "2", "3")[: state[0]]:
            raise InputError("take one, two or three of those that are left")
        return state[0] - int(move), (state[1] + 1) % len(self.players)

    def mover(self, state):
        return state[1]

    def outcome(self, state):
        return None if state[0] else Outcome((state[1] - 1) % len(self.players))

    def picture(self, state):
        return Pile(state[0])

    def hint(self, state, last, limit):
        move = str(state[0] % 4 or 1)
        return Finding(f"Take {move}.", moves=(move,))
