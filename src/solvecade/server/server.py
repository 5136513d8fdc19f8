"""Starting and stopping the server. It runs in a thread, beside a terminal or the window."""

import asyncio
import gc
import socket
import sys
import threading
import webbrowser

import uvicorn

from solvecade.app.room import Room
from solvecade.app.storage.store import Store
from solvecade.server import limits
from solvecade.server.addresses import Addresses
from solvecade.server.app import HEADERS, App
from solvecade.server.hall import Hall
from solvecade.server.owner import Owner

_SWITCH_INTERVAL = 0.0001
"""While a player thinks in Python, each system call waits this long to get the GIL back."""
_SECONDS_TO_PING, _SECONDS_TO_STOP = 4, 2


class Server:
    """Its sockets are listening already, so a browser may be sent there at once."""

    def __init__(self, addresses: Addresses, seed: int | None = None) -> None:
        self.addresses, self._owner = addresses, Owner()
        self._room = Room(Store(), seed, is_remote=True)
        self._room.go_live()
        self._config = uvicorn.Config(
            App(Hall(self._room, addresses, self._open_to_the_network), self._owner),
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

    def link(self, url: str) -> str:
        """The owner's."""
        return f"{url}?token={self._owner.token}"

    def open_a_browser(self, place: str = "") -> None:
        """Some browsers don't return until they are closed."""
        link = f"{self.addresses.url}?token={self._owner.new_pass()}#{place}".removesuffix("#")
        threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()

    def start(self) -> None:
        sys.setswitchinterval(_SWITCH_INTERVAL)
        gc.freeze()  # Or each full collection would go through every module, while moves wait.
        self._thread.start()
        self._is_up.wait()

    def wait(self) -> None:
        while self._thread.is_alive():
            self._thread.join(0.2)  # Short waits let Ctrl-C through on Windows.

    def stop(self) -> None:
        for server in self._servers:
            server.should_exit = True
        self._thread.join(_SECONDS_TO_STOP)
        self._room.store.close()

    async def _run(self) -> None:
        async with self._tasks:
            self._serve([*self.addresses.sockets])
            self._is_up.set()

    def _open_to_the_network(self) -> None:
        if sockets := self.addresses.open_to_the_network():
            self._serve(sockets)

    def _serve(self, sockets: list[socket.socket]) -> None:
        self._servers.append(server := uvicorn.Server(self._config))
        self._tasks.create_task(server.serve(sockets))
