"""Processes, signals and their limits. All that differs between platforms is here."""

from __future__ import annotations

import os
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from typing import TYPE_CHECKING, Any, NoReturn

from gridwright._deadline import Deadline

if TYPE_CHECKING:
    from io import BufferedReader
    from subprocess import Popen

CAN_START = sys.platform not in ("emscripten", "wasi")
"""A browser has neither processes nor threads."""
IS_POSIX = CAN_START and os.name == "posix"
"""Elsewhere there are no process groups, limits or niceness, and a pipe cannot be polled."""
POLL_SECONDS = 0.05
"""How long a wait on another process may go without a look at the deadline."""


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def exit_on_termination() -> None:
    """Let a request to end unwind as Ctrl-C does, so that workers and temporary files go too."""

    def leave(number: int, _: object) -> NoReturn:
        sys.exit(128 + number)

    for name in ("SIGTERM", "SIGHUP", "SIGBREAK"):
        # Under nohup a signal is ignored on purpose.
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) == signal.SIG_DFL:
            signal.signal(getattr(signal, name), leave)


def limit_memory(most_bytes: int) -> None:
    if IS_POSIX:
        import resource

        with suppress(ValueError):  # a lower limit is in force
            resource.setrlimit(resource.RLIMIT_DATA, (most_bytes, most_bytes))


@contextmanager
def running(command: Sequence[str | os.PathLike[str]], **streams: Any) -> Iterator[Popen[bytes]]:
    """A process that is killed when the block ends, together with whatever it has started."""
    import subprocess

    # A session of its own keeps the terminal's Ctrl-C away: this process decides when it ends.
    process = subprocess.Popen(command, start_new_session=True, **streams)
    try:
        with _if_we_are_killed('kill -s KILL -- "-$1"', str(process.pid)):
            yield process
    finally:
        if IS_POSIX:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(process.pid, signal.SIGKILL)
        _end(process)


@contextmanager
def scratch_folder() -> Iterator[str]:
    from tempfile import TemporaryDirectory

    with (
        TemporaryDirectory(prefix="gridwright-") as folder,
        _if_we_are_killed('command -p rm -rf -- "$1"', folder),
    ):
        yield folder


def wait_for_data(pipe: BufferedReader, deadline: Deadline) -> None:
    """Return once reading will not block, or raise what the deadline raises."""
    if IS_POSIX:
        import select

        poll = select.poll()
        poll.register(pipe, select.POLLIN)
        while not poll.poll(1000 * min(POLL_SECONDS, deadline.remaining)):
            deadline.check()
    else:
        from threading import Thread

        # If the wait is given up, the thread ends when the process at the other end is killed.
        peeking = Thread(target=pipe.peek, daemon=True)
        peeking.start()
        while peeking.is_alive():
            deadline.check()
            peeking.join(min(POLL_SECONDS, deadline.remaining))


def wait_for_exit(process: Popen[bytes], seconds: float) -> None:
    """Return as soon as the process has ended, or after so many seconds."""
    import select
    from subprocess import TimeoutExpired

    # Popen.wait only looks now and then, which would add up to 50 ms to a program's time.
    with suppress(AttributeError, OSError), open(os.pidfd_open(process.pid)) as ending:
        poll = select.poll()
        poll.register(ending, select.POLLIN)
        if not poll.poll(1000 * seconds):
            return
    with suppress(TimeoutExpired):
        process.wait(seconds)


def manner_of_exit(status: int) -> str:
    if status >= 0:
        return f"exit status {status}"
    return f"signal {-status} ({signal.strsignal(-status)})"


def lower_priority(niceness: int) -> None:
    """Let other processes have the processor before this one."""
    if IS_POSIX:
        with suppress(OSError):
            # On Linux each thread has its own niceness, and the main one stands for the process.
            os.setpriority(os.PRIO_PROCESS, os.getpid(), os.nice(niceness))


@contextmanager
def _if_we_are_killed(script: str, argument: str) -> Iterator[None]:
    """Have a shell tidy up if this process dies in the block: its pipe from here then closes."""
    from subprocess import DEVNULL, PIPE, Popen

    command = ["/bin/sh", "-c", f"read -r _; {script}", "gridwright-watch", argument]
    with ExitStack() as exits:
        if IS_POSIX and os.path.exists(command[0]):
            exits.callback(
                _end,
                Popen(command, stdin=PIPE, stdout=DEVNULL, stderr=DEVNULL, start_new_session=True),
            )
        yield


def _end(process: Popen[bytes]) -> None:
    process.kill()
    process.wait()
    for pipe in filter(None, (process.stdin, process.stdout)):
        with suppress(OSError):
            pipe.close()
