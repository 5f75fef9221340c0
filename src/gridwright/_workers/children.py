"""Child processes that call one function, for work that holds the GIL.

The standard process pool cannot stop a task that has begun, and runs the caller's script again
in each child. These children start clean, and unwind on SIGTERM so that their own temporary
files and outside solvers go with them.
"""

import os
import pickle
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import IO, Any

import cloudpickle

from gridwright._deadline import Cancelled, exit_on_signal
from gridwright._workers.task import Finished, run_chunk
from gridwright.errors import SolverError

_SECONDS_TO_UNWIND = 0.5
_START = (
    "import pickle, sys; sys.path[:] = pickle.load(sys.stdin.buffer); "
    "from gridwright._workers.children import serve; serve()"
)


class Child:
    """One process, driven by one thread at a time."""

    def __init__(self) -> None:
        # A session of its own keeps the terminal's Ctrl-C away: the parent decides when it ends.
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-c", _START],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            start_new_session=True,
        )
        self._unsent = pickle.dumps(sys.path)

    def call(self, pickled_function: bytes | None, chunk: Sequence[Any]) -> Finished[Any]:
        """Run a chunk. None stands for the function of the call before."""
        requests, replies = self._process.stdin, self._process.stdout
        assert requests is not None
        assert replies is not None
        request = self._unsent + cloudpickle.dumps((pickled_function, chunk))
        self._unsent = b""
        try:
            requests.write(request)
            requests.flush()
            reply: Finished[Any] = pickle.load(replies)
        except (OSError, EOFError, ValueError, pickle.UnpicklingError):
            raise SolverError(
                "a worker process ended before it answered; it may have run out of memory"
            ) from None
        return reply

    def ask_to_end(self) -> None:
        self._process.terminate()

    def end(self, patience: float = _SECONDS_TO_UNWIND) -> None:
        try:
            self._process.wait(max(0.0, patience))
        except subprocess.TimeoutExpired:
            if hasattr(os, "killpg"):
                with suppress(ProcessLookupError):
                    os.killpg(self._process.pid, signal.SIGKILL)
            self._process.kill()
            self._process.wait()
        for pipe in filter(None, (self._process.stdin, self._process.stdout)):
            with suppress(OSError):
                pipe.close()


class Children:
    """One child for each thread that calls `run`."""

    def __init__(self, function: Callable[[Any], Any]) -> None:
        self._pickled_function = cloudpickle.dumps(function)
        self._by_thread: dict[int, Child] = {}
        self._lock = threading.Lock()
        self._closed = False

    def run(self, chunk: Sequence[Any]) -> Finished[Any]:
        thread = threading.get_ident()
        with self._lock:
            if self._closed:
                raise Cancelled
            is_new = thread not in self._by_thread
            if is_new:
                self._by_thread[thread] = Child()
        return self._by_thread[thread].call(self._pickled_function if is_new else None, chunk)

    def close(self) -> None:
        with self._lock:
            self._closed = True
        for child in self._by_thread.values():
            child.ask_to_end()
        end = time.monotonic() + _SECONDS_TO_UNWIND
        for child in self._by_thread.values():
            child.end(end - time.monotonic())


def serve() -> None:
    """The child's side: answer requests until the parent closes the pipe."""
    replies = _take_standard_output()
    signal.signal(signal.SIGTERM, exit_on_signal)
    with suppress(EOFError, BrokenPipeError):
        while True:
            pickled_function, chunk = pickle.load(sys.stdin.buffer)
            if pickled_function is not None:
                function = pickle.loads(pickled_function)
            replies.write(cloudpickle.dumps(run_chunk(function, chunk)))
            replies.flush()


def _take_standard_output() -> IO[bytes]:
    """Whatever a solver or a user's rule prints must not land among the replies."""
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    return replies
