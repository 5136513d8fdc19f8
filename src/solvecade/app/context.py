"""What the screens and activities of one host share: the saved file, the clock and preferences."""

import functools
import time
from collections import deque
from collections.abc import Callable, Collection, Iterable
from threading import Event
from typing import Any, Protocol, TypeVar

from solvecade.app.storage.store import Store
from solvecade.core.links import as_site_url

T = TypeVar("T")

_MOST_WAITING_NOTICES = 10


Work = Callable[[Event], Iterable[None]]
"""It is given a stop flag, and is done as its result is iterated over."""


class StartJob(Protocol):
    """Starts some work in the background, and returns its stop flag.

    Work that `is_long` may go on for minutes, so a host with no threads lets other work go first.
    """

    def __call__(self, work: Work, /, is_long: bool = False) -> Event: ...


class Network(Protocol):
    """Where a server can be reached, for the links that invite a friend."""

    @property
    def url(self) -> str:
        """For a browser on this machine."""

    @property
    def outside_urls(self) -> list[str]:
        """For other devices, the likeliest first."""

    def open_to_the_network(self) -> None: ...


class AppContext:
    """A new context suits the terminal. The window and the page call `use_graphics`."""

    def __init__(
        self,
        store: Store,
        start_job: StartJob,
        seed: int | None = None,
        network: Network | None = None,
        site_url: str = "",
    ) -> None:
        """The static site gives its own `site_url`."""
        self.store, self.start_job, self.seed, self.network = store, start_job, seed, network
        self._site_url = site_url
        self.is_graphical = False
        self.clock: Callable[[], float] = time.monotonic
        self.open_in_browser: Callable[[str], None] | None = None
        """Opens an address of the page. The window uses it for games with a friend."""
        self.notices: deque[str] = deque(maxlen=_MOST_WAITING_NOTICES)
        """Warnings that the owner has not been shown yet. Any thread may add one."""
        self._preferences: dict[str, Any] = {}

    @property
    def is_remote(self) -> bool:
        """Whether the players come through a server."""
        return self.network is not None

    @property
    def is_the_site(self) -> bool:
        """Whether the whole program is running in a browser."""
        return bool(self._site_url)

    @property
    def is_page(self) -> bool:
        """Whether the players are in a browser. They may then run no file of this machine."""
        return self.is_remote or self.is_the_site

    def use_graphics(self) -> None:
        """Pace the moves for watching, call the sides by colour, and remember each choice."""
        self.is_graphical = True
        self.read_the_preferences()

    def read_the_preferences(self) -> None:
        """The terminal always starts from the defaults."""
        if self.is_graphical:
            self._preferences |= self.store.preferences()

    @functools.cached_property
    def site_address(self) -> str:
        """What the owner has given as the address of a static site, exactly as they typed it."""
        return str(self.store.preferences().get("site", ""))

    def set_site_address(self, text: str) -> None:
        self.site_address = text
        self.store.set_preference("site", text)

    @property
    def site_url(self) -> str:
        """What links begin with so that they open for anybody. It is empty if there is no site."""
        return self._site_url or as_site_url(self.site_address)

    def preference(self, name: str, default: T, choices: Collection[T] = ()) -> T:
        """The saved value, or the default if none is saved or the saved one is not valid."""
        saved = self._preferences.get(name, default)
        if choices:
            return next((choice for choice in choices if choice == saved), default)
        return saved if isinstance(saved, type(default)) else default

    def set_preference(self, name: str, value: object) -> None:
        """The value lasts for this run even if it can't be saved."""
        self._preferences[name] = value
        if self.is_graphical:
            self.store.set_preference(name, value)
