"""What `check` and `analyse` share: a report on each puzzle, in words or as JSON."""

from collections.abc import Callable, Generator
from typing import TypeVar

import click

from gridwright import sudoku
from gridwright.cli.output import Output
from gridwright.cli.report import Exit
from gridwright.cli.sudoku.batch_run import BatchRun
from gridwright.errors import InputError
from gridwright.sudoku import wording

Found = TypeVar("Found", bound="sudoku.Diagnosis | sudoku.Analysis")

format_option = click.option(
    "--format",
    "format_name",
    type=click.Choice(["text", "json", "parquet"]),
    default="text",
    help="A report in words, or one JSON object a line.  [default: text]",
)


def print_each(
    records: Generator[Found | InputError, None, None],
    run: BatchRun,
    output: Output,
    format_name: str,
    *,
    text: Callable[[Found], str],
    exit_status: Callable[[Found], Exit],
) -> None:
    layout = wording.RESULT_LAYOUTS["json" if format_name == "json" else "line"]
    for found in run.until_closed(records):
        if isinstance(found, InputError):
            run.report.problem(found)
            output.write(layout.invalid(found))
            continue
        if format_name == "json":
            output.json(found.to_json())
        else:
            output.line(wording.placed("", found.puzzle) + text(found))
        run.report.advance()
        run.report.outcome(exit_status(found))
