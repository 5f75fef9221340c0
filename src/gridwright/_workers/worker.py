"""Calls in a Python process that can be killed at any moment.

The standard process pool cannot stop a task that has begun, and runs the caller's script again
in each child. A worker starts clean.
"""

import os
import pickle
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from io import BufferedReader
from subprocess import PIPE
from typing import IO, Any, Generic, TypeVar, cast

import cloudpickle

from gridwright._deadline import Cancelled, Deadline
from gridwright._workers import processes
from gridwright.errors import SolverError

State = TypeVar("State")
Outcome = TypeVar("Outcome")

_START = (
    "import pickle, sys; sys.path[:] = pickle.load(sys.stdin.buffer); "
    f"from {__name__} import serve; serve()"
)


class WorkerDiedError(SolverError):
    """A worker's process ended before it answered."""


class Worker(Generic[State]):
    """A process that keeps a copy of `state`, and passes it first to each function that it calls.

    One thread at a time may use it. A wait that ends early, by a deadline, a cancellation or
    Ctrl-C, kills it.
    """

    def __init__(self, state: State) -> None:
        self._unsent = pickle.dumps(sys.path) + cloudpickle.dumps(state)
        self._owes_a_reply = False
        self._exits = ExitStack()
        command = [sys.executable, "-P", "-c", _START]
        try:
            start = processes.running(command, stdin=PIPE, stdout=PIPE)
            self._process = self._exits.enter_context(start)
        except OSError as error:
            raise SolverError(f"a worker process could not be started: {error.strerror}") from None
        self._requests = cast("IO[bytes]", self._process.stdin)
        self._replies = cast("BufferedReader", self._process.stdout)

    def call(
        self, function: Callable[..., Outcome], *arguments: object, deadline: Deadline | None = None
    ) -> Outcome:
        """What `function(state, *arguments)` returns or raises in the process."""
        self.send(function, *arguments, deadline=deadline)
        return cast("Outcome", self._receive(deadline))

    def send(
        self, function: Callable[..., object], *arguments: object, deadline: Deadline | None = None
    ) -> None:
        """Start a call, and do not wait for it. The next call raises what this one does."""
        request = self._unsent + cloudpickle.dumps((function, arguments))
        if self._owes_a_reply:
            self._receive(deadline)
        with self._closing_on_failure():
            self._requests.write(request)
            self._requests.flush()
        self._unsent, self._owes_a_reply = b"", True

    def kill(self) -> None:
        """End the call that is under way. Any thread may do this."""
        self._process.kill()

    def close(self) -> None:
        self._exits.close()

    def _receive(self, deadline: Deadline | None) -> Any:
        with self._closing_on_failure():
            processes.wait_for_data(self._replies, deadline or Deadline())
            outcome, error = pickle.load(self._replies)
        self._owes_a_reply = False
        if error is not None:
            raise error
        return outcome

    @contextmanager
    def _closing_on_failure(self) -> Iterator[None]:
        try:
            yield
        except BaseException as error:
            self.close()  # a reply that came late would be taken for the next one
            if isinstance(error, BrokenPipeError | EOFError | pickle.UnpicklingError):
                raise WorkerDiedError(
                    "a worker process ended before it answered; it may have run out of memory"
                ) from None
            raise


class WorkerPool(Generic[State]):
    """Workers for several threads, each started when a thread finds none idle."""

    def __init__(self, state: State) -> None:
        self._state = state
        self._idle: list[Worker[State]] = []
        self._busy: set[Worker[State]] = set()
        self._lock = threading.Lock()
        self._closed = False

    @contextmanager
    def borrow(self) -> Iterator[Worker[State]]:
        """A worker for this thread alone. If the block fails, it is not used again."""
        with self._lock:
            if self._closed:
                raise Cancelled
            worker = self._idle.pop() if self._idle else Worker(self._state)
            self._busy.add(worker)
        is_reusable = False
        try:
            yield worker
            is_reusable = True
        finally:
            with self._lock:
                self._busy.remove(worker)
                if is_reusable and not self._closed:
                    self._idle.append(worker)
                else:
                    worker.close()

    def close(self) -> None:
        with self._lock:
            self._closed = True
            for worker in (*self._busy, *self._idle):
                worker.kill()
            while self._idle:
                self._idle.pop().close()


def serve() -> None:
    """The process's side."""
    # Whatever a solver or a user's rule prints must not land among the replies.
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    # PySAT takes over signals when it is called on the main thread.
    answering = threading.Thread(target=_answer_requests, args=(sys.stdin.buffer, replies))
    answering.start()
    answering.join()


def _answer_requests(requests: IO[bytes], replies: IO[bytes]) -> None:
    with suppress(EOFError, OSError), replies:
        state = pickle.load(requests)
        while True:
            function, arguments = pickle.load(requests)
            try:
                reply: object = function(state, *arguments), None
            except Exception as error:
                reply = None, error
            replies.write(cloudpickle.dumps(reply))
            replies.flush()
