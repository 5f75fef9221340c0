"""Starting and ending the processes that solvers run in."""

from __future__ import annotations

import os
import signal
import sys
from contextlib import suppress
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from subprocess import Popen

POLL_SECONDS = 0.05
"""How long a wait on another process may go without a look at the deadline."""


def python_command(module: str) -> tuple[str, ...]:
    """Calls the module's `main` in a Python that finds the packages that this one finds."""
    start = f"import sys; sys.path[:] = {sys.path!r}; from {module} import main; main()"
    return sys.executable, "-P", "-c", start


def end(process: Popen[bytes]) -> None:
    """Kill a process that leads its own session, and whatever it started."""
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(process.pid, signal.SIGKILL)
    process.wait()


def manner_of_exit(status: int) -> str:
    if status >= 0:
        return f"exit status {status}"
    return f"signal {-status} ({signal.strsignal(-status)})"
