"""Shapes as SVG. An icon is a path to stroke on a square of 24, and the rest are on one of 100."""

import math

from solvecade.app.boards import Role

CELL_MARKS = Role.CLAIM, Role.PLAN, Role.RANK, Role.THREAT
RED, YELLOW = "#e5383f", "#ffcb2e"

ICONS = {
    "back": "M15 5l-7 7 7 7",
    "next": "M9 5l7 7-7 7",
    "first": "M18 5l-7 7 7 7M6 5v14",
    "last": "M6 5l7 7-7 7M18 5v14",
    "less": "M6 12h12",
    "more": "M6 12h12M12 6v12",
    "restart": "M19.5 13a7.5 7.5 0 1 1-2.2-6.3L20 9.5M20 4.5v5h-5",
    "undo": "M9 4L4 9l5 5M4 9h10.5a5.5 5.5 0 0 1 0 11H10",
    "redo": "M15 4l5 5-5 5M20 9H9.5a5.5 5.5 0 0 0 0 11H14",
    "hint": "M10 21h4M9.5 17c0-3-3.5-3.6-3.5-7.8a6 6 0 0 1 12 0c0 4.2-3.5 4.8-3.5 7.8z",
    "values": "M6 20v-7M12 20V4M18 20V9",
    "play": "M7 4.5v15l12.5-7.5z",
    "pause": "M8.5 5v14M15.5 5v14",
    "scores": "M7 4h10v6a5 5 0 0 1-10 0zM12 15v5M8 20h8M7 6H3c0 3 1 5 4 5M17 6h4c0 3-1 5-4 5",
    "history": "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0M12 7v5l3.5 2.5",
    "settings": "M4 8h16M4 16h16M9 5v6M15 13v6",
    "help": "M8 8.5a4 4 0 1 1 6 3.5c-1.3.8-2 1.5-2 3M12 19.5v.1",
    "quit": "M12 3v9M7 6a8 8 0 1 0 10 0",
    "paste": "M8.5 5H5v16h14V5h-3.5M9 3h6v4H9z",
    "delete": "M4 7h16M9.5 3.5h5M6.5 7l1 13.5h9l1-13.5",
    "review": "M3 17l6-7 4 4 8-9",
    "menu": "M4 6h16M4 12h16M4 18h16",
    "tick": "M5 12.5l5 5 9-11",
    "step": "M6 5l9 7-9 7zM19 5v14",
    "flag": "M7 21V3.5l11.5 4.7L7 13",
    "mine": "M6 12a6 6 0 1 0 12 0a6 6 0 1 0-12 0M12 3v18M3 12h18M6 6l12 12M18 6L6 18",
    "cross": "M6 6l12 12M18 6L6 18",
    "grid": "M4 4h16v16H4zM4 12h16M12 4v16",
    "friend": "M5 8a4 4 0 1 0 8 0a4 4 0 1 0-8 0M2 20c0-7 14-7 14 0M16 5c3 1 3 5 0 6M22 20l-3-4",
    "copy": "M9 9h11v11H9zM15 5V4H4v11h1",
    "print": "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
    "daily": "M4 5h16v16H4zM4 10h16M8 3v4M16 3v4",
    "picture": "M3 4h18v16H3zM3 17l6-7 5 6 3-3 4 4",
    "note": "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
    "share": "M10 14l4-4M11 7l2-2a4.2 4.2 0 0 1 6 6l-2 2M13 17l-2 2a4.2 4.2 0 0 1-6-6l2-2",
    "export": "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14",
    "import": "M12 16V5M7.5 9L12 4.5 16.5 9M5 20h14",
    "sound": "M4 9.5v5h4l5 4.5V5L8 9.5zM17 8.5c2 2 2 5 0 7",
    "muted": "M4 9.5v5h4l5 4.5V5L8 9.5zM17 9.5l5 5M22 9.5l-5 5",
    "learn": "M12 6v14M12 6C10 4 6 4 3 5v13c3-1 7-1 9 2c2-3 6-3 9-2V5c-3-1-7-1-9 1",
    "up": "M12 5l8 14H4z",
    "down": "M12 19L4 5h16z",
    "level": "M4 9h16v6H4z",
    "dot": "M6 12a6 6 0 1 0 12 0a6 6 0 1 0-12 0",
}

_DOTS = (32, 32, "#16307f"), (68, 32, "#ffd23f"), (32, 68, "#ffd23f"), (68, 68, "#f0474f")
LOGO = '<rect width="100" height="100" rx="24" fill="#3566ee"/>' + "".join(
    f'<circle cx="{x}" cy="{y}" r="14.5" fill="{fill}"/>' for x, y, fill in _DOTS
)

_STAR = " ".join(
    f"{50 + reach * math.sin(angle):.1f},{51 - reach * math.cos(angle):.1f}"
    for reach, angle in ((9.5 if i % 2 else 21, i * math.pi / 5) for i in range(10))
)
_FACES = {
    True: (RED, "#f4595c", "#c9242f", f'<polygon points="{_STAR}" fill="#9c1420"/>'),
    False: (
        *(YELLOW, "#ffe06b", "#f2b410"),
        '<circle cx="50" cy="50" r="15" fill="none" stroke="#c98a00" stroke-width="7"/>',
    ),
}


def mark(role: Role, red: bool) -> str:
    """A mark for an empty cell. Yellow's ring is dashed and smaller, so a cell can show both."""
    circle, colour = '<circle cx="50" cy="50" r="{}" {}/>'.format, RED if red else "#e0a400"
    if role is Role.RANK:
        return '<rect x="26" y="26" width="48" height="48" rx="9" fill="#2fb36d" opacity=".45"/>'
    if role is Role.THREAT:
        pen = f'fill="none" stroke="{colour}" stroke-width="6"'
        return circle(36, pen) if red else circle(30, f'{pen} stroke-dasharray="17 6.56"')
    return (
        circle(33, f'fill="{colour}" opacity=".55"')
        if role is Role.PLAN
        else circle(11, f'fill="{colour}"')
    )


def disc(red: bool) -> str:
    """A red disc has a star and a yellow one a ring, so that colour is not the only difference."""
    middle, light, dark, mark = _FACES[red]
    stops = f'<stop offset="0" stop-color="{light}"/><stop offset="1" stop-color="{dark}"/>'
    down = 'gradientUnits="userSpaceOnUse" x1="0" y1="8" x2="0" y2="92"'
    return (
        f'<linearGradient id="shade{red:d}" {down}>{stops}</linearGradient>'
        f'<circle cx="50" cy="50" r="42" fill="url(#shade{red:d})"/>'
        f'<circle cx="50" cy="50" r="31" fill="{middle}" stroke="{dark}" stroke-width="1.5"/>{mark}'
    )
