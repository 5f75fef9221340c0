"""Listening, and running the application until it is stopped."""

import asyncio
import errno
import socket
from contextlib import suppress
from ipaddress import ip_address

import uvicorn
from uvicorn.protocols.http.h11_impl import H11Protocol

from gridwright.errors import OptionError, quote
from gridwright.web.app import create_app
from gridwright.web.guard import Guard


class _Uvicorn(uvicorn.Server):
    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """Hang up first. That ends each request's work, which might otherwise take its time."""
        for connection in list(self.server_state.connections):
            connection.transport.abort()
        await super().shutdown(sockets)


def _impatient_protocol(seconds: float) -> type[H11Protocol]:
    """uvicorn would wait for ever for a request's line and headers."""

    class Impatient(H11Protocol):
        _limit: asyncio.TimerHandle | None = None

        def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
            super().connection_made(transport)
            self._time_the_head()

        def data_received(self, data: bytes) -> None:
            super().data_received(data)
            self._time_the_head()

        def _time_the_head(self) -> None:
            is_awaited = self.cycle is None or self.cycle.response_complete
            if is_awaited and self._limit is None:
                self._limit = self.loop.call_later(seconds, self.transport.close)
            elif not is_awaited and self._limit is not None:
                self._limit.cancel()
                self._limit = None

    return Impatient


class Server:
    """It listens from the moment that it is made, so its address can be used at once."""

    def __init__(self, host: str, port: int) -> None:
        try:
            family, *_, place = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
            self._socket = socket.create_server((str(place[0]), port), family=family)
        except (OSError, UnicodeError) as error:
            if getattr(error, "errno", None) == errno.EADDRINUSE:
                raise OptionError(f"port {port} is in use; choose another with --port") from None
            cause = getattr(error, "strerror", error)
            raise OptionError(f"cannot listen on {quote(host)}, port {port}: {cause}") from None
        # Connections inherit this. Without it each reply's body waits 40 ms behind its headers.
        with suppress(OSError):
            self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._host = host
        address, self._port = self._socket.getsockname()[:2]
        self._address = ip_address(address)

    @property
    def is_private(self) -> bool:
        return self._address.is_loopback

    @property
    def url(self) -> str:
        host = "localhost" if self._address.is_unspecified else self._host
        return f"http://{f'[{host}]' if ':' in host else host}:{self._port}/"

    def run(self, jobs: int, seconds: float) -> None:
        names = [self._host]
        if not self.is_private:
            names += socket.gethostname(), f"{socket.gethostname()}.local"
        app = Guard(create_app(jobs, seconds), names, any_address=not self.is_private)
        config = uvicorn.Config(
            app,
            http=_impatient_protocol(seconds),
            log_level="error",
            access_log=False,
            proxy_headers=False,
            ws="none",
        )
        _Uvicorn(config).run([self._socket])
