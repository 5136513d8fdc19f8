"""Values as text for a screen."""

import unicodedata

_UNSAFE_CATEGORIES = ("Cc", "Cs", "Zl", "Zp")
"""Unicode's control characters, surrogates, and line and paragraph separators."""
_BIDI_CONTROLS = {*range(0x202A, 0x202F), *range(0x2066, 0x206A)}
"""The characters that change the direction of the text after them."""


def printable(text: str) -> str:
    """A user's text, with an escape for each character that would upset the text around it."""
    return "".join(
        ascii(character)[1:-1]
        if unicodedata.category(character) in _UNSAFE_CATEGORIES or ord(character) in _BIDI_CONTROLS
        else character
        for character in text
    )


def clock_time(seconds: float | None, digits: int = 1) -> str:
    """Minutes and seconds, such as `1:05.3`, with this many digits after the point."""
    if seconds is None:
        return "-"
    minutes, parts = divmod(round(seconds * 10**digits), 60 * 10**digits)
    return f"{minutes}:{parts / 10**digits:0{digits + 3}.{digits}f}"


def count_of(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'' if number == 1 else 's'}"


def percent(chance: float) -> str:
    """A chance as a percentage. It is never rounded to 0% or 100%, as those mean certainty."""
    if 0 < chance < 0.001 or 0.999 < chance < 1:
        return "under 0.1%" if chance < 0.5 else "over 99.9%"
    return f"{100 * chance:.1f}".removesuffix(".0") + "%"
