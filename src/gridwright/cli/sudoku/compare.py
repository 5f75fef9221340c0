"""`gridwright sudoku compare`."""

from __future__ import annotations

import os

import click

from gridwright import sudoku
from gridwright.cli import values
from gridwright.cli.help_sections import Command
from gridwright.cli.output import Output
from gridwright.cli.report import Exit, Report
from gridwright.cli.sudoku.batch_run import BatchRun, pass_batch_run
from gridwright.errors import InputError
from gridwright.sudoku import Status, wording


@click.command("compare", cls=Command)
@click.option(
    "--encoding",
    "encodings",
    type=click.Choice(wording.ENCODINGS),
    multiple=True,
    help="An encoding to try; give it once for each.  [default: all four]",
)
@click.option(
    "--solver",
    "solvers",
    metavar="NAME|PATH",
    multiple=True,
    help="A solver to try, as for `solve`; give it once for each.  [default: cadical195]",
)
@click.option(
    "--format",
    "format_name",
    type=click.Choice(["table", "csv", "json"]),
    default="table",
    help="A table with totals, or a record for each trial.  [default: table]",
)
@click.option(
    "--plot",
    type=values.FILE_OR_TEXT,
    metavar="FILE",
    help="Also draw the totals as bar charts, in an .svg or .pdf file.",
)
@pass_batch_run
def command(
    run: BatchRun,
    encodings: tuple[str, ...],
    solvers: tuple[str, ...],
    format_name: str,
    plot: str | None,
    timeout: float | None,
) -> None:
    """Compare SAT encodings and solvers on your puzzles.

    Each solver gets the formula that `encode` writes, for each puzzle and encoding. A trial that
    passes --timeout is a row with the status timeout. --jobs 1 gives the steadiest times.

    \b
    Example:
      gridwright sudoku compare book.txt --solver minisat --solver cadical --plot times.svg
    """
    if plot is not None:
        wording.check_plot_path(plot)
        if run.output_path and os.path.realpath(run.output_path) == os.path.realpath(plot):
            raise click.UsageError("-o and --plot name the same file; choose another")
    trials: list[sudoku.Trial] = []
    with run.open() as output:
        comparisons = sudoku.compare_many(
            run.puzzles,
            encoding=encodings or None,
            solver=solvers or None,
            timeout=timeout,
            **run.cores,
        )
        if format_name == "csv":
            output.line(wording.csv_row(wording.TRIAL_COLUMNS))
        for found in run.until_closed(comparisons.records()):
            if isinstance(found, InputError):
                run.report.problem(found)
                _write(wording.invalid_record(found), format_name, output)
                continue
            for trial in found:
                _write(trial.to_json(), format_name, output)
                _tell_of_a_failure(trial, run.report)
            if plot is not None or format_name == "table":
                trials += found
            run.report.advance()
        if trials and format_name == "table":
            output.line(sudoku.Comparison(trials).text)
    if trials and plot is not None:
        wording.save_plot(sudoku.Comparison(trials), plot)


def _write(record: dict[str, object], format_name: str, output: Output) -> None:
    """The table waits for the end, when the widths of its columns are known."""
    if format_name == "json":
        output.json(record)
    elif format_name == "csv":
        output.line(wording.csv_row(map(record.get, wording.TRIAL_COLUMNS)))


def _tell_of_a_failure(trial: sudoku.Trial, report: Report) -> None:
    if trial.status is Status.ERROR:
        failure = f"{trial.encoding}, {trial.solver}: {trial.message}"
        report.problem(wording.placed(failure, trial.puzzle), Exit.UNDECIDED)
