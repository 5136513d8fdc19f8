"""Reading the answers to a menu's questions."""

from collections.abc import Callable
from typing import TypeVar

from solvecade.core.errors import InputError, quote

T = TypeVar("T", bound=str)


def whole_number(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (
            text.isascii() and text.isdigit() and len(text) < 10 and least <= int(text) <= most
        ):
            raise InputError(f"{quote(text)} is not a whole number from {least} to {most}")
        return int(text)

    return read


def one_of(*choices: T) -> Callable[[str], T]:
    """A choice may be given by its number, or by enough of its start to tell it from the others."""

    def read(text: str) -> T:
        numbered = enumerate(choices, 1)
        found = [c for n, c in numbered if text == str(n) or c.lower().startswith(text.lower())]
        if len(found) != 1:
            raise InputError(f"{quote(text)} is not {', '.join(choices[:-1])} or {choices[-1]}")
        return found[0]

    return read
