"""A result as a table, which the terminal prints and a notebook shows."""

import html
from collections.abc import Sequence
from typing import NamedTuple

from solvecade.core.display import printable

_BAR_WIDTH = 160


class ReportTable(NamedTuple):
    """A column whose head starts with `>` is aligned to the right."""

    heads: Sequence[str]
    rows: Sequence[Sequence[str]]

    def as_html(self, pictures: Sequence[str] = ()) -> str:
        """Each row may end with a picture."""
        sides = ["right" if head.startswith(">") else "left" for head in self.heads]

        def line(tag: str, texts: Sequence[str], picture: str = "") -> str:
            cells = (
                f'<{tag} style="text-align: {side}">{escaped(text)}</{tag}>'
                for side, text in zip(sides, texts, strict=True)
            )
            return f"<tr>{''.join(cells)}<{tag}>{picture}</{tag}></tr>"

        heads = line("th", [head.removeprefix(">") for head in self.heads])
        ends = pictures or [""] * len(self.rows)
        rows = (line("td", row, end) for row, end in zip(self.rows, ends, strict=True))
        return f"<table><thead>{heads}</thead><tbody>{''.join(rows)}</tbody></table>"


def escaped(text: str) -> str:
    """Text as HTML. Dollar signs are split up, or a notebook would take them for mathematics."""
    return html.escape(printable(text)).replace("$", "<span>$</span>")


def preformatted(text: str) -> str:
    lines = "\n".join(map(escaped, text.splitlines()))
    style = "white-space: pre-wrap; overflow-wrap: anywhere; max-width: 42em"
    return f'<pre style="{style}">{lines}</pre>'


def bar(good: float, even: float = 0) -> str:
    """A picture of two shares and the rest: green, grey and red."""
    parts = ((1, "#b3323a"), (good + even, "#8a93a6"), (good, "#17804a"))
    boxes = (
        f'<rect width="{_BAR_WIDTH * share:.1f}" height="12" fill="{colour}"/>'
        for share, colour in parts
    )
    size = f'width="{_BAR_WIDTH}" height="12"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{"".join(boxes)}</svg>'


def side_by_side(pictures: Sequence[str]) -> str:
    return f'<div style="display: flex; flex-wrap: wrap; gap: 16px">{"".join(pictures)}</div>'


def duration(seconds: float) -> str:
    if seconds >= 1:
        return f"{seconds:.2f} s"
    decimals = 1 if seconds >= 1e-3 else 2 if seconds >= 1e-4 else 3
    return f"{1000 * seconds:.{decimals}f} ms"
