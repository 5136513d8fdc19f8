"""A board as a picture, for notebooks."""

_DISCS = (("#f4f6fb", "", ""), ("#d93a3a", "X", "#fff"), ("#f5c931", "O", "#4a3b00"))
"""For the values 0, 1 and 2 of a grid: the disc's colour, its letter, and the letter's colour."""
_WIN_COLOUR, _DRAW_COLOUR, _LOSS_COLOUR = "#17804a", "#5f687c", "#b3323a"

# Sizes in pixels.
_CELL = 40
_SCORES_HEIGHT, _CAPTION_HEIGHT, _CAPTION_WIDTH = 32, 22, 280


def grid_svg(grid: list[list[int]]) -> str:
    return _svg_document(_board_elements(grid), _CELL * len(grid[0]), _CELL * len(grid) + 22)


def analysis_svg(
    grid: list[list[int]], bounds: list[tuple[int, int] | None], best: list[int], caption: str
) -> str:
    """The board with a score under each column. The best scores have a coloured background."""
    parts, top = _board_elements(grid), _CELL * len(grid) + 24
    for column, pair in enumerate(bounds):
        if pair is None:
            continue
        (low, high), left = pair, _CELL * column
        colour = _WIN_COLOUR if low > 0 else _LOSS_COLOUR if high < 0 else _DRAW_COLOUR
        fill, text_colour = (colour, "#fff") if column in best else ("#fff", colour)
        score = _score_text(low, high)
        parts.append(
            f'<rect x="{left + 3}" y="{top}" width="{_CELL - 6}" height="24" rx="6" '
            f'fill="{fill}" stroke="{colour}"/>'
            f'<text x="{left + _CELL // 2}" y="{top + 17}" fill="{text_colour}">{score}</text>'
        )
    top += _SCORES_HEIGHT
    parts.append(f'<text x="2" y="{top + 12}" fill="gray" text-anchor="start">{caption}</text>')
    width = max(_CELL * len(grid[0]), _CAPTION_WIDTH, 8 * len(caption))
    return _svg_document(parts, width, top + _CAPTION_HEIGHT)


def _score_text(low: int, high: int) -> str:
    if low != high:
        return "?"
    return f"{low:+}" if low else "0"


def _board_elements(grid: list[list[int]]) -> list[str]:
    width, height = _CELL * len(grid[0]), _CELL * len(grid)
    parts = [f'<rect width="{width}" height="{height}" rx="8" fill="#2456b3"/>']
    for row, cells in enumerate(grid):
        for column, cell in enumerate(cells):
            x, y = _CELL * column + _CELL // 2, _CELL * row + _CELL // 2
            fill, symbol, text_colour = _DISCS[cell]
            parts.append(f'<circle cx="{x}" cy="{y}" r="16" fill="{fill}"/>')
            if symbol:
                parts.append(f'<text x="{x}" y="{y + 5}" fill="{text_colour}">{symbol}</text>')
    for column in range(len(grid[0])):
        x = _CELL * column + _CELL // 2
        parts.append(f'<text x="{x}" y="{height + 16}" fill="gray">{column + 1}</text>')
    return parts


def _svg_document(parts: list[str], width: int, height: int) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'font-family="sans-serif" font-size="14" text-anchor="middle">{"".join(parts)}</svg>'
    )
