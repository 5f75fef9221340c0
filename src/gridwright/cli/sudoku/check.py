"""`gridwright sudoku check`."""

from functools import partial

import click

from gridwright import sudoku
from gridwright.cli.help_sections import Command
from gridwright.cli.report import Exit
from gridwright.cli.sudoku import engine_options, findings
from gridwright.cli.sudoku.batch_run import BatchRun, keep_columns, pass_batch_run
from gridwright.sudoku import Status, wording


@click.command("check", cls=Command)
@findings.format_option
@engine_options.engine
@keep_columns
@pass_batch_run
def command(run: BatchRun, format_name: str, engine: str, timeout: float | None) -> None:
    """Say whether a puzzle has exactly one solution, and how to mend it if not.

    It names clues that clash, shows where two solutions differ, and lists the changes to a single
    clue that leave exactly one solution. The exit status is 1 unless the solution is unique.

    \b
    Example:
      gridwright sudoku check copied-from-the-paper.txt
    """
    with run.open() as output:
        diagnoses = sudoku.check_many(run.puzzles, timeout=timeout, engine=engine, **run.cores)
        text = partial(wording.diagnosis_text, colour=output.wants_colour)
        findings.print_each(
            diagnoses.records(), run, output, format_name, text=text, exit_status=_exit_status
        )


def _exit_status(found: sudoku.Diagnosis) -> Exit:
    if found.message:
        return Exit.UNDECIDED
    return Exit.DONE if found.status is Status.UNIQUE else Exit.NO
