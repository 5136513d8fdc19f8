from solvecade.connect.engine.engine import Engine, Engines, Options
from solvecade.connect.players.base import Player
from solvecade.connect.shape import Shape
from solvecade.core.limit import Deadline, Limit


class Searching(Player):
    """A player with a solver of its own.

    If a move needs the solver before it is compiled, the player waits, and its time starts only
    then. So it never plays below its strength.
    """

    is_waiting_to_compile = False

    def __init__(self) -> None:
        self._engines = Engines(Options())

    def prepare(self, shape: Shape) -> None:
        """Start compiling for this shape in the background."""
        with self._engines.using(shape) as engine:
            engine.prepare()

    def prepare_for_a_match(self, shape: Shape) -> None:
        """Keep to one core, as other games have the rest, and compile before any move is timed."""
        self._engines = Engines(Options(threads=1))
        with self._engines.using(shape) as engine:
            engine.prepare().wait(Deadline())

    def release(self) -> None:
        """Free the solver's table. The next move starts with an empty one."""
        self._engines = Engines(self._engines.options)

    def _deadline_once_compiled(self, engine: Engine, limit: Limit | None) -> Deadline:
        """Wait for the compiler, unless the limit's `stop` is set, and then start the clock."""
        if not engine.is_ready:
            self.is_waiting_to_compile = engine.prepare().is_compiling()
            try:
                engine.searcher(Deadline(stop=Deadline.start(limit).stop))
            finally:
                self.is_waiting_to_compile = False
        return Deadline.start(limit).with_margin()
