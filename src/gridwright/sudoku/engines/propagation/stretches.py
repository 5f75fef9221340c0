"""A native search, run a stretch at a time: alone, or split among threads."""

import math
import threading
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from gridwright._deadline import Deadline
from gridwright._native import propagation as native
from gridwright._workers import Workers

# Work is counted the same on every machine. This much takes about 15 ms.
_WORK_OF_A_STRETCH = 5_000_000
# SAT would have to find again all that has been found.
_WORK_OF_A_SAT_SOLUTION = 200_000
_LARGEST_COUNT = 2**64 - 1
_PARTS_FOR_EACH_JOB = 4

# Counts of a batch already run side by side, so only one at a time takes more threads.
_spreading = threading.Lock()


class StalledError(Exception):
    """The search has run out of patience."""


class Patience(NamedTuple):
    """How much work a search may do without a solution, before SAT is likely to be quicker."""

    always: float
    with_an_end_in_sight: float


ENDLESS = Patience(math.inf, math.inf)


class Run:
    """A search for `enough` solutions, or for all of them."""

    def __init__(
        self, search: native.Search, enough: int | None, patience: Patience, deadline: Deadline
    ) -> None:
        self.found = 0
        self._parts = [search]
        self._enough = min(enough or _LARGEST_COUNT, _LARGEST_COUNT)
        self._patience = patience
        self._fruitless_work = 0
        self._outlook = math.inf
        self._deadline = deadline

    @property
    def is_over(self) -> bool:
        return not self._parts or self.found >= self._enough

    def stretch(
        self, most: int = _LARGEST_COUNT, *, kept: int = 0, by_digit: bool = False
    ) -> native.Census:
        """Go on for a moment, or for `most` solutions. Raises TimeoutError or StalledError."""
        self._check()
        census = self._advance(self._parts[-1], most, kept, by_digit)
        self._record(self._parts[-1], census)
        return census

    def count_the_rest(self, jobs: int) -> None:
        while not self.is_over:
            if jobs == 1 or not _spreading.acquire(blocking=False):
                self.stretch()
                continue
            try:
                self._spread(jobs)
            finally:
                _spreading.release()

    def _spread(self, jobs: int) -> None:
        self._check()
        for part in self._parts:
            while len(self._parts) < _PARTS_FOR_EACH_JOB * jobs and (other := part.split()):
                self._parts.append(other)
        parts, workers = tuple(self._parts), Workers(jobs)
        try:
            censuses: Iterator[native.Census] = workers.map(
                partial(self._advance, most=_LARGEST_COUNT), parts, most_per_task=1
            )
            for part, census in zip(parts, censuses, strict=True):
                self._record(part, census)
        finally:
            workers.close()

    def _advance(
        self, part: native.Search, most: int, kept: int = 0, by_digit: bool = False
    ) -> native.Census:
        wanted = max(0, min(most, self._enough - self.found))
        return part.run(wanted, _WORK_OF_A_STRETCH, self._deadline.remaining, kept, by_digit)

    def _record(self, part: native.Search, census: native.Census) -> None:
        self.found += census.found
        self._fruitless_work = 0 if census.found else self._fruitless_work + census.work
        self._outlook = census.outlook
        if census.finished:
            self._parts.remove(part)

    def _check(self) -> None:
        self._deadline.check()
        always, at_most = self._patience
        allowed = at_most if self._outlook < at_most else always
        if self._fruitless_work > allowed + self.found * _WORK_OF_A_SAT_SOLUTION:
            raise StalledError
