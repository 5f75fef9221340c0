"""What the commands that answer many puzzles share: their options, input, output and workers."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import TYPE_CHECKING, Any

from gridwright.cli import options
from gridwright.cli.output import Output, open_output
from gridwright.cli.progress import progress
from gridwright.cli.report import Report, pass_report
from gridwright.cli.sudoku import reading
from gridwright.cli.sudoku.workload import Workload
from gridwright.sudoku.answers.pages import one_by_one
from gridwright.sudoku.formats.runs import LineRun, Record

if TYPE_CHECKING:
    from gridwright._parallel import Workers
    from gridwright.sudoku.geometry import Box


class BatchRun:
    def __init__(self, report: Report, given: dict[str, Any]) -> None:
        """Takes its own options out of those that were given."""
        self.report = report
        self.scheduler: str | None = given.pop("scheduler")
        self._jobs: int | None = given.pop("jobs")
        self._inputs: tuple[str, ...] = given.pop("inputs")
        self.output_path: str | None = given.pop("output_path")
        self._shape: tuple[Box | None, str | None] = given.pop("box"), given.pop("alphabet")
        self._runs: Iterator[Record | LineRun] = iter(())

    @contextmanager
    def open(self, unit: str = "puzzles") -> Iterator[tuple[Output, Workers]]:
        """The progress bar counts in `unit`. Only for puzzles can it tell how many are left."""
        sources = reading.open_sources(self._inputs, self.report)
        workload = Workload(sources if unit == "puzzles" else ())
        self._runs = workload.watch(reading.runs(sources, self.report, *self._shape))
        with (
            open_output(self.output_path, self.report) as output,
            options.open_workers(self._jobs, self.scheduler, sources) as workers,
            progress(self.report, unit, lambda: workload.share(self.report.answered)),
        ):
            yield output, workers

    def records(self) -> Iterator[Record]:
        return one_by_one(self._runs)

    def runs(self) -> Iterator[Record | LineRun]:
        return self._runs


def pass_batch_run(function: Callable[..., None]) -> Callable[..., None]:
    """Adds the shared options. The command gets a BatchRun, then `timeout` and its own by name."""

    @options.inputs
    @reading.options
    @options.timeout
    @options.jobs
    @options.scheduler
    @options.output
    @pass_report
    @wraps(function)
    def command(report: Report, /, **given: Any) -> None:
        run = BatchRun(report, given)
        function(run, **given)

    return command
