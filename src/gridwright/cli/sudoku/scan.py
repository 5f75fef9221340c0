"""`gridwright sudoku scan`, and the reading of images for the other commands."""

from collections.abc import Iterator

import click

from gridwright import sudoku
from gridwright._text import Source
from gridwright.cli import options
from gridwright.cli.help_sections import Command
from gridwright.cli.inputs import open_image_files
from gridwright.cli.output import open_output
from gridwright.cli.progress import progress, share_read
from gridwright.cli.report import Exit, Report, pass_report
from gridwright.cli.sudoku import inputs
from gridwright.errors import InputError, located
from gridwright.sudoku import Status


@click.command("scan", cls=Command)
@options.images
@click.option(
    "--all", "every", is_flag=True, help="Read every grid of every page, in reading order."
)
@options.page
@inputs.format_option
@options.output
@pass_report
def command(
    report: Report,
    images: tuple[str, ...],
    every: bool,
    page: int | None,
    format_name: str | None,
    output_path: str | None,
) -> None:
    """Read a 9x9 from a photo or a screenshot, with your answers apart from its clues.

    IMAGE is a JPEG, PNG, HEIC, WebP, GIF, BMP, TIFF or PDF file, or - for standard input. In the
    grid as read, ? marks a doubtful cell and ! one that the rules corrected. The exit status is 1
    if a puzzle as read has no solution.

    \b
    Examples:
      gridwright sudoku scan photo.jpg --format grid -o puzzle.txt
      gridwright sudoku scan book.pdf --all -o puzzles.txt
    """
    sources = open_image_files(images, report)
    with (
        open_output(output_path, report) as output,
        progress(report, "images", share_read(sources)),
        inputs.open_writer(format_name, output, report) as writer,
    ):
        is_drawn = format_name == "grid" or (format_name is None and output.is_terminal)
        for scan in _scans(sources, every, page, report):
            if isinstance(scan, InputError):
                writer.invalid(scan)
                continue
            if not is_drawn and format_name != "json":
                _show(scan, report)
            if is_drawn and scan.entries:
                output.write(f"{scan.drawing}\n\n")
                report.advance()
            else:
                record = scan.to_json()
                findings = {key: record[key] for key in ("status", "doubtful", "corrected")}
                writer.add(scan.puzzle, extra=findings, marked=scan.marks)
            _warn(scan, report)
            if scan.status == Status.NONE:
                report.outcome(Exit.NO)


def _scans(
    sources: list[Source], every: bool, page: int | None, report: Report
) -> Iterator[sudoku.Scan | InputError]:
    for source in sources:
        try:
            if every:
                yield from sudoku.scan_all(source, page=page, on_note=report.note)
            else:
                yield sudoku.scan(source, page=page, on_note=report.note)
        except InputError as error:
            yield error


def scanned_puzzle(source: Source, report: Report) -> sudoku.Puzzle:
    """The puzzle in an image, once the user has been shown how it was read."""
    scan = sudoku.scan(source, on_note=report.note)
    _show(scan, report)
    _warn(scan, report)
    return scan.puzzle


def _show(scan: sudoku.Scan, report: Report) -> None:
    with report.terminal():
        report.say(f"{scan.puzzle.source}, as read:")
        for line in scan.drawing.splitlines():
            report.say(line)


def _warn(scan: sudoku.Scan, report: Report) -> None:
    for sentence in scan.warnings:
        report.say(located(sentence, scan.puzzle.source, None))
