"""Fifty clients solve 9x9 puzzles over HTTP while one request runs to its time limit.

It starts its own server on the loopback address. Each client keeps one connection, and asks
again as soon as it has its reply. They share the machine with the server, so they are bare
sockets: an HTTP library would cost more than the server does.
"""

import asyncio
import json
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from itertools import cycle, islice
from statistics import quantiles
from typing import Any
from urllib.parse import urlsplit

from benchmarks.harness import Row, main
from gridwright import sudoku

HOST = "127.0.0.1"
CLIENTS = 50
SECONDS = 5
MOST_REQUESTS_FOR_A_CLIENT = 5_000
TARGET_MILLISECONDS = 100
ENDLESS = {"puzzle": "." * 81, "limit": 10**15}

Case = tuple[bytes, list[list[int]]]


def web_load() -> Iterator[Row]:
    cases = [
        (
            _request("solve", {"puzzle": sudoku.write(made.puzzle).strip()}),
            list(map(list, made.solution)),
        )
        for made in map(_generated, range(500))
    ]
    with _server() as port:
        times, errors, slow, seconds = asyncio.run(asyncio.wait_for(_load(port, cases), 30))
    cuts = quantiles((1000 * each for each in times), n=100)
    yield Row(
        f"{CLIENTS} HTTP clients solving 9x9, 95th percentile",
        f"{cuts[94]:.0f} ms (median {cuts[49]:.0f}, worst {1000 * max(times):.0f}; "
        f"{len(times) / seconds:,.0f} replies a second)",
        f"<= {TARGET_MILLISECONDS} ms",
        cuts[94] <= TARGET_MILLISECONDS,
    )
    yield Row("errors and wrong answers", f"{errors} of {len(times):,}", "0", errors == 0)
    yield Row(
        "the endless count beside them",
        f"{slow['status']} after {seconds:.1f} s",
        f"timeout at {SECONDS} s",
        slow["status"] == "timeout" and SECONDS <= seconds < SECONDS + 1,
    )


def _generated(seed: int) -> sudoku.Generated:
    return sudoku.generate(minimal=True, seed=seed)


@contextmanager
def _server() -> Iterator[int]:
    options = ["--host", HOST, "--port", "0", "--timeout", str(SECONDS)]
    command = [sys.executable, "-m", "gridwright", "serve", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield urlsplit(server.stdout.readline().split()[3]).port
        finally:
            server.terminate()


async def _load(port: int, cases: Sequence[Case]) -> tuple[list[float], int, Any, float]:
    await _ask_once(port, _request("count", ENDLESS | {"timeout": 1}))  # lets the workers start
    start = time.perf_counter()
    slow = asyncio.create_task(_ask_once(port, _request("count", ENDLESS)))
    times: list[float] = []
    clients = (_client(port, cases[n::CLIENTS], slow, times) for n in range(CLIENTS))
    errors = sum(await asyncio.gather(*clients))
    return times, errors, await slow, time.perf_counter() - start


async def _client(
    port: int, cases: Sequence[Case], until: asyncio.Task[Any], times: list[float]
) -> int:
    errors = 0
    reader, writer = await asyncio.open_connection(HOST, port)
    with closing(writer):
        for request, solution in islice(cycle(cases), MOST_REQUESTS_FOR_A_CLIENT):
            if until.done():
                break
            start = time.perf_counter()
            writer.write(request)
            reply = await _reply(reader)
            times.append(time.perf_counter() - start)
            errors += reply.get("solution") != solution
    return errors


async def _ask_once(port: int, request: bytes) -> Any:
    reader, writer = await asyncio.open_connection(HOST, port)
    with closing(writer):
        writer.write(request)
        return await _reply(reader)


def _request(name: str, keys: dict[str, object]) -> bytes:
    body = json.dumps(keys)
    head = f"POST /api/sudoku/{name} HTTP/1.1\r\nHost: {HOST}\r\nContent-Length: {len(body)}"
    return f"{head}\r\n\r\n{body}".encode()


async def _reply(reader: asyncio.StreamReader) -> Any:
    head = await reader.readuntil(b"\r\n\r\n")
    length = int(head.lower().partition(b"content-length:")[2].split()[0])
    return json.loads(await reader.readexactly(length))


if __name__ == "__main__":
    main(web_load)
