"""A stretch of network on loopback that a test can break."""

import contextlib
import itertools
import socket
import threading


def _is_a_move(data):
    """A short WebSocket frame of text is two bytes, a mask of four, and the masked message."""
    message = bytes(byte ^ key for byte, key in zip(data[6:], itertools.cycle(data[2:6])))
    return data[0] == 0x81 and b'"type":"Press"' in message


class Relay:
    """It passes each connection on to a port. What goes a way that is `lost` never arrives.

    The way that is `doomed` is lost from the page's next move on.
    """

    def __init__(self, port):
        self._listener, self._ends, self.lost = socket.create_server(("127.0.0.1", 0)), [], set()
        self._target, self.port = port, self._listener.getsockname()[1]
        self.doomed = None
        threading.Thread(target=self._accept, daemon=True).start()

    def cut(self):
        for end in self._ends:
            with contextlib.suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)

    def close(self):
        self.cut()
        self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()

    def _accept(self):
        with contextlib.suppress(OSError):
            while True:
                near = self._listener.accept()[0]
                far = socket.create_connection(("127.0.0.1", self._target))
                self._ends += near, far
                for way in (("up", near, far), ("down", far, near)):
                    threading.Thread(target=self._carry, args=way, daemon=True).start()

    def _carry(self, way, source, target):
        with contextlib.suppress(OSError):
            while data := source.recv(65536):
                if self.doomed and way == "up" and _is_a_move(data):
                    self.lost, self.doomed = {self.doomed}, None
                if way not in self.lost:
                    target.sendall(data)
            if way not in self.lost:
                target.shutdown(socket.SHUT_WR)
