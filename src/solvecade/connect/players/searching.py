from solvecade.connect.engine.engine import Engines, Options
from solvecade.connect.players.base import Player
from solvecade.connect.shape import Shape
from solvecade.core.limit import Deadline


class Searching(Player):
    """A player with a solver of its own."""

    def __init__(self) -> None:
        self._engines = Engines(Options())

    def prepare(self, shape: Shape) -> None:
        """Start compiling for this shape in the background."""
        with self._engines.using(shape) as engine:
            engine.prepare()

    def prepare_for_a_match(self, shape: Shape) -> None:
        """Keep to one core, as other games have the rest, and have no stand-in play a move."""
        self._engines = Engines(Options(threads=1))
        with self._engines.using(shape) as engine:
            engine.prepare().wait(Deadline())
