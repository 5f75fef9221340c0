"""Where a batch runs. The machinery is imported only once there is work to share."""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterable, Iterator
from itertools import chain, islice
from typing import TYPE_CHECKING, Any, TypeVar
from weakref import WeakSet

from gridwright._workers.processes import CAN_START, usable_cores
from gridwright.errors import OptionError, quote

if TYPE_CHECKING:
    from concurrent.futures import Executor

Item = TypeVar("Item")
Outcome = TypeVar("Outcome")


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
        self._maps: WeakSet[Generator[Any, None, None]] = WeakSet()

    def close(self) -> None:
        """Stop whatever is still under way. Dropping a map's iterator does the same for it."""
        while self._maps:
            self._maps.pop().close()

    def map(
        self,
        function: Callable[[Item], Outcome],
        items: Iterable[Item],
        *,
        needs_process: Callable[[Item], bool] = lambda item: False,
        weight: Callable[[Item], int] = lambda item: 1,
        most_per_task: int = 256,
    ) -> Iterator[Outcome]:
        """`map`, lazy and in order, with a bounded amount of work under way.

        Threads serve for items that release the GIL; `needs_process` picks out the others.
        Quick items are grouped into tasks, whose `weight` adds up to at most `most_per_task`.
        A large `function`, such as a partial that holds a word list, travels to a worker once.
        """
        if self.executor is None and self.jobs == 1:
            return map(function, items)
        sizing = {"needs_process": needs_process, "weight": weight, "most_per_task": most_per_task}
        outcomes = self._shared(function, iter(items), sizing)
        self._maps.add(outcomes)
        return outcomes

    def _shared(
        self, function: Callable[[Item], Outcome], items: Iterator[Item], sizing: dict[str, Any]
    ) -> Generator[Outcome, None, None]:
        if self.executor is None and not self.live:
            first: list[Item] = []
            try:
                for item in islice(items, 2):
                    first.append(item)
            except Exception:
                yield from map(function, first)  # an item before the failure still gets its answer
                raise
            if len(first) < 2:  # loading the machinery would take longer than most lone items
                yield from map(function, first)
                return
            items = chain(first, items)
        from gridwright._workers.ordered import OrderedMap

        if not CAN_START:
            yield from map(function, items)
            return
        # An executor does not tell its size; without `jobs`, take it to be like this machine.
        jobs = self.jobs if self.jobs > 1 else usable_cores()
        ordered = OrderedMap(function, jobs=jobs, executor=self.executor, **sizing)
        yield from ordered.over(items, live=self.live)
