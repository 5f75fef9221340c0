"""What a run says on standard error, and the exit status that it earns."""

import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from enum import IntEnum

import click

from gridwright.errors import printable


class Exit(IntEnum):
    """The highest that applies is the status of the run."""

    DONE = 0
    NO = 1
    BAD_INPUT = 2
    UNDECIDED = 3
    INTERRUPTED = 130
    CLOSED_PIPE = 141


class Report:
    def __init__(self) -> None:
        self.status = Exit.DONE
        self.answered = 0
        self.failed = False
        self.input_paths: list[str | int] = []  # 0 is standard input
        self.charset: str | None = None
        self.terminal_lock = threading.RLock()
        self.hide_progress: Callable[[], None] = lambda: None
        self._notes: set[str] = set()

    def note(self, text: str) -> None:
        """Say what was guessed or skipped, once."""
        if text not in self._notes:
            self._notes.add(text)
            self.say(f"Note: {text}")

    def problem(self, error: BaseException | str, status: Exit = Exit.BAD_INPUT) -> None:
        """Say what went wrong. The run may go on."""
        self.failed = True
        self.outcome(status)
        self.say(str(error))

    def outcome(self, status: Exit) -> None:
        self.status = max(self.status, status)

    def advance(self, records: int = 1) -> None:
        """Count records that got an answer, for the progress bar and for `-o`."""
        self.answered += records

    def say(self, text: str) -> None:
        with suppress(OSError), self.terminal():  # a terminal may have hung up
            print(printable(text), file=sys.stderr, flush=True)

    @contextmanager
    def terminal(self) -> Iterator[None]:
        """Hold the terminal, with the progress bar out of the way."""
        with self.terminal_lock:
            self.hide_progress()
            yield


pass_report = click.make_pass_decorator(Report, ensure=True)
