"""`gridwright sudoku disguise`."""

import click

from gridwright import sudoku
from gridwright.cli import options, values
from gridwright.cli.help_sections import Command
from gridwright.cli.output import open_output
from gridwright.cli.progress import progress, share_read
from gridwright.cli.report import Report, pass_report
from gridwright.cli.sudoku import inputs
from gridwright.errors import InputError, PuzzleError


@click.command("disguise", cls=Command)
@options.inputs
@click.option(
    "--count",
    type=values.whole_number(1),
    default=1,
    metavar="N",
    help="Make N disguises of each puzzle.  [default: 1]",
)
@inputs.format_option
@inputs.options
@options.seed
@options.output
@pass_report
def command(
    report: Report,
    arguments: tuple[str, ...],
    count: int,
    format_name: str | None,
    reading: inputs.Reading,
    seed: int | None,
    output_path: str | None,
) -> None:
    """Make puzzles that look new, but are the same puzzles with digits and lines shuffled.

    \b
    Example:
      gridwright sudoku disguise puzzle.txt --count 30 --seed 1
    """
    sources = inputs.open_sources(arguments, report)
    with (
        open_output(output_path, report) as output,
        progress(report, "puzzles", share_read(sources)),
        inputs.open_writer(format_name, output, report) as writer,
    ):
        for record in inputs.records(sources, report, reading):
            if isinstance(record, InputError):
                writer.invalid(record)
                continue
            try:
                disguises = sudoku.disguise(record, count=count, seed=seed)
            except PuzzleError as error:
                writer.invalid(error.at(record.source, record.line))
                continue
            for made in disguises:
                writer.add(made.puzzle)
