"""`gridwright sudoku explain`."""

import click

from gridwright import sudoku
from gridwright.cli import options
from gridwright.cli.output import open_output
from gridwright.cli.report import Report, pass_report
from gridwright.cli.sudoku import explanations, inputs

_FORMATS = "text", "json"


@click.command("explain")
@options.one_input
@explanations.level
@click.option(
    "--format",
    "format_name",
    type=click.Choice(_FORMATS),
    default="text",
    help="Words, or a JSON object.  [default: as FILE ends, or else text]",
)
@inputs.options
@options.timeout
@options.output_naming_the_format
@pass_report
def command(
    report: Report,
    argument: str | None,
    level: int,
    format_name: str,
    reading: inputs.Reading,
    timeout: float | None,
    output_path: str | None,
) -> None:
    """Solve a puzzle step by step, with the reason for each.

    r4c7 is the cell in row 4 and column 7. Boxes are numbered in reading order. Two cells see
    each other if they share a row, column or box.

    \b
    Example:
      gridwright sudoku explain puzzle.txt
    """
    puzzle = inputs.one_puzzle(argument, report, reading)
    with open_output(output_path, report) as output:
        explanations.show(
            sudoku.explain(puzzle, level=level, timeout=timeout), format_name, output, report
        )
