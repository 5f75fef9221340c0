"""`gridwright book`."""

import click

import gridwright
from gridwright._text import Source
from gridwright._workers import usable_cores
from gridwright.cli import options, values
from gridwright.cli.help_sections import Command
from gridwright.cli.output import open_output
from gridwright.cli.progress import progress
from gridwright.cli.report import Report, pass_report


@click.command("book", cls=Command)
@click.argument("path", metavar="BOOK.toml", type=values.FILE_OR_TEXT)
@options.output
@click.option(
    "--format",
    "format_name",
    type=click.Choice(["pdf", "json"]),
    default="pdf",
    help="The book, or a list of its puzzles with their pages.  [default: pdf]",
)
@options.seed
@options.jobs
@options.charset
@pass_report
def command(
    report: Report,
    /,
    path: str,
    output_path: str | None,
    format_name: str,
    seed: int | None,
    jobs: int | None,
) -> None:
    """Make a whole puzzle book, ready for a print-on-demand service.

    \b
    A book file, in which every key but the chapters is optional:
      title = "Sunday Puzzles"
      paper = "6x9in"
      [[chapter]]
      count = 40
      difficulty = "easy"     # any option of `sudoku generate`, or: file = "mine.txt"
      [[chapter]]
      game = "boggle"

    \b
    Example:
      gridwright book examples/book.toml -o book.pdf
    """
    share = None

    def advance(made: int, needed: int) -> None:
        nonlocal share
        share = made / needed
        report.advance()

    source = Source.from_stdin() if path == "-" else Source.from_path(path)
    with open_output(output_path, report) as output:
        if format_name == "pdf" and output.is_terminal:
            raise click.UsageError("say where the book goes: -o FILE.pdf")
        with progress(report, "puzzles", lambda: share or 0):
            made = gridwright.book(
                source,
                seed=seed,
                jobs=jobs or usable_cores(),
                charset=report.charset,
                on_note=report.note,
                on_progress=advance,
            )
        if format_name == "json":
            output.json(made.to_json())
        else:
            output.write(made.pdf)
