"""Where requests wait and run, so that heavy work cannot hold up light work.

What a request costs is known only by trying. So it is tried briefly by a quick worker and, if
that is not enough, begun again by a slow one.
"""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http import HTTPStatus

from gridwright._deadline import OUT_OF_TIME, Deadline, cancel_this_thread_on
from gridwright._workers.worker import WorkerDiedError, WorkerPool
from gridwright.errors import SolverError
from gridwright.web.job import Job, Responder
from gridwright.web.replies import Reply, busy, out_of_time, problem
from gridwright.web.routes import ROUTES

_INSTANT_BYTES = 1 << 10
_QUICK_BYTES = 1 << 16
_QUICK_WORKERS = 2
_QUICK_QUEUE = 128
_QUICK_SECONDS = 0.1
_SLOW_QUEUE_FOR_EACH_WORKER = 4
_SLOW_NICENESS = 10
_LONGEST_WAIT = 10.0
_GRACE_SECONDS = 1.5
"""How long work may overrun its limit before its process is killed."""
_STARTING_SECONDS = 60.0


class _FullError(Exception):
    """The queue is full, or did not move in time."""


class _Queue:
    """Some workers, and a limited number of places to wait for one."""

    def __init__(self, workers: int, waiting: int, responder: Responder) -> None:
        self._size = workers
        self._places = workers + waiting
        self._turns = asyncio.Semaphore(workers)
        self._threads = ThreadPoolExecutor(workers)
        self._workers = WorkerPool(responder)

    async def attempt(self, job: Job | None, seconds: float = _STARTING_SECONDS) -> Reply | None:
        """Raises TimeoutError once the worker has been killed. No job only starts a worker."""
        if not self._places:
            raise _FullError
        self._places -= 1
        unwanted = threading.Event()
        try:
            await self._take_turn()
            try:
                work = self._threads.submit(self._attempt, job, seconds, unwanted)
                return await asyncio.wrap_future(work)
            finally:
                unwanted.set()
                self._turns.release()
        finally:
            self._places += 1

    def close(self) -> None:
        self._workers.close()
        self._threads.shutdown()

    async def _take_turn(self) -> None:
        try:
            async with asyncio.timeout(_LONGEST_WAIT):
                await self._turns.acquire()
        except TimeoutError:
            raise _FullError from None

    def _attempt(self, job: Job | None, seconds: float, unwanted: threading.Event) -> Reply | None:
        cancel_this_thread_on(unwanted)
        # A worker that died while it was idle is no fault of this request, so another is tried.
        for retries in reversed(range(self._size + 1)):
            has_begun = False
            try:
                with self._workers.borrow() as worker:
                    worker.call(Responder.prepare, deadline=Deadline(_STARTING_SECONDS))
                    has_begun = True
                    return job and worker.call(Responder.attempt, job, deadline=Deadline(seconds))
            except WorkerDiedError:
                if has_begun or not retries:
                    raise
        return None


class Queues:
    def __init__(self, jobs: int) -> None:
        self._quick = _Queue(_QUICK_WORKERS, _QUICK_QUEUE, Responder(patience=_QUICK_SECONDS))
        waiting = jobs * _SLOW_QUEUE_FOR_EACH_WORKER
        self._slow = _Queue(jobs, waiting, Responder(niceness=_SLOW_NICENESS))

    async def warm_up(self) -> None:
        queues = [self._quick] * _QUICK_WORKERS + [self._slow]
        await asyncio.gather(*(queue.attempt(None) for queue in queues))

    def close(self) -> None:
        self._quick.close()
        self._slow.close()

    @staticmethod
    def is_instant(job: Job) -> bool:
        """Whether the job needs no worker."""
        return len(job.body) <= _INSTANT_BYTES and ROUTES[job.path].is_instant(job.body)

    async def answer(self, job: Job) -> Reply:
        try:
            reply = await self._try_quickly(job)
            reply = reply or await self._slow.attempt(job, job.seconds + _GRACE_SECONDS)
        except _FullError:
            return busy()
        except TimeoutError:
            return out_of_time(OUT_OF_TIME)
        except SolverError as error:
            return problem(HTTPStatus.SERVICE_UNAVAILABLE, "error", error)
        assert reply is not None
        return reply

    async def _try_quickly(self, job: Job) -> Reply | None:
        if not ROUTES[job.path].slow and len(job.body) <= _QUICK_BYTES:
            with suppress(TimeoutError):
                # If the client leaves, finishing costs less than starting another worker.
                return await asyncio.shield(self._quick.attempt(job, _GRACE_SECONDS))
        return None
