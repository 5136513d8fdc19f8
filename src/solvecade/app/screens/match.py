"""The games of a match, to pick one to replay."""

import functools
from collections.abc import Callable
from typing import Any

from solvecade.app import history
from solvecade.app.activities.replay_choice import replay_of
from solvecade.app.controls import Command
from solvecade.app.record import Record
from solvecade.app.registry import Visitor
from solvecade.app.screen import Row, Rows, Screen
from solvecade.app.screens.route import Redirect, Route
from solvecade.core.errors import InputError, sentence


class MatchGames(Route):
    def __init__(
        self, count: int, read: Callable[[int], Record[Any]], visitor: Visitor, address: str
    ) -> None:
        """`read` gives a game by its index. Only the games on the screen are read."""
        super().__init__(visitor, address)
        self._count, self._read = count, read

    def describe(self) -> Screen:
        indexes, pager = self.page_of(range(self._count))
        rows = Rows("Games", tuple(map(self._row, indexes)))
        return Screen(title="The games of a match", blocks=(rows, *pager))

    def _row(self, index: int) -> Row:
        try:
            record = self._read(index)
        except InputError as error:
            return Row(f"{index + 1}.  It {history.UNREADABLE}", below=sentence(error))
        title, _, status = history.describe_record(record)
        name = f"replay {index + 1}"
        replay = Command(name, "Replay", icon="review", full_label=f"Replay game {index + 1}")
        below = ": ".join(filter(None, (status, record.forfeit)))
        command = self.command(replay, functools.partial(self._replay, record))
        return Row(f"{index + 1}.  {title}", below=below, commands=(command,))

    def _replay(self, record: Record[Any]) -> Redirect:
        return replay_of(self.context, record, is_coached=False)
