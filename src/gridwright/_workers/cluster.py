"""A Dask cluster as an executor."""

import asyncio
import logging
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future
from contextlib import contextmanager
from typing import Any, TypeVar

from gridwright._extras import require_extra
from gridwright.errors import OptionError, SolverError, quote

Outcome = TypeVar("Outcome")

_SECONDS_TO_ANSWER = 3
_SECONDS_WITHOUT_WORKERS = 10
_SECONDS_BETWEEN_CHECKS = 1


class Cluster(Executor):
    """Dask itself runs a task again when the worker that had it dies."""

    def __init__(self, client: Any, address: str, patience: float) -> None:
        self._patience = patience
        self._client = client
        self._address = address
        self._executor: Executor = client.get_executor(pure=False)
        self._checked = self._last_staffed = time.monotonic()
        self.threads = self._count_threads()
        while not self.threads:
            time.sleep(0.1)
            self.check_alive()

    def submit(self, fn: Callable[..., Outcome], /, *args: Any, **kwargs: Any) -> Future[Outcome]:
        if self._client.status != "running":
            raise self._silent()
        return self._executor.submit(fn, *args, **kwargs)

    def share(self, data: bytes) -> Any:
        """Send data once, and return what stands for it in a task's arguments.

        Unlike scattered data, a task's result can be made again if its workers die.
        """
        return self._client.submit(bytes, data)

    def check_alive(self) -> None:
        now = time.monotonic()
        if now - self._checked < _SECONDS_BETWEEN_CHECKS:
            return
        self._checked = now
        self.threads = self._count_threads()
        if self.threads:
            self._last_staffed = now
        elif now - self._last_staffed > self._patience:
            raise SolverError(
                f"the scheduler at {quote(self._address)} has no workers; "
                "start some with: dask worker ADDRESS"
            )

    def _count_threads(self) -> int:
        if self._client.status != "running":
            raise self._silent()
        try:
            return sum(self._client.nthreads(callback_timeout=_SECONDS_WITHOUT_WORKERS).values())
        except OSError:
            raise self._silent() from None

    def _silent(self) -> SolverError:
        return SolverError(f"the scheduler at {quote(self._address)} has stopped answering")


@contextmanager
def connect(address: str, patience: float = _SECONDS_WITHOUT_WORKERS) -> Iterator[Cluster]:
    """The cluster at this address. Being without workers for `patience` seconds is an error."""
    require_extra("cluster", "--scheduler")
    from distributed import Client

    # Dask logs tracebacks for the failures that are reported here in one line.
    for name in ("distributed", "distributed.client", "tornado", "asyncio"):
        logging.getLogger(name).setLevel(logging.CRITICAL + 1)
    try:
        if not address.strip():
            raise ValueError("it is empty")
        asyncio.run(asyncio.wait_for(_greet(address), _SECONDS_TO_ANSWER))
        client = Client(address, timeout=_SECONDS_TO_ANSWER, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, MemoryError):  # another service's greeting reads as a huge length
        raise SolverError(
            f"no Dask scheduler answered at {quote(address)} within {_SECONDS_TO_ANSWER} s"
        ) from None
    except (ValueError, TypeError, RuntimeError) as error:
        raise OptionError(
            f"{quote(address)} is not a scheduler's address, such as tcp://host:8786: {error}"
        ) from None
    with client:
        yield Cluster(client, address, patience)


async def _greet(address: str) -> None:
    """Dask's own time limit leaves out the handshake, so a silent port would hold it for ever."""
    from distributed import Security
    from distributed.comm.core import connect as open_connection

    arguments = Security().get_connection_args("client")  # type: ignore[no-untyped-call]
    connection = await open_connection(address, **arguments)  # type: ignore[no-untyped-call]
    await connection.close()
