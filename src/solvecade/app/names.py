"""The names that people give themselves."""

import unicodedata

from solvecade.app.options import Option
from solvecade.app.storage.types import YOU
from solvecade.core.display import printable
from solvecade.core.errors import InputError, quote

_UNNAMED_HOST, GUEST_NAME = "Host", "Your friend"
LONGEST_FRIENDS_NAME = 30

_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"
"""Hangul's fillers and Braille's blank count as letters or symbols, but draw nothing."""

HOSTS_NAME = Option(
    "name",
    "Your name",
    "",
    about="Your friend sees it.",
    placeholder=_UNNAMED_HOST,
    longest=LONGEST_FRIENDS_NAME,
)


def trimmed_name(name: str) -> str:
    """The name without the spaces and zero-width characters around it. It may be empty.

    One that has characters, but none that can be seen, is refused.
    """
    if name.strip() and not any(map(_is_visible, name)):
        raise InputError(f"the name {quote(name)} has nothing in it that can be seen")
    return name.strip("".join(c for c in name if c.isspace() or c in "\u200b\u2060\ufeff"))


def friends_name(name: str) -> str:
    """A name for a series with a friend, which a stranger's screen will show."""
    name = " ".join(trimmed_name(name).split())
    if not 0 < len(name) <= LONGEST_FRIENDS_NAME:
        raise InputError(f"a name has 1 to {LONGEST_FRIENDS_NAME} characters")
    if printable(name) != name:
        raise InputError(f"{quote(name)} has a control character in it")
    if "".join(filter(_is_visible, name)) == YOU:
        raise InputError(f"{quote(name)} would confuse the other player: choose another name")
    return name


def names_for_an_invitation(typed: str) -> tuple[str, str]:
    """The host's, and what stands for the guest's until they join."""
    return friends_name(typed.strip() or _UNNAMED_HOST), GUEST_NAME


def _is_visible(character: str) -> bool:
    category = unicodedata.category(character)
    return not (category[0] in "MZ" or category in ("Cc", "Cf") or character in _BLANK_LETTERS)
