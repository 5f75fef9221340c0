"""Where tasks run: on threads, in worker processes, or on an executor of the caller's."""

import atexit
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import ExitStack, closing
from functools import partial
from queue import SimpleQueue
from typing import Any

from gridwright._deadline import cancel_this_thread_on
from gridwright._workers.task import run_chunk, run_remotely

Pool = Callable[[Sequence[Any], bool], Future[Any]]
"""Starts a chunk of items, and sends the function along if told to.

The future holds what `run_chunk` returns, or None if the function was lacking.
"""

_BYTES_SENT_WITH_EVERY_TASK = 1 << 14


def local_pool(
    function: Callable[[Any], Any], jobs: int, processes: bool, exits: ExitStack
) -> Pool:
    """Threads, each of which hands its chunk on to a worker if `processes`."""
    threads = exits.enter_context(closing(_Threads(jobs)))
    if not processes:
        return lambda chunk, _: threads.submit(partial(run_chunk, function, chunk))
    from gridwright._workers.worker import WorkerPool

    workers = exits.enter_context(closing(WorkerPool(function)))

    def run(chunk: Sequence[Any]) -> Any:
        with workers.borrow() as worker:
            return worker.call(run_chunk, chunk)

    return lambda chunk, _: threads.submit(partial(run, chunk))


def borrowed_pool(function: Callable[[Any], Any], executor: Executor) -> Pool:
    """The executor's processes keep a large function, and ask for it when they lack it."""
    if isinstance(executor, ThreadPoolExecutor):
        return lambda chunk, _: executor.submit(run_chunk, function, chunk)
    import hashlib

    import cloudpickle

    pickled = cloudpickle.dumps(function)
    key = hashlib.sha256(pickled).hexdigest()
    always_sent = None
    if len(pickled) <= _BYTES_SENT_WITH_EVERY_TASK:
        always_sent = pickled
    elif hasattr(executor, "share"):
        always_sent = executor.share(pickled)
    return lambda chunk, with_function: executor.submit(
        run_remotely, key, pickled if with_function else always_sent, chunk
    )


class _Threads:
    """Unlike the standard pool, it makes do with as many threads as the system will start."""

    def __init__(self, jobs: int) -> None:
        self._jobs = jobs
        self._cancelled = threading.Event()
        self._threads: list[threading.Thread] = []
        self._queue: SimpleQueue[tuple[Future[Any], Callable[[], Any]] | None] = SimpleQueue()
        atexit.register(self.close)  # for a map that is never finished

    def submit(self, work: Callable[[], Any]) -> Future[Any]:
        future: Future[Any] = Future()
        if len(self._threads) < self._jobs:
            # A daemon, or Python would wait for it at exit before `close` is called.
            thread = threading.Thread(target=self._work, daemon=True)
            try:
                thread.start()
                self._threads.append(thread)
            except RuntimeError:
                self._jobs = len(self._threads)
        if self._threads:
            self._queue.put((future, work))
        else:
            future.set_result(work())
        return future

    def close(self) -> None:
        atexit.unregister(self.close)
        self._cancelled.set()
        for _ in self._threads:
            self._queue.put(None)
        while self._threads:
            self._threads.pop().join()

    def _work(self) -> None:
        cancel_this_thread_on(self._cancelled)
        for future, work in iter(self._queue.get, None):
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(work())
                except BaseException as error:
                    future.set_exception(error)
