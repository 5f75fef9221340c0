"""What runs in a worker process."""

import os
import threading
import time
from contextlib import suppress
from typing import NamedTuple

from gridwright._deadline import Cancelled, cancel_this_thread_on
from gridwright.web.replies import Reply
from gridwright.web.routes import ROUTES

_NICENESS = 10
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


def attempt(job: Job, patience: float) -> Reply | None:
    """The reply, or None if the work was still going when the patience ran out."""
    cancel_this_thread_on(_Alarm(patience))
    try:
        return job.answer()
    except Cancelled:
        return None
    finally:
        cancel_this_thread_on(threading.Event())


def rehearse() -> None:
    """Load the modules and the word list, which would use up the first job's patience."""
    for path, body in _REHEARSAL.items():
        Job(path, body, 10).answer()


def give_way() -> None:
    """Leave the processor to quick work whenever there is some."""
    with suppress(AttributeError, OSError):
        os.nice(_NICENESS)
