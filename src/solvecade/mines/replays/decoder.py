"""A program that reads a replay with ms-toollib, and prints its mines and clicks as JSON.

The library may panic, abort or hang on a damaged file, so it runs in a process of its own.
"""

import json
import sys
from typing import Any

import ms_toollib

_READY, _WON, _LOST, _FLAGGING = 1, 3, 4, 5
_COUNTS = {"left": "lce", "right": "flag", "double": "dce"}
"""The library's count of each kind of click, and the count that shows it to have had an effect."""


def decode(format: str, content: bytes) -> dict[str, Any]:
    """A click is its button, x, y, the time since the start, and whether it had an effect."""
    video = getattr(ms_toollib, f"{format.capitalize()}Video")(raw_data=content)
    video.parse()
    rows = [[*row] for row in video.board]
    board: Any = ms_toollib.MinesweeperBoard(rows)
    clicks: list[tuple[str, int, int, float, bool]] = []
    start = 0.0
    for record in video.events:
        if not record.event.is_mouse() or (mouse := record.event.unwrap_mouse()).mouse == "mv":
            continue
        x, y = mouse.x // video.pix_size, mouse.y // video.pix_size
        if x >= video.column or y >= video.row:
            x, y = video.column, video.row
        if board.game_board_state in (_READY, _FLAGGING):
            start = record.time
        before = {name: getattr(board, name) for pair in _COUNTS.items() for name in pair}
        board.step(mouse.mouse, (y, x))
        for button, effect in _COUNTS.items():
            change = getattr(board, button) - before[button]
            # A chord takes back the right click that began it, and a false start takes back all.
            for _ in range(-change):
                del clicks[max(n for n, click in enumerate(clicks) if click[0] == button)]
            if change > 0:
                has_effect = getattr(board, effect) != before[effect]
                clicks.append(
                    (button, x, y, record.time, has_effect or board.game_board_state == _LOST)
                )
        if board.game_board_state in (_WON, _LOST):
            break
    return {
        "size": (video.column, video.row),
        "mines": [(x, y) for y, row in enumerate(rows) for x, n in enumerate(row) if n < 0],
        "clicks": [(b, x, y, max(0.0, time - start), effect) for b, x, y, time, effect in clicks],
        "seconds": video.rtime,
    }


if __name__ == "__main__":
    print(json.dumps(decode(sys.argv[1], sys.stdin.buffer.read())))
