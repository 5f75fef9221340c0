"""An embedded solver in a child process.

On a large formula one slice of search takes seconds, and so does freeing the memory. A process
can be killed at once, and if it runs out of memory it does not take the caller with it.
"""

import marshal
import os
import socket
import subprocess
import sys
from contextlib import suppress
from typing import Any, cast

from gridwright._deadline import Deadline
from gridwright.errors import SolverError
from gridwright.sat.embedded import Embedded
from gridwright.sat.formula import Clause
from gridwright.sat.processes import POLL_SECONDS, end, manner_of_exit, python_command

_LENGTH_BYTES = 8


class Isolated:
    """Takes the arguments of `Embedded`, and searches exactly as it does."""

    def __init__(self, name: str, steady: bool = False, proof: str | None = None) -> None:
        self._socket, theirs = socket.socketpair()
        self._socket.settimeout(POLL_SECONDS)
        with theirs:
            self._process = subprocess.Popen(
                python_command(__name__),
                stdin=theirs.fileno(),
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                start_new_session=True,
            )
        _send(self._socket, (name, steady, proof), Deadline())

    def add(self, clauses: list[Clause], deadline: Deadline) -> None:
        self._request(deadline, "add", clauses, replies=False)

    def prefer(self, literals: list[int], deadline: Deadline) -> None:
        self._request(deadline, "prefer", literals, replies=False)

    def search(self, assumptions: list[int], conflicts: int, deadline: Deadline) -> bool | None:
        return cast("bool | None", self._request(deadline, "search", assumptions, conflicts))

    def model(self, deadline: Deadline) -> list[int]:
        return cast("list[int]", self._request(deadline, "model"))

    def core(self, assumptions: list[int], deadline: Deadline) -> list[int]:
        return cast("list[int]", self._request(deadline, "core", assumptions))

    def close(self) -> None:
        self._socket.close()
        if self._process.returncode is None:
            end(self._process)

    def _request(
        self, deadline: Deadline, method: str, *arguments: object, replies: bool = True
    ) -> object:
        try:
            _send(self._socket, (method, arguments, replies), deadline)
            return _receive(self._socket, deadline) if replies else None
        except (ConnectionError, EOFError):
            raise SolverError(
                f"the solver's process ended with {manner_of_exit(self._process.wait())}; "
                "it may have run out of memory"
            ) from None
        except BaseException:
            self.close()  # a reply that came late would be taken for the next one
            raise


class _WhileParentLives(Deadline):
    def __init__(self) -> None:
        super().__init__()
        self._parent = os.getppid()

    def check(self) -> None:
        if os.getppid() != self._parent:
            os._exit(1)


def main() -> None:
    """The child's side."""
    parent, deadline = socket.socket(fileno=sys.stdin.fileno()), _WhileParentLives()
    solver = Embedded(*_receive(parent, deadline))
    with suppress(ConnectionError, EOFError):
        while True:
            method, arguments, replies = _receive(parent, deadline)
            reply = getattr(solver, method)(*arguments, deadline)
            if replies:
                _send(parent, reply, deadline)


def _send(peer: socket.socket, message: Any, deadline: Deadline) -> None:
    body = marshal.dumps(message, 2)  # later versions spend time on finding shared objects
    unsent = memoryview(len(body).to_bytes(_LENGTH_BYTES) + body)
    while unsent:
        deadline.check()
        with suppress(TimeoutError):
            unsent = unsent[peer.send(unsent) :]


def _receive(peer: socket.socket, deadline: Deadline) -> Any:
    length = int.from_bytes(_read(peer, _LENGTH_BYTES, deadline))
    return marshal.loads(_read(peer, length, deadline))


def _read(peer: socket.socket, length: int, deadline: Deadline) -> bytearray:
    data = bytearray(length)
    unfilled = memoryview(data)
    while unfilled:
        deadline.check()
        with suppress(TimeoutError):
            if not (received := peer.recv_into(unfilled)):
                raise EOFError
            unfilled = unfilled[received:]
    return data
