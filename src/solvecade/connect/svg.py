"""A board as a picture, for notebooks."""

_CELL = 40
_DISCS = (("#f4f6fb", "", ""), ("#d93a3a", "X", "#fff"), ("#f5c931", "O", "#4a3b00"))
_WIN, _DRAW, _LOSS = "#17804a", "#5f687c", "#b3323a"

_SCORES_HEIGHT, _CAPTION_HEIGHT, _CAPTION_WIDTH = 32, 22, 280


def grid_svg(grid: list[list[int]]) -> str:
    return _picture(_board(grid), _CELL * len(grid[0]), _CELL * len(grid) + 22)


def analysis_svg(
    grid: list[list[int]], bounds: list[tuple[int, int] | None], best: list[int], caption: str
) -> str:
    """Each column's score goes under it. The best are filled in, and an unfinished one is `?`."""
    parts, top = _board(grid), _CELL * len(grid) + 24
    for column, pair in enumerate(bounds):
        if pair is None:
            continue
        (low, high), left = pair, _CELL * column
        colour = _WIN if low > 0 else _LOSS if high < 0 else _DRAW
        fill, ink = (colour, "#fff") if column in best else ("#fff", colour)
        score = "?" if low != high else f"{low:+}" if low else "0"
        parts.append(
            f'<rect x="{left + 3}" y="{top}" width="{_CELL - 6}" height="24" rx="6" '
            f'fill="{fill}" stroke="{colour}"/>'
            f'<text x="{left + _CELL // 2}" y="{top + 17}" fill="{ink}">{score}</text>'
        )
    top += _SCORES_HEIGHT
    parts.append(f'<text x="2" y="{top + 12}" fill="gray" text-anchor="start">{caption}</text>')
    width = max(_CELL * len(grid[0]), _CAPTION_WIDTH, 8 * len(caption))
    return _picture(parts, width, top + _CAPTION_HEIGHT)


def _board(grid: list[list[int]]) -> list[str]:
    width, height = _CELL * len(grid[0]), _CELL * len(grid)
    parts = [f'<rect width="{width}" height="{height}" rx="8" fill="#2456b3"/>']
    for row, cells in enumerate(grid):
        for column, cell in enumerate(cells):
            x, y = _CELL * column + _CELL // 2, _CELL * row + _CELL // 2
            fill, symbol, ink = _DISCS[cell]
            parts.append(f'<circle cx="{x}" cy="{y}" r="16" fill="{fill}"/>')
            if symbol:
                parts.append(f'<text x="{x}" y="{y + 5}" fill="{ink}">{symbol}</text>')
    for column in range(len(grid[0])):
        x = _CELL * column + _CELL // 2
        parts.append(f'<text x="{x}" y="{height + 16}" fill="gray">{column + 1}</text>')
    return parts


def _picture(parts: list[str], width: int, height: int) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'font-family="sans-serif" font-size="14" text-anchor="middle">{"".join(parts)}</svg>'
    )
