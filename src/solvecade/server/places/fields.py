"""Options as the fields of a form. A page can give back only a choice's number, or plain text."""

from collections.abc import Iterable
from typing import Any

from solvecade.core.errors import InputError, quote
from solvecade.app import wording
from solvecade.app.options import Option
from solvecade.server.messages import Choose
from solvecade.server.places.place import Fields


def field_of(option: Option, value: object, blank: str = "") -> Fields:
    return {
        "name": option.name,
        "label": option.label,
        "caption": wording.keys_in_words(option),
        "about": option.notes.get(value, "") if option.notes else option.about,
        "choices": [*option.choices.values()],
        "value": [*option.choices].index(value) if option.choices else value,
        "blank": blank,
        "longest": option.longest,
        "keys": option.keys,
    }


def chosen(options: Iterable[Option], message: Choose) -> tuple[Option, Any]:
    """`options` are those on the screen."""
    if not (option := next((o for o in options if o.name == message.name), None)):
        raise InputError(f"there is no field {quote(message.name)} here")
    value = message.value
    if isinstance(value, int) and 0 <= value < len(option.choices):
        return option, [*option.choices][value]
    if isinstance(value, str) and not option.choices and len(value) <= option.longest:
        return option, value
    raise InputError(f"{quote(str(value))} won't do for {option.label.lower()}")
