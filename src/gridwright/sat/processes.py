"""Starting and ending the processes that solvers run in."""

import os
import signal
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

IS_POSIX = os.name == "posix"
"""Elsewhere there are no process groups, and a child cannot take a socket for its input."""
POLL_SECONDS = 0.05
"""How long a wait on another process may go without a look at the deadline."""

_WATCH = """
import os, sys
os.read(0, 1)
import shutil, signal
shutil.rmtree(sys.argv[1], ignore_errors=True)
os.killpg(0, signal.SIGKILL)
"""


def python_command(module: str) -> tuple[str, ...]:
    """Calls the module's `main` in a Python that finds the packages that this one finds."""
    start = f"import sys; sys.path[:] = {sys.path!r}; from {module} import main; main()"
    return sys.executable, "-P", "-c", start


@contextmanager
def watched_group(folder: str) -> Iterator[int | None]:
    """A process group to start programs in. It ends with the block, however that ends.

    Its leader only waits on a pipe from this process. Should this one be killed before it can
    tidy up, the pipe closes, and the leader removes the folder and kills the group.
    """
    if not IS_POSIX:
        yield None
        return
    command = [sys.executable, "-I", "-S", "-c", _WATCH, folder]
    with subprocess.Popen(command, stdin=subprocess.PIPE, process_group=0) as leader:
        try:
            yield leader.pid
        finally:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(leader.pid, signal.SIGKILL)


def end(process: subprocess.Popen[bytes]) -> None:
    process.kill()
    process.wait()


def manner_of_exit(status: int) -> str:
    if status >= 0:
        return f"exit status {status}"
    return f"signal {-status} ({signal.strsignal(-status)})"
