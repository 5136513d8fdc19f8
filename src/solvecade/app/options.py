"""Options as data, from which a screen makes the fields of a form."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import KW_ONLY, dataclass, field, replace
from typing import Any

from solvecade.app.controls import Field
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
    """A line about each choice."""
    row: int = 0
    """Options of one row are drawn side by side, but one with an `about` starts a new row."""
    when: Chosen = field(default_factory=dict)
    """It applies only while those other options have those values, or one of a tuple."""
    placeholder: str | Callable[[Chosen], object] = ""
    """What to show while its text is empty."""
    check: Callable[[Chosen], object] | None = None
    """If it has this, other text may be typed besides the choices. It raises `InputError`."""
    longest: int = 60
    keys: tuple[str, ...] = ()
    """The two keys that step down and up through the choices."""
    parts: tuple["Option", ...] = ()
    """The window and the page show these in its place, and `join` makes its value from theirs."""
    join: Callable[..., object] | None = None
    local: tuple[Any, ...] = ()
    """The choices that name this machine's files or code."""
    is_asked: bool = True
    """Whether the terminal asks for it. If not, it is a flag of the game's command."""

    def without_local_choices(self) -> "Option":
        choices = {value: words for value, words in self.choices.items() if value not in self.local}
        parts = tuple(part.without_local_choices() for part in self.parts)
        return replace(self, choices=choices, parts=parts)

    def as_field(self, value: object, placeholder: str = "") -> Field:
        """A typed value that is none of the choices is given as text."""
        values = list(self.choices)
        return Field(
            name=self.name,
            label=self.label,
            value=values.index(value) if value in values else str(value),
            choices=tuple(self.choices.values()),
            notes=tuple(self.notes[choice] for choice in values) if self.notes else (),
            about=self.about,
            expects=self.range_in_words if len(values) > 1 else "",
            placeholder=placeholder,
            longest=self.longest,
            keys=self.keys,
        )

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
