"""`gridwright sudoku hint`."""

from typing import Any

import click

from gridwright import sudoku
from gridwright.cli.help_sections import Command
from gridwright.cli.sudoku import explanations
from gridwright.cli.sudoku.batch_run import BatchRun, keep_columns, pass_batch_run_naming_the_format


@click.command("hint", cls=Command)
@explanations.level
@explanations.techniques
@explanations.marks
@click.option(
    "--all", is_flag=True, help="List every step that the position allows, easiest first."
)
@click.option(
    "--format",
    "format_name",
    type=click.Choice(("text", "grid", "json", "svg", "parquet")),
    help="Words, words over a grid, a JSON object or a picture.  "
    "[default: as FILE ends; grid for one step on a terminal; else text]",
)
@keep_columns
@pass_batch_run_naming_the_format
def command(run: BatchRun, format_name: str | None, **asking: Any) -> None:
    """Give the easiest next step, or just a nudge towards it.

    It starts from your entries and pencil marks, and says first if one of them is wrong.

    \b
    Examples:
      gridwright sudoku hint stuck.txt --level 1
      gridwright sudoku hint stuck.txt -o hint.svg
      gridwright sudoku hint stuck.txt --all --techniques w-wing,finned-fish
    """
    if asking["all"] and format_name == "svg":
        raise click.UsageError("a picture shows one step, so it cannot be used with --all")
    with run.open(singly=True) as output:
        name = format_name or ("grid" if output.is_terminal and not asking["all"] else "text")
        hints = sudoku.hint_many(run.puzzles, **asking, **run.cores)
        explanations.show(run.until_closed(hints.records()), name, run, output)
