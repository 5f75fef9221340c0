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
from gridwright.cli.sudoku import inputs
from gridwright.cli.sudoku.workload import Workload
from gridwright.sudoku.formats.runs import LineRun, Record
from gridwright.sudoku.wording.pages import one_by_one

if TYPE_CHECKING:
    from gridwright._workers import Workers


class BatchRun:
    def __init__(self, report: Report, given: dict[str, Any]) -> None:
        """Takes its own options out of those that were given."""
        self.report = report
        self.scheduler: str | None = given.pop("scheduler")
        self._jobs: int | None = given.pop("jobs")
        self._inputs: tuple[str, ...] = given.pop("arguments")
        self.output_path: str | None = given.pop("output_path")
        self._reading: inputs.Reading = given.pop("reading")
        self._runs: Iterator[Record | LineRun] = iter(())

    @contextmanager
    def open(self, unit: str = "puzzles") -> Iterator[tuple[Output, Workers]]:
        """The progress bar counts in `unit`. Only for puzzles can it tell how many are left."""
        sources = inputs.open_sources(self._inputs, self.report)
        workload = Workload(sources if unit == "puzzles" else ())
        self._runs = workload.watch(inputs.runs(sources, self.report, self._reading))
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
    @inputs.options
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
