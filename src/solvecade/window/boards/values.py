"""Each column's value, as a shape and words. A hollow shape is only an estimate."""

from pygame import FRect

from solvecade.app.boards import Mark, Overlay, Role
from solvecade.window.toolkit.canvas import Align, Canvas
from solvecade.window.toolkit.layout import centred, columns, cut_left, cut_top, inset
from solvecade.window.toolkit.theme import TAG

_ROOM_FOR_WORDS = 40


def draw_values(canvas: Canvas, strip: FRect, width: int, overlay: Overlay) -> None:
    places = columns(strip, width, 0)
    for mark in overlay.marks:
        place = places[mark.at[0]]
        chip, corner = inset(place, min(3, place.w / 20), 0), min(8, place.w / 5)
        if mark.role is Role.BEST:
            canvas.box(chip, canvas.theme.text, corner, outline=1.5)
        else:
            canvas.box(chip, canvas.theme.card, corner)
            _draw_value(canvas, inset(chip, 0, 4), mark)


def _draw_value(canvas: Canvas, area: FRect, mark: Mark) -> None:
    theme, word = canvas.theme, mark.outcome
    looks = {1: ("up", theme.good), 0: ("level", theme.muted), -1: ("down", theme.bad)}
    shape, colour = ("dot", theme.faint) if mark.value is None else looks[round(mark.value)]
    size = min(13, area.w * (0.6 if area.w < _ROOM_FOR_WORDS else 0.25))
    top, style = cut_top(area, area.h / 2), TAG._replace(size=size)
    if area.w < _ROOM_FOR_WORDS:
        below = str(mark.moves or "") if mark.is_proved else "?"
    elif mark.moves:
        below = f"in {mark.moves}"
        top = centred(top, size + 2 + canvas.width_of(word, style), top.h)
        canvas.text(word, top.move(size + 2, 0), style, colour)
        top = cut_left(top, size - 1)
    else:
        below = word
    canvas.icon(shape, top.center, colour, size, filled=mark.is_proved)
    canvas.text(below, area.inflate(4, 0), style, colour, Align.CENTRE)
