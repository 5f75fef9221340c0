"""`gridwright sudoku print`."""

from functools import partial

import click

from gridwright._drawing import PAPER_SIZES
from gridwright._extras import require_extra
from gridwright.cli import options
from gridwright.cli.output import open_output, suffix_of
from gridwright.cli.progress import progress, share_read
from gridwright.cli.report import Exit, Report, pass_report
from gridwright.cli.sudoku import inputs
from gridwright.errors import InputError, quote
from gridwright.sudoku.formats import Record
from gridwright.sudoku.model.results import Status
from gridwright.sudoku.pages.appraisal import Appraisal, appraise, needs_process
from gridwright.sudoku.pages.booklet import booklet_pdf, booklet_svg
from gridwright.sudoku.pages.layout import LAYOUTS

_FORMATS = "pdf", "svg"
_EXITS = {Status.UNIQUE: Exit.DONE, Status.MULTIPLE: Exit.DONE, Status.NONE: Exit.NO}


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
    type=click.Choice(list(LAYOUTS)),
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
    arguments: tuple[str, ...],
    output_path: str | None,
    format_name: str | None,
    per_page: int | None,
    paper: str,
    title: str | None,
    solutions: bool,
    reading: inputs.Reading,
    timeout: float | None,
    jobs: int | None,
) -> None:
    """Make a PDF booklet or an SVG picture of puzzles.

    Each puzzle is solved first, and one that has no solution or several is marked as such.

    \b
    Example:
      gridwright sudoku generate --count 24 --difficulty hard |
        gridwright sudoku print -o book.pdf --solutions
    """
    is_pdf = (format_name or _format_of(output_path)) == "pdf"
    if is_pdf:
        require_extra("pdf", "Writing a PDF")
    sources = inputs.open_sources(arguments, report)
    with open_output(output_path, report) as output:
        if is_pdf and output.is_terminal:
            raise click.UsageError("say where the pages go: -o FILE.pdf or -o FILE.svg")
        entries = []
        with (
            options.open_workers(jobs, None, sources) as workers,
            progress(report, "puzzles", share_read(sources)),
        ):
            for entry in workers.map(
                partial(_appraise, timeout=timeout),
                inputs.records(sources, report, reading),
                needs_process=needs_process,
            ):
                if isinstance(entry, InputError):
                    report.problem(entry)
                    continue
                entries.append(entry)
                if entry.warning:
                    report.say(entry.note(len(entries)))
                report.outcome(_EXITS.get(entry.status, Exit.UNDECIDED))
                report.advance()
        if entries and is_pdf:
            layout = partial(booklet_pdf, paper=paper, per_page=per_page, on_note=report.note)
            output.write(layout(entries, solutions=solutions, title=title))
        elif entries:
            output.write(booklet_svg(entries, solutions=solutions, title=title))


def _appraise(record: Record, timeout: float | None) -> Appraisal | InputError:
    return record if isinstance(record, InputError) else appraise(record, timeout)


def _format_of(path: str | None) -> str:
    suffix = suffix_of(path) or "pdf"
    if suffix not in _FORMATS:
        raise click.UsageError(f"end {quote(path)} with .pdf or .svg, or give --format")
    return suffix
