"""`gridwright sudoku explain`."""

from typing import Any

import click

from gridwright import sudoku
from gridwright.cli.help_sections import Command
from gridwright.cli.sudoku import explanations
from gridwright.cli.sudoku.batch_run import BatchRun, keep_columns, pass_batch_run_naming_the_format


@click.command("explain", cls=Command)
@explanations.level
@explanations.techniques
@explanations.marks
@click.option(
    "--format",
    "format_name",
    type=click.Choice(("text", "grid", "json", "parquet")),
    default="text",
    help="Words, words over a grid, or a JSON object.  [default: as FILE ends, or else text]",
)
@keep_columns
@pass_batch_run_naming_the_format
def command(run: BatchRun, format_name: str, **asking: Any) -> None:
    """Solve a puzzle step by step, with the reason for each.

    r4c7 is the cell in row 4 and column 7. Boxes are numbered in reading order. Two cells see
    each other if they must differ, as in a row, column, box or cage.

    \b
    Examples:
      gridwright sudoku explain puzzle.txt
      gridwright sudoku explain puzzle.txt --techniques hidden-single,naked-single,pointing
    """
    with run.open(singly=True) as output:
        found = sudoku.explain_many(run.puzzles, **asking, **run.cores)
        explanations.show(run.until_closed(found.records()), format_name, run, output)
