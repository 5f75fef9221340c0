"""Keeps workers busy with bounded tasks, and hands their outcomes back in order."""

from __future__ import annotations

import threading
import time
from collections import deque
from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack, suppress
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from gridwright._workers.feed import Feed, LiveFeed
from gridwright.errors import SolverError

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

    from gridwright._workers.pools import Pool

Item = TypeVar("Item")
Outcome = TypeVar("Outcome")

# Long enough to hide the cost of sending a task, short enough to share the last ones evenly.
_TASK_SECONDS = 0.04
# One slow task holds back those after it, so several wait for each worker.
_TASKS_PER_JOB = 6
_SECONDS_TO_WAIT_FOR_COMPANY = 0.02
_SECONDS_BETWEEN_CHECKS = 0.25


class _Task(NamedTuple):
    chunk: list[Any]
    future: Future[Any]
    deliveries: int
    """How often the function had been sent along when this task began."""


class OrderedMap(Generic[Item, Outcome]):
    def __init__(
        self,
        function: Callable[[Item], Outcome],
        *,
        jobs: int,
        executor: Executor | None,
        needs_process: Callable[[Item], bool],
        weight: Callable[[Item], int],
        most_per_task: int,
    ) -> None:
        self._function = function
        self._jobs = jobs
        self._executor = executor
        self._needs_process = needs_process
        self._most_per_task = most_per_task
        self._weight = weight
        # The weight that makes a task of the right length, by whether it needs a process.
        self._per_task = {False: 1, True: 1}
        self._wake = threading.Event()
        self._pending: deque[_Task] = deque()
        self._pools: dict[bool, Pool] = {}
        self._deliveries = 0
        self._exits = ExitStack()

    def over(self, items: Iterator[Item], *, live: bool) -> Generator[Outcome, None, None]:
        feed = Feed(items, self._weight)
        if live:
            with suppress(RuntimeError):  # without a thread to read on, answers wait for items
                feed = LiveFeed(items, self._weight, self._wake)
        with self._exits, ExitStack() as first_exits:
            first_exits.callback(feed.close)
            first_exits.callback(self._cancel_pending)
            if self._executor is None:
                yield from self._lone_items(feed)
            while not feed.ended or feed.ready or self._pending:
                self._wake.clear()
                self._submit_ready(feed)
                if self._pending and self._pending[0].future.done():
                    yield from self._collect(self._pending.popleft())
                elif (self._pending or not feed.ended) and not self._wake.wait(
                    _SECONDS_BETWEEN_CHECKS
                ):
                    getattr(self._executor, "check_alive", lambda: None)()
        if feed.error is not None:
            raise feed.error

    def _lone_items(self, feed: Feed[Item]) -> Iterator[Outcome]:
        """Answer items right here while they come one at a time: starting workers costs more."""
        patience = None
        while True:
            self._wake.clear()
            feed.want()
            ended, count = feed.ended, len(feed.ready)
            if count > 1 or (ended and not count):
                return
            if count and patience is None:
                patience = time.monotonic() + _SECONDS_TO_WAIT_FOR_COMPANY
            if patience is not None and (ended or time.monotonic() >= patience):
                patience = None
                yield self._function(feed.take())
            else:
                self._wake.wait(_SECONDS_TO_WAIT_FOR_COMPANY if count else _SECONDS_BETWEEN_CHECKS)

    def _submit_ready(self, feed: Feed[Item]) -> None:
        while len(self._pending) < self._jobs * _TASKS_PER_JOB:
            feed.want(max(self._per_task.values()))
            if not feed.ready:
                return
            apart = self._needs_process(feed.ready[0])
            chunk = [feed.take()]
            room = self._per_task[apart] - self._weight(chunk[0])
            while feed.ready and self._needs_process(feed.ready[0]) == apart:
                if (room := room - self._weight(feed.ready[0])) < 0:
                    break
                chunk.append(feed.take())
            self._pending.append(self._start(chunk))

    def _start(self, chunk: list[Item], with_function: bool = False) -> _Task:
        from gridwright._workers import pools

        apart = self._executor is None and self._needs_process(chunk[0])
        if apart not in self._pools:
            self._pools[apart] = (
                pools.local_pool(self._function, self._jobs, apart, self._exits)
                if self._executor is None
                else pools.borrowed_pool(self._function, self._executor)
            )
        self._deliveries += with_function
        future = self._pools[apart](chunk, with_function)
        future.add_done_callback(lambda _: self._wake.set())
        return _Task(chunk, future, self._deliveries)

    def _cancel_pending(self) -> None:
        for task in self._pending:
            task.future.cancel()

    def _collect(self, task: _Task) -> Iterator[Outcome]:
        from concurrent.futures import BrokenExecutor, CancelledError

        try:
            reply = task.future.result()
        except (CancelledError, BrokenExecutor) as lost:
            raise SolverError("the workers were lost before they finished") from lost
        if reply is None:
            # The worker lacked the function. If another task has taken it along since, try without.
            self._pending.appendleft(self._start(task.chunk, task.deliveries == self._deliveries))
            return
        outcomes, error, seconds = reply
        weight = sum(map(self._weight, task.chunk))
        affordable = int(weight * _TASK_SECONDS / max(seconds, 1e-6))
        apart = self._needs_process(task.chunk[0])
        self._per_task[apart] = max(1, min(affordable, 2 * weight, self._most_per_task))
        yield from outcomes
        if error is not None:
            raise error
