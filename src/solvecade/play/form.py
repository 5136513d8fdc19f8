"""Setting a game up. Each choice is remembered as it is made."""

import contextlib
import functools
import random
from typing import Any

from solvecade.core.errors import InputError
from solvecade.core.limit import Limit
from solvecade.play.activities.play import Play
from solvecade.play.catalog import Listing
from solvecade.play.game import Proposal
from solvecade.play.options import Chosen, Option
from solvecade.play.record import Record
from solvecade.play.room import Room
from solvecade.play.thinking import Thinking


class Form:
    def __init__(self, room: Room, listing: Listing) -> None:
        self._room, self.listing, self.options = room, listing, listing.game.OPTIONS
        self.manual, self._thinking = listing.game.MANUAL, Thinking()
        self._draw = random.getrandbits(32)
        self._typed: dict[str, Any] = {}
        """What was given whole, and so is not made of its parts."""
        self._made: Any = None

    @property
    def title(self) -> str:
        return f"New game of {self.listing.title}"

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
        return Play(self._room, Record(self.propose().make(Limit())))

    def start(self) -> None:
        self._thinking.start("make", self.propose().make, functools.partial(setattr, self, "_made"))

    @property
    def is_making(self) -> bool:
        return bool(self._thinking.jobs)

    def tick(self) -> Play | None:
        self._thinking.take_in()
        game, self._made = self._made, None
        return Play(self._room, Record(game)) if game else None

    def cancel(self) -> None:
        self._thinking.cancel("make")
