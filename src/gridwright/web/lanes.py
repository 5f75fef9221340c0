"""Where work runs, so that heavy work cannot hold up light work.

What a request costs is known only by trying. So it is tried briefly in the quick lane and, if
that is not enough, begun again in the slow one. Both run it in a process that can be killed.
"""

import asyncio
import math
import operator
import pickle
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from http import HTTPStatus
from typing import TypeVar

from gridwright._deadline import OUT_OF_TIME
from gridwright._workers.children import Child
from gridwright.errors import SolverError
from gridwright.web import worker
from gridwright.web.replies import Reply, busy, out_of_time, problem
from gridwright.web.routes import ROUTES
from gridwright.web.worker import Job

Outcome = TypeVar("Outcome")

_INSTANT_BYTES = 1 << 10
_QUICK_BYTES = 1 << 16
_QUICK_WORKERS = 2
_QUICK_QUEUE = 128
_QUICK_SECONDS = 0.1
_SLOW_QUEUE_FOR_EACH_WORKER = 4
_LONGEST_WAIT = 10.0
_GRACE_SECONDS = 1.5
"""How long work may overrun its limit before its process is killed."""
_STARTING_SECONDS = 60.0
_CALL = pickle.dumps(operator.call)


class FullError(Exception):
    """The queue is full, or did not move in time."""


class DiedError(Exception):
    """A worker process ended before it answered."""


class Lane:
    """Worker processes, started as they are needed, and a bounded queue before them."""

    def __init__(self, workers: int, queue: int, prepare: Callable[[], None]) -> None:
        self._prepare = prepare
        self._places = workers + queue
        self._turns = asyncio.Semaphore(workers)
        # Twice as many, as a thread may still be reading from a worker that was just killed.
        self._threads = ThreadPoolExecutor(2 * workers)
        self._idle: list[Child] = []
        self._alive: set[Child] = set()

    async def run(self, work: Callable[[], Outcome], seconds: float) -> Outcome:
        """Raises FullError, DiedError, or TimeoutError once the worker has been killed."""
        if not self._places:
            raise FullError
        self._places -= 1
        try:
            await self._take_turn()
            try:
                return await self._run_now(work, seconds)
            finally:
                self._turns.release()
        finally:
            self._places += 1

    def close(self) -> None:
        for child in self._alive:
            child.ask_to_end()
        for child in self._alive:
            child.end()
        self._threads.shutdown()

    async def _take_turn(self) -> None:
        try:
            async with asyncio.timeout(_LONGEST_WAIT):
                await self._turns.acquire()
        except TimeoutError:
            raise FullError from None

    async def _run_now(self, work: Callable[[], Outcome], seconds: float) -> Outcome:
        child = await self._ready_child()
        outcome = await self._call(child, work, seconds)
        self._idle.append(child)
        return outcome

    async def _ready_child(self) -> Child:
        while self._idle:
            child = self._idle.pop()
            try:
                await self._call(child, int, _STARTING_SECONDS)
            except DiedError:  # while it was idle, which is no fault of this request
                continue
            return child
        child = Child()
        self._alive.add(child)
        await self._call(child, self._prepare, _STARTING_SECONDS)
        return child

    async def _call(self, child: Child, work: Callable[[], Outcome], seconds: float) -> Outcome:
        loop = asyncio.get_running_loop()
        try:
            async with asyncio.timeout(seconds):
                outcomes, error, _ = await loop.run_in_executor(
                    self._threads, child.call, _CALL, [work]
                )
            if error:
                raise error
        except BaseException as failure:
            self._alive.discard(child)
            child.ask_to_end()
            loop.run_in_executor(None, child.end)
            if isinstance(failure, SolverError):
                raise DiedError(failure) from None
            raise
        outcome: Outcome = outcomes[0]
        return outcome


class Lanes:
    def __init__(self, jobs: int) -> None:
        self._quick = Lane(_QUICK_WORKERS, _QUICK_QUEUE, worker.rehearse)
        self._slow = Lane(jobs, jobs * _SLOW_QUEUE_FOR_EACH_WORKER, worker.give_way)

    async def warm_up(self) -> None:
        starts = (self._quick.run(int, _STARTING_SECONDS) for _ in range(_QUICK_WORKERS))
        await asyncio.gather(*starts, self._slow.run(int, _STARTING_SECONDS))

    def close(self) -> None:
        self._quick.close()
        self._slow.close()

    @staticmethod
    def is_instant(job: Job) -> bool:
        """Whether the job needs no worker."""
        return len(job.body) <= _INSTANT_BYTES and ROUTES[job.path].is_instant(job.body)

    async def answer(self, job: Job) -> Reply:
        try:
            reply = await self._try_quickly(job) or await self._slow.run(
                partial(worker.attempt, job, math.inf), job.seconds + _GRACE_SECONDS
            )
        except FullError:
            return busy()
        except TimeoutError:
            return out_of_time(OUT_OF_TIME)
        except DiedError as error:
            return problem(HTTPStatus.SERVICE_UNAVAILABLE, "error", error)
        assert reply is not None
        return reply

    async def _try_quickly(self, job: Job) -> Reply | None:
        if ROUTES[job.path].slow or len(job.body) > _QUICK_BYTES:
            return None
        attempt = self._quick.run(partial(worker.attempt, job, _QUICK_SECONDS), _GRACE_SECONDS)
        try:
            # If the client leaves, finishing costs less than starting another worker.
            return await asyncio.shield(attempt)
        except TimeoutError:
            return None
