"""`gridwright sudoku hint`."""

import click

from gridwright import sudoku
from gridwright.cli import options
from gridwright.cli.output import open_output
from gridwright.cli.report import Report, pass_report
from gridwright.cli.sudoku import explanations, inputs

_FORMATS = "text", "json", "svg"


@click.command("hint")
@options.one_input
@explanations.level
@click.option(
    "--format",
    "format_name",
    type=click.Choice(_FORMATS),
    default="text",
    help="Words, a JSON object or a picture.  [default: as FILE ends, or else text]",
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
    """Give the easiest next step, or just a nudge towards it.

    It starts from your entries and pencil marks, and says first if one of them is wrong.

    \b
    Examples:
      gridwright sudoku hint stuck.txt --level 1
      gridwright sudoku hint stuck.txt -o hint.svg
    """
    puzzle = inputs.one_puzzle(argument, report, reading)
    with open_output(output_path, report) as output:
        found = sudoku.hint(puzzle, level=level, timeout=timeout)
        explanations.show(found, format_name, output, report)
