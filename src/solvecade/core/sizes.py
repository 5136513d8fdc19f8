"""Sizes as people type them."""

import re

from solvecade.core.errors import InputError, quote

BY = r"[xX\N{MULTIPLICATION SIGN}]"
"""A pattern for the sign between a width and a height."""
SIZE = rf"\s*([0-9]{{1,9}})\s*{BY}\s*([0-9]{{1,9}})\s*"


def parse_size(text: str) -> tuple[int, int]:
    """The width and the height in a text such as `7x6`."""
    found = re.fullmatch(SIZE, text)
    if not found:
        raise InputError(f"a size is WIDTHxHEIGHT, such as 7x6, not {quote(text)}")
    return int(found[1]), int(found[2])
