"""Time limits, and the cancelling of work that runs on other threads."""

import math
import threading
import time

from gridwright.errors import OptionError, quote

OUT_OF_TIME = "the time ran out"

_this_thread = threading.local()


class Cancelled(BaseException):
    """Ctrl-C's twin in a worker thread, where signals do not arrive."""


def cancel_this_thread_on(event: threading.Event) -> None:
    _this_thread.cancellation = event


def check_cancelled() -> None:
    """Raise Cancelled if this thread's work is no longer wanted. The kernels call it too."""
    event = getattr(_this_thread, "cancellation", None)
    if event is not None and event.is_set():
        raise Cancelled


class Deadline:
    """The moment at which work must stop. Long loops call `check`."""

    def __init__(self, timeout: float | None = None) -> None:
        self._end = math.inf if timeout is None else time.monotonic() + _seconds(timeout)

    @property
    def remaining(self) -> float:
        """Seconds left: infinite where there is no limit, and never negative."""
        return max(0.0, self._end - time.monotonic())

    def check(self) -> None:
        """Raise TimeoutError once the time is up."""
        check_cancelled()
        if time.monotonic() >= self._end:
            raise TimeoutError(OUT_OF_TIME)


def _seconds(timeout: float) -> float:
    try:
        if timeout > 0:
            return float(timeout)
    except (TypeError, ValueError, OverflowError):
        pass
    raise OptionError(f"a timeout is a positive number of seconds, not {quote(timeout)}")
