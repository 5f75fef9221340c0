"""`gridwright boggle print`."""

import os

import click

from gridwright import boggle
from gridwright.cli import options
from gridwright.cli.boggle import flags, inputs
from gridwright.cli.boggle.pages import FORMATS, Pages, page_options
from gridwright.cli.output import open_output
from gridwright.cli.progress import progress, share_read
from gridwright.cli.report import Report, pass_report
from gridwright.errors import InputError, quote


@click.command("print")
@options.inputs
@options.output
@flags.formats(FORMATS, "A booklet, or one picture.  [default: as FILE ends, or else pdf]")
@page_options
@flags.game
@options.timeout
@pass_report
def command(
    report: Report,
    arguments: tuple[str, ...],
    output_path: str | None,
    format_name: str | None,
    pages: Pages,
    game: boggle.Settings,
    timeout: float | None,
) -> None:
    """Make a PDF booklet or an SVG picture of boards.

    \b
    Example:
      gridwright boggle print boards.txt -o boards.pdf --solutions
    """
    if format_name is None and os.path.splitext(output_path or "")[1]:
        raise click.UsageError(f"end {quote(output_path)} with .pdf or .svg, or give --format")
    format_name = format_name or "pdf"
    sources = inputs.open_boards(arguments, game, report)
    with open_output(output_path, report) as output:
        pages.check(format_name, output)
        boards, asked = [], {**game._asdict(), "paths": "lazy"}
        with progress(report, "boards", share_read(sources)):
            for source in sources:
                for _, board in boggle.read(
                    source, size=game.size, language=game.dictionary.language, on_note=report.note
                ):
                    if isinstance(board, InputError):
                        report.problem(board)
                        continue
                    boards.append(
                        boggle.solve(board, **asked, timeout=timeout, on_note=report.note)
                    )
                    report.advance()
        pages.write(boards, game, format_name, output, report)
