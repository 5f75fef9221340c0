"""What the commands that answer many puzzles share: their options, input, output and workers."""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import partial, wraps
from typing import Any, TypeVar

from gridwright.cli import options
from gridwright.cli.output import Output, open_output
from gridwright.cli.progress import progress
from gridwright.cli.report import Report, pass_report
from gridwright.cli.sudoku import inputs
from gridwright.cli.sudoku.workload import Workload

Item = TypeVar("Item")


class BatchRun:
    """Inside `open`, it has the `puzzles`, and `cores`, the options that say where they run."""

    def __init__(self, report: Report, given: dict[str, Any]) -> None:
        """Takes its own options out of those that were given."""
        self.report = report
        self.scheduler: str | None = given.pop("scheduler")
        self.output_path: str | None = given.pop("output_path")
        self.puzzles: Iterator[Any] = iter(())
        self.cores: dict[str, Any] = {}
        self._jobs: int | None = given.pop("jobs")
        self._arguments: tuple[str, ...] = given.pop("arguments")
        self._reading: inputs.Reading = given.pop("reading")
        self._exits = ExitStack()

    @contextmanager
    def open(self, unit: str = "puzzles", *, singly: bool = False) -> Iterator[Output]:
        """The progress bar counts in `unit`. Only for puzzles can it tell how many are left.

        Plain lines come in blocks, as the library's batch calls take them, unless `singly`.
        """
        sources = inputs.open_sources(self._arguments, self.report)
        workload = Workload(sources if unit == "puzzles" else ())
        read = inputs.records if singly else inputs.runs
        self.puzzles = workload.watch(read(sources, self.report, self._reading))
        with (
            open_output(self.output_path, self.report) as output,
            options.open_workers(self._jobs, self.scheduler, sources) as workers,
            progress(self.report, unit, lambda: workload.share(self.report.answered)),
            self._exits,
        ):
            self.cores = {"jobs": workers.jobs, "executor": workers.executor, "live": workers.live}
            yield output

    def until_closed(self, work: Generator[Item, None, None]) -> Iterator[Item]:
        """The same work, which is stopped when the run ends for any reason."""
        return self._exits.enter_context(closing(work))


def pass_batch_run(
    function: Callable[..., None], output: Callable[..., Any] = options.output
) -> Callable[..., None]:
    """Adds the shared options. The command gets a BatchRun, then `timeout` and its own by name."""

    @options.inputs
    @inputs.options
    @options.timeout
    @options.jobs
    @options.scheduler
    @output
    @pass_report
    @wraps(function)
    def command(report: Report, /, **given: Any) -> None:
        run = BatchRun(report, given)
        function(run, **given)

    return command


pass_batch_run_naming_the_format = partial(pass_batch_run, output=options.output_naming_the_format)
