"""What the activities of one front end share."""

import time
from collections.abc import Callable, Collection
from typing import Any, TypeVar

from solvecade.play.saving.store import Store

T = TypeVar("T")


class Room:
    """At first it suits a front end that prints: moves come unpaced, and no choice is kept.

    Where it `is_remote`, its players are not at this machine, so they may run none of its files.
    """

    def __init__(self, store: Store, seed: int | None = None, is_remote: bool = False) -> None:
        self.store, self.seed, self.is_remote, self.is_live = store, seed, is_remote, False
        self.clock: Callable[[], float] = time.monotonic
        self._preferences: dict[str, Any] = {}

    def go_live(self) -> None:
        """For a front end that is watched: moves come at a pace, and choices are remembered."""
        self.is_live, self._preferences = True, self.store.preferences()

    def preference(self, name: str, default: T, choices: Collection[T] = ()) -> T:
        """One that makes no sense gives way to the default."""
        saved = self._preferences.get(name, default)
        if choices:
            return next((choice for choice in choices if choice == saved), default)
        return saved if isinstance(saved, type(default)) else default

    def prefer(self, name: str, value: object) -> None:
        """It lasts for the run even where it can't be saved."""
        self._preferences[name] = value
        if self.is_live:
            self.store.prefer(name, value)
