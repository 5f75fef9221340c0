"""`gridwright boggle score`."""

import click

from gridwright.boggle.batch import score_source
from gridwright.boggle.game import Game
from gridwright.cli import options
from gridwright.cli.boggle import options as boggle_options
from gridwright.cli.output import open_output
from gridwright.cli.progress import progress, share_read
from gridwright.cli.report import Report, pass_report


@click.command("score")
@options.inputs
@boggle_options.game
@options.jobs
@options.scheduler
@options.output
@pass_report
def command(
    report: Report,
    inputs: tuple[str, ...],
    game: Game,
    jobs: int | None,
    scheduler: str | None,
    output_path: str | None,
) -> None:
    """Score many boards, one a line.

    Each gets a line with its number of words, a tab and its points, or the word "invalid".

    \b
    Example: gridwright boggle roll --count 1000 | gridwright boggle score
    """
    sources = boggle_options.open_boards(inputs, report)
    with (
        open_output(output_path, report) as output,
        options.open_workers(jobs, scheduler, sources) as workers,
        progress(report, "boards", share_read(sources)),
    ):
        for source in sources:
            for records, errors, notes in score_source(game, source, workers, report.note):
                output.write(records)
                report.advance(records.count(b"\n") - len(errors))
                for note in notes:
                    report.note(note)
                for error in errors:
                    report.problem(error)
