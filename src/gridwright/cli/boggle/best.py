"""`gridwright boggle best`."""

from typing import Any

import click

from gridwright import boggle
from gridwright._workers import usable_cores
from gridwright.cli import options, values
from gridwright.cli.boggle import flags
from gridwright.cli.boggle.outputs import BOARD_FORMATS, write_board
from gridwright.cli.help_sections import Command
from gridwright.cli.output import open_output
from gridwright.cli.progress import progress
from gridwright.cli.report import Report, pass_report


@click.command("best", cls=Command)
@flags.dice("Keep to boards that these dice can show.  [default: any letters]")
@click.option(
    "--objective",
    type=click.Choice(["points", "words"]),
    default="points",
    show_default=True,
    help="What to have most of.",
)
@flags.number("--steps", 1, "Try N boards. With --seed, the result is the same for any --jobs.")
@flags.number("--target", 0, "Stop early at a board with N points, or words.")
@click.option(
    "--timeout",
    type=values.seconds,
    metavar="SECONDS",
    help="Search for this long.  [default: 10, and no limit with --steps]",
)
@flags.formats(
    BOARD_FORMATS,
    "The board on a line, as a grid, or as JSON with its score.  "
    "[default: grid on a terminal, else line]",
)
@flags.avoid
@flags.game
@options.seed
@options.jobs
@options.output
@pass_report
def command(
    report: Report,
    /,
    format_name: str | None,
    game: boggle.Settings,
    output_path: str | None,
    **asked: Any,
) -> None:
    """Search for the highest-scoring board of a size.

    It prints the best board that it met, also after Ctrl-C. That is no proof that none is better.

    \b
    Example:
      gridwright boggle best --size 4x4 --dice new --timeout 5
    """
    asked["jobs"] = asked["jobs"] or usable_cores()
    started: list[boggle.Search] = []

    def remark() -> str:
        best = started[0].so_far() if started else None
        report.answered = best.steps if best else 0
        return f"best: {best.count:,} words, {best.points:,} points" if best else ""

    with open_output(output_path, report) as output:
        try:
            with progress(
                report, "steps", lambda: started[0].share_done() if started else 0, remark
            ):
                boggle.best(**game._asdict(), **asked, on_start=started.append, on_note=report.note)
        finally:
            if started:
                best = started[0].result()
                record = best.to_json() if format_name == "json" else {}  # slow for a vast board
                write_board(best.board, record, format_name, output)
                report.advance()
                if format_name != "json":
                    report.say(best.text)
