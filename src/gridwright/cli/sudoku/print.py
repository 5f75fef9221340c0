"""`gridwright sudoku print`."""

from typing import Any

import click

from gridwright import sudoku
from gridwright._drawing import PAPER_SIZES
from gridwright._extras import require_extra
from gridwright._workers import usable_cores
from gridwright.cli import options
from gridwright.cli.output import open_output, suffix_of
from gridwright.cli.progress import progress
from gridwright.cli.report import Report, pass_report
from gridwright.cli.sudoku import answers, inputs
from gridwright.errors import InputError, quote
from gridwright.sudoku import wording

_FORMATS = "pdf", "svg"


@click.command("print")
@options.inputs
@options.output
@click.option(
    "--format",
    "format_name",
    type=click.Choice(_FORMATS),
    help="A booklet or a picture.  [default: as FILE ends, or else pdf]",
)
@click.option(
    "--per-page",
    type=click.Choice(list(wording.PAGE_LAYOUTS)),
    help="Puzzles on a page of a PDF.  [default: 4, and fewer for large grids and variants]",
)
@click.option(
    "--paper",
    type=click.Choice(list(PAPER_SIZES), case_sensitive=False),
    default="a4",
    show_default=True,
    help="The paper of a PDF.",
)
@click.option("--title", metavar="TEXT", help="Put this at the head of each page.")
@click.option("--solutions", is_flag=True, help="Add the solutions at the back.")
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
    per_page: int | None,
    paper: str,
    reading: inputs.Reading,
    jobs: int | None,
    **printing: Any,
) -> None:
    """Make a PDF booklet or an SVG picture of puzzles.

    Each puzzle is solved first, and one that has no solution or several is marked as such.

    \b
    Example:
      gridwright sudoku generate --count 24 --difficulty hard |
        gridwright sudoku print -o book.pdf --solutions
    """

    def tally(result: sudoku.Result) -> None:
        report.outcome(answers.exit_status(result.status))
        report.advance()

    is_pdf = (format_name or _format_of(output_path)) == "pdf"
    if is_pdf:
        require_extra("pdf", "Writing a PDF")
    sources = inputs.open_sources(arguments, report)
    with open_output(output_path, report) as output:
        if is_pdf and output.is_terminal:
            raise click.UsageError("say where the pages go: -o FILE.pdf or -o FILE.svg")
        puzzles = []
        for record in inputs.records(sources, report, reading):
            if isinstance(record, InputError):
                report.problem(record)
            else:
                puzzles.append(record)
        if not puzzles:
            return
        printing.update(jobs=jobs or usable_cores(), on_note=report.note, on_result=tally)
        with progress(report, "puzzles", lambda: report.answered / len(puzzles)):
            if is_pdf:
                output.write(sudoku.to_pdf(puzzles, paper=paper, per_page=per_page, **printing))
            else:
                output.write(sudoku.to_svg(puzzles, **printing))


def _format_of(path: str | None) -> str:
    suffix = suffix_of(path) or "pdf"
    if suffix not in _FORMATS:
        raise click.UsageError(f"end {quote(path)} with .pdf or .svg, or give --format")
    return suffix
