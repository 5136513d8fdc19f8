"""Values as text for a screen."""

import unicodedata

_UNSAFE = ("Cc", "Cs", "Zl", "Zp")
_REORDERING = {*range(0x202A, 0x202F), *range(0x2066, 0x206A)}


def printable(text: str) -> str:
    """A user's text, with an escape for each character that would upset the text around it."""
    return "".join(
        ascii(character)[1:-1]
        if unicodedata.category(character) in _UNSAFE or ord(character) in _REORDERING
        else character
        for character in text
    )


def clock_time(seconds: float | None, digits: int = 1) -> str:
    if seconds is None:
        return "-"
    minutes, parts = divmod(round(seconds * 10**digits), 60 * 10**digits)
    return f"{minutes}:{parts / 10**digits:0{digits + 3}.{digits}f}"


def count_of(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'' if number == 1 else 's'}"


def percent(chance: float) -> str:
    """Only what is sure shows as 0% or 100%."""
    if 0 < chance < 0.001 or 0.999 < chance < 1:
        return "under 0.1%" if chance < 0.5 else "over 99.9%"
    return f"{100 * chance:.1f}".removesuffix(".0") + "%"
