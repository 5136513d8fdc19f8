"""Starting and stopping the server. It runs in a thread, beside a terminal or the window."""

import asyncio
import contextlib
import gc
import socket
import sys
import threading
import warnings
import webbrowser

import uvicorn

from solvecade import desktop
from solvecade.app.context import AppContext
from solvecade.app.registry import Registry
from solvecade.app.storage.store import Store
from solvecade.core.errors import SolvecadeError, SolvecadeWarning
from solvecade.core.native.threads import start_thread
from solvecade.server import limits
from solvecade.server.access import HEADERS, Site
from solvecade.server.addresses import Addresses
from solvecade.server.owner import Owner

_SWITCH_INTERVAL = 0.0001
"""While a player thinks in Python, each system call waits this long to get the GIL back."""
_SECONDS_TO_PING, _SECONDS_TO_STOP = 4, 2


class Server:
    """Its sockets are listening already, so a browser may be sent there at once.

    It is also its context's `Network`. Whoever gave it the store closes that, after `stop`.
    """

    def __init__(self, addresses: Addresses, store: Store, seed: int | None = None) -> None:
        self.addresses, self._undo = addresses, contextlib.ExitStack()
        context = AppContext(store, desktop.run_in_thread, seed, network=self)
        self._undo.enter_context(desktop.warnings_as_notices(context))
        context.use_graphics()
        self._owner = Owner()
        self._config = uvicorn.Config(
            Site(Registry(context), addresses, self._owner),
            interface="asgi3",
            lifespan="off",
            log_config=None,
            log_level="error",
            access_log=False,
            server_header=False,
            headers=HEADERS,
            ws_max_size=limits.MESSAGE_BYTES,
            ws_ping_interval=_SECONDS_TO_PING,
            ws_ping_timeout=2 * _SECONDS_TO_PING,
            ws_per_message_deflate=False,
            timeout_graceful_shutdown=1,
        )
        self._config.load()
        self._servers: list[uvicorn.Server] = []
        self._tasks = asyncio.TaskGroup()
        self._thread = threading.Thread(target=lambda: asyncio.run(self._run()), daemon=True)
        self._is_up = threading.Event()

    @property
    def url(self) -> str:
        return self.addresses.url

    @property
    def outside_urls(self) -> list[str]:
        return self.addresses.outside_urls

    def open_to_the_network(self) -> None:
        if sockets := self.addresses.open_to_the_network():
            self._serve(sockets)

    def link(self, url: str) -> str:
        """The owner's link, for one of the server's URLs."""
        return f"{url}?token={self._owner.token}"

    def open_a_browser(self, address: str = "") -> None:
        """It uses a thread, as some browsers don't return until they are closed."""
        link = f"{self.url}?token={self._owner.new_pass()}#{address}".removesuffix("#")
        try:
            start_thread(threading.Thread(target=webbrowser.open, args=[link], daemon=True))
        except SolvecadeError as error:
            warnings.warn(f"no browser was opened, as {error}", SolvecadeWarning, stacklevel=2)

    def start(self) -> None:
        sys.setswitchinterval(_SWITCH_INTERVAL)
        gc.freeze()  # Or each full collection would go through every module, while moves wait.
        start_thread(self._thread)
        self._is_up.wait()

    def wait(self) -> None:
        while self._thread.is_alive():
            self._thread.join(0.2)  # Short waits let Ctrl-C through on Windows.

    def stop(self) -> None:
        for server in self._servers:
            server.should_exit = True
        if self._thread.is_alive():
            self._thread.join(_SECONDS_TO_STOP)
        self._undo.close()

    async def _run(self) -> None:
        async with self._tasks:
            self._serve([*self.addresses.sockets])
            self._is_up.set()

    def _serve(self, sockets: list[socket.socket]) -> None:
        self._servers.append(server := uvicorn.Server(self._config))
        self._tasks.create_task(server.serve(sockets))
