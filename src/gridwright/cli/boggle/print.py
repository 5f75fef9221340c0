"""`gridwright boggle print`."""

import click

from gridwright import boggle
from gridwright.cli import options
from gridwright.cli.boggle import flags, inputs
from gridwright.cli.help_sections import Command
from gridwright.cli.output import open_output
from gridwright.cli.pages import FORMATS, Pages, format_to_print, page_options
from gridwright.cli.progress import progress, share_read
from gridwright.cli.report import Report, pass_report
from gridwright.errors import InputError


@click.command("print", cls=Command)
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
    """Make a PDF booklet or an SVG or PNG picture of boards.

    \b
    Example:
      gridwright boggle print boards.txt -o boards.pdf --solutions
    """
    format_name = format_to_print(format_name, output_path)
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
        if boards:
            output.write(pages.document(boggle, boards, format_name, report, **game._asdict()))
