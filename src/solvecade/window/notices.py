"""Messages that show for a while, one after another, in a strip of their own at the foot."""

from collections import deque

from pygame import FRect

from solvecade.window.toolkit.canvas import Align, Canvas
from solvecade.window.toolkit.controls import Control
from solvecade.window.toolkit.layout import inset
from solvecade.window.toolkit.theme import BODY
from solvecade.window.toolkit.ui import Ui

_WIDEST = 720


class Notices:
    def __init__(self) -> None:
        self.showing: str | None = None
        self._waiting: deque[tuple[str, bool]] = deque()
        self._until, self._is_important = 0.0, False

    @property
    def has_news(self) -> bool:
        """Whether a waiting notice should be shown now."""
        return bool(self._waiting) and not (self.showing and self._is_important)

    def add(self, message: str, is_important: bool = False) -> None:
        """An important notice stays for its whole time. Any other gives way to a later one."""
        self._waiting.append((message, is_important))

    def room_needed(self, canvas: Canvas, now: float) -> float:
        """Move on to the notice that is due, and return the height of the strip for it."""
        if now >= self._until:
            self.showing = None
        while self.has_news:
            self.showing, self._is_important = self._waiting.popleft()
            self._until = now + 2 + len(self.showing) / 18
        return canvas.height_of(self.showing, _WIDEST - 40) + 24 if self.showing else 0

    def draw(self, ui: Ui) -> None:
        if self.showing:
            width = min(ui.width_of(self.showing) + 2, _WIDEST)
            area = FRect(0, 0, width + 40, ui.height_of(self.showing, width) + 16)
            area.midtop = ui.area.midbottom
            ui.box(area, ui.theme.text, 12)
            ui.paragraph(self.showing, inset(area, 20, 8), BODY, ui.theme.page, Align.CENTRE)
            ui.controls.add(Control("Notice", area, self._dismiss, focusable=False))
            ui.again(self._until - ui.now)

    def _dismiss(self) -> None:
        self._until = 0
