"""Where a batch runs. The machinery is imported only once there is work to share."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from typing import TYPE_CHECKING, TypeVar

from gridwright.errors import OptionError, quote

if TYPE_CHECKING:
    from concurrent.futures import Executor

Item = TypeVar("Item")
Outcome = TypeVar("Outcome")


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class Workers:
    """`jobs` threads or processes of this machine, or an executor that the caller owns.

    `live` says that items may be slow to come, as from a pipe. They are then read on a thread
    of their own, so that no finished answer waits for the next item.
    """

    def __init__(
        self, jobs: int = 1, executor: Executor | None = None, *, live: bool = False
    ) -> None:
        if not isinstance(jobs, int) or jobs < 1:
            raise OptionError(f"jobs is a whole number from 1 up, not {quote(jobs)}")
        self.jobs = jobs
        self.executor = executor
        self.live = live

    def map(
        self,
        function: Callable[[Item], Outcome],
        items: Iterable[Item],
        *,
        needs_process: Callable[[Item], bool] = lambda item: False,
        most_per_task: int = 256,
    ) -> Iterator[Outcome]:
        """`map`, lazy and in order, with a bounded amount of work under way.

        Threads serve for items that release the GIL; `needs_process` picks out the others.
        Quick items are grouped into tasks, so keep `most_per_task` low for large ones.
        A large `function`, such as a partial that holds a word list, travels to a worker once.
        """
        items = iter(items)
        if self.executor is None:
            if self.jobs == 1:
                yield from map(function, items)
                return
            if not self.live:
                head, items = _peek_two(items)
                if len(head) < 2:
                    yield from map(function, items)
                    return
        from gridwright._parallel.ordered import ordered_map

        yield from ordered_map(function, items, self, needs_process, most_per_task)


def _peek_two(items: Iterator[Item]) -> tuple[list[Item], Iterator[Item]]:
    head: list[Item] = []
    try:
        for item in islice(items, 2):
            head.append(item)
    except Exception as error:
        return head, chain(head, _raising(error))
    return head, chain(head, items)


def _raising(error: Exception) -> Iterator[Item]:
    """Hold an error back until the items before it are answered."""
    yield from ()
    raise error
