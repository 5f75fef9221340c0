"""`gridwright sudoku convert`."""

import click

from gridwright.cli import options
from gridwright.cli.help_sections import Command
from gridwright.cli.output import open_output
from gridwright.cli.progress import progress, share_read
from gridwright.cli.report import Report, pass_report
from gridwright.cli.sudoku import inputs
from gridwright.errors import InputError
from gridwright.sudoku.wording import LineRun


@click.command("convert", cls=Command)
@options.inputs
@inputs.format_option
@inputs.options
@options.output
@pass_report
def command(
    report: Report,
    arguments: tuple[str, ...],
    format_name: str | None,
    reading: inputs.Reading,
    output_path: str | None,
) -> None:
    """Write puzzles in another format, or show them as they were read.

    The format of INPUT is told from its content, unless --from names it.

    \b
    Example:
      gridwright sudoku convert book.sdm --format opensudoku -o book.opensudoku
    """
    sources = inputs.open_sources(arguments, report)
    with (
        open_output(output_path, report) as output,
        progress(report, "puzzles", share_read(sources)),
        inputs.open_writer(format_name, output, report) as writer,
    ):
        for item in inputs.runs(sources, report, reading):
            if isinstance(item, LineRun):
                writer.add_run(item)
            elif isinstance(item, InputError):
                writer.invalid(item)
            else:
                writer.add(item)
