"""`gridwright sudoku rate`."""

from typing import Any

import click

from gridwright import sudoku
from gridwright.cli.help_sections import Command
from gridwright.cli.report import Report
from gridwright.cli.sudoku import answers, explanations
from gridwright.cli.sudoku.batch_run import BatchRun, keep_columns, pass_batch_run
from gridwright.errors import InputError
from gridwright.sudoku import Status, wording


@click.command("rate", cls=Command)
@click.option(
    "--format",
    "format_name",
    type=click.Choice([*wording.RATING_LAYOUTS, "parquet"]),
    help="How to print ratings.  "
    "[default: text on a terminal, else line; json where a line cannot carry a puzzle]",
)
@explanations.techniques
@click.option(
    "--pearl",
    is_flag=True,
    help="Add the pearl rating, of the hardest step up to the first placement, and the diamond "
    "rating, of the first step.",
)
@keep_columns
@pass_batch_run
def command(run: BatchRun, format_name: str | None, **rating: Any) -> None:
    """Rate puzzles: plain ones on the scale of Sukaku Explainer 1.15.10, and variants on our own.

    The rating is that of the hardest step: easy up to 1.5, medium to 2.5, hard to 4.4, expert to
    7.0, and extreme above. Only a puzzle with exactly one solution gets one.

    \b
    Example:
      gridwright sudoku rate book.txt --format csv -o ratings.csv
    """
    with run.open() as output:
        layout = wording.rating_layout(format_name, rating["pearl"]).keeping(run.kept)
        name = format_name or ("text" if output.is_terminal else None)
        output.write(layout.header)
        ratings = sudoku.rate_many(run.puzzles, **rating, **run.cores)
        for found in run.until_closed(ratings.records()):
            record = (
                found
                if isinstance(found, InputError)
                else wording.rating_record(found, name, layout, rating["pearl"])
            )
            if isinstance(record, InputError):
                run.report.problem(record)
                output.write(layout.invalid(record))
            elif not isinstance(found, InputError):
                output.write(record)
                _tally(found, run.report, is_shown=name == "text" and output.is_terminal)


def _tally(found: sudoku.Rating, report: Report, is_shown: bool) -> None:
    report.outcome(answers.exit_status(found.status))
    if found.status in (Status.UNIQUE, Status.MULTIPLE, Status.NONE):
        report.advance()
    else:
        report.failed = True
    if found.message and not is_shown:
        report.say(wording.placed(found.text, found.puzzle))
