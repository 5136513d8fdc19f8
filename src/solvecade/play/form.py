"""Setting a game up. Each choice is remembered as it is made."""

import contextlib
import functools
import random
from typing import Any

from solvecade.core.errors import InputError
from solvecade.core.limit import Limit
from solvecade.play.activities.friends import Friends
from solvecade.play.activities.play import Play
from solvecade.play.catalog import FRIEND, Listing
from solvecade.play.game import Game, Proposal
from solvecade.play.options import Chosen, Option
from solvecade.play.record import Record
from solvecade.play.room import Room
from solvecade.play.thinking import Thinking


class Form:
    def __init__(self, room: Room, listing: Listing, options: tuple[Option, ...] = ()) -> None:
        self._room, self.listing, self.options = room, listing, options or listing.game.OPTIONS
        self.manual, self._thinking = listing.game.MANUAL, Thinking()
        if room.is_remote:
            self.options = tuple(option.for_elsewhere() for option in self.options)
        self._draw = random.getrandbits(32)
        self._typed: dict[str, Any] = {}
        """What was given whole, and so is not made of its parts."""
        self._made: Any = None

    @property
    def title(self) -> str:
        return FRIEND.title if self.listing is FRIEND else f"New game of {self.listing.title}"

    @property
    def chosen(self) -> Chosen:
        return {o.name: self.value(o) for whole in self.options for o in (whole, *whole.parts)}

    def value(self, option: Option) -> Any:
        if option.name in self._typed:
            return self._typed[option.name]
        if option.join:
            return option.join(*map(self.value, option.parts))
        name = f"{self.listing.kind}.{option.name}"
        return self._room.preference(name, option.default, option.choices)

    def set(self, option: Option, value: object) -> None:
        self.cancel()
        if option.parts:
            self._typed[option.name] = value
        else:
            self._room.prefer(f"{self.listing.kind}.{option.name}", value)

    def blank(self, option: Option) -> str:
        with contextlib.suppress(InputError):
            return f"{option.blank(self.chosen) if callable(option.blank) else option.blank}"
        return ""

    def applies(self, option: Option) -> bool:
        return all(self.chosen[name] == value for name, value in option.when.items())

    def fields(self, option: Option) -> list[Option]:
        """What a form shows for it."""
        return [*filter(self.applies, option.parts or [option])]

    def rows(self) -> list[list[Option]]:
        rows: list[list[Option]] = []
        for option in sorted(filter(self.applies, self.options), key=lambda option: option.row):
            if not rows or option.row != rows[-1][0].row or (option.about and not option.parts):
                rows.append([])
            rows[-1].append(option)
        return rows

    def propose(self) -> Proposal:
        """It raises `InputError` if the choices can't be played. It is the same each time."""
        return self.listing.game.propose(self.chosen, self._room.seed, self._draw)

    def play(self) -> Play:
        """It may take a while. To not wait, call `start`, and then `tick` until that gives it."""
        return self._play(self.propose().make(Limit()))

    def start(self) -> None:
        self._thinking.start("make", self.propose().make, functools.partial(setattr, self, "_made"))

    @property
    def is_making(self) -> bool:
        return bool(self._thinking.jobs)

    def wait(self, seconds: float) -> None:
        self._thinking.wait(seconds)

    def tick(self) -> Play | None:
        self._thinking.take_in()
        game, self._made = self._made, None
        return self._play(game) if game else None

    def cancel(self) -> None:
        self._thinking.cancel("make")

    def _play(self, game: Game[Any]) -> Play:
        if self.listing is FRIEND:
            return Friends.invite(self._room, game)
        return Play(self._room, Record(game))
