"""How much the server takes on. docs/browser.md states each of these."""

import time

MESSAGE_BYTES = 512 * 1024
"""Enough to paste the biggest board."""
MESSAGES_A_SECOND, BURST = 50, 200

OWNERS_PAGES, GUESTS_PAGES = 300, 500
PARTY_PAGES = 20
"""For the guest of one series, and as many again for all who watch it."""

INVITATIONS = 250
OWNERS_TABLES, GUESTS_TABLES, ALL_GUESTS_TABLES = 12, 3, 12
"""Other games and reviews that are open. Each may hold a solver's memory."""
SOLVERS = 4


class Rate:
    """A token bucket for one connection."""

    def __init__(self) -> None:
        self._left, self._last = float(BURST), time.monotonic()

    def allows_another(self) -> bool:
        now = time.monotonic()
        self._left = min(BURST, self._left + (now - self._last) * MESSAGES_A_SECOND) - 1
        self._last = now
        return self._left >= 0
