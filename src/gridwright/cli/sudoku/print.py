"""`gridwright sudoku print`."""

import click

from gridwright import sudoku
from gridwright._workers import usable_cores
from gridwright.cli import options
from gridwright.cli.help_sections import Command
from gridwright.cli.output import open_output
from gridwright.cli.pages import FORMATS, Pages, format_to_print, page_options
from gridwright.cli.progress import progress
from gridwright.cli.report import Report, pass_report
from gridwright.cli.sudoku import answers, inputs
from gridwright.errors import InputError


@click.command("print", cls=Command)
@options.inputs
@options.output
@click.option(
    "--format",
    "format_name",
    type=click.Choice(FORMATS),
    help="A booklet or a picture.  [default: as FILE ends, or else pdf]",
)
@page_options
@inputs.options
@options.timeout
@options.jobs
@pass_report
def command(
    report: Report,
    /,
    arguments: tuple[str, ...],
    output_path: str | None,
    format_name: str | None,
    pages: Pages,
    reading: inputs.Reading,
    timeout: float | None,
    jobs: int | None,
) -> None:
    """Make a PDF booklet, or an SVG or PNG picture, of puzzles.

    Each puzzle is solved first, and one that has no solution or several is marked as such.

    \b
    Example:
      gridwright sudoku generate --count 24 --difficulty hard |
        gridwright sudoku print -o book.pdf --solutions
    """

    def tally(result: sudoku.Result) -> None:
        report.outcome(answers.exit_status(result.status))
        report.advance()

    format_name = format_to_print(format_name, output_path)
    sources = inputs.open_sources(arguments, report)
    with open_output(output_path, report) as output:
        pages.check(format_name, output)
        puzzles = []
        for record in inputs.records(sources, report, reading):
            if isinstance(record, InputError):
                report.problem(record)
            else:
                puzzles.append(record)
        if not puzzles:
            return
        solving = {"timeout": timeout, "jobs": jobs or usable_cores(), "on_result": tally}
        with progress(report, "puzzles", lambda: report.answered / len(puzzles)):
            output.write(pages.document(sudoku, puzzles, format_name, report, **solving))
