"""`gridwright sudoku count`."""

from contextlib import closing
from typing import Any

import click

from gridwright.cli import values
from gridwright.cli.sudoku import answers, engine_options
from gridwright.cli.sudoku.batch_run import BatchRun, pass_batch_run
from gridwright.sudoku.solver import DEFAULT_COUNT_LIMIT
from gridwright.sudoku.wording.layouts import COUNT_LAYOUTS
from gridwright.sudoku.wording.pages import Answerer
from gridwright.sudoku.wording.questions import Counting


@click.command("count")
@click.option(
    "--format",
    "format_name",
    type=click.Choice(list(COUNT_LAYOUTS)),
    default="line",
    help="How to print counts.  [default: line]",
)
@click.option(
    "--limit",
    type=values.whole_number(1),
    default=DEFAULT_COUNT_LIMIT,
    metavar="N",
    help="Stop counting past N solutions.  [default: a million]",
)
@engine_options.engine
@engine_options.solver
@engine_options.encoding
@pass_batch_run
def command(run: BatchRun, format_name: str, **counting: Any) -> None:
    """Count the solutions of each puzzle.

    A + after the number says that the count stopped at the limit, or when the time ran out.
    The exit status is 1 if a puzzle has no solution.

    \b
    Example:
      gridwright sudoku count draft.txt --limit 1000
    """
    answerer = Answerer(Counting(**counting), format_name)
    several = f"more solutions than the limit of {counting['limit']:,}"
    with run.open() as (output, workers), closing(answerer.pages(run.runs(), workers)) as pages:
        answers.Printer(answerer.layout, output, run.report, several).print(pages)
