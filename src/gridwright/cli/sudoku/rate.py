"""`gridwright sudoku rate`."""

import click

from gridwright import sudoku
from gridwright.cli.report import Report
from gridwright.cli.sudoku import answers
from gridwright.cli.sudoku.batch_run import BatchRun, pass_batch_run
from gridwright.errors import InputError
from gridwright.sudoku import Status, wording


@click.command("rate")
@click.option(
    "--format",
    "format_name",
    type=click.Choice(list(wording.RATING_LAYOUTS)),
    help="How to print ratings.  "
    "[default: text on a terminal, else line; json where a line cannot carry a puzzle]",
)
@pass_batch_run
def command(run: BatchRun, format_name: str | None, timeout: float | None) -> None:
    """Rate puzzles on the scale of Sukaku Explainer 1.15.10.

    The rating is that of the hardest step: easy up to 1.5, medium to 2.5, hard to 4.4, expert to
    7.0, and extreme above. Only a plain puzzle with exactly one solution gets one.

    \b
    Example:
      gridwright sudoku rate book.txt --format csv -o ratings.csv
    """
    layout = wording.RATING_LAYOUTS[format_name or "line"]
    with run.open() as output:
        name = format_name or ("text" if output.is_terminal else None)
        output.write(layout.header)
        ratings = sudoku.rate_many(run.puzzles, timeout=timeout, **run.cores)
        for found in run.until_closed(ratings.records()):
            record = found if isinstance(found, InputError) else wording.rating_record(found, name)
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
