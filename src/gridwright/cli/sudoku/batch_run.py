"""What the commands that answer many puzzles share: their options, input, output and workers."""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterator
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager, nullcontext
from functools import partial, wraps
from itertools import chain, islice
from typing import Any, TypeVar

import click
from click.core import ParameterSource

from gridwright._extras import require_extra
from gridwright.cli import options
from gridwright.cli.output import Output, open_output
from gridwright.cli.progress import progress
from gridwright.cli.report import Report, pass_report
from gridwright.cli.sudoku import inputs
from gridwright.cli.sudoku.workload import Workload
from gridwright.errors import quote
from gridwright.sudoku import wording

Item = TypeVar("Item")

keep_columns = click.option(
    "--keep-columns",
    is_flag=True,
    help="Carry the other columns of a table through to csv, json or parquet.",
)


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
        self.kept: wording.KeptColumns | None = None
        self._keeps_columns: bool = given.pop("keep_columns", False)
        self._is_parquet = given.get("format_name") == "parquet"
        if self._keeps_columns or self._is_parquet:
            self._format_name = given["format_name"] = _format_for_columns(given["format_name"])
        if self._is_parquet:
            require_extra("data", "writing Parquet")

    @contextmanager
    def open(self, unit: str = "puzzles", *, singly: bool = False) -> Iterator[Output]:
        """The progress bar counts in `unit`. Only for puzzles can it tell how many are left.

        Plain lines come in blocks, as the library's batch calls take them, unless `singly`.
        """
        sources = inputs.open_sources(self._arguments, self.report)
        workload = Workload(sources if unit == "puzzles" else ())
        reading = self._reading | {"keep_columns": self._keeps_columns}
        read = inputs.records if singly else inputs.runs
        self.puzzles = workload.watch(read(sources, self.report, reading))
        with (
            open_output(self.output_path, self.report) as output,
            options.open_workers(self._jobs, self.scheduler, sources) as workers,
            progress(self.report, unit, lambda: workload.share(self.report.answered)),
            self._for_columns(output) as output,
            self._exits,
        ):
            self.cores = {"jobs": workers.jobs, "executor": workers.executor, "live": workers.live}
            yield output

    def _for_columns(self, output: Output) -> AbstractContextManager[Output]:
        """Sets `kept`. The first record decides a table's columns."""
        if not (self._keeps_columns or self._is_parquet):
            return nullcontext(output)
        if self._is_parquet and output.is_terminal:
            raise click.UsageError("Parquet is not text; give -o FILE.parquet")
        first = list(islice(self.puzzles, 1))
        names = [name for item in first for name in getattr(item, "columns", None) or ()]
        self.puzzles = chain(first, self.puzzles)
        if self._is_parquet or self._format_name == "csv":
            self.puzzles = self._noting_other_columns(self.puzzles, set(names))
        reader = "terminal" if output.is_terminal else "spreadsheet"
        self.kept = wording.KeptColumns(names, "parquet" if self._is_parquet else reader)
        if not self._is_parquet:
            return nullcontext(output)
        from gridwright.cli.sudoku.parquet_output import open_parquet

        return open_parquet(output, self.kept, self._format_name)

    def _noting_other_columns(self, items: Iterator[Any], names: set[str]) -> Iterator[Any]:
        for item in items:
            for name in getattr(item, "columns", None) or ():
                if name not in names:
                    self.report.note(
                        f"the first row has no column {quote(name)}, so it is left out; "
                        "json keeps it"
                    )
            yield item

    def until_closed(self, work: Generator[Item, None, None]) -> Iterator[Item]:
        """The same work, which is stopped when the run ends for any reason."""
        return self._exits.enter_context(closing(work))


def _format_for_columns(name: str | None) -> str:
    """csv or json. Parquet is made from the first of them that the command has."""
    context = click.get_current_context()
    if name in ("csv", "json"):
        return name
    is_asked_for = context.get_parameter_source("format_name") is not ParameterSource.DEFAULT
    if is_asked_for and name != "parquet":
        raise click.UsageError(f"--format {name} has no place for --keep-columns")
    option = next(option for option in context.command.params if option.name == "format_name")
    return "csv" if "csv" in getattr(option.type, "choices", ()) else "json"


def pass_batch_run(
    function: Callable[..., None],
    output: Callable[..., Any] = options.output,
    timeout: Callable[..., Any] = options.timeout,
) -> Callable[..., None]:
    """Adds the shared options. The command gets a BatchRun, then `timeout` and its own by name."""

    @options.inputs
    @inputs.options
    @timeout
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
pass_batch_run_without_timeout = partial(pass_batch_run, timeout=lambda command: command)
