"""All of the players in one match or grading, and what their user is told of them."""

import contextlib
from collections.abc import Callable, Iterable, Iterator

from solvecade.connect.players.kaggle.bot import KaggleBot
from solvecade.connect.players.kaggle.log import Log
from solvecade.connect.players.searching import Searching
from solvecade.lab.connect.entrants import AnyPlayer, Entrant
from solvecade.lab.guests import Forfeits, Guest, hosting
from solvecade.lab.jobs import Crew, Where


class Field:
    """Making one checks the players, before any work starts."""

    def __init__(
        self,
        players: Iterable[AnyPlayer],
        where: Where,
        python: str | None,
        tell: Callable[[str], None],
    ) -> None:
        self.entrants = [Entrant.of(given, where, python) for given in players]
        self.where, self.tell, self.forfeits = where, tell, Forfeits(tell)
        made = {entrant.name: entrant.sample for entrant in self.entrants}
        self.any_searches = any(isinstance(one, Searching) for one in made.values())
        self._logs = {name: one.log for name, one in made.items() if isinstance(one, KaggleBot)}
        self._sizes = {name: _size_of(log) for name, log in self._logs.items()}

    @contextlib.contextmanager
    def crew(self) -> Iterator[Crew]:
        guests = [one.source for one in self.entrants if isinstance(one.source, Guest)]
        with self.where.crew() as crew, hosting(crew, guests):
            yield crew

    def tell_of_logs(self) -> None:
        for name, log in self._logs.items():
            if _size_of(log) != self._sizes[name]:
                self.tell(f"The log of {name} is {log.path}")


def _size_of(log: Log) -> int:
    try:
        return log.path.stat().st_size
    except OSError:
        return 0
