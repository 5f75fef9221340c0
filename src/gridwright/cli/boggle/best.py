"""`gridwright boggle best`."""

from typing import Literal

import click

from gridwright import boggle
from gridwright._workers import usable_cores
from gridwright.boggle.wording.listing import totals
from gridwright.boggle.wording.verdicts import best_line
from gridwright.cli import options, values
from gridwright.cli.boggle import options as boggle_options
from gridwright.cli.boggle.outputs import BOARD_FORMATS, write_board
from gridwright.cli.output import open_output
from gridwright.cli.progress import progress
from gridwright.cli.report import Report, pass_report


@click.command("best")
@click.option(
    "--dice",
    type=click.Choice(boggle.DICE_NAMES, case_sensitive=False),
    help="Keep to boards that these dice can show.  [default: any letters]",
)
@click.option(
    "--objective",
    type=click.Choice(["points", "words"]),
    default="points",
    show_default=True,
    help="What to have most of.",
)
@click.option(
    "--steps",
    type=values.whole_number(1),
    metavar="N",
    help="Try N boards. With --seed, the result is the same for any --jobs.",
)
@click.option(
    "--target",
    type=values.whole_number(0),
    metavar="N",
    help="Stop early at a board with N points, or words.",
)
@click.option(
    "--timeout",
    type=values.seconds,
    metavar="SECONDS",
    help="Search for this long.  [default: 10, and no limit with --steps]",
)
@click.option(
    "--format",
    "format_name",
    type=click.Choice(BOARD_FORMATS),
    help="The board on a line, as a grid, or as JSON with its score.  "
    "[default: grid on a terminal, else line]",
)
@boggle_options.game
@options.seed
@options.jobs
@options.output
@pass_report
def command(
    report: Report,
    dice: str | None,
    objective: Literal["points", "words"],
    steps: int | None,
    target: int | None,
    timeout: float | None,
    format_name: str | None,
    game: boggle.Settings,
    seed: int | None,
    jobs: int | None,
    output_path: str | None,
) -> None:
    """Search for the highest-scoring board of a size.

    It prints the best board that it met, also after Ctrl-C. That is no proof that none is better.

    \b
    Example: gridwright boggle best --size 4x4 --dice new --timeout 5
    """
    started: list[boggle.Search] = []

    def remark() -> str:
        best = started[0].so_far() if started else None
        report.answered = best.steps if best else 0
        return f"best: {totals(best.count, best.points)}" if best else ""

    with open_output(output_path, report) as output:
        try:
            with progress(
                report, "steps", lambda: started[0].share_done() if started else 0, remark
            ):
                boggle.best(
                    **game._asdict(),
                    dice=dice,
                    objective=objective,
                    seed=seed,
                    steps=steps,
                    target=target,
                    timeout=timeout,
                    jobs=jobs or usable_cores(),
                    on_start=started.append,
                )
        finally:
            if started:
                best = started[0].result()
                write_board(best.board, best.to_json(), format_name, output)
                report.advance()
                if format_name != "json":
                    report.say(best_line(best))
