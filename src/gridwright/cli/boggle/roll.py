"""`gridwright boggle roll`."""

from typing import Any

import click

from gridwright import boggle
from gridwright._workers import usable_cores
from gridwright.cli import options, values
from gridwright.cli.boggle import flags
from gridwright.cli.boggle.outputs import BOARD_FORMATS, write_board
from gridwright.cli.help_sections import Command
from gridwright.cli.output import open_output
from gridwright.cli.pages import FORMATS, Pages, page_options
from gridwright.cli.progress import progress
from gridwright.cli.report import Report, pass_report


@click.command("roll", cls=Command)
@flags.dice("The set of dice; they repeat to fill a larger --size.  [default: the language's]")
@click.option(
    "--count",
    type=values.whole_number(1),
    default=1,
    metavar="N",
    help="Roll N boards.  [default: 1]",
)
@flags.number("--min-words", 0, "At least N words.")
@flags.number("--max-words", 0, "At most N words.")
@flags.formats(
    [*BOARD_FORMATS, *FORMATS],
    "Each board on a line, as a grid, as JSON with its score, or on pages.  "
    "[default: pdf or svg if FILE ends so, else line]",
)
@page_options
@flags.avoid
@flags.game
@options.seed
@options.timeout
@options.jobs
@options.output
@pass_report
def command(
    report: Report,
    /,
    count: int,
    format_name: str | None,
    pages: Pages,
    game: boggle.Settings,
    output_path: str | None,
    **asked: Any,
) -> None:
    """Shake the dice for new boards.

    \b
    Examples:
      gridwright boggle roll --rules big --format grid
      gridwright boggle roll --count 8 --min-words 150 -o boards.pdf --solutions
    """
    format_name = format_name or "line"
    asked["jobs"] = asked["jobs"] or usable_cores()
    boards = boggle.roll_many(count, **game._asdict(), **asked, on_note=report.note)
    with open_output(output_path, report) as output:
        pages.check(format_name, output)
        to_draw = []
        with progress(report, "boards", lambda: report.answered / count):
            for board in boards:
                if format_name in FORMATS:
                    to_draw.append(board)
                else:
                    output.write("\n" * (format_name == "grid" and report.answered > 0))
                    record = _record(board, game) if format_name == "json" else {}
                    write_board(board, record, format_name, output)
                report.advance()
        if to_draw:
            output.write(pages.document(boggle, to_draw, format_name, report, **game._asdict()))


def _record(board: boggle.Board, game: boggle.Settings) -> dict[str, object]:
    (score,) = boggle.score_many([board], **game._asdict())
    return {"board": list(board), **score._asdict()}
