"""A value that the user picks."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

T = TypeVar("T")


class Choice(Generic[T]):
    """With no `choices`, it is free text."""

    def __init__(
        self, value: T, choices: Sequence[T] = (), changed: Callable[[T], object] | None = None
    ) -> None:
        self.value, self.choices, self._changed = value, choices, changed

    def set(self, value: T) -> None:
        self.value = value
        if self._changed:
            self._changed(value)

    def can_step(self, by: int) -> bool:
        return 0 <= self.choices.index(self.value) + by < len(self.choices)

    def step(self, by: int) -> None:
        if self.can_step(by):
            self.set(self.choices[self.choices.index(self.value) + by])

    def cycle(self) -> None:
        self.set(self.choices[(self.choices.index(self.value) + 1) % len(self.choices)])
