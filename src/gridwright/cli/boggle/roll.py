"""`gridwright boggle roll`."""

import click

from gridwright.boggle.drawing.printing import to_print
from gridwright.boggle.game import Game
from gridwright.boggle.making.dice import DICE_NAMES
from gridwright.boggle.making.rolling import Shaker
from gridwright.cli import options, values
from gridwright.cli.boggle import options as boggle_options
from gridwright.cli.boggle.pages import FORMATS, Pages, page_options
from gridwright.cli.boggle.showing import BOARD_FORMATS, format_of_file, write_board
from gridwright.cli.output import open_output
from gridwright.cli.progress import progress
from gridwright.cli.report import Report, pass_report


@click.command("roll")
@click.option(
    "--dice",
    type=click.Choice(DICE_NAMES, case_sensitive=False),
    help="The set of dice; they repeat to fill a larger --size.  [default: the language's]",
)
@click.option(
    "--count",
    type=values.whole_number(1),
    default=1,
    metavar="N",
    help="Roll N boards.  [default: 1]",
)
@click.option("--min-words", type=values.whole_number(0), metavar="N", help="At least N words.")
@click.option("--max-words", type=values.whole_number(0), metavar="N", help="At most N words.")
@click.option(
    "--format",
    "format_name",
    type=click.Choice([*BOARD_FORMATS, *FORMATS]),
    help="Each board on a line, as a grid, as JSON with its score, or on pages.  "
    "[default: pdf or svg if FILE ends so, else line]",
)
@page_options
@boggle_options.game
@options.seed
@options.timeout
@options.jobs
@options.output
@pass_report
def command(
    report: Report,
    dice: str | None,
    count: int,
    min_words: int | None,
    max_words: int | None,
    format_name: str | None,
    pages: Pages,
    game: Game,
    seed: int | None,
    timeout: float | None,
    jobs: int | None,
    output_path: str | None,
) -> None:
    """Shake the dice for new boards.

    \b
    Examples:
      gridwright boggle roll --rules big --format grid
      gridwright boggle roll --count 8 --min-words 150 -o boards.pdf --solutions
    """
    format_name = format_name or format_of_file(output_path, FORMATS) or "line"
    shaker = Shaker(game, dice, min_words, max_words, seed, timeout, report.note)
    with (
        open_output(output_path, report) as output,
        # A plain shake is all Python, which threads would only slow down.
        options.open_workers(jobs if shaker.counts_words else 1) as workers,
    ):
        pages.check(format_name, output)
        to_draw = []
        with progress(report, "boards", lambda: report.answered / count):
            for board in workers.map(shaker.board, range(count)):
                if format_name in FORMATS:
                    to_draw.append(to_print(game, board, None, report.note))
                else:
                    output.write("\n" * (format_name == "grid" and report.answered > 0))
                    record = shaker.to_json(board) if format_name == "json" else {}
                    write_board(board, record, format_name, output)
                report.advance()
        pages.write(to_draw, format_name, output, report)
