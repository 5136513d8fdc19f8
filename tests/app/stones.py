"""A fifth game, as small as a game can be. Whoever takes the last stone wins."""

from msgspec import Struct

from solvecade.app.catalog import CatalogEntry
from solvecade.app.games.game import (
    Computer,
    Game,
    GameType,
    Manual,
    Presentation,
    Proposal,
    Reply,
)
from solvecade.app.games.rules import Hint, Outcome, Rules, Solver
from solvecade.app.options import ON_OFF, Option, choices_of
from solvecade.app.view import Player
from solvecade.core.errors import InputError

STONES = CatalogEntry("stones", "Stones", "Take the last one.", f"{__name__}:StonesType")


class Pile(Struct, frozen=True):
    stones: int


class StonesRules(Rules):
    """A state is the stones that are left, and the seat to move."""

    def __init__(self, stones, seats):
        self.stones, self.seats = stones, seats

    def opening(self):
        return self.stones, 0

    def after(self, state, move):
        if move not in ("1", "2", "3")[: state[0]]:
            raise InputError("take one, two or three of those that are left")
        return state[0] - int(move), (state[1] + 1) % self.seats

    def mover(self, state):
        return state[1]

    def outcome(self, state):
        return None if state[0] else Outcome((state[1] - 1) % self.seats)


class StonesPresentation(Presentation):
    def contents(self, state):
        return Pile(state[0])


class StonesSolver(Solver):
    def hint(self, state, last, limit):
        move = str(state[0] % 4 or 1)
        return Hint(f"Take {move}.", moves=(move,))


class TakesOne(Computer):
    def reply(self, state, limit):
        return Reply("1")


class Stones(Game):
    KIND, presentation, solver = "stones", StonesPresentation(), StonesSolver()

    def __init__(self, stones, rival):
        self.stones, self.rival = stones, rival
        if rival:
            self.players += (Player("Rival", is_human=False),)
        self.rules = StonesRules(stones, len(self.players))

    @property
    def settings(self):
        return {"stones": self.stones, "rival": self.rival}

    @property
    def variant(self):
        return f"{self.stones} stones"

    def computers(self, may_run_code):
        return {1: TakesOne()} if self.rival else {}


class StonesType(GameType):
    MANUAL = Manual(rules={"The game": "Take one, two or three stones."})
    OPTIONS = (
        Option("stones", "Stones", 10, choices_of(range(1, 21))),
        Option("rival", "A rival", False, ON_OFF),
    )

    def propose(self, chosen, seed, draw):
        return Proposal("Stones", "A pile of them.", lambda _: self.from_settings(chosen))

    def from_settings(self, settings):
        return Stones(settings["stones"], settings["rival"])
