"""A progress bar on standard error, for long work on a terminal."""

from __future__ import annotations

import os
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING

from gridwright._text import Source
from gridwright.cli.report import Report

if TYPE_CHECKING:
    from rich.progress import Progress

_QUIET_SECONDS = 0.7
_FRAME_SECONDS = 0.1

Fraction = Callable[[], float | None]
"""How much of the work is done, from 0 to 1; None where that cannot be known."""


def share_read(sources: Sequence[Source]) -> Fraction:
    sizes = [source.size for source in sources]
    total = 0 if None in sizes else sum(filter(None, sizes))
    return lambda: sum(source.position for source in sources) / total if total else None


@contextmanager
def progress(
    report: Report, unit: str, fraction: Fraction, remark: Callable[[], str] = lambda: ""
) -> Iterator[None]:
    """Show the records that `report.advance` counts, their rate and the time left."""
    if not os.isatty(2):
        yield
        return
    bar = _Bar(report, unit, fraction, remark)
    report.hide_progress = bar.hide
    with suppress(RuntimeError):  # the work matters more than its bar, if threads are scarce
        bar.start()
    try:
        yield
    finally:
        with report.terminal_lock:
            bar.finished.set()
            bar.hide()


class _Bar(threading.Thread):
    """Appears once the terminal has been quiet for a while, so that quick runs never load rich."""

    def __init__(
        self, report: Report, unit: str, fraction: Fraction, remark: Callable[[], str]
    ) -> None:
        super().__init__(daemon=True)
        self.finished = threading.Event()
        self._report = report
        self._unit = unit
        self._fraction = fraction
        self._remark = remark
        self._began = self._quiet_since = time.monotonic()
        self._display: Progress | None = None

    def run(self) -> None:
        while not self.finished.wait(_FRAME_SECONDS):
            with self._report.terminal_lock:
                is_quiet = time.monotonic() - self._quiet_since > _QUIET_SECONDS
                if is_quiet and not self.finished.is_set():
                    self._draw()

    def hide(self) -> None:
        self._quiet_since = time.monotonic()
        if self._display is not None:
            self._display.stop()

    def _draw(self) -> None:
        done = self._fraction()
        if self._display is None:
            self._display = _new_display()
            self._display.add_task("", total=None if done is None else 1)
        display = self._display
        display.update(display.task_ids[0], completed=done, description=self._caption(display))
        display.start()
        display.refresh()

    def _caption(self, display: Progress) -> str:
        count = self._report.answered
        rate = count / (time.monotonic() - self._began)
        parts = [f"{self._unit}: {count:,}", f"{rate:,.{0 if rate >= 10 else 2}f} a second"]
        if seconds := display.tasks[0].time_remaining:
            parts.append(f"{seconds // 60:.0f}:{seconds % 60:02.0f} left")
        return ", ".join(filter(None, [*parts, self._remark()]))


def _new_display() -> Progress:
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TextColumn

    return Progress(
        BarColumn(bar_width=20),
        TextColumn("{task.description}", markup=False),
        console=Console(stderr=True),
        auto_refresh=False,
        transient=True,
        redirect_stdout=False,
        redirect_stderr=False,
    )
