"""`gridwright sudoku hint`."""

import click

from gridwright.cli import options
from gridwright.cli.output import open_output
from gridwright.cli.report import Report, pass_report
from gridwright.cli.sudoku import explaining, reading
from gridwright.sudoku.geometry import Box
from gridwright.sudoku.hints import hint


@click.command("hint")
@explaining.puzzle
@explaining.level
@click.option(
    "--format",
    "format_name",
    type=click.Choice(["text", "json", "svg"]),
    help="Words, a JSON object or a picture.  [default: svg for -o FILE.svg, else text]",
)
@reading.options
@options.timeout
@options.output
@pass_report
def command(
    report: Report,
    argument: str | None,
    level: int,
    format_name: str | None,
    box: Box | None,
    alphabet: str | None,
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
    puzzle = reading.one_puzzle(argument, report, box, alphabet)
    default = "svg" if (output_path or "").lower().endswith(".svg") else "text"
    with open_output(output_path, report) as output:
        found = hint(puzzle, level=level, timeout=timeout)
        explaining.show(found, format_name or default, output, report)
