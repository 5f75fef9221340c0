"""`gridwright sudoku count`."""

from typing import Any

import click

from gridwright import sudoku
from gridwright.cli import values
from gridwright.cli.help_sections import Command
from gridwright.cli.sudoku import answers, engine_options
from gridwright.cli.sudoku.batch_run import BatchRun, keep_columns, pass_batch_run
from gridwright.sudoku import wording


@click.command("count", cls=Command)
@click.option(
    "--format",
    "format_name",
    type=click.Choice([*wording.COUNT_LAYOUTS, "parquet"]),
    default="line",
    help="How to print counts.  [default: line]",
)
@click.option(
    "--limit",
    type=values.whole_number(1),
    default=wording.DEFAULT_COUNT_LIMIT,
    metavar="N",
    help="Stop counting past N solutions.  [default: a million]",
)
@engine_options.engine
@engine_options.solver
@engine_options.encoding
@keep_columns
@pass_batch_run
def command(run: BatchRun, format_name: str, **counting: Any) -> None:
    """Count the solutions of each puzzle.

    A + after the number says that the count stopped at the limit, or when the time ran out.
    The exit status is 1 if a puzzle has no solution.

    \b
    Example:
      gridwright sudoku count draft.txt --limit 1000
    """
    several = f"more solutions than the limit of {counting['limit']:,}"
    with run.open() as output:
        layout = wording.COUNT_LAYOUTS[format_name].keeping(run.kept)
        counts = sudoku.count_many(run.puzzles, **counting, **run.cores)
        printouts = run.until_closed(wording.printouts_of(counts, layout))
        answers.Printer(layout, output, run.report, several).print(printouts)
