"""The routes, and who may use each."""

import contextlib
import re
import secrets
import zlib

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import HTTPConnection, Request
from starlette.responses import HTMLResponse, PlainTextResponse, RedirectResponse, Response
from starlette.routing import Route, WebSocketRoute
from starlette.types import Receive, Scope, Send
from starlette.websockets import WebSocket, WebSocketDisconnect

from solvecade.app.view import Remark
from solvecade.server import assets
from solvecade.server.hall import CLOSED, Hall
from solvecade.server.owner import Owner
from solvecade.server.places.sheets import settings_of
from solvecade.server.table import Visitor
from solvecade.server.visit import Visit

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
    "img-src 'self' data:; connect-src 'self'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'; require-trusted-types-for 'script'"
)
HEADERS = [
    ("Content-Security-Policy", _POLICY),
    ("X-Content-Type-Options", "nosniff"),
    ("Referrer-Policy", "no-referrer"),
    ("Cross-Origin-Resource-Policy", "same-origin"),
    ("Cache-Control", "private, no-cache"),
]

_GUEST_COOKIE, _KEY_BYTES, _A_YEAR = "solvecade-guest", 16, 365 * 24 * 3600

_NOT_THE_OWNER = Remark(
    "This is its owner's arcade",
    "Open the link that “solvecade serve” printed, with its token. A friend needs an invitation.",
)


class App:
    def __init__(self, hall: Hall, owner: Owner) -> None:
        self._hall, self._owner = hall, owner
        routes = [
            Route("/", self._home),
            Route("/join", self._join),
            WebSocketRoute("/socket", self._connect),
            Route("/page/{name:path}", _file),
        ]
        self._routes = GZipMiddleware(Starlette(routes=routes))

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Another site's page may aim a request here, or a name of its own, but gets nothing."""
        headers, addresses = HTTPConnection(scope).headers, self._hall.addresses
        host, origin = headers.get("host", ""), headers.get("origin")
        is_a_socket = scope["type"] == "websocket"
        if not addresses.answers_to(host):
            why = "This server doesn't go by that name. Behind a proxy, it needs --public-url."
        elif (origin is not None or is_a_socket) and not addresses.is_own_origin(
            origin or "", host
        ):
            why = "This server answers only its own page."
        else:
            return await self._routes(scope, receive, send)
        if is_a_socket:
            return await WebSocket(scope, receive, send).close()
        return await PlainTextResponse(why, 403)(scope, receive, send)

    async def _home(self, request: Request) -> Response:
        token = request.query_params.get("token")
        if token is not None and (self._owner.lets_in(token) or self._is_owner(request)):
            response = RedirectResponse("./", 303)
            return self._with_cookie(request, response, self._owner.cookie, self._owner.token)
        if not self._is_owner(request):
            return HTMLResponse(assets.refusal(_NOT_THE_OWNER), 403)
        return HTMLResponse(assets.page(settings_of(self._hall.room)["theme"]))

    async def _join(self, request: Request) -> Response:
        """Opening the link takes no seat, as a chat program may open it first for a preview."""
        if not (code := self._code_of(request)):
            return HTMLResponse(assets.refusal(CLOSED), 404)
        if self._is_owner(request):
            return RedirectResponse(f"./#friend/{code}", 303)
        response = HTMLResponse(assets.page(settings_of(None)["theme"]))
        key = _key_of(request) or secrets.token_hex(_KEY_BYTES)
        return self._with_cookie(request, response, _GUEST_COOKIE, key)

    async def _connect(self, socket: WebSocket) -> None:
        if code := self._code_of(socket):
            visitor = Visitor(code, _key_of(socket))
        elif self._is_owner(socket) and "code" not in socket.query_params:
            visitor = Visitor()
        else:
            return await socket.close()
        with contextlib.suppress(WebSocketDisconnect):
            await socket.accept()
            await Visit(self._hall, visitor, socket).run()
        return None

    def _is_owner(self, connection: HTTPConnection) -> bool:
        return self._owner.has_token(connection.cookies.get(self._owner.cookie, ""))

    def _code_of(self, connection: HTTPConnection) -> str:
        code = connection.query_params.get("code", "")
        return code if re.fullmatch("[0-9a-f]+", code) and self._hall.is_open(code) else ""

    def _with_cookie(self, request: Request, response: Response, name: str, value: str) -> Response:
        is_encrypted = self._hall.addresses.is_encrypted(request.headers["host"])
        secure = is_encrypted or request.scope["scheme"] == "https"
        response.set_cookie(name, value, _A_YEAR, secure=secure, httponly=True, samesite="lax")
        return response


def _key_of(connection: HTTPConnection) -> str:
    key = connection.cookies.get(_GUEST_COOKIE, "")
    return key if re.fullmatch(f"[0-9a-f]{{{2 * _KEY_BYTES}}}", key) else ""


async def _file(request: Request) -> Response:
    if not (found := await assets.file(request.path_params["name"])):
        raise HTTPException(404)
    tag = {"ETag": f'"{zlib.crc32(found[1]):x}"'}
    if request.headers.get("If-None-Match") == tag["ETag"]:
        return Response(None, 304, tag)
    return Response(found[1], 200, tag, found[0])
