"""A value that the user picks."""

from collections.abc import Callable, Mapping
from typing import Generic, TypeVar

T = TypeVar("T")


class Choice(Generic[T]):
    """`words` has the label of each value that it can take. If it is empty, any text will do."""

    def __init__(
        self, value: T, words: Mapping[T, str], changed: Callable[[T], object] = lambda _: None
    ) -> None:
        self.value, self.words, self._values, self._changed = value, words, list(words), changed

    def set(self, value: T) -> None:
        self.value = value
        self._changed(value)

    def can_step(self, by: int) -> bool:
        return 0 <= self._values.index(self.value) + by < len(self._values)

    def step(self, by: int) -> None:
        if self.can_step(by):
            self.set(self._values[self._values.index(self.value) + by])

    def cycle(self) -> None:
        self.set(self._values[(self._values.index(self.value) + 1) % len(self._values)])
