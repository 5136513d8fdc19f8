"""A sheet of puzzles to print, in black and white. Each game's paper.py draws its own puzzles.

Sizes are in millimetres, and fit inside the margins of both A4 and Letter.
"""

import html
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from solvecade.app.catalog import title_of
from solvecade.core.errors import InputError
from solvecade.core.pages import whole_page

MOST_PUZZLES, MOST_CELLS_A_SIDE = 100, 60

_WIDEST, _TALLEST = 180, 200
_STYLE = """
@page { margin: 13mm }
body { font: 11pt/1.3 system-ui, sans-serif; color: #000; background: #fff; max-width: 184mm;
       margin: auto; orphans: 1; widows: 1 }
h1, h2 { font-size: 15pt; margin: 0 0 2mm; break-after: avoid } h2 { break-before: page }
figure { display: inline-block; vertical-align: top; break-inside: avoid; margin: 3mm 2mm 3mm 0 }
figure p, figcaption { margin: 1mm 0 } figcaption { font-weight: bold }
svg { display: block; width: 100%; overflow: visible; fill: none; stroke: #000; stroke-width: .04 }
svg text { fill: #000; stroke: none; font-size: .68px; text-anchor: middle }
svg .solid { fill: #000 } svg .shaded { fill: #ddd } svg .inverse { fill: #fff }
"""


class Drawing(NamedTuple):
    """`shapes` is SVG, with a unit for each cell. `cell` is the best size for one."""

    width: float
    height: float
    shapes: str
    cell: float = 7


class PaperPuzzle(NamedTuple):
    question: Drawing
    task: str
    answer: Drawing | None
    answer_words: str = ""


def sheet_of(kind: str, puzzles: Sequence[PaperPuzzle], rules: str = "") -> str:
    """The answers start on a page of their own."""
    numbered = [*enumerate(puzzles, 1)]
    questions = (_figure(f"Puzzle {n}", p.question, p.task, 1) for n, p in numbered)
    answers = (_figure(f"Answer {n}", p.answer, p.answer_words, 0.6) for n, p in numbered)
    title = f"{title_of(kind)} puzzles"
    body = f"<h1>{title}</h1><p>{html.escape(rules)}</p>{''.join(questions)}"
    return whole_page(title, _STYLE, f"{body}<h2>Answers</h2>{''.join(answers)}")


def check_count(count: int) -> None:
    if count > MOST_PUZZLES:
        raise InputError(f"a sheet has up to {MOST_PUZZLES} puzzles, not {count:,}")


def check_that_it_fits(width: int, height: int) -> None:
    if max(width, height) > MOST_CELLS_A_SIDE:
        limit = f"{MOST_CELLS_A_SIDE}x{MOST_CELLS_A_SIDE}"
        raise InputError(
            f"{width}x{height} would be too small to read: the limit on paper is {limit}"
        )


def grid_drawing(rows: Sequence[str], shapes: Mapping[str, str]) -> Drawing:
    """A digit is written in its cell. Any other letter gets its shape, if it has one."""
    width, height = len(rows[0]), len(rows)
    cells = (
        text_at(x + 0.5, y + 0.5, face) if face.isdigit() else _moved(shapes[face], x, y)
        for y, row in enumerate(rows)
        for x, face in enumerate(row)
        if face.isdigit() or face in shapes
    )
    lines = [f"M{x} 0v{height}" for x in range(width + 1)]
    lines += (f"M0 {y}h{width}" for y in range(height + 1))
    return Drawing(width, height, f'{"".join(cells)}<path d="{"".join(lines)}"/>')


def text_at(x: float, y: float, text: object, is_inverse: bool = False) -> str:
    looks = ' class="inverse"' if is_inverse else ""
    return f'<text x="{x:g}" y="{y + 0.24:g}"{looks}>{text}</text>'


def _moved(shape: str, x: int, y: int) -> str:
    return f'<g transform="translate({x} {y})">{shape}</g>'


def _figure(caption: str, drawing: Drawing | None, words: str, scale: float) -> str:
    width, picture = 86.0, ""
    if drawing:
        across, down, shapes, cell = drawing
        width = across * min(cell * scale, _WIDEST / across, _TALLEST / down)
        size = f'viewBox="0 0 {across:g} {down:g}" style="width: {width:.1f}mm"'
        picture = f'<svg {size} role="img" aria-label="{caption}">{shapes}</svg>'
    parts: Iterable[str] = (
        f"<figcaption>{caption}</figcaption>",
        picture,
        f"<p>{html.escape(words)}</p>",
    )
    return f'<figure style="width: {max(width, 50):.1f}mm">{"".join(parts)}</figure>\n'
