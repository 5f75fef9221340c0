"""A request as work, and what a worker process does with it."""

import math
import threading
import time
from typing import NamedTuple

from gridwright._deadline import Cancelled, cancel_this_thread_on
from gridwright._workers.processes import lower_priority
from gridwright.web.replies import Reply
from gridwright.web.routes import ROUTES

_WALL_FACTOR = 5
_REHEARSAL = {
    "/page/sudoku/view": b'{"puzzle": "1..............."}',
    "/page/sudoku/hint": b'{"puzzle": "1..............."}',
    "/page/boggle/solve": b'{"board": "ab/cd"}',
}


class Job(NamedTuple):
    path: str
    body: bytes
    seconds: float

    def answer(self) -> Reply:
        return ROUTES[self.path].answer(self.body, self.seconds)


class _Alarm(threading.Event):
    """Sets itself after a time, with no thread: a solver may be holding the GIL.

    It goes by processor time, so that light work stays light on a busy machine. The clock on
    the wall catches work that was handed to another process.
    """

    def __init__(self, seconds: float) -> None:
        super().__init__()
        self._end = time.process_time() + seconds
        self._latest = time.monotonic() + _WALL_FACTOR * seconds

    def is_set(self) -> bool:
        return time.process_time() > self._end or time.monotonic() > self._latest


class Responder:
    """The state of a worker. A quick one gives up after `patience` seconds."""

    def __init__(self, patience: float = math.inf, niceness: int = 0) -> None:
        self._patience = patience
        self._niceness = niceness
        self._is_prepared = False

    def prepare(self) -> None:
        """The first time, load what would otherwise use up the first job's patience."""
        if not self._is_prepared:
            self._is_prepared = True
            lower_priority(self._niceness)
            for path, body in _REHEARSAL.items() if math.isfinite(self._patience) else ():
                Job(path, body, 10).answer()

    def attempt(self, job: Job) -> Reply | None:
        """The reply, or None if the work was still going when the patience ran out."""
        cancel_this_thread_on(_Alarm(self._patience))
        try:
            return job.answer()
        except Cancelled:
            return None
