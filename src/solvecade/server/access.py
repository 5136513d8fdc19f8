"""The server's URLs, and who may use each.

The page itself holds no secret, so anyone may load it. What counts is who may open a socket. The
owner's token is never put in a cookie, as a browser sends those to every port of a host.
"""

import functools
import re
import secrets
import zlib

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import HTTPConnection, Request
from starlette.responses import HTMLResponse, PlainTextResponse, Response
from starlette.routing import Route, WebSocketRoute
from starlette.types import Receive, Scope, Send
from starlette.websockets import WebSocket

from solvecade.app.controls import Remark
from solvecade.app.registry import CLOSED, Registry
from solvecade.app.session import warm_up
from solvecade.server import assets
from solvecade.server.addresses import Addresses
from solvecade.server.connection import Connection
from solvecade.server.owner import Owner

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
    "img-src 'self' data: blob:; connect-src 'self'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'; require-trusted-types-for 'script'"
)
HEADERS = [
    ("Content-Security-Policy", _POLICY),
    ("X-Content-Type-Options", "nosniff"),
    ("Referrer-Policy", "no-referrer"),
    ("Cross-Origin-Resource-Policy", "same-origin"),
]
_NO_STORE = {"Cache-Control": "no-store"}

_SUBPROTOCOL = "solvecade"
"""A page's script can set no header on a socket, so the owner's page offers the token as a second
subprotocol, after this one."""

_GUEST_COOKIE, _KEY_BYTES, _A_YEAR = "solvecade-guest", 16, 365 * 24 * 3600

_NOT_THE_OWNER = Remark(
    "This is its owner's arcade",
    "Open the link that “solvecade serve” printed, with its token. A friend needs an invitation.",
)


class WebApp:
    """The ASGI application."""

    def __init__(self, registry: Registry, addresses: Addresses, owner: Owner) -> None:
        self._registry, self._addresses, self._owner = registry, addresses, owner
        self._warm_up_once = functools.cache(lambda: warm_up(registry.context))
        routes = [
            Route("/", self._home),
            Route("/join", self._join),
            WebSocketRoute("/socket", self._connect),
            Route("/admission", self._admission),
            Route("/page/{name:path}", _file),
        ]
        self._routes = GZipMiddleware(Starlette(routes=routes))

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        """A request is refused if it has a foreign Host, or comes from another site's page."""
        headers, is_a_socket = HTTPConnection(scope).headers, scope["type"] == "websocket"
        host, origin = headers.get("host", ""), headers.get("origin")
        needs_our_origin = is_a_socket or origin is not None
        if not self._addresses.answers_to(host):
            why = "This server doesn't go by that name. Behind a proxy, it needs --public-url."
        elif needs_our_origin and not self._addresses.is_own_origin(origin or "", host):
            why = "This server answers only its own page."
        else:
            return await self._routes(scope, receive, send)
        if is_a_socket:
            return await WebSocket(scope, receive, send).close()
        return await PlainTextResponse(why, 403)(scope, receive, send)

    async def _home(self, request: Request) -> Response:
        """A link with the token or a one-time pass gets a page that holds the token."""
        given = request.query_params.get("token")
        token = self._owner.token if given and self._owner.lets_in(given) else ""
        theme = self._registry.context.preference("theme", "device")
        page = assets.page(theme, _NOT_THE_OWNER, token)
        return HTMLResponse(page, 200 if token or given is None else 403, _NO_STORE)

    async def _join(self, request: Request) -> Response:
        """Opening the link takes no seat, as a chat program may open it first for a preview."""
        is_open = bool(self._code_of(request))
        response = HTMLResponse(assets.page("device", CLOSED), 200 if is_open else 404, _NO_STORE)
        if is_open:
            is_encrypted = self._addresses.is_encrypted(request.headers["host"])
            response.set_cookie(
                _GUEST_COOKIE,
                _key_of(request) or secrets.token_hex(_KEY_BYTES),
                _A_YEAR,
                path=None,  # The browser then keeps it to the folder that it sees this page in.
                secure=is_encrypted or request.scope["scheme"] == "https",
                httponly=True,
                samesite="lax",
            )
        return response

    async def _connect(self, socket: WebSocket) -> None:
        offered, code = socket.scope.get("subprotocols", []), self._code_of(socket)
        if not (code or self._is_the_owner(socket, offered[-1] if offered else "")):
            await socket.close()
            return
        await socket.accept(_SUBPROTOCOL if _SUBPROTOCOL in offered else None)
        connection = Connection(socket, self._registry, code, _key_of(socket) if code else "")
        await connection.run(after_each_reply=self._warm_up_once)

    async def _admission(self, request: Request) -> Response:
        """A script is never told why its socket failed, so it asks here if it would be let in."""
        token = request.headers.get("Solvecade-Token", "")
        is_admitted = self._code_of(request) or self._is_the_owner(request, token)
        return Response(None, 204 if is_admitted else 403, _NO_STORE)

    def _is_the_owner(self, connection: HTTPConnection, token: str) -> bool:
        return self._owner.has_token(token) and "code" not in connection.query_params

    def _code_of(self, connection: HTTPConnection) -> str:
        """The code in the URL, if it is that of an open invitation."""
        code = connection.query_params.get("code", "")
        return code if re.fullmatch("[0-9a-f]+", code) and self._registry.is_open(code) else ""


def _key_of(connection: HTTPConnection) -> str:
    key = connection.cookies.get(_GUEST_COOKIE, "")
    return key if re.fullmatch(f"[0-9a-f]{{{2 * _KEY_BYTES}}}", key) else ""


async def _file(request: Request) -> Response:
    if not (found := await assets.file(request.path_params["name"])):
        raise HTTPException(404)
    kind, content = found
    headers = {"ETag": f'"{zlib.crc32(content):x}"', "Cache-Control": "private, no-cache"}
    if request.headers.get("If-None-Match") == headers["ETag"]:
        return Response(None, 304, headers)
    return Response(content, 200, headers, kind)
