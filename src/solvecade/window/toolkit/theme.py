"""Colours and type."""

from typing import NamedTuple


class Theme(NamedTuple):
    page: str
    card: str
    button: str
    hover: str
    line: str
    text: str
    muted: str
    faint: str
    accent: str
    accent_hover: str
    on_accent: str
    focus: str
    good: str
    bad: str
    board: str
    hole: str
    cover: str
    cover_hover: str
    uncovered: str
    grout: str
    lit: str
    flag: str
    numbers: tuple[str, ...]
    """For 1 to 8."""


THEMES = {
    "dark": Theme(
        page="#11151f",
        card="#1b2130",
        button="#283147",
        hover="#354161",
        line="#323c55",
        text="#eef1f8",
        muted="#a0abc4",
        faint="#5f6a85",
        accent="#3566ee",
        accent_hover="#4a77f5",
        on_accent="#ffffff",
        focus="#9dbbff",
        good="#56d69a",
        bad="#ff8f7d",
        board="#2b55d4",
        hole="#0e1730",
        cover="#465681",
        cover_hover="#586b9f",
        uncovered="#1b2130",
        grout="#0b0e16",
        lit="#ffd23f",
        flag="#ff7a6b",
        numbers=(
            "#7db1ff",
            "#5fd89b",
            "#ff8577",
            "#c9a2ff",
            "#ffb454",
            "#4fd8dd",
            "#ff9ad5",
            "#c4ccdf",
        ),
    ),
    "light": Theme(
        page="#edf0f7",
        card="#ffffff",
        button="#dde3f0",
        hover="#cbd5ea",
        line="#d3daea",
        text="#19213a",
        muted="#55617f",
        faint="#9aa4bd",
        accent="#2d5ce0",
        accent_hover="#1f4bc7",
        on_accent="#ffffff",
        focus="#14318c",
        good="#0f7d4c",
        bad="#c2371f",
        board="#3566ee",
        hole="#e9eefb",
        cover="#a9b9de",
        cover_hover="#bfcceb",
        uncovered="#f8faff",
        grout="#cfd7e9",
        lit="#d98300",
        flag="#d01f28",
        numbers=(
            "#1d55d6",
            "#12803f",
            "#d02c20",
            "#5b2bb5",
            "#96430a",
            "#08808a",
            "#19213a",
            "#66708a",
        ),
    ),
}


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
