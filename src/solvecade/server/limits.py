"""How much the server takes on. app/registry.py has more limits. docs/browser.md states them."""

import time

from solvecade.app.registry import Visitor
from solvecade.core.errors import InputError

MESSAGE_BYTES = 512 * 1024
"""Enough to paste the biggest board."""
MESSAGES_A_SECOND, BURST = 50, 200

OWNERS_PAGES, GUESTS_PAGES = 300, 500
SERIES_PAGES = 20
"""For the guest of one series, and as many again for all who watch it."""


def check_the_number_of_pages(newcomer: Visitor) -> None:
    """Each kind has its own limit, so watchers can't crowd out a guest, nor guests the owner."""
    registry, code = newcomer.registry, newcomer.code
    alike = [other for other in registry.visitors if other.is_owner == newcomer.is_owner]
    if len(alike) > (most := OWNERS_PAGES if newcomer.is_owner else GUESTS_PAGES):
        raise InputError(f"the server is full, at its limit of {most} pages")
    if not newcomer.is_owner:
        seats = [registry.seat_in_series(other, code) for other in alike if other.code == code]
        if seats.count(registry.seat_in_series(newcomer, code)) > SERIES_PAGES:
            raise InputError(f"this game is full, at its limit of {SERIES_PAGES} pages")


class Rate:
    """A token bucket for one connection."""

    def __init__(self) -> None:
        self._left, self._last = float(BURST), time.monotonic()

    def allows_another(self) -> bool:
        now = time.monotonic()
        self._left = min(BURST, self._left + (now - self._last) * MESSAGES_A_SECOND) - 1
        self._last = now
        return self._left >= 0
