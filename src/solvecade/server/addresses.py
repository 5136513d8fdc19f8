"""Where the server listens, and the names that it answers to."""

import contextlib
import errno
import ipaddress
import os
import re
import socket
import urllib.parse

import ifaddr

from solvecade.core.errors import InputError, quote

_LOOPBACK = "127.0.0.1"
_VIRTUAL = re.compile(r"docker|br-|virbr|vmnet|vbox|veth|u?tun|tap|wg|.*(virtual|vethernet)", re.I)
_USUAL_PORTS = {"http": 80, "https": 443}


class PortTakenError(InputError):
    pass


class Addresses:
    """`sockets` are listening, and `url` is for a browser on this machine."""

    def __init__(self, host: str | None, port: int, public_url: str | None) -> None:
        self._public = None if public_url is None else _public(public_url)
        self.sockets = [_listen(_LOOPBACK if host is None else host, port)]
        bound, self.port = self.sockets[0].getsockname()[:2]
        address = ipaddress.ip_address(bound)
        self._is_everywhere, self._names = address.is_unspecified, {"localhost", _LOOPBACK, "::1"}
        self._outside = [] if address.is_loopback or self._is_everywhere else [bound]
        self.url = self._url(_LOOPBACK if self._is_everywhere else bound)
        if not self._is_everywhere:
            self._names |= {bound, (host or bound).lower()}

    @property
    def outside_urls(self) -> list[str]:
        """The URLs that another device could reach, the likeliest first."""
        hosts = _own_addresses() if self._is_everywhere else self._outside
        public = [self._public.geturl()] if self._public else []
        return [*public, *map(self._url, hosts)]

    def open_to_the_network(self) -> list[socket.socket]:
        """Listen on each private address of this machine too, and return the new sockets."""
        if self._is_everywhere or self._outside:
            return []
        opened, cause = [], "this machine has no address on a local network"
        for host in _own_addresses():
            if not ipaddress.ip_address(host).is_global:
                try:
                    opened.append(_listen(host, self.port))
                    self._outside.append(host)
                except InputError as error:
                    cause = str(error)
        if not opened:
            raise InputError(cause)
        self.sockets += opened
        return opened

    def answers_to(self, host: str) -> bool:
        """Whether this Host is one of the server's own names. That stops DNS rebinding."""
        name = _name_in(host)
        if name in self._names or (self._public and name == self._public.hostname):
            return True
        machine = socket.gethostname().lower().removesuffix(".local")
        own = _own_addresses() if self._is_everywhere else self._outside
        return bool(own) and name in (*own, machine, f"{machine}.local")

    def is_own_origin(self, origin: str, host: str) -> bool:
        """A proxy may pass on the browser's Host, or put its own."""
        if self._public and origin == f"{self._public.scheme}://{self._public.netloc}":
            return True
        return origin == f"http://{host}" and not self.is_encrypted(host)

    def is_encrypted(self, host: str) -> bool:
        """Whether a request came through an HTTPS proxy, which may leave the port out of Host."""
        public = self._public
        if not (public and public.scheme == "https"):
            return False
        return host.lower() in (public.netloc, _bracketed(public.hostname or ""))

    def _url(self, host: str) -> str:
        return f"http://{_bracketed(host)}:{self.port}/"


def _own_addresses() -> list[str]:
    """This machine's IPv4 addresses. Those of a home network come before a container's."""
    found = []
    for adapter in ifaddr.get_adapters():
        for address in (ipaddress.IPv4Address(own.ip) for own in adapter.ips if own.is_IPv4):
            is_virtual = bool(_VIRTUAL.match(adapter.nice_name))
            if not address.is_loopback:
                found.append((address.is_link_local, is_virtual, address.is_global, str(address)))
    return [*dict.fromkeys(host for *_, host in sorted(found))]


def _listen(host: str, port: int) -> socket.socket:
    try:
        places = socket.getaddrinfo(host.strip("[]"), port, type=socket.SOCK_STREAM)
        family, *_, place = min(places, key=lambda found: found[0])
        both = family is socket.AF_INET6 and place[0] == "::"
        listener = socket.create_server(place, family=family, dualstack_ipv6=both)
    except (socket.gaierror, ValueError) as error:
        raise InputError(f"{quote(host)} is not an address or a name that is known") from error
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            advice = "stop what is using it, or choose another with --port"
            raise PortTakenError(f"port {port} is taken: {advice}") from error
        cause = os.strerror(error.errno or 0).lower()
        raise InputError(f"can't listen on port {port} of {host}: {cause}") from error
    # asyncio does this only for sockets of its own making. Without it, a move may wait 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _public(text: str) -> urllib.parse.SplitResult:
    """The public URL as a browser would write it, with a slash at its end."""
    with contextlib.suppress(ValueError):
        url = urllib.parse.urlsplit(text)
        name = (url.hostname or "").encode("idna").decode()
        is_plain = not (url.query or url.fragment or url.username) and len(text.split()) == 1
        if url.scheme in _USUAL_PORTS and name and is_plain:
            port = "" if url.port in (None, _USUAL_PORTS[url.scheme]) else f":{url.port}"
            return url._replace(netloc=_bracketed(name) + port, path=url.path.rstrip("/") + "/")
    raise InputError(f"{quote(text)} is not a public URL such as https://games.example.org")


def _name_in(host: str) -> str | None:
    found = re.fullmatch(r"(?:\[([0-9a-f:.]+)\]|([\w.-]+))(?::[0-9]+)?", host.lower())
    return found and (found[1] or found[2])


def _bracketed(host: str) -> str:
    return f"[{host}]" if ":" in host else host
