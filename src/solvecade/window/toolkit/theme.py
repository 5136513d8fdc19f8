"""The sizes of type."""

from typing import NamedTuple


class Style(NamedTuple):
    size: float
    bold: bool = False


BANNER = Style(42, bold=True)
TITLE = Style(24, bold=True)
HEADING = Style(18, bold=True)
LABEL = Style(15, bold=True)
BODY = Style(15)
SMALL = Style(13)
TAG = Style(12, bold=True)
