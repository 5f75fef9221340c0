"""`gridwright sudoku count`."""

from contextlib import closing
from typing import Any

import click

from gridwright.cli import options
from gridwright.cli.output import open_output
from gridwright.cli.progress import progress, share_read
from gridwright.cli.report import Report, pass_report
from gridwright.cli.sudoku import answering, engine_options, reading
from gridwright.sudoku.answers.layouts import COUNT_LAYOUTS
from gridwright.sudoku.answers.pages import Answerer
from gridwright.sudoku.answers.questions import Counting
from gridwright.sudoku.geometry import Box
from gridwright.sudoku.solving import DEFAULT_COUNT_LIMIT


@click.command("count")
@options.inputs
@click.option(
    "--format",
    "format_name",
    type=click.Choice(list(COUNT_LAYOUTS)),
    default="line",
    help="How to print counts.  [default: line]",
)
@click.option(
    "--limit",
    type=click.IntRange(1),
    default=DEFAULT_COUNT_LIMIT,
    metavar="N",
    help="Stop counting past N solutions.  [default: a million]",
)
@engine_options.engine
@engine_options.solver
@engine_options.encoding
@reading.options
@options.timeout
@options.jobs
@options.scheduler
@options.output
@pass_report
def command(
    report: Report,
    /,
    inputs: tuple[str, ...],
    format_name: str,
    box: Box | None,
    alphabet: str | None,
    jobs: int | None,
    scheduler: str | None,
    output_path: str | None,
    **counting: Any,
) -> None:
    """Count the solutions of each puzzle.

    A + after the number says that the count stopped at the limit, or when the time ran out.
    The exit status is 1 if a puzzle has no solution.

    \b
    Example:
      gridwright sudoku count draft.txt --limit 1000
    """
    answerer = Answerer(Counting(**counting), format_name)
    several = f"more solutions than the limit of {counting['limit']:,}"
    sources = reading.open_sources(inputs, report)
    with (
        open_output(output_path, report) as output,
        options.open_workers(jobs, scheduler, sources) as workers,
        progress(report, "puzzles", share_read(sources)),
        closing(answerer.pages(reading.runs(sources, report, box, alphabet), workers)) as pages,
    ):
        answering.Printer(answerer.layout, output, report, several).print(pages)
