"""The three places where tasks run: threads, child processes, and an executor of the caller's."""

from __future__ import annotations

import atexit
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import BrokenExecutor, CancelledError, Executor, Future, ThreadPoolExecutor
from queue import SimpleQueue
from typing import Any, Generic, TypeVar

from gridwright._deadline import cancel_this_thread_on
from gridwright._workers.task import Finished, run_chunk, run_remotely
from gridwright.errors import SolverError

Item = TypeVar("Item")
Outcome = TypeVar("Outcome")

_BYTES_SENT_WITH_EVERY_TASK = 1 << 14


class Task(Generic[Item, Outcome]):
    def __init__(
        self, pool: Pool[Item, Outcome], chunk: Sequence[Item], on_done: Callable[[], None]
    ) -> None:
        self._pool = pool
        self.chunk = chunk
        self._on_done = on_done
        self._start(with_function=False)

    def finished(self) -> bool:
        if not self._future.done():
            return False
        if self._reply() is not None:
            return True
        # The worker lacked the function. If another task has taken it along since, try without.
        self._start(with_function=self._deliveries_before == self._pool.deliveries)
        return False

    def result(self) -> Finished[Outcome]:
        reply = self._reply()
        assert reply is not None
        return reply

    def _start(self, *, with_function: bool) -> None:
        self._future: Future[Finished[Outcome] | None] = self._pool.start(self.chunk, with_function)
        self._deliveries_before = self._pool.deliveries
        self._pool.under_way.add(self._future)
        self._future.add_done_callback(self._done)

    def _done(self, future: Future[Any]) -> None:
        self._pool.under_way.discard(future)
        self._on_done()

    def _reply(self) -> Finished[Outcome] | None:
        try:
            return self._future.result()
        except (CancelledError, BrokenExecutor) as error:
            raise SolverError("the workers were lost before they finished") from error


class Pool(Generic[Item, Outcome]):
    def __init__(self) -> None:
        self.deliveries = 0
        self.under_way: set[Future[Any]] = set()

    def submit(self, chunk: Sequence[Item], on_done: Callable[[], None]) -> Task[Item, Outcome]:
        return Task(self, chunk, on_done)

    def start(self, chunk: Sequence[Item], with_function: bool) -> Future[Any]:
        raise NotImplementedError

    def check_alive(self) -> None:
        """Raise SolverError if waiting any longer is pointless."""

    def close(self) -> None:
        for future in self.under_way.copy():
            future.cancel()


class Threads(Pool[Item, Outcome]):
    """Up to `jobs` threads, or as many as the system will start."""

    def __init__(self, function: Callable[[Item], Outcome], jobs: int) -> None:
        super().__init__()
        self._function = function
        self._jobs = jobs
        self._cancelled = threading.Event()
        self._threads: list[threading.Thread] = []
        self._queue: SimpleQueue[tuple[Future[Any], Sequence[Item]] | None] = SimpleQueue()
        atexit.register(self.close)  # for a map that is never finished

    def start(self, chunk: Sequence[Item], with_function: bool) -> Future[Any]:
        future: Future[Any] = Future()
        if len(self._threads) < self._jobs:
            self._add_thread()
        if self._threads:
            self._queue.put((future, chunk))
        else:
            future.set_result(self._run(chunk))
        return future

    def close(self) -> None:
        super().close()
        atexit.unregister(self.close)
        self._cancelled.set()
        for _ in self._threads:
            self._queue.put(None)
        while self._threads:
            self._threads.pop().join()

    def _add_thread(self) -> None:
        # A daemon, or Python would wait for it at exit before `close` is called.
        thread = threading.Thread(target=self._work, daemon=True)
        try:
            thread.start()
            self._threads.append(thread)
        except RuntimeError:
            self._jobs = len(self._threads)

    def _work(self) -> None:
        cancel_this_thread_on(self._cancelled)
        for future, chunk in iter(self._queue.get, None):
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(self._run(chunk))
                except BaseException as error:
                    future.set_exception(error)

    def _run(self, chunk: Sequence[Item]) -> Finished[Outcome]:
        return run_chunk(self._function, chunk)


class Processes(Threads[Item, Outcome]):
    """Threads that each hand their chunk on to a worker process."""

    def __init__(self, function: Callable[[Item], Outcome], jobs: int) -> None:
        from gridwright._workers.worker import WorkerPool

        super().__init__(function, jobs)
        self._workers = WorkerPool(function)

    def close(self) -> None:
        self._workers.close()
        super().close()

    def _run(self, chunk: Sequence[Item]) -> Finished[Outcome]:
        with self._workers.borrow() as worker:
            return worker.call(run_chunk, chunk)


class BorrowedThreads(Pool[Item, Outcome]):
    def __init__(self, function: Callable[[Item], Outcome], executor: Executor) -> None:
        super().__init__()
        self._function = function
        self._executor = executor

    def start(self, chunk: Sequence[Item], with_function: bool) -> Future[Any]:
        return self._executor.submit(run_chunk, self._function, chunk)


class RemotePool(Pool[Item, Outcome]):
    """Any executor. Its workers keep a large function, and ask for it when they lack it."""

    def __init__(self, function: Callable[[Item], Outcome], executor: Executor) -> None:
        import hashlib

        import cloudpickle

        super().__init__()
        self._executor = executor
        self._pickled = cloudpickle.dumps(function)
        self._key = hashlib.sha256(self._pickled).hexdigest()
        self._always_sent = None
        if len(self._pickled) <= _BYTES_SENT_WITH_EVERY_TASK:
            self._always_sent = self._pickled
        elif hasattr(executor, "share"):
            self._always_sent = executor.share(self._pickled)

    def start(self, chunk: Sequence[Item], with_function: bool) -> Future[Any]:
        self.deliveries += with_function
        pickled = self._pickled if with_function else self._always_sent
        return self._executor.submit(run_remotely, self._key, pickled, chunk)

    def check_alive(self) -> None:
        if hasattr(self._executor, "check_alive"):
            self._executor.check_alive()


def open_pool(
    function: Callable[[Item], Outcome], jobs: int, executor: Executor | None, processes: bool
) -> Pool[Item, Outcome]:
    if isinstance(executor, ThreadPoolExecutor):
        return BorrowedThreads(function, executor)
    if executor is not None:
        return RemotePool(function, executor)
    return Processes(function, jobs) if processes else Threads(function, jobs)
