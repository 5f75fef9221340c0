"""`gridwright boggle scan`."""

import click

from gridwright import boggle
from gridwright.cli import options
from gridwright.cli.boggle import flags, inputs
from gridwright.cli.boggle.outputs import BOARD_FORMATS, write_board
from gridwright.cli.help_sections import Command
from gridwright.cli.inputs import open_image_files
from gridwright.cli.output import open_output
from gridwright.cli.progress import progress, share_read
from gridwright.cli.report import Report, pass_report
from gridwright.errors import InputError


@click.command("scan", cls=Command)
@options.images
@options.page
@flags.formats(BOARD_FORMATS, "Each board on a line, as a grid, or as JSON.  [default: line]")
@options.output
@pass_report
def command(
    report: Report,
    images: tuple[str, ...],
    page: int | None,
    format_name: str | None,
    output_path: str | None,
) -> None:
    """Read a board from a screenshot or a straight photo.

    IMAGE is a JPEG, PNG, HEIC, WebP, GIF, BMP, TIFF or PDF file, or - for standard input. In the
    board as read, ? after a tile marks it as doubtful. solve, hint and judge take an image too.

    \b
    Example:
      gridwright boggle scan screenshot.png -o board.txt
    """
    sources = open_image_files(images, report)
    format_name = format_name or "line"
    with (
        open_output(output_path, report) as output,
        progress(report, "images", share_read(sources)),
    ):
        for index, source in enumerate(sources):
            output.write("\n" * (format_name == "grid" and index > 0))
            link = {"id": source.path} if source.path else {}
            try:
                scan = boggle.scan(source, page=page, on_note=report.note)
            except InputError as error:
                report.problem(error)
                if format_name == "json":
                    output.json({**link, "status": "invalid", "message": error.reason})
                elif len(sources) > 1:
                    output.line("invalid")
                continue
            if format_name == "line" or scan.doubtful:
                inputs.show_scan(scan, source, report)
            write_board(scan.board, link | scan.to_json(), format_name, output)
            report.advance()
