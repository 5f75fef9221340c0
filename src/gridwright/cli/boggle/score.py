"""`gridwright boggle score`."""

from typing import Literal

import click

from gridwright import boggle
from gridwright.boggle.wording.score_lines import score_file
from gridwright.cli import options
from gridwright.cli.boggle import flags, inputs
from gridwright.cli.help_sections import Command
from gridwright.cli.output import open_output
from gridwright.cli.progress import progress, share_read
from gridwright.cli.report import Exit, Report, pass_report
from gridwright.errors import InputError


@click.command("score", cls=Command)
@options.inputs
@flags.formats(
    ["line", "json"],
    "Words, a tab and points, or JSON with the line of each board.  [default: line]",
)
@flags.game
@options.timeout
@options.jobs
@options.scheduler
@options.output
@pass_report
def command(
    report: Report,
    arguments: tuple[str, ...],
    format_name: Literal["line", "json"] | None,
    game: boggle.Settings,
    timeout: float | None,
    jobs: int | None,
    scheduler: str | None,
    output_path: str | None,
) -> None:
    """Score many boards, one a line.

    Each gets a line with its number of words, a tab and its points, or "invalid" or "timeout".

    \b
    Example:
      gridwright boggle roll --count 1000 | gridwright boggle score
    """
    sources = inputs.open_boards(arguments, game, report)
    with (
        open_output(output_path, report) as output,
        options.open_workers(jobs, scheduler, sources) as workers,
        progress(report, "boards", share_read(sources)),
    ):
        for source in sources:
            for records, errors, notes in score_file(
                source,
                **game._asdict(),
                format=format_name or "line",
                jobs=workers.jobs,
                executor=workers.executor,
                timeout=timeout,
                on_note=report.note,
            ):
                output.write(records)
                report.advance(records.count(b"\n") - len(errors))
                for note in notes:
                    report.note(note)
                for error in errors:
                    is_bad = isinstance(error, InputError)
                    report.problem(error, Exit.BAD_INPUT if is_bad else Exit.UNDECIDED)
