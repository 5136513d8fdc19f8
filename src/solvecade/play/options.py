"""A game's options as data, from which each front end makes its form or its questions."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import KW_ONLY, dataclass, field, replace
from typing import Any

from solvecade.core.errors import InputError, quote

Chosen = Mapping[str, Any]
"""The value of each option, by its name."""

ON_OFF = {True: "On", False: "Off"}


@dataclass(frozen=True, eq=False)
class Option:
    """`choices` has the words for each value. With none, the value is text."""

    name: str
    label: str
    default: Any
    choices: Mapping[Any, str] = field(default_factory=dict)
    about: str = ""
    _: KW_ONLY
    notes: Mapping[Any, str] = field(default_factory=dict)
    """A line on each choice."""
    row: int = 0
    """A form has those of one row side by side, but one with an `about` starts a row of its own."""
    when: Chosen = field(default_factory=dict)
    """It applies only while those other options have those values."""
    blank: str | Callable[[Chosen], object] = ""
    """What to show where its text is empty."""
    check: Callable[[Chosen], object] | None = None
    """With this, any text may be typed beside the choices. It raises an error if that won't do."""
    longest: int = 60
    keys: tuple[str, ...] = ()
    """The two that step down and up through the choices."""
    parts: tuple["Option", ...] = ()
    """A form has these in its place, and `join` makes its value of theirs."""
    join: Callable[..., object] | None = None
    local: tuple[Any, ...] = ()
    """The choices that name this machine's files or code."""

    def for_elsewhere(self) -> "Option":
        choices = {value: words for value, words in self.choices.items() if value not in self.local}
        return replace(self, choices=choices, parts=tuple(o.for_elsewhere() for o in self.parts))

    def read(self, text: str, chosen: Chosen) -> Any:
        """A choice may be typed as its name, its number in the list, or enough of its start."""
        text = text.strip()
        typed, values = text.lower(), list(self.choices)
        names = {value: (str(value).lower(), self.choices[value].lower()) for value in values}
        if self.choices is ON_OFF:
            names = {True: ("on", "yes"), False: ("off", "no")}
        found = [value for value in values if typed in names[value]]
        if not (found or self.is_a_number):
            found = [value for number, value in enumerate(values, 1) if typed == str(number)]
        if not found and (self.check or not values):
            if self.check:
                self.check({**chosen, self.name: text})
            return text
        if not (found or self.is_a_number):
            found = [value for value in values if any(n.startswith(typed) for n in names[value])]
        if len(found) != 1:
            raise InputError(f"{quote(text)} is not {self.range_in_words}")
        return found[0]

    @property
    def is_a_number(self) -> bool:
        return any(type(value) is int for value in self.choices)

    @property
    def range_in_words(self) -> str:
        values = list(self.choices)
        if type(values[0]) is int and values == [*range(values[0], values[-1] + 1)]:
            return f"a whole number from {values[0]} to {values[-1]}"
        *most, last = (words.lower() for words in self.choices.values())
        return f"{', '.join(most)} or {last}"


def choices_of(values: Iterable[Any], words: str = "") -> dict[Any, str]:
    """Each in its own words, or put into `words` as by `str.format`."""
    return {value: words.format(value) if words else str(value).capitalize() for value in values}


def whole_number(text: str, things: str) -> int:
    text = text.strip()
    if not (text.isascii() and text.isdigit() and len(text) < 10):
        raise InputError(f"the number of {things} must be a whole number, not {quote(text)}")
    return int(text)
