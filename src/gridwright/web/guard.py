"""The door: who may ask, how much they may send, and the headers on every reply."""

import asyncio
import json
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from http import HTTPStatus
from ipaddress import ip_address

from starlette.datastructures import Headers
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from gridwright._limits import MEGABYTE
from gridwright.errors import quote
from gridwright.web.replies import Reply, busy, problem

BODY_BYTES = 32 * MEGABYTE
_ALL_BODIES_BYTES = 8 * BODY_BYTES
_RETRY_SECONDS = 2
_NOTES_BYTES = 4_000
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_HEADERS = [
    (b"content-security-policy", _POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
    (b"cross-origin-resource-policy", b"same-origin"),
    # Modules from two releases must not meet in one page.
    (b"cache-control", b"no-cache"),
]


class RefusedError(Exception):
    def __init__(self, reply: Reply) -> None:
        self.reply = reply


def response(reply: Reply) -> Response:
    headers = {}
    if reply.code == HTTPStatus.SERVICE_UNAVAILABLE:
        headers["retry-after"] = str(_RETRY_SECONDS)
    if reply.notes:
        headers["gridwright-notes"] = _notes_header(list(reply.notes))
    return Response(reply.body, reply.code, headers, reply.media_type)


def _notes_header(notes: list[str]) -> str:
    """A JSON list in ASCII. Clients refuse long headers, so the last notes may only be counted."""
    shown = len(notes)
    while len(json.dumps(notes[:shown])) > _NOTES_BYTES:
        shown //= 2
    rest = [f"and {len(notes) - shown} more"] if shown < len(notes) else []
    return json.dumps(notes[:shown] + rest)


class Guard:
    """Keeps other sites out, be it by a script of theirs or by a name that they point here."""

    def __init__(self, app: ASGIApp, names: Collection[str], any_address: bool) -> None:
        self._app = app
        self._names = {"localhost", *map(str.lower, names)}
        self._any_address = any_address

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message.get("headers", ()), *_HEADERS]
            await send(message)

        objection = self._objection(Headers(scope=scope))
        app = response(problem(HTTPStatus.FORBIDDEN, "invalid", objection)) if objection else None
        return await (app or self._app)(scope, receive, send_with_headers)

    def _objection(self, headers: Headers) -> str | None:
        host, origin = headers.get("host", "").lower(), headers.get("origin")
        name, colon, port = host.rpartition(":")
        if not self._is_ours(name if colon and port.isdecimal() else host):
            return f"this server does not answer to the name {quote(host)}"
        if origin is not None and origin.lower() != f"http://{host}":
            return f"a page from {quote(origin)} may not use this server"
        return None

    def _is_ours(self, name: str) -> bool:
        try:
            address = ip_address(name.removeprefix("[").removesuffix("]"))
        except ValueError:
            return name in self._names
        return address.is_loopback or self._any_address


class Intake:
    """Reads bodies within limits: of size, of time, and of the memory that all hold together."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._held = 0

    async def read(self, request: Request) -> bytes:
        declared = request.headers.get("content-length", "")
        if declared.isdecimal() and int(declared) > BODY_BYTES:
            raise _too_large()
        body = bytearray()
        try:
            async with asyncio.timeout(self._seconds):
                async for chunk in request.stream():
                    body += chunk
                    self._held += len(chunk)
                    if len(body) > BODY_BYTES:
                        raise _too_large()
                    if self._held > _ALL_BODIES_BYTES and len(body) > MEGABYTE:
                        raise RefusedError(busy())
        except TimeoutError:
            late = problem(HTTPStatus.REQUEST_TIMEOUT, "timeout", "the body did not arrive in time")
            raise RefusedError(late) from None
        finally:
            self._held -= len(body)
        return bytes(body)

    @contextmanager
    def holding(self, body: bytes) -> Iterator[None]:
        self._held += len(body)
        try:
            yield
        finally:
            self._held -= len(body)


def _too_large() -> RefusedError:
    cause = f"this is past the limit of {BODY_BYTES // MEGABYTE} MB for one request"
    return RefusedError(problem(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "invalid", cause))
