"""`gridwright sudoku techniques`."""

import click

from gridwright import sudoku
from gridwright.cli import options
from gridwright.cli.help_sections import Command
from gridwright.cli.output import open_output
from gridwright.cli.report import Report, pass_report


@click.command("techniques", cls=Command)
@click.option(
    "--format",
    "format_name",
    type=click.Choice(("text", "json")),
    default="text",
    help="A table, or a JSON object for each.  [default: as FILE ends, or else text]",
)
@options.output_naming_the_format
@pass_report
def command(report: Report, format_name: str, output_path: str | None) -> None:
    """List the techniques that hint, explain and rate can use.

    Each has its name for --techniques, its least rating, the sets that it is in, and what to
    look for.

    \b
    Example:
      gridwright sudoku techniques
    """
    techniques = sudoku.techniques()
    room = max(len(technique.name) for technique in techniques)
    with open_output(output_path, report) as output:
        for each in techniques:
            if format_name == "json":
                output.json(each.to_json())
            else:
                output.line(
                    f"{each.name:{room}} {each.rating:4}  {','.join(each.sets):20}  {each.text}"
                )
            report.advance()
